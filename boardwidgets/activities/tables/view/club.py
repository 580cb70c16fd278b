"""What the host of a club has in a teacher's place: the door, the names, and the club book."""

from functools import partial
from html import escape

import ipywidgets as ipw

from boardwidgets.activities.dashboard.backup import Backup
from boardwidgets.activities.dashboard.live import RoomWatch, render
from boardwidgets.activities.dashboard.model.desk import TeachersDesk
from boardwidgets.activities.dashboard.model.server_info import ServerInfo
from boardwidgets.activities.tables.model.games_host import GamesHost
from boardwidgets.activities.tables.view import sheets
from boardwidgets.activities.tables.view.games_view import GamesView
from boardwidgets.ui.panel import Panel
from boardwidgets.ui.parts import group, status, styled


class ClubAdmin(ipw.Box):
    def __init__(self, owner: GamesView, games_host: GamesHost, server_info: ServerInfo) -> None:
        self._games_host = games_host
        self._room = games_host.room
        self._desk = desk = TeachersDesk(self._room, server_info)
        desk.device = owner.device
        actions = {name: owner.request(action) for name, action in desk.actions().items()}
        self._players = Panel(actions)
        self._alerts = Panel(actions)
        self._message = status()
        self._players.use_file = owner.request(desk.book_desk.open_file)
        self._backup = (
            Backup(owner, self._room, desk.book_desk) if server_info.is_temporary else None
        )
        self._jobs = Panel(actions)
        foot = group("bw-foot", *filter(None, [self._jobs, self._backup, self._alerts]))
        super().__init__([self._players, self._message, foot])
        styled(self, "bw-teacher bw-office")
        self._watch = RoomWatch(self._room, owner.bridge, self.draw)
        owner.also_draws.append(self.draw)
        self.draw()

    def draw(self) -> None:
        desk = self._desk
        games_host = self._games_host
        room = self._room
        is_open = games_host.tab == "Players" and not games_host.table
        players = partial(sheets.render, "players.html", games_host, desk=desk)
        self._players.html = players(taker=self._players.model_id) if is_open else ""
        self._message.value = escape(desk.message if is_open else "")
        self._alerts.html = render("alerts.html", desk=desk, room=room)
        self._jobs.html = render("jobs.html", desk=desk, room=room)
        if self._backup:
            self._backup.keep_up()

    def close(self) -> None:
        if self.comm:
            self._watch.stop()
            self._desk.book_desk.jobs.close()
        super().close()
