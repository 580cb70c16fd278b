"""What a teacher can do with the mark book: look, download, merge and erase."""

import re
import time
from typing import TYPE_CHECKING, NoReturn

from boardwidgets.activities.counting.model import record
from boardwidgets.activities.dashboard.model.marks import ClassMarks
from boardwidgets.activities.dashboard.model.numerals import merge_records
from boardwidgets.engine.checks import listed
from boardwidgets.errors import NeedsYesError, SaveError, StepError
from boardwidgets.files.tables import workbook
from boardwidgets.room import book_copies
from boardwidgets.room.hand_ins import HandIn, is_hand_in
from boardwidgets.room.register import SchoolClass, tidy_name
from boardwidgets.room.room import EVERYBODY

if TYPE_CHECKING:
    from boardwidgets.activities.dashboard.model.desk import TeachersDesk

OVERVIEW, COUNTING = "", "counting"  # its pages, beside one for each lesson
_FOR_GOOD = "This cannot be undone."


class BookDesk:
    def __init__(self, desk: "TeachersDesk") -> None:
        self._desk, self._room, self._book = desk, desk.room, desk.room.book
        self._class_id, self.page, self.day = "", OVERVIEW, ""
        self.terms = desk.room.terms
        self._handed_in: dict[str, bool] = {}  # whether each name was new to the class
        self._unread = 0  # files among those, since the next file's news replaces an error

    @property
    def school_class(self) -> SchoolClass:
        register = self._book.register
        found = register.school_class(self._class_id) or register.school_class(
            self._room.state.class_id
        )
        assert found
        return found

    def marks(self) -> ClassMarks:
        return ClassMarks(self._book, self.school_class.id)

    def look_at_class(self, class_id: str) -> None:
        self._class_id, self.page, self.day = class_id, OVERVIEW, ""
        self._handed_in, self._unread = {}, 0

    def turn_to(self, page: str) -> None:
        self.page = page

    def look_at_day(self, day: str) -> None:
        self.day = day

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
        device.download(f"{name}-{device.today}.sqlite", book_copies.copy_of(self._book))
        self._room.downloaded_at = time.time()

    def open_file(self, content: bytes) -> None:
        try:
            self._open_file(content)
        except SaveError:
            self._unread += bool(self._handed_in) or is_hand_in(content)
            raise

    def _open_file(self, content: bytes) -> None:
        if is_hand_in(content):
            self._take_hand_in(HandIn.from_text(content))
            return
        if content.startswith(book_copies.SIGNATURE):
            classes = listed(book_copies.holdings(content).classes, most=5) or "no pupils"
            book = self.terms.book
            question = f"This {book} has {classes}. Merge it into yours? Nothing is doubled."
            raise NeedsYesError(question, "Yes, merge it", lambda: self.merge_copy(content))
        records, into = record.from_file(content), self.school_class
        if not records:
            raise StepError("That file has no records in it.")
        new = [name for name in records if not self._book.register.named(into.id, name)]
        question = f"Merge the counting records of {listed(records, most=6)} into {into.name}?"
        if new:
            question += f" These names will be added to the class: {listed(new, most=6)}."

        def merge() -> None:
            merge_records(self._book, into.id, records)
            self.page, self.day = COUNTING, ""
            self._done(f"Records merged: {len(records)}.")

        raise NeedsYesError(question, "Yes, merge them", merge)

    def _take_hand_in(self, work: HandIn) -> None:
        """Nothing is asked, so that a whole class's files can be chosen at once."""
        register, into = self._book.register, self.school_class.id
        name = tidy_name(work.name, "The pupil's name")
        records = {name: record.CountingRecord.from_text(work.record)} if work.record else {}
        with self._book.database.together():
            known = register.named(into, name)
            pupil = known or register.add_pupil(into, name)
            book_copies.merge_hand_in(self._book, pupil.id, work)
            merge_records(self._book, into, records)
        self._handed_in.setdefault(pupil.name, not known)
        self.page = work.lesson if work.answered else COUNTING
        told = f"Handed in so far: {listed(self._handed_in, most=40)}."
        if new := [name for name, is_new in self._handed_in.items() if is_new]:
            told += f" Added to {self.school_class.name}: {listed(new, most=40)}."
        self._done(
            f"{told} Files that could not be read: {self._unread}." if self._unread else told
        )

    def merge_copy(self, content: bytes) -> None:
        book_copies.merge(self._book, content)
        # A new session begins with an empty class, which is not the one that is wanted.
        register, empty = self._book.register, self._room.state.class_id
        used = [each for each in register.classes() if register.pupils(each.id)]
        if used and not register.pupils(empty):
            self._room.teach(used[0].id)
        self._done(f"The {self.terms.book} is merged in.")

    def erase_pupil(self, id_: str) -> None:
        def erase() -> None:
            self._room.door.forget(id_)
            self._book.register.erase_pupil(id_)
            self._done("That pupil is erased.")
            self._book.database.forget_deleted()  # now that their games have lost the name too

        if pupil := self._book.register.pupil(id_):
            question = f"Erase {pupil.name}, and all of their work? {_FOR_GOOD}"
            raise NeedsYesError(question, "Yes, erase them", erase)

    def erase_lesson(self) -> None:
        own, lesson = self.school_class, self.page

        def erase() -> None:
            self._book.erase_lesson(own.id, lesson)
            self._room.start_afresh(own.id, lesson)
            self.page = OVERVIEW
            self._done("That lesson's work is erased.")

        if title := self.marks().titles.get(lesson):
            question = f"Erase all that {own.name} did in {title}? {_FOR_GOOD}"
            raise NeedsYesError(question, "Yes, erase it", erase)

    def erase_class(self) -> NoReturn:
        own = self.school_class

        def erase() -> None:
            self._book.register.erase_class(own.id)
            if own.id == self._room.state.class_id:
                self._room.teach("")
            self._book.database.forget_deleted()
            self.look_at_class("")
            self._done("That class is erased.")

        question = f"Erase {own.name}, with all of its pupils and their work? {_FOR_GOOD}"
        raise NeedsYesError(question, "Yes, erase the class", erase)

    def _download(self, ending: str, content: str | bytes) -> None:
        name, device = re.sub(r"\W+", "-", self.school_class.name), self._desk.device
        device.download(f"marks-{name}-{device.today}.{ending}", content)

    def _done(self, news: str) -> None:
        self._desk.message = news
        self._room.changed(EVERYBODY)
