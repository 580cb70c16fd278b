"""What is known about one child's counting."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, TypeVar

from boardwidgets.activities.counting.model.slips import LOOK_ALIKES, Slip
from boardwidgets.activities.counting.model.tasks import Task
from boardwidgets.activities.counting.model.tries import MOST_TRIES, Try, day_number, topic_of

TIMES_RIGHT = 2  # in a row, before a missed numeral stops coming back
_MOST_RESULTS = 100
_MOST_ERRORS = 10  # on each length of line
_STAGE_BY_RANGE = {10: "ten", 20: "twenty", 100: "hundred"}
_TELL_OF_A_STAGE = ("find", "match", "hidden", "land")  # "ahead" is too easily guessed

T = TypeVar("T")


@dataclass
class Pupil:
    """JSON's keys are text, so numerals are too where they are keys."""

    days: list[str] = field(default_factory=list)
    found: dict[str, list[bool]] = field(default_factory=dict)  # a numeral's latest tries
    owed: dict[str, int] = field(default_factory=dict)  # right answers that a numeral still needs
    confused: dict[str, int] = field(default_factory=dict)  # by "13 30"
    slips: dict[str, int] = field(default_factory=dict)
    results: list[tuple[str, bool]] = field(default_factory=list)  # (stage, needed no help)
    line_errors: dict[str, list[float]] = field(default_factory=dict)  # by the line's length
    checks: list[dict[str, Any]] = field(default_factory=list)
    tries: dict[str, list[str]] = field(default_factory=dict)  # by topic, as in tries.py

    @property
    def missed(self) -> set[int]:
        return set(map(int, self.owed))

    def attend(self, day: str) -> None:
        if day not in self.days:
            self.days = _latest(1000, self.days, day)

    def note_move(self, stage: str, unaided: bool) -> None:
        self.results = _latest(_MOST_RESULTS, self.results, (stage, unaided))

    def note_try(self, day: str, task: Task, tapped: int) -> None:
        new = Try(day_number(day), task.kind == "find", task.is_right(tapped))
        topic = topic_of(task)
        self.tries[topic] = _latest(MOST_TRIES, self.tries.get(topic, []), new.to_text())

    def note_slip(self, slip: Slip, wanted: int, tapped: int) -> None:
        self.slips[slip] = self.slips.get(slip, 0) + 1
        if slip in LOOK_ALIKES:
            self._confuse(wanted, tapped)
            self.owed[str(wanted)] = TIMES_RIGHT

    def note_answer(self, task: Task, tapped: int, slip: Slip | None) -> None:
        """Note the first answer given to a task, and what it showed if it was wrong."""
        right = task.is_right(tapped)
        numeral = str(task.number)
        if not right and slip:
            self.note_slip(slip, task.answer, tapped)
        elif not right and task.kind == "find":
            self._confuse(task.answer, tapped)
        owed = self.owed.pop(numeral, 0) - 1 if right else TIMES_RIGHT
        if owed > 0:
            self.owed[numeral] = owed
        if task.kind in ("find", "match"):
            self.found[numeral] = _latest(TIMES_RIGHT, self.found.get(numeral, []), right)
        if task.kind == "line":
            errors = self.line_errors.get(str(task.top), [])
            self.line_errors[str(task.top)] = _latest(_MOST_ERRORS, errors, task.line_error(tapped))
        elif task.kind in _TELL_OF_A_STAGE and task.top in _STAGE_BY_RANGE:
            self.note_move(_STAGE_BY_RANGE[task.top], right)

    def note_check(
        self,
        tasks: Sequence[Task],
        answers: Sequence[int],
        day: str,
        slips: Sequence[Slip | None],
    ) -> None:
        """Note a whole check."""
        scores: dict[str, list[int]] = {}
        errors = []
        for task, tapped, slip in zip(tasks, answers, slips, strict=True):
            self.note_answer(task, tapped, slip)
            self.note_try(day, task, tapped)
            if task.kind == "line":
                errors.append(task.line_error(tapped))
            else:
                right, asked = scores.get(task.kind, (0, 0))
                scores[task.kind] = [right + task.is_right(tapped), asked + 1]
        result = {
            "day": day,
            "up_to": tasks[0].top,
            "line_error": round(fmean(errors), 4),
        }
        self.checks = _latest(1000, self.checks, result | scores)

    def carry_on_with(self, later: "Pupil", answered: Mapping[str, int]) -> None:
        """Add what was noted afterwards, in which each numeral was answered so many times."""
        for day in later.days:
            self.attend(day)
        for numeral, tries in later.found.items():
            self.found[numeral] = [*self.found.get(numeral, []), *tries][-TIMES_RIGHT:]
        for topic, dated in later.tries.items():
            self.tries[topic] = [*self.tries.get(topic, []), *dated][-MOST_TRIES:]
        for length, errors in later.line_errors.items():
            self.line_errors[length] = [*self.line_errors.get(length, []), *errors][-_MOST_ERRORS:]
        self.results = [*self.results, *later.results][-_MOST_RESULTS:]
        self.confused = dict(Counter(self.confused) + Counter(later.confused))
        self.slips = dict(Counter(self.slips) + Counter(later.slips))
        # A later miss is either still owed there, or was followed by enough right answers.
        self.owed = dict(Counter(self.owed) - Counter(answered)) | later.owed

    def _confuse(self, *pair: int) -> None:
        key = " ".join(map(str, sorted(pair)))
        self.confused[key] = self.confused.get(key, 0) + 1


def _latest(most: int, earlier: Sequence[T], new: T) -> list[T]:
    return [*earlier, new][-most:]
