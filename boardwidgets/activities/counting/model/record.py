"""One nickname's stored record: what was settled long ago, and a note of each thing since.

The notes are kept apart so that a check given to the wrong child can be taken out without trace.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from boardwidgets.activities.counting.model.pupil import Pupil
from boardwidgets.activities.counting.model.slips import Slip
from boardwidgets.activities.counting.model.tasks import Task
from boardwidgets.engine import checks
from boardwidgets.engine.players import LONGEST_NAME
from boardwidgets.errors import SaveError
from boardwidgets.files.formats import Format
from boardwidgets.ui.classroom import Numeral

FORMAT = Format("boardwidgets-pupil", 3, "pupil's record", __package__, "record.schema.json", 1000)
FILE = Format("boardwidgets-records", 1, "file of records", __package__, "records.schema.json")
MOST_NOTES = 200

Note = list[Any]  # the day, the kind, and then its details


@dataclass
class CountingRecord:
    settled: Pupil = field(default_factory=Pupil)
    notes: list[Note] = field(default_factory=list)

    @cached_property
    def pupil(self) -> Pupil:
        pupil = deepcopy(self.settled)
        for note in self.notes:
            _apply(note, pupil)
        return pupil

    def note_move(self, day: str, stage: str, unaided: bool) -> None:
        self._add([day, "move", stage, unaided])

    def note_help_after_move(self) -> None:
        """Mark the latest move as helped: the child went too far, or missed its ladder's length."""
        for note in [note for note in self.notes if note[1] == "move"][-1:]:
            note[3] = False
        vars(self).pop("pupil", None)

    def note_slip(self, day: str, slip: Slip, wanted: int, tapped: int) -> None:
        self._add([day, "slip", slip.value, wanted, tapped])

    def note_answer(self, day: str, task: Task, tapped: int) -> None:
        self._add([day, "answer", _written(task), tapped])

    def note_check(
        self,
        day: str,
        tasks: Sequence[Task],
        answers: Sequence[int],
        taps: Sequence[Sequence[int]] = (),
    ) -> None:
        self._add([day, "check", list(map(_written, tasks)), list(answers), list(map(list, taps))])

    def noted_numerals(self) -> Iterator[Numeral]:
        """Yield each numeral that the notes show was known or missed, with its day."""
        for note in self.notes:
            _apply(note, alone := Pupil())
            for number, tries in alone.found.items():
                yield from (Numeral(note[0], int(number), right) for right in tries)

    def settled_numerals(self) -> Iterator[Numeral]:
        """Yield how each numeral stood on the last day before the notes begin."""
        for day in sorted(self.settled.days)[-1:]:
            for number, tries in self.settled.found.items():
                yield from (Numeral(day, int(number), right) for right in tries)

    def is_settled(self, check: int) -> bool:
        """Return whether a check's answers can no longer be told from the rest."""
        return check < len(self.settled.checks)

    def remove_check(self, check: int) -> None:
        if self.is_settled(check):
            del self.settled.checks[check]
        else:
            noted = [at for at, note in enumerate(self.notes) if note[1] == "check"]
            del self.notes[noted[check - len(self.settled.checks)]]
        vars(self).pop("pupil", None)

    def to_text(self) -> str:
        document = FORMAT.heading | vars(self.settled) | {"notes": self.notes}
        return json.dumps(document, separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> "CountingRecord":
        fields = FORMAT.fields(text)
        notes = fields.pop("notes", [])  # version 1 has none
        fields["results"] = [tuple(result) for result in fields["results"]]
        record = cls(Pupil(**fields), notes)
        try:
            FORMAT.read(cls(record.pupil).to_text())  # so the notes are checked by their effect
        except (ValueError, LookupError, TypeError, ArithmeticError):
            raise SaveError("This pupil's record is damaged in its notes.") from None
        return record

    def _add(self, note: Note) -> None:
        _apply(note, self.pupil)
        self.notes.append(note)
        while len(self.notes) > MOST_NOTES:
            _apply(self.notes.pop(0), self.settled)


def to_file(records: Mapping[str, CountingRecord]) -> str:
    documents = {name: json.loads(record.to_text()) for name, record in records.items()}
    return json.dumps(FILE.heading | {"records": documents})


def from_file(content: bytes | str) -> dict[str, CountingRecord]:
    def records(document: dict[str, Any]) -> dict[str, CountingRecord]:
        return {
            checks.short_text("A nickname", name, LONGEST_NAME): CountingRecord.from_text(
                json.dumps(each)
            )
            for name, each in document["records"].items()
        }

    return FILE.build(content, records)


def _written(task: Task) -> list[object]:
    # Of the options, marking needs only the two numbers that are compared.
    options = task.options if task.kind == "ahead" else ()
    given = task.given if task.kind == "land" else ()
    return [task.kind, task.top, task.number, list(options), list(given)]


def _apply(note: Note, pupil: Pupil) -> None:
    day, kind, *details = note
    pupil.attend(day)
    match kind, details:
        case "move", [stage, unaided]:
            pupil.note_move(stage, unaided)
        case "slip", [slip, wanted, tapped]:
            pupil.note_slip(Slip(slip), wanted, tapped)
        case "answer", [task, tapped]:
            pupil.note_answer(Task(*task), tapped)
        case "check", [tasks, answers]:
            pupil.note_check([Task(*task) for task in tasks], answers, day)
        case "check", [tasks, answers, taps]:
            pupil.note_check([Task(*task) for task in tasks], answers, day, taps)
        case _:
            raise LookupError(kind)
