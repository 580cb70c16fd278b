"""The Python behind one open tab of the site. It stays running from one lesson to the next."""

import json
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from tempfile import mkdtemp
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl

from boardwidgets.activities.hand_in.notes import work_name
from boardwidgets.activities.kit.model.site_pupils import SitePupil, SitePupils, folder_for
from boardwidgets.errors import RefusalError
from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.jobs import JobQueue
from boardwidgets.hosts.guests.outbox import Message
from boardwidgets.hosts.guests.screen_host import ScreenHost
from boardwidgets.hosts.guests.wire import decode_message, encode_message
from boardwidgets.hosts.screens.pager import Pager
from boardwidgets.hosts.site.bookmarks import bookmarked_screen, keep_bookmark
from boardwidgets.hosts.site.changes import CodeChanges
from boardwidgets.hosts.site.lesson_files import (
    hand_in_screen,
    has_counting,
    homework_lesson,
    lesson_to_hand_in,
    site_lesson,
    top_html,
)
from boardwidgets.hosts.site.screen import SiteScreen, Stoppable
from boardwidgets.hosts.site.sign_in import SignIn, Step, name_guest_by_nickname
from boardwidgets.hosts.site.sign_in_screen import SignInScreen
from boardwidgets.language import _
from boardwidgets.room.site_links import LESSON_FILE_PAGE, SiteLink
from boardwidgets.ui.device import Device
from boardwidgets.ui.host import SharedDevice
from boardwidgets.ui.panel import Actions

if TYPE_CHECKING:
    from boardwidgets.hosts.site.sent_lessons import SentLessons


class WorkerTransport:
    """Carries messages from the web worker to its page. It never falls behind."""

    is_behind = False

    def __init__(self, post: Callable[[bytes], None]) -> None:
        self._post = post

    def send(self, messages: list[Message]) -> None:
        for message in messages:
            self._post(encode_message(message))

    def disconnect(self, is_final: bool = False) -> None:
        """Do nothing, because only a room disconnects pages."""


class SiteApp:
    """Asks whose work a lesson is, then shows its screens. `worker.js` calls the public methods."""

    def __init__(
        self, folder: Path, post: Callable[[bytes], None], tell: Callable[[str], None]
    ) -> None:
        self._folder = folder
        self._actions: Actions = {
            "go": self._go,
            "change pupil": self._change_pupil,
            "hand in": self._go_to_hand_in,
        }
        self._device = Device(send=lambda request: tell(json.dumps(request)))
        self.pupils = SitePupils(self._device)
        self._work_name = ""
        self._link: SiteLink | None = None  # that set this lesson as homework
        self._trouble = ""  # with such a link
        self._route: Sequence[int] = ()
        self._pupil: SitePupil | None = None
        self._screen_number: int | None = None  # with none, a pupil goes to their bookmark
        self._screen: ScreenHost | None = None
        self._open_again: Callable[[], None] | None = None  # once the page has found a file
        self._is_language_chosen = False  # just now, by whoever is about to sign in
        self._lost_files: set[str] = set()
        self.guest = Guest(WorkerTransport(post), JobQueue())
        self.guest.host.choose_language = self._choose_language
        self.guest.show(self._make_pager)

    def take_entries(self, news: str) -> None:
        """Learn what has changed among the entries that the browser keeps."""
        self._device.hear(json.loads(news))
        if not self._pupil:
            return
        self._pupil = self.pupils.find(self._pupil.id)
        if not self._pupil:  # who has been erased
            self._screen_number = None
            self._show_sign_in()
            return
        if has_counting(self._lesson) and self._pupil.is_guest:
            name_guest_by_nickname(self._device, self._pupil)
        self._draw_top()

    def take_typing(self, boxes: str, pupil_id: str = "", query: str = "") -> None:
        """Keep what was in the code boxes of a page that closed while Python was stuck."""
        pupil = self.pupils.find(pupil_id)
        homework = dict(parse_qsl(query.removeprefix("?"))).get("homework", "")
        for box in json.loads(boxes):
            if not (self._folder / box["lesson"]).is_file():  # it came in a file
                continue
            lesson = site_lesson(self._folder, box["lesson"])
            changes = CodeChanges(self._device, folder_for(pupil, work_name(lesson.path, homework)))
            for _screen, _position, cell in lesson.cells_up_to(len(lesson.sections)):
                if cell.id == box["cell"]:
                    changes.type_in(cell, box["text"])

    def note_storage_refused(self, is_refused: bool) -> None:
        self._device.may_erase = is_refused
        self._draw_top()

    def note_language_chosen(self) -> None:
        self._is_language_chosen = True

    def open(
        self,
        root: str,
        path: str,
        number: str = "",
        stopped: Stoppable = "",
        pupil_id: str = "",
        query: str = "",
    ) -> None:
        """Open the lesson at `path`, on the screen with that number, or else where the pupil was.

        `root` is the site's address, with which links begin, as the page's own address changes.
        The lesson asks whose work it is, unless a reload has passed on `pupil_id`.
        `query` is the end of the page's address, which may set homework.
        """
        self._root = root
        self._open_again = None
        self._read(path, query)
        if path == f"{LESSON_FILE_PAGE}.ipynb" and not self._read_sent_lesson(query):
            self._open_again = partial(self.open, root, path, number, stopped, pupil_id, query)
            self._ask_for_lesson_file(_file_in(query))
            self.guest.send_all()
            return
        self._screen_number = self._lesson.screen_numbered(number) if number else None
        self._stopped = stopped
        has_owner = hand_in_screen(self._lesson) is not None
        name = work_name(self._lesson.path, self._link.homework if self._link else "")
        pupil = self._pupil if name == self._work_name else self.pupils.find(pupil_id)
        self._work_name = name
        if has_owner and not pupil:
            self._show_sign_in()
        else:
            self._begin(pupil if has_owner else None)
        self.guest.send_all()

    def take_lesson_file(self, key: str, text: str) -> None:
        """Take what the browser has kept of one, which may be nothing."""
        self._sent_lessons.take_kept(key, text)
        if key not in self._sent_lessons.unpacked:
            self._lost_files.add(key)
        if self._open_again:
            self._open_again()

    def end_visit(self) -> None:
        """Ask who is there after a long silence. A whole class is not asked: it may be talking."""
        if self._pupil and not self._pupil.is_class:
            self._screen_number = None
            self._show_sign_in()

    def receive(self, message: Any) -> None:
        """Take a message from the widgets, as one of JavaScript's arrays of bytes."""
        if decoded := decode_message(message.to_bytes()):
            self.guest.receive(*decoded)

    def _read(self, path: str, query: str) -> None:
        """A link that cannot be followed opens the plain lesson, and says so."""
        self._trouble = ""
        try:
            self._link = SiteLink.from_query(query)
            if self._link:
                self._lesson, self._route = homework_lesson(self._folder, path, self._link)
                return
        except RefusalError as refusal:
            self._link = None
            self._trouble = refusal.plain_words
        self._lesson = site_lesson(self._folder, path)
        self._route = range(len(self._lesson.sections))

    @cached_property
    def _sent_lessons(self) -> "SentLessons":
        from boardwidgets.hosts.site.sent_lessons import SentLessons  # a further download

        return SentLessons(self._device, Path(mkdtemp()))

    def _read_sent_lesson(self, query: str) -> bool:
        """Return False if the address names no lesson that has been unpacked."""
        if not (sent := self._sent_lessons.unpacked.get(_file_in(query))):
            return False
        self._link = sent.link
        try:
            if sent.link:
                self._lesson, self._route = homework_lesson(sent.folder, sent.path, sent.link)
                return True
        except RefusalError as refusal:
            self._link = None
            self._trouble = refusal.plain_words
        self._lesson, self._route = lesson_to_hand_in(sent.folder, sent.path)
        return True

    def _ask_for_lesson_file(self, key: str) -> None:
        """Ask the browser for the one that the address names, or else ask the pupil."""
        from boardwidgets.hosts.site.file_screen import FileScreen

        self._close_screen()
        self._pupil = None
        self._work_name = ""
        self._draw_top()
        if key and key not in self._lost_files:
            self._device.ask("find_lesson_file", key=key)
            return
        self._screen = screen = FileScreen(self.guest, self._pager, self._sent_lessons)
        screen.show(_("This device does not have that lesson. Open its file.") if key else "")

    def _make_pager(self) -> Pager:
        self._pager = Pager(self._actions)
        return self._pager

    def _show_sign_in(self, step: Step | None = None) -> None:
        self._close_screen()
        self._device.ask("offer_stop", stoppable="")
        self._set_pupil(None)
        lesson = self._lesson
        model = SignIn(self._device, self._work_name, has_counting(lesson), self._begin)
        model.step = step or model.step
        self._screen = screen = SignInScreen(self.guest, self._pager, lesson, model)
        screen.show()

    def _change_pupil(self) -> None:
        self._screen_number = None
        self._show_sign_in("choosing")

    def _begin(self, pupil: SitePupil | None) -> None:
        self._set_pupil(pupil)
        if pupil:
            self._follow_language_of(pupil)
        screen = self._screen_number
        if screen is None:
            folder = folder_for(pupil, self._work_name)
            screen = bookmarked_screen(self._device, folder, self._lesson) if pupil else 0
        self._go(screen if screen in self._route else self._route[0], self._stopped)
        self._stopped = ""

    def _choose_language(self, code: str) -> None:
        """The page reloads in it, and it then becomes the language of whoever signs in."""
        self._device.ask("change_language", code=code, is_chosen=True)

    def _follow_language_of(self, pupil: SitePupil) -> None:
        showing = self.guest.host.page.language.code
        if self._is_language_chosen or not pupil.language:
            pupil.language = showing
            self.pupils.keep(pupil)
        elif pupil.language != showing:
            self._device.ask("change_language", code=pupil.language, is_chosen=False)
        self._is_language_chosen = False

    def _set_pupil(self, pupil: SitePupil | None) -> None:
        self._pupil = pupil
        self._device.ask("visit", pupil=pupil.id if pupil else "")
        self._draw_top()

    def _draw_top(self) -> None:
        self._pager.top.html = top_html(
            self._lesson, self._root, self._pupil, self._device.may_erase, self._link, self._trouble
        )

    def _go_to_hand_in(self) -> None:
        if (screen := hand_in_screen(self._lesson)) is not None:
            self._go(screen)

    def _close_screen(self) -> None:
        if self._screen:
            self._screen.close()

    def _go(self, screen: int, stopped: Stoppable = "") -> None:
        route = self._route
        is_waiting = not self._pupil and hand_in_screen(self._lesson) is not None
        if screen not in route or is_waiting:
            return
        self._close_screen()
        self._screen_number = screen
        folder = folder_for(self._pupil, self._work_name)
        if self._pupil and not self._pupil.is_class:  # the next class starts at the beginning
            keep_bookmark(self._device, folder, self._lesson, screen)
        self._screen = shown = SiteScreen(
            self.guest, self._device, self._lesson, screen, self._pupil, folder
        )
        # Later, because a widget that asks for this has yet to finish its action.
        shown.shared_device = SharedDevice(
            partial(self.guest.connection.run, self._change_pupil, True)
        )
        self._pager.body.children = [shown.build(self._actions, self._root, stopped)]
        self._pager.mark_place(self._lesson, screen, route, route, in_address=True)


def _file_in(query: str) -> str:
    return dict(parse_qsl(query.removeprefix("?"))).get("file", "")
