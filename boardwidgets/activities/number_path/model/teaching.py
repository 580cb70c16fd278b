"""Teaches a numeral: it is shown and said, counted out, and traced. Or shows two side by side."""

from typing import Literal

from boardwidgets.activities.counting.model.numerals import in_tens, name
from boardwidgets.activities.counting.model.script import sentences
from boardwidgets.activities.counting.model.tasks import Task
from boardwidgets.activities.number_path.model.questions import COMPARE
from boardwidgets.activities.number_path.model.strokes import STROKES
from boardwidgets.digits import written
from boardwidgets.language import _

Beat = Literal["compare", "show", "count", "counted", "trace", "traced", "over"]
_NEXT: dict[Beat, Beat] = {
    "compare": "over",
    "show": "count",
    "count": "counted",
    "counted": "trace",
    "trace": "traced",
    "traced": "over",
}


class Teaching:
    def __init__(self, task: Task) -> None:
        self.task = task
        self.beat: Beat = "compare" if task.kind == COMPARE else "show"
        self.counted = 0  # of the things

    @property
    def things(self) -> list[int]:
        """What is counted out: any whole tens, and then the ones."""
        number = self.task.number
        if number <= 10:
            return [1] * number
        tens, ones = divmod(number, 10)
        return [10] * tens + [1] * ones

    @property
    def strokes(self) -> list[list[str]]:
        """For each digit of the numeral. There are none for digits that we cannot draw."""
        return [STROKES[digit] for digit in written(self.task.number) if digit in STROKES]

    @property
    def total(self) -> int:
        return sum(self.things[: self.counted])

    @property
    def is_pausing(self) -> bool:
        """Whether the child has just done something, and the next beat comes by itself."""
        return self.beat in ("counted", "traced")

    def go_on(self) -> None:
        self.beat = _NEXT.get(self.beat, "over")
        if self.beat == "trace" and not self.strokes:
            self.beat = "over"

    def count_one(self) -> None:
        self.counted += 1
        if self.counted == len(self.things):
            self.go_on()

    def words(self) -> str:
        number = name(self.task.number)
        match self.beat:
            case "compare":
                one, other = map(name, self.task.options)
                look = _("Here is %(one)s, and here is %(other)s.", one=one, other=other)
                return sentences(look, _("Look at how they differ."))
            case "show":
                return _("This is %(number)s.", number=number)
            case "count" if self.counted:
                return name(self.total)
            case "count":
                return _("Count to %(number)s. Tap each one.", number=number)
            case "counted" if self.task.number > 10:
                parts = in_tens(self.task.number)
                return sentences(_("%(number)s: %(parts)s.", number=number, parts=parts))
            case "trace":
                return _("Now draw %(number)s with your finger. Begin at the dot.", number=number)
        return sentences(_("%(number)s!", number=number))
