"""One open room, and the pages that are connected to it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from boardwidgets.activities.dashboard.model.server_info import ServerInfo
from boardwidgets.activities.tables.model.games_room import GAMES_HOST, GamesRoom
from boardwidgets.activities.tables.model.visit import Visit
from boardwidgets.activities.tables.model.visitors_gallery import VisitorsGallery
from boardwidgets.activities.tables.view.hosts_screen import hosts_view
from boardwidgets.activities.workshop.view import teachers_maker
from boardwidgets.errors import RefusalError
from boardwidgets.hosts.guests.connection import Transport
from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.homework_page import HomeworkPage
from boardwidgets.hosts.guests.jobs import JobQueue
from boardwidgets.hosts.guests.projector_page import ProjectorPage
from boardwidgets.hosts.guests.pupils_page import PupilsPage
from boardwidgets.hosts.guests.rehearsals import Rehearsals
from boardwidgets.hosts.guests.teachers_page import teachers_page
from boardwidgets.language import in_language
from boardwidgets.mark_book.book import MarkBook
from boardwidgets.room.base import EVERYBODY
from boardwidgets.room.languages import PageLanguage
from boardwidgets.room.room import Room
from boardwidgets.room.terms import CLASS, Terms
from boardwidgets.translations.languages import open_language

MOST_PAGES = 3  # for one pupil; the oldest gives way
MOST_TEACHERS_PAGES = 10


class ClassService:
    """Makes a guest for each page that connects, and closes it when the page has gone."""

    def __init__(
        self,
        folder: Path,
        book_folder: Path,
        on_action: Callable[[], None] = lambda: None,
        terms: Terms = CLASS,
    ) -> None:
        self.room = Room(folder, MarkBook(book_folder), terms)
        self._on_action = on_action
        self.games = GamesRoom(self.room)
        self.is_stopped = False  # on purpose
        self._hosting: dict[Guest, str] = {}  # the device of each page on which a pupil is host
        self._passes: dict[Guest, str] = {}  # that opened each of the teacher's pages
        self._languages: dict[Guest, Callable[[], PageLanguage]] = {}  # that each should be in
        self._jobs = JobQueue()
        self._rehearsals = Rehearsals(self.room, self._jobs)
        self._guests: dict[Guest, tuple[str, Callable[[], None]]] = {}  # whose, and how to close
        self.room.watchers += [self._rehearse, self._check_passes]
        self.room.languages.watchers.append(self._check_languages)
        self._rehearse(EVERYBODY)

    def connect_pupil(self, transport: Transport, device: str, pupil: str) -> Guest:
        self._make_way(pupil, MOST_PAGES)
        guest = self._pupils_guest(transport, pupil)
        page = PupilsPage(guest, self.games, self._rehearsals, device, pupil)
        return self._add(guest, pupil, page.close)

    def connect_homework(self, transport: Transport, device: str, pupil: str, id_: str) -> Guest:
        self._make_way(pupil, MOST_PAGES)
        guest = self._pupils_guest(transport, pupil)
        page = HomeworkPage(guest, self.room, self._rehearsals, device, pupil, id_)
        return self._add(guest, pupil, page.close)

    def connect_teacher(self, transport: Transport, view: str, server_info: ServerInfo) -> Guest:
        self._make_way("", MOST_TEACHERS_PAGES)
        if view == "projector":
            guest = self._new_guest(transport, self.room.languages.projectors_page)
        else:
            guest = self._teachers_guest(transport)
        guest.host.gallery = VisitorsGallery(Visit(self.games, GAMES_HOST))
        if view == "projector":
            return self._add(guest, "", ProjectorPage(guest, self.room, server_info).close)
        if view == "teacher":
            guest.show(lambda: teachers_page(guest, self.games, server_info))
        else:
            guest.show(lambda: teachers_maker(self.room.set_game))
        return self._add(guest, "", guest.close)

    def connect_host(
        self, transport: Transport, server_info: ServerInfo, pupils_device: str | None
    ) -> Guest:
        """Give the page that runs the games to the teacher, or to the pupil at a device."""
        whose = "" if pupils_device is None else "host"
        self._make_way(whose, MOST_PAGES if whose else MOST_TEACHERS_PAGES)
        pupil = self.room.door.pupil_at(pupils_device or "")
        guest = (
            self._pupils_guest(transport, pupil.id) if pupil else self._teachers_guest(transport)
        )
        guest.show(lambda: hosts_view(self.games, server_info, is_pupil=pupils_device is not None))
        if pupils_device is not None:
            self._hosting[guest] = pupils_device
        return self._add(guest, whose, guest.close)

    def note_pass(self, guest: Guest, token: str) -> None:
        """Note which pass opened a page, so that the page closes if the pass is withdrawn."""
        self._passes[guest] = token
        self.room.passes.open_pages[token] += 1

    def remove(self, guest: Guest) -> None:
        self._hosting.pop(guest, None)
        self._languages.pop(guest, None)
        if token := self._passes.pop(guest, None):
            self.room.passes.open_pages[token] -= 1
        if found := self._guests.pop(guest, None):
            _, close = found
            close()

    def stop(self) -> None:
        """Call this before `close` if the teacher meant it, and every page will say so."""
        self.is_stopped = True
        self.room.stop()

    def close(self) -> None:
        self._rehearsals.stop()
        self.games.close()
        for guest in list(self._guests):
            self.remove(guest)
            guest.disconnect()
        self.room.book.database.close()

    def _pupils_guest(self, transport: Transport, pupil: str) -> Guest:
        guest = self._new_guest(transport, partial(self.room.languages.pupils_page, pupil))
        guest.host.choose_language = partial(self.room.languages.set_for_pupil, pupil)
        return guest

    def _teachers_guest(self, transport: Transport) -> Guest:
        guest = self._new_guest(transport, self.room.languages.teachers_page)
        guest.host.choose_language = self.room.languages.set_for_teacher
        return guest

    def _new_guest(self, transport: Transport, wanted: Callable[[], PageLanguage]) -> Guest:
        code, has_own_digits = wanted()
        with in_language(open_language(code)):
            guest = Guest(transport, self._jobs)
        guest.host.page.own_digits.for_page = has_own_digits
        self._languages[guest] = wanted
        return guest

    def _check_languages(self) -> None:
        """A page is in one language for its life, and reloads itself when it is disconnected."""
        for guest, wanted in list(self._languages.items()):
            page = guest.host.page
            if PageLanguage(page.language.code, page.own_digits.for_page) != wanted():
                guest.disconnect()

    def _add(self, guest: Guest, whose: str, close: Callable[[], None]) -> Guest:
        guest.on_action.append(self._on_action)
        self._guests[guest] = whose, close
        return guest

    def _make_way(self, whose: str, most: int) -> None:
        """Close somebody's oldest pages, until there is room for one more."""
        own = [guest for guest, (owner, _) in self._guests.items() if owner == whose]
        while len(own) >= most:
            oldest = own.pop(0)
            self.remove(oldest)
            oldest.disconnect(is_final=True)

    def _check_passes(self, _: str) -> None:
        room = self.room
        lapsed = [
            *(guest for guest, at in self._hosting.items() if not room.door.has_games_host(at)),
            *(guest for guest, token in self._passes.items() if token not in room.state.passes),
        ]
        for guest in lapsed:
            guest.host.is_frozen = True
            guest.disconnect()

    def _rehearse(self, whose: str) -> None:
        while self.room.new_homework:
            id_ = self.room.new_homework.pop()
            if at := self.room.homework_place("", id_):
                self._rehearsals.ensure(at.lesson, id_)
        if whose == EVERYBODY and (path := self.room.state.lesson):
            with suppress(RefusalError):
                self._rehearsals.ensure(self.room.lesson(path))
