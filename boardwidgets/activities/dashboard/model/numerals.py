"""Counting records in the mark book: children by numerals, as they stood on any day."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from boardwidgets.activities.counting.model import summary
from boardwidgets.activities.counting.model.record import CountingRecord
from boardwidgets.activities.counting.model.roster import OWN_RECORD
from boardwidgets.errors import SaveError
from boardwidgets.files.tables import Table
from boardwidgets.room.mark_book import MarkBook
from boardwidgets.room.members import Member

OUTSIDE_RECORD = "outside-record"  # the latest that was made outside a room
STANDINGS = {
    frozenset({True}): "known",
    frozenset({True, False}): "unsure",
    frozenset({False}): "missed",
}


class NumeralGrid:
    def __init__(self, book: MarkBook, class_id: str, pupils: Sequence[Member]) -> None:
        self._book, self.pupils = book, pupils
        self._tries: dict[str, dict[str, dict[int, set[bool]]]] = {each.id: {} for each in pupils}
        numbers = set()
        for pupil, (day, number, right) in book.numerals(class_id):  # in the order of their days
            if pupil in self._tries:
                self._tries[pupil].setdefault(day, defaultdict(set))[number].add(right)
                numbers.add(number)
        self.numbers = sorted({*numbers, *range(1, 11)})
        self.days = sorted({day for own in self._tries.values() for day in own})

    def standings(self, pupil: Member, day: str) -> dict[int, str]:
        """Return how each numeral went on the last day, up to this one, that it came up."""
        return {
            number: STANDINGS[frozenset(tries)]
            for when, numbers in self._tries[pupil.id].items()
            if when <= day
            for number, tries in numbers.items()
        }

    def known(self, pupil: Member, day: str) -> int | str:
        """Return a blank for a child who had not yet been asked any."""
        standings = self.standings(pupil, day)
        return list(standings.values()).count("known") if standings else ""

    def table(self, day: str) -> Table:
        own = ((each.name, self.standings(each, day)) for each in self.pupils)
        rows = [[name, *(found.get(number, "") for number in self.numbers)] for name, found in own]
        return Table(["Pupil", *map(str, self.numbers)], rows)

    def over_time(self) -> Table:
        rows = [[each.name, *(self.known(each, day) for day in self.days)] for each in self.pupils]
        return Table(["Numerals known by", *self.days], rows)

    def advice(self) -> Table:
        """Return each child's summary, from whichever of their records was used last."""
        kept = {each.name: _records(self._book, each.id) for each in self.pupils}
        latest = {name: max(own.values(), key=_reach).pupil for name, own in kept.items() if own}
        return summary.table(latest)


def merge_record(book: MarkBook, pupil: str, record: CountingRecord) -> None:
    """Add a record that was made outside a room."""
    book.note_numerals(pupil, [*record.settled_numerals(), *record.noted_numerals()])
    earlier = _records(book, pupil).get(OUTSIDE_RECORD)
    if not earlier or _reach(record) >= _reach(earlier):
        book.put_work(pupil, "", OUTSIDE_RECORD, record.to_text())


def _records(book: MarkBook, pupil: str) -> dict[str, CountingRecord]:
    found = {}
    for name, text in book.work(pupil, "", [OWN_RECORD, OUTSIDE_RECORD]).items():
        with suppress(SaveError):
            found[name] = CountingRecord.from_text(text)
    return found


def _reach(record: CountingRecord) -> tuple[str, int]:
    return max(record.pupil.days, default=""), len(record.notes)
