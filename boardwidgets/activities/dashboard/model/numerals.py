"""Counting records in the mark book: children by numerals, as they stood on any day."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from boardwidgets.activities.counting.model import summary
from boardwidgets.activities.counting.model.record import CountingRecord, unchecked_record
from boardwidgets.activities.counting.model.roster import OUTSIDE_RECORD, OWN_RECORD
from boardwidgets.activities.dashboard.model.counting_evidence import DAMAGE
from boardwidgets.digits import USUAL_DIGITS, digits_name
from boardwidgets.errors import SaveError
from boardwidgets.files.tables import Table
from boardwidgets.language import _, gettext, gettext_noop
from boardwidgets.mark_book.book import MarkBook
from boardwidgets.mark_book.members import Member

_Opener = Callable[[str], CountingRecord]
STANDINGS = {
    frozenset({True}): gettext_noop("known"),
    # Translators: said of a numeral that a child has got both right and wrong.
    frozenset({True, False}): gettext_noop("unsure"),
    # Translators: said of a numeral that a child got wrong.
    frozenset({False}): gettext_noop("missed"),
}


class Row(NamedTuple):
    pupil: Member
    digits: str

    @property
    def digits_name(self) -> str:
        return digits_name(self.digits)


class NumeralGrid:
    def __init__(self, book: MarkBook, class_id: str, pupils: Sequence[Member]) -> None:
        self._book = book
        self.pupils = pupils
        self.numbers = sorted({*book.numbers_asked(class_id), *range(1, 11)})
        self.days = book.numeral_days(class_id)

    @cached_property
    def rows(self) -> list[Row]:
        """One for each pupil and each set of digits that they have been shown."""
        return [
            Row(pupil, digits)
            for pupil in self.pupils
            for digits in self._book.digits_shown(pupil.id) or [USUAL_DIGITS]
        ]

    @cached_property
    def has_other_digits(self) -> bool:
        return any(row.digits != USUAL_DIGITS for row in self.rows)

    def standings(self, row: Row, day: str) -> dict[int, str]:
        """Return how each numeral went on the last day, up to this one, that it came up."""
        tries = defaultdict(set)
        for number, right in self._book.latest_numerals(row.pupil.id, row.digits, day):
            tries[number].add(bool(right))
        return {number: STANDINGS[frozenset(own)] for number, own in tries.items()}

    def known_each_day(self, row: Row) -> list[int | str]:
        """Return a blank for the days before a child had been asked any."""
        changes: dict[str, dict[int, bool]] = defaultdict(dict)
        for day, number, is_known in self._book.numerals_by_day(row.pupil.id, row.digits):
            changes[day][number] = is_known
        known: dict[int, bool] = {}
        counts: list[int | str] = []
        for day in self.days:
            known |= changes[day]
            counts.append(sum(known.values()) if known else "")
        return counts

    def table(self, day: str) -> Table:
        own = ((each, self.standings(each, day)) for each in self.rows)
        rows = [
            [*self._whose(row), *(gettext(found.get(number, "")) for number in self.numbers)]
            for row, found in own
        ]
        return Table([_("Pupil"), *self._digits_heading, *map(str, self.numbers)], rows)

    def over_time(self) -> Table:
        rows = [[*self._whose(each), *self.known_each_day(each)] for each in self.rows]
        # Translators: a table's corner. Each cell is how many numerals a child knew by its column's
        # date.
        return Table([_("Numerals known by"), *self._digits_heading, *self.days], rows)

    @property
    def _digits_heading(self) -> list[str]:
        return [_("Digits")] if self.has_other_digits else []

    def _whose(self, row: Row) -> list[str]:
        return [row.pupil.name, row.digits_name] if self.has_other_digits else [row.pupil.name]

    def advice(self) -> Table:
        """Return each child's summary, from whichever of their records was used last."""
        try:
            return self._advice(unchecked_record)
        except DAMAGE:  # in a record from another book, which the checks will leave out
            return self._advice(CountingRecord.from_text)

    def _advice(self, opened: _Opener) -> Table:
        kept = {each.name: _records(self._book, each.id, opened) for each in self.pupils}
        latest = {name: max(own.values(), key=_reach) for name, own in kept.items() if own}
        return summary.table(latest)


def merge_record(book: MarkBook, pupil: str, record: CountingRecord) -> None:
    """Add a record that was made outside a room."""
    for each in record.in_each_digits:
        book.note_numerals(pupil, [*each.settled_numerals(), *each.noted_numerals()])
    earlier = _records(book, pupil).get(OUTSIDE_RECORD)
    if not earlier or _reach(record) >= _reach(earlier):
        book.put_work(pupil, "", OUTSIDE_RECORD, record.to_text())


def _records(
    book: MarkBook, pupil: str, opened: _Opener = CountingRecord.from_text
) -> dict[str, CountingRecord]:
    found = {}
    for name, text in book.work(pupil, "", [OWN_RECORD, OUTSIDE_RECORD]).items():
        with suppress(SaveError):
            found[name] = opened(text)
    return found


def _reach(record: CountingRecord) -> tuple[str, int]:
    parts = record.in_each_digits
    days = (day for each in parts for day in each.pupil.days)
    return max(days, default=""), sum(len(each.notes) for each in parts)
