"""One nickname's stored record: what was settled long ago, and a note of each thing since.

The notes are kept apart so that a check given to the wrong child can be taken out without trace.
Knowing 7 is not knowing it in other digits, so a record is for one set, and carries any others.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any

from boardwidgets import checks
from boardwidgets.activities.counting.model.path_record import PathRecord
from boardwidgets.activities.counting.model.pupil import Pupil
from boardwidgets.activities.counting.model.slips import Slip
from boardwidgets.activities.counting.model.tasks import ACTIVITIES, Task
from boardwidgets.digits import USUAL_DIGITS
from boardwidgets.engine.players import LONGEST_NAME
from boardwidgets.errors import SaveError
from boardwidgets.files.formats import Format
from boardwidgets.language import ENGLISH, _, current_language, gettext_noop, in_language
from boardwidgets.migrations.counting_records import upgrade, upgrade_file
from boardwidgets.ui.classroom import Numeral

FORMAT = Format(
    "boardwidgets-pupil",
    6,
    # Translators: fills the blank "kind", as in "This pupil's record is damaged."
    gettext_noop("pupil's record"),
    __package__,
    "record.schema.json",
    1000,
    upgrade,
)
FILE = Format(
    "boardwidgets-records",
    1,
    gettext_noop("file of records"),
    __package__,
    "records.schema.json",
    upgrade=upgrade_file,
)
MOST_NOTES = 200

Note = list[Any]  # the day, the kind, and then its details


@dataclass
class OldCheck:
    """A check that is older than the notes, with the sum of all that came before the next one."""

    note: Note | None  # None once it has been removed
    since: Pupil = field(default_factory=Pupil)
    answered: dict[str, int] = field(default_factory=dict)  # how often since, by numeral

    def add(self, note: Note) -> None:
        _apply(note, self.since)
        if note[1] == "answer":
            numeral = str(Task(*note[2]).number)
            self.answered[numeral] = self.answered.get(numeral, 0) + 1


@dataclass
class CountingRecord:
    settled: Pupil = field(default_factory=Pupil)
    notes: list[Note] = field(default_factory=list)
    old_checks: list[OldCheck] = field(default_factory=list)  # which come between those two
    path: PathRecord = field(default_factory=PathRecord)
    digits: str = USUAL_DIGITS  # in which all of the above was shown
    language: str = ENGLISH.code  # in which the child was last asked
    other_digits: list["CountingRecord"] = field(default_factory=list)

    @property
    def in_each_digits(self) -> list["CountingRecord"]:
        """A record for each set of digits that the child has met, with the latest first."""
        return [self, *self.other_digits]

    def in_digits(self, digits: str) -> "CountingRecord":
        """Return the same record, turned to other digits. The child's turns and stickers go too."""
        if digits == self.digits:
            return self
        kept = {each.digits: each for each in self.other_digits}
        wanted = kept.pop(digits, None) or CountingRecord(digits=digits, language=self.language)
        is_used = self.pupil.days or self.path.is_placed or self.path.sitting
        left = [replace(self, other_digits=[])] if is_used else []
        path = replace(
            wanted.path,
            finished=self.path.finished,
            last_day=self.path.last_day,
            has_extra_turn=self.path.has_extra_turn,
        )
        return replace(wanted, path=path, other_digits=[*left, *kept.values()])

    @cached_property
    def pupil(self) -> Pupil:
        pupil = self._before_notes()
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
        """A number fact, such as a bond, says nothing of whether its numerals are known."""
        kind = "answer" if ACTIVITIES[task.kind].tells_of_numerals else "fact"
        named = _unlike_english([task], [tapped], []) if kind == "answer" else []
        self._add([day, kind, _written(task), tapped, *named])

    def note_check(
        self,
        day: str,
        tasks: Sequence[Task],
        answers: Sequence[int],
        taps: Sequence[Sequence[int]] = (),
    ) -> None:
        details = [list(map(_written, tasks)), list(answers), list(map(list, taps))]
        self._add([day, "check", *details, *_unlike_english(tasks, answers, taps)])

    def noted_numerals(self) -> Iterator[Numeral]:
        """Yield each numeral that the notes show was known or missed, with its day."""
        for note in self.notes:
            _apply(note, alone := Pupil())
            for number, tries in alone.found.items():
                yield from (Numeral(note[0], int(number), right, self.digits) for right in tries)

    def settled_numerals(self) -> Iterator[Numeral]:
        """Yield how each numeral stood on the last day before the notes begin."""
        earlier = self._before_notes()
        for day in sorted(earlier.days)[-1:]:
            for number, tries in earlier.found.items():
                yield from (Numeral(day, int(number), right, self.digits) for right in tries)

    def is_settled(self, check: int) -> bool:
        """Return whether a check's answers are mixed with the rest, and so cannot be taken out."""
        return check < len(self.settled.checks)

    def remove_check(self, check: int) -> None:
        old = [each for each in self.old_checks if each.note]
        place = check - len(self.settled.checks)
        if self.is_settled(check):
            del self.settled.checks[check]
        elif place < len(old):
            old[place].note = None
        else:
            noted = [at for at, note in enumerate(self.notes) if note[1] == "check"]
            del self.notes[noted[place - len(old)]]
        vars(self).pop("pupil", None)

    def to_text(self) -> str:
        return json.dumps(self._document(), separators=(",", ":"))

    def _document(self) -> dict[str, Any]:
        document = FORMAT.heading | vars(self.settled) | {"notes": self.notes}
        if self.old_checks:
            document["old_checks"] = list(map(asdict, self.old_checks))
        if self.path != PathRecord():
            document["path"] = asdict(self.path)
        if self.digits != USUAL_DIGITS:
            document["digits"] = self.digits
        if self.language != ENGLISH.code:
            document["language"] = self.language
        if self.other_digits:
            document["other_digits"] = [each._document() for each in self.other_digits]
        return document

    @classmethod
    def from_text(cls, text: str) -> "CountingRecord":
        fields = FORMAT.fields(text)
        notes = fields.pop("notes", [])
        old_checks = fields.pop("old_checks", [])
        path = PathRecord.from_fields(fields.pop("path", {}))
        digits = fields.pop("digits", USUAL_DIGITS)
        language = fields.pop("language", ENGLISH.code)
        others = [cls.from_text(json.dumps(each)) for each in fields.pop("other_digits", [])]
        record = cls(_pupil(fields), notes, [], path, digits, language, others)
        try:
            for each in old_checks:
                since = _pupil(FORMAT.fields(json.dumps(FORMAT.heading | each["since"])))
                record.old_checks.append(OldCheck(each["note"], since, each["answered"]))
            FORMAT.read(cls(record.pupil).to_text())  # so the notes are checked by their effect
        except (ValueError, LookupError, TypeError, ArithmeticError):
            raise SaveError(_("This pupil's record is damaged in its notes.")) from None
        return record

    def _add(self, note: Note) -> None:
        self.language = current_language().code
        _apply(note, self.pupil)
        self.notes.append(note)
        while len(self.notes) > MOST_NOTES:
            oldest = self.notes.pop(0)
            if oldest[1] == "check":
                self.old_checks.append(OldCheck(oldest))
            elif self.old_checks:
                self.old_checks[-1].add(oldest)
            else:
                _apply(oldest, self.settled)

    def _before_notes(self) -> Pupil:
        pupil = deepcopy(self.settled)
        for each in self.old_checks:
            if each.note:
                _apply(each.note, pupil)
            pupil.carry_on_with(each.since, each.answered)
        return pupil


def path_in(text: str) -> PathRecord:
    """Return only where a record is on the number path, which is far quicker than opening it."""
    try:
        return PathRecord.from_fields(json.loads(text).get("path", {}))
    except (ValueError, LookupError, TypeError, AttributeError):
        return PathRecord()


def unchecked_record(text: str) -> CountingRecord:
    """Open a record without the checks that take most of the time. A damaged one may raise."""
    fields = json.loads(text)
    if {name: fields.pop(name) for name in FORMAT.heading} != FORMAT.heading:
        return CountingRecord.from_text(text)
    notes = fields.pop("notes", [])
    old_checks = [
        OldCheck(each["note"], _pupil(each["since"]), each["answered"])
        for each in fields.pop("old_checks", [])
    ]
    path = PathRecord.from_fields(fields.pop("path", {}))
    digits = fields.pop("digits", USUAL_DIGITS)
    language = fields.pop("language", ENGLISH.code)
    others = [unchecked_record(json.dumps(each)) for each in fields.pop("other_digits", [])]
    return CountingRecord(_pupil(fields), notes, old_checks, path, digits, language, others)


def to_file(records: Mapping[str, CountingRecord]) -> str:
    documents = {name: json.loads(record.to_text()) for name, record in records.items()}
    return json.dumps(FILE.heading | {"records": documents})


def from_file(content: bytes | str) -> dict[str, CountingRecord]:
    def records(document: dict[str, Any]) -> dict[str, CountingRecord]:
        return {
            checks.short_text(_("A nickname"), name, LONGEST_NAME): CountingRecord.from_text(
                json.dumps(each)
            )
            for name, each in document["records"].items()
        }

    return FILE.build(content, records)


def _pupil(fields: dict[str, Any]) -> Pupil:
    fields["results"] = [tuple(result) for result in fields["results"]]
    return Pupil(**fields)


def _written(task: Task) -> list[object]:
    # Of the options, marking needs only the two numbers that are compared.
    options = task.options if task.kind == "ahead" else ()
    given = task.given if task.kind == "land" else ()
    return [task.kind, task.top, task.number, list(options), list(given)]


def _slips(
    tasks: Sequence[Task], answers: Sequence[int], taps: Sequence[Sequence[int]]
) -> list[Slip | None]:
    """Return what each answer shows on this page. `taps` has each task's hops, if known."""
    return [
        None if task.is_right(tapped) else task.slip(tapped, hops)
        for task, tapped, hops in zip(tasks, answers, taps or [()] * len(tasks), strict=True)
    ]


def _unlike_english(
    tasks: Sequence[Task], answers: Sequence[int], taps: Sequence[Sequence[int]]
) -> list[list[str]]:
    """Return the end of a note: its slips, unless they are what they would be in English."""
    slips = _slips(tasks, answers, taps)
    if slips == _noted_slips(tasks, answers, taps, []):
        return []
    return [[slip.value if slip else "" for slip in slips]]


def _noted_slips(
    tasks: Sequence[Task],
    answers: Sequence[int],
    taps: Sequence[Sequence[int]],
    ending: list[list[str]],
) -> list[Slip | None]:
    """A note means the same whoever reads it, and in whatever language."""
    if ending:
        (named,) = ending
        return [Slip(each) if each else None for each in named]
    with in_language(ENGLISH):
        return _slips(tasks, answers, taps)


def _apply(note: Note, pupil: Pupil) -> None:
    day, kind, *details = note
    pupil.attend(day)
    match kind, details:
        case "move", [stage, unaided]:
            pupil.note_move(stage, unaided)
        case "slip", [slip, wanted, tapped]:
            pupil.note_slip(Slip(slip), wanted, tapped)
        case "answer", [written, tapped, *ending]:
            task = Task(*written)
            (shown,) = _noted_slips([task], [tapped], [], ending)
            pupil.note_answer(task, tapped, shown)
            pupil.note_try(day, task, tapped)
        case "fact", [written, tapped]:
            pupil.note_try(day, Task(*written), tapped)
        case "check", [written, answers, taps, *ending]:
            tasks = [Task(*each) for each in written]
            pupil.note_check(tasks, answers, day, _noted_slips(tasks, answers, taps, ending))
        case _:
            raise LookupError(kind)
