"""What a teacher can do with the mark book: look, download, merge and erase."""

import re
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from boardwidgets.activities.counting.model import record
from boardwidgets.activities.dashboard.model.inbox import Inbox
from boardwidgets.activities.dashboard.model.marks import ClassMarks
from boardwidgets.engine.checks import listed
from boardwidgets.errors import NeedsYesError, SaveError, StepError
from boardwidgets.files.tables import workbook
from boardwidgets.room import book_copies
from boardwidgets.room.hand_ins import HandIn, is_hand_in
from boardwidgets.room.merging import Merge
from boardwidgets.room.register import SchoolClass
from boardwidgets.room.room import EVERYBODY
from boardwidgets.room.strangers import Stranger

if TYPE_CHECKING:
    from boardwidgets.activities.dashboard.model.desk import TeachersDesk

OVERVIEW = ""  # its pages, beside one for each sitting
COUNTING = "counting"
_FOR_GOOD = "This cannot be undone."


class BookDesk:
    def __init__(self, desk: "TeachersDesk") -> None:
        self._desk = desk
        self._room = desk.room
        self._book = desk.room.book
        self.terms = desk.room.terms
        self._merge: Merge | None = None  # which is waiting for the teacher
        self.look_at_class("")

    def actions(self) -> list[Callable[..., object]]:
        return [
            *(self.look_at_class, self.turn_to, self.look_at_day, self.dismiss_notices),
            *(self.download_copy, self.download_xlsx, self.download_csv),
            *(self.match, self.add_their_work, self.cancel_merge),
            *(self.erase_pupil, self.erase_sitting, self.erase_class),
        ]

    @property
    def school_class(self) -> SchoolClass:
        """The class that was chosen here, until another one comes into the room."""
        register, in_room = self._book.register, self._room.state.class_id
        if self._in_room != in_room or not register.school_class(self._class_id):
            self.look_at_class("")
        found = register.school_class(self._class_id)
        assert found
        return found

    @property
    def strangers(self) -> list[Stranger]:
        waiting = self._merge.strangers if self._merge else self._inbox.strangers
        return list(waiting.values())

    def marks(self) -> ClassMarks:
        return ClassMarks(self._book, self.school_class.id)

    def look_at_class(self, class_id: str) -> None:
        self._in_room = self._room.state.class_id
        self._class_id = class_id or self._in_room
        self._inbox = Inbox(self._book, self._class_id)
        self.page = OVERVIEW
        self.day = ""

    def turn_to(self, page: str) -> None:
        self.page = page

    def look_at_day(self, day: str) -> None:
        self.day = day

    def dismiss_notices(self) -> None:
        self._book.database.mended = None
        self._book.database.was_put_back = False

    def download_xlsx(self) -> None:
        self._download("xlsx", workbook(self.marks().sheets()))

    def download_csv(self) -> None:
        marks = self.marks()
        if self.page == COUNTING:
            day = self.day or max(marks.numerals.days, default="")
            self._download("csv", marks.numerals.table(day).csv())
        else:
            self._download("csv", marks.every_answer().csv())

    def download_copy(self) -> None:
        device, name = self._desk.device, self.terms.book.replace(" ", "-")
        device.download(f"{name}-{device.today}.sqlite", self.copy())
        self._room.downloaded_at = time.time()

    def copy(self) -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "copy")
            list(book_copies.copying(self._book.database, path))
            return path.read_bytes()

    def open_file(self, content: bytes) -> None:
        if content.startswith(book_copies.SIGNATURE):
            self.open_copy(content)
            return
        school_class = self.school_class  # which may begin a new inbox
        self._close_merge()
        try:
            for work in _work_in(content):
                self._inbox.take(work)
        except SaveError:
            self._inbox.unread += bool(self._inbox.received or self.strangers) or is_hand_in(
                content
            )
            raise
        self._tell_of_inbox(school_class)

    def open_copy(self, content: bytes, is_our_own: bool = False) -> None:
        self._close_merge()
        self._folder = tempfile.TemporaryDirectory()
        path = Path(self._folder.name, "copy")
        path.write_bytes(content)
        self._merge = merge = Merge(self._book, book_copies.BookCopy(path))
        if merge.strangers:
            self._desk.message = "Check who these are, and then add their work."
        elif is_our_own:
            self.add_their_work()
        else:
            classes = listed((name for _, name, _ in merge.copy.classes()), most=5) or "no pupils"
            book = self.terms.book
            question = f"This {book} has {classes}. Merge it into yours? Nothing is doubled."
            raise NeedsYesError(question, "Yes, merge it", self.add_their_work)

    def match(self, id_: str, choice: str) -> None:
        for stranger in self.strangers:
            if stranger.id == id_:
                stranger.choose(choice)

    def add_their_work(self) -> None:
        if self._merge:
            self._finish_merge(self._merge)
        elif self._inbox.strangers:
            self._inbox.settle()
            self._tell_of_inbox(self.school_class)

    def cancel_merge(self) -> None:
        self._close_merge()
        self._inbox = Inbox(self._book, self._class_id)
        self._desk.message = "Their work was not added."

    def erase_pupil(self, id_: str) -> None:
        def erase() -> None:
            self._room.door.forget(id_)
            self._book.register.erase_pupil(id_)
            self._done("That pupil is erased.")

        if pupil := self._book.register.pupil(id_):
            question = f"Erase {pupil.name}, and all of their work? {_FOR_GOOD}"
            raise NeedsYesError(question, "Yes, erase them", erase)

    def erase_sitting(self) -> None:
        own, title = self.school_class, self.marks().titles.get(self.page)
        if not (title and (sitting := self._book.sittings.find(self.page))):
            return

        def erase() -> None:
            self._book.sittings.erase(sitting)
            self._room.timetable.forget(sitting)
            self.page = OVERVIEW
            self._done("That lesson's work is erased.")

        question = f"Erase all that {own.name} did in {title}? {_FOR_GOOD}"
        raise NeedsYesError(question, "Yes, erase it", erase)

    def erase_class(self) -> NoReturn:
        own = self.school_class

        def erase() -> None:
            self._book.register.erase_class(own.id)
            if own.id == self._room.state.class_id:
                self._room.teach("")
            self.look_at_class("")
            self._done("That class is erased.")

        question = f"Erase {own.name}, with all of its pupils and their work? {_FOR_GOOD}"
        raise NeedsYesError(question, "Yes, erase the class", erase)

    def _finish_merge(self, merge: Merge) -> None:
        try:
            list(merge.steps())
        finally:
            self._close_merge()
        # A new book begins with an empty class, which is not the one that is wanted.
        register, empty = self._book.register, self._room.state.class_id
        used = [each for each in register.classes() if register.pupils(each.id)]
        if used and not register.pupils(empty):
            self._room.teach(used[0].id)
        self._done(f"The {self.terms.book} is merged in.")

    def _close_merge(self) -> None:
        if self._merge:
            self._merge.copy.close()
            self._folder.cleanup()
        self._merge = None

    def _tell_of_inbox(self, school_class: SchoolClass) -> None:
        inbox, news = self._inbox, []
        if inbox.received:
            self.page = inbox.latest_sitting or COUNTING
            names = listed((each.name for each in inbox.received.values()), most=40)
            news.append(f"Handed in so far: {names}.")
        if inbox.strangers:
            news.append(f"Waiting to be added to {school_class.name}: {len(inbox.strangers)}.")
        if inbox.unread:
            news.append(f"Files that could not be read: {inbox.unread}.")
        self._done(" ".join(news) or "Their work was not added.")

    def _download(self, ending: str, content: str | bytes) -> None:
        name, device = re.sub(r"\W+", "-", self.school_class.name), self._desk.device
        device.download(f"marks-{name}-{device.today}.{ending}", content)

    def _done(self, news: str) -> None:
        self._desk.message = news
        self._room.changed(EVERYBODY)


def _work_in(content: bytes) -> list[HandIn]:
    """A file of counting records is taken as a hand-in from each of its children."""
    if is_hand_in(content):
        return [HandIn.from_text(content)]
    if not (records := record.from_file(content)):
        raise StepError("That file has no records in it.")
    return [HandIn("", "", name=name, record=each.to_text()) for name, each in records.items()]
