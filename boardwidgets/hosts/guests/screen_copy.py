"""Keeps the teacher's copy of a pupil's screen up to date, in little of the class's time."""

import time

from boardwidgets.activities.dashboard.live import rest_after
from boardwidgets.activities.dashboard.model.watching import AT_THE_GAMES, WatchedPlace
from boardwidgets.activities.dashboard.pupil_panel import PupilsScreen
from boardwidgets.activities.play.view.board_shell import BoardShell
from boardwidgets.activities.tables.model.games_room import GamesRoom
from boardwidgets.activities.tables.model.tables import EVERY_TABLE, WORKSHOP
from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.watched_screen import (
    StillScreen,
    WatchedLesson,
    WatchedTable,
    WatchedWorkshop,
)
from boardwidgets.room.base import EVERYBODY
from boardwidgets.room.languages import PageLanguage
from boardwidgets.ui.assets import Scripted
from boardwidgets.ui.parts import group, styled
from boardwidgets.ui.shell import shells_on
from boardwidgets.ui.timers import Timers
from boardwidgets.ui.work_store import WORK


class ScreenCopy(PupilsScreen):
    def __init__(self, guest: Guest, games: GamesRoom) -> None:
        self._guest = guest
        self._games = games
        self._room = games.room
        self._timers = Timers(guest.host.enter, guest.host)
        self._place: WatchedPlace | None = None
        self._language: PageLanguage | None = None
        self._screen: StillScreen | None = None
        self._work: dict[str, str] = {}  # that the screen was last drawn from
        self._is_due = False
        self._rest = 0.0
        self._stage = group("bw-sections")
        super().__init__([group("bw-lesson", self._stage, Scripted("inert.js"))])
        styled(self, "bw-screen-copy")
        self._room.watchers.append(self._hear)
        games.tables.watchers.append(self._hear_of_table)

    def show(self, place: WatchedPlace | None) -> None:
        language = place and self._room.languages.pupils_page(place.pupil.id)
        if _identity(place) == _identity(self._place) and language == self._language:
            return
        self._language = language
        self._place = place
        self._put_up(None)  # at once, so that no screen is ever under another pupil's name
        self.on_drawn([])
        self._is_due = False
        self._timers.cancel_all()
        self._update_after(0)

    def close(self) -> None:
        if self._hear in self._room.watchers:
            self._room.watchers.remove(self._hear)
            self._games.tables.watchers.remove(self._hear_of_table)
        self._timers.cancel_all()
        super().close()

    def _hear(self, whose: str) -> None:
        if self._place and whose in (EVERYBODY, self._place.pupil.id):
            self._update_after(self._rest)

    def _hear_of_table(self, table: str) -> None:
        place = self._place
        is_at_games = place and place.screen == AT_THE_GAMES
        if place and is_at_games and table in (EVERY_TABLE, self._games.place_of(place.pupil.id)):
            self._update_after(self._rest)

    def _update_after(self, seconds: float) -> None:
        """It waits in the room's queue, behind any rehearsal of the lesson."""
        if self._place and not self._is_due:
            self._is_due = True
            self._timers.after("update", seconds, self._update, is_long=True)

    def _update(self) -> None:
        self._is_due = False
        place = self._place
        if not place or not self._room.book.register.pupil(place.pupil.id):
            return
        began = time.perf_counter()
        work = self._room.book.work(place.pupil.id, place.sitting, [WORK])
        screen = self._screen
        if screen and self._can_follow(screen, place, work):
            screen.follow_class(True)
        else:
            screen = self._new_screen(place)
            self._put_up(screen)
        if self._room.state.hides_names:
            screen.enter(screen.hide_names)
        self._work = work
        self.on_drawn(screen.drawings())
        self._rest = rest_after(time.perf_counter() - began)

    def _can_follow(self, screen: StillScreen, place: WatchedPlace, work: dict[str, str]) -> bool:
        """A board would ask before taking up another page's game, so its screen is built afresh."""
        if place.screen == AT_THE_GAMES and not (
            isinstance(screen, WatchedWorkshop) and self._is_in_workshop(place)
        ):
            return False
        has_board = any(isinstance(each, BoardShell) for each in shells_on(screen.page))
        return work == self._work or not has_board

    def _is_in_workshop(self, place: WatchedPlace) -> bool:
        return self._games.place_of(place.pupil.id) == WORKSHOP

    def _new_screen(self, place: WatchedPlace) -> StillScreen:
        pupil = place.pupil.id
        language = self._room.languages.pupils_page(pupil)
        if place.screen != AT_THE_GAMES:
            screen = WatchedLesson(self._guest, self._room, pupil, place.lesson, place.screen)
            screen.set_language(language)
            screen.build({})
            return screen
        if self._is_in_workshop(place):
            workshop = WatchedWorkshop(self._guest, self._room, pupil)
            workshop.set_language(language)
            workshop.build()
            return workshop
        return WatchedTable(self._guest, self._games, pupil)

    def _put_up(self, screen: StillScreen | None) -> None:
        old = self._screen
        self._screen = screen
        self._stage.children = [screen.box] if screen else []
        if old:
            old.close()


def _identity(place: WatchedPlace | None) -> object:
    """A lesson that has been read again is another lesson."""
    return place and (place.pupil, id(place.lesson), place.sitting, place.screen)
