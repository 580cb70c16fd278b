"""The teacher's desk, as it is on the website."""

from collections.abc import Callable

from boardwidgets.activities.authoring.library import own_lessons
from boardwidgets.activities.dashboard.model.desk import (
    BOOK_TAB,
    HOMEWORK_TAB,
    PUPILS_TAB,
    TeachersDesk,
    TeachersWork,
)
from boardwidgets.activities.dashboard.model.server_info import ServerInfo
from boardwidgets.activities.sharing.lesson_file import is_lesson_file, pack, unpack
from boardwidgets.activities.sharing.receiving import receive
from boardwidgets.content.binder_links import binder_links_in
from boardwidgets.errors import SaveError
from boardwidgets.hosts.site.teacher.book_notes import BookNotes
from boardwidgets.hosts.site.teacher.filed_lessons import FiledLessons
from boardwidgets.hosts.site.teacher.waiting_files import WaitingFiles
from boardwidgets.language import _
from boardwidgets.room.class_lists import open_names
from boardwidgets.room.room import Room


class SiteDesk(TeachersDesk):
    """With no class in a room, every tab shows the same class, and a reload comes back to it."""

    kind = "site-teacher"

    def __init__(
        self,
        room: Room,
        server_info: ServerInfo,
        notes: BookNotes,
        choose_language: Callable[[str], None],
    ) -> None:
        super().__init__(room, server_info)
        self._choose_language = choose_language
        self.notes = notes
        self.filed_lessons = FiledLessons(room.folder)
        self.binder_links = binder_links_in(room.folder)
        self._waiting_files = WaitingFiles(room.folder)
        self._waiting_files.bring_back(self.book_desk.inbox)

    def blank(self) -> TeachersWork:
        return TeachersWork(BOOK_TAB)

    def actions(self) -> dict[str, Callable[..., object]]:
        own: dict[str, Callable[..., object]] = {
            "look_at_class": self.roll.teach,
            "add_names": self.add_names,
            "set_own_language": self.set_own_language,
            "download_lesson": self.download_lesson,
        }
        return super().actions() | own

    def file_actions(self) -> dict[str, Callable[[bytes], object]]:
        own = {"open_class_list": self.add_names, "take_dropped": self.take_dropped}
        return super().file_actions() | own

    def refresh(self) -> None:
        super().refresh()
        self._waiting_files.keep(self.book_desk.inbox)

    @property
    def tabs(self) -> tuple[str, ...]:
        return BOOK_TAB, HOMEWORK_TAB, PUPILS_TAB

    @property
    def has_records(self) -> bool:
        return True

    def set_own_language(self, code: str) -> None:
        """The browser keeps this and not the book, since the page that unlocks it needs it too."""
        self._choose_language(code)

    def add_names(self, content: str | bytes) -> None:
        def add(names: list[str]) -> None:
            self.room.book.register.add_list(self.room.state.class_id, names)
            self.roll.forms_used += 1
            self.message = _("The names are added. Pupils' files will be matched to them.")

        open_names(content, add)

    def take_dropped(self, content: bytes) -> None:
        if is_lesson_file(content):
            self._take_lesson(content)
            return
        self.book_desk.open_file(content)
        if self.work.tab != HOMEWORK_TAB:  # which shows who has handed in, as the mark book does
            self.show_tab(BOOK_TAB)

    def download_lesson(self, path: str) -> None:
        self.device.download(*pack(self.room.folder, path))
        self.filed_lessons.note_file(path)

    def read_lessons(self) -> None:
        self.lessons.read()
        self.filed_lessons.look_again()

    def set_as_homework(self, path: str) -> None:
        self.show_tab(HOMEWORK_TAB)
        self.homework.cancel()
        self.homework.begin()
        self.homework.choose(path)

    def _take_lesson(self, content: bytes) -> None:
        shared = unpack(content)
        if shared.code:
            raise SaveError(
                _(
                    "This lesson has code of its own. "
                    "To read that first, open its file under Copy and edit."
                )
            )
        earlier = own_lessons(self.room.folder)
        received = receive(shared, self.room.folder)
        if received.path not in earlier:  # which may have been edited since it was first opened
            self.filed_lessons.note_file(received.path)
        self.lessons.read()
        self.message = received.message
