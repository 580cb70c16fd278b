"""A class's counting records in the mark book, for the number path's page."""

import re
from collections.abc import Callable, Iterator, Sequence

from boardwidgets.activities.counting.model.record import CountingRecord, path_in
from boardwidgets.activities.counting.model.roster import OUTSIDE_RECORD, OWN_RECORD
from boardwidgets.activities.number_path.model.class_page import Kept
from boardwidgets.digits import USUAL_DIGITS
from boardwidgets.mark_book.members import Member
from boardwidgets.room.lessons import Lesson
from boardwidgets.room.room import Room
from boardwidgets.translations.languages import languages

_PATH_OR_CHECK = re.compile(r"\bnumber_(path|check)\(")


class BookRecords:
    def __init__(self, room: Room, pupils: Callable[[], Sequence[Member]]) -> None:
        self._room = room
        self._pupils = pupils

    def everybody(self) -> Iterator[Kept]:
        """A record that was handed in stands for a child who has gone further on it than here."""
        for pupil in self._pupils():
            texts = self._room.book.work(pupil.id, "", [OWN_RECORD, OUTSIDE_RECORD])
            own = texts.get(OWN_RECORD, "")
            outside = texts.get(OUTSIDE_RECORD, "")
            is_outside = bool(outside) and path_in(outside).last_day > path_in(own).last_day
            picture = pupil.picture if pupil.badge >= 0 else None
            if is_outside:
                yield Kept(pupil.id, pupil.name, picture, outside, is_kept_here=False)
            else:
                yield Kept(pupil.id, pupil.name, picture, own, True, *self._set_for(pupil))

    def _set_for(self, pupil: Member) -> tuple[str, str]:
        """Return the language and the digits that a child's page has."""
        code = self._room.languages.of_pupil(pupil.id)
        has_own = self._room.languages.has_own_digits(pupil.id)
        return code, languages()[code].digits if has_own else USUAL_DIGITS

    def put(self, id_: str, record: CountingRecord) -> None:
        self._room.book.put_work(id_, "", OWN_RECORD, record.to_text())
        self._room.changed(id_)


def is_on_the_path(lesson: Lesson) -> bool:
    cells = (cell for section in lesson.sections for cell in section.cells if cell.is_code)
    return any(_PATH_OR_CHECK.search(cell.source) for cell in cells)
