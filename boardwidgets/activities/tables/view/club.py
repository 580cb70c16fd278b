"""What the host of a club has in a teacher's place: the door, the names, and the club book."""

import ipywidgets as ipw

from boardwidgets.activities.dashboard.backup import Backup
from boardwidgets.activities.dashboard.live import RoomWatch
from boardwidgets.activities.dashboard.model.desk import TeachersDesk
from boardwidgets.activities.dashboard.model.server_info import ServerInfo
from boardwidgets.activities.tables.model.games_host import GamesHost
from boardwidgets.activities.tables.model.tables import LOBBY
from boardwidgets.activities.tables.view.games_view import GamesView
from boardwidgets.activities.tables.view.sheets import PACKAGES
from boardwidgets.saving.game_files import is_game
from boardwidgets.ui.assets import Scripted
from boardwidgets.ui.form import Form
from boardwidgets.ui.parts import group, show, styled


class ClubAdmin(ipw.Box):
    def __init__(self, owner: GamesView, games_host: GamesHost, server_info: ServerInfo) -> None:
        self._games_host = games_host
        room = games_host.room
        self._desk = desk = TeachersDesk(room, server_info)
        desk.device = owner.device
        actions = owner.settling(desk.actions())
        files = {"open_book": desk.book_desk.open_file}
        self._players = Form(owner, PACKAGES, "players.html", actions, files)
        self._notices = Form(owner, PACKAGES, "club_notices.html", actions)
        self._backup = Backup(owner, room, desk.book_desk) if server_info.is_temporary else None
        foot = group("bw-foot", *filter(None, [self._backup, self._notices]))
        finder = Scripted("address.js")
        finder.on_msg(owner.act(self._hear_address))
        super().__init__([self._players, foot, finder])
        styled(self, "bw-teacher bw-office")
        self._watch = RoomWatch(room, owner.bridge, self.draw)
        owner.also_draws.append(self.draw)
        self.draw()

    def draw(self) -> None:
        is_open = self._games_host.tab == "players" and not self._games_host.table
        show(self._players, is_open)
        if is_open:
            self._players.draw(desk=self._desk)
        else:
            self._players.html = ""
        self._notices.draw(desk=self._desk)
        if self._backup:
            self._backup.keep_up()

    def _hear_address(self, _: object, message: object, __: object) -> None:
        """Host this game opens a club with the game at the end of its address."""
        match message:
            case {"ending": str(ending)} if is_game(ending):
                self._games_host.go(LOBBY)
                self._games_host.show_tab("gallery")
                self._games_host.gallery.add_game(ending)

    def close(self) -> None:
        if self.comm:
            self._watch.stop()
            self._desk.book_desk.jobs.close()
        super().close()
