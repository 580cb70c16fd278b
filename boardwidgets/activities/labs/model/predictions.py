"""Takes a prediction before anything is tried, and keeps the exact answer until it is asked for."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from boardwidgets.activities.labs.model.lab import Lab
from boardwidgets.errors import RulesError, StepError
from boardwidgets.files.work import new_seed
from boardwidgets.language import _
from boardwidgets.marking.quantities import read_number
from boardwidgets.marking.translated import number_in_english
from boardwidgets.phrases import in_figures
from boardwidgets.ui.classroom import Prompt, Reply, insist_on_release, may_reveal


class Ask(NamedTuple):
    key: str
    question: str
    low: float
    high: float
    kind: Literal["number", "whole", "share"] = "number"  # a share is asked out of 100


@dataclass
class LabWork:
    seed: int = new_seed()
    predictions: dict[str, float] = field(default_factory=dict)  # by the key of what was asked
    revealed: list[str] = field(default_factory=list)


class Predictions:
    def __init__(self, lab: Lab[Any], asks: Callable[[], Sequence[Ask]]) -> None:
        self._lab = lab
        self._asks = asks
        self._changing: set[str] = set()  # asked again; each old prediction stays until replaced
        self.rounds = 0  # of asking, so that each question has a box of its own

    @property
    def due(self) -> Ask | None:
        made = self._work.predictions.keys() - self._changing
        return next((ask for ask in self._asks() if ask.key not in made), None)

    @property
    def heading(self) -> str:
        asks = list(self._asks())
        due = self.due
        if due and len(asks) > 1:
            return _("Prediction %(nth)s of %(all)s.", nth=asks.index(due) + 1, all=len(asks))
        return _("Predict first.")

    @property
    def recorded(self) -> bool:
        return self.due is None

    @property
    def revealed(self) -> bool:
        is_asked_for = all(ask.key in self._work.revealed for ask in self._asks())
        return self.recorded and is_asked_for and not self.is_held_back

    @property
    def is_held_back(self) -> bool:
        return self._lab.holds_back and not may_reveal(self._lab.device.classroom)

    @property
    def earlier(self) -> str:
        """The prediction that is being asked for again, as it would be typed."""
        due = self.due
        if not due or (guess := self._work.predictions.get(due.key)) is None:
            return ""
        return f"{guess * 100:g}%" if due.kind == "share" else f"{guess:g}"

    def record(self, key: str, typed: str) -> None:
        """A page says which question it showed, as a second press may arrive after the next."""
        due = self.due
        if not due or due.key != key:
            return
        reading = read_number(number_in_english(typed, due.high))
        value = reading.value
        if due.kind == "share" and (reading.is_share or value < 1):
            value *= 100
        if not due.low <= value <= due.high or (due.kind == "whole" and value.denominator > 1):
            ends = {"low": in_figures(due.low), "high": in_figures(due.high)}
            if due.kind == "whole":
                raise RulesError(_("Predict a whole number from %(low)s to %(high)s.", **ends))
            raise RulesError(_("Predict a number from %(low)s to %(high)s.", **ends))
        self._work.predictions[due.key] = float(value / 100 if due.kind == "share" else value)
        self._changing.discard(due.key)
        self.rounds += 1
        self._lab.message = (
            _("Your prediction is %(number)s.", number=in_figures(float(value), ".4g"))
            if value < 1000
            else _("Recorded.")
        )
        if self.recorded:
            self._lab.drawer = ""
            self._lab.move_focus("after predicting")
        else:
            self._lab.message = _("That one is recorded. Now the next.")
            self._lab.move_focus("prediction")

    def insist(self) -> None:
        if not self.recorded:
            raise StepError(_("Predict first."))

    def ask_again(self) -> None:
        self._lab.pause()
        self._lab.drawer = ""
        self.rounds += 1
        self._changing = {ask.key for ask in self._asks()}
        self._set_revealed(False)
        self._lab.move_focus("prediction")

    def replies(self, answers: Sequence[float | None] = ()) -> Iterator[Reply]:
        """`answers` has the exact answer to each question, where there is one."""
        for at, ask in enumerate(self._asks()):
            scale = 100 if ask.kind == "share" else 1
            guess = self._work.predictions.get(ask.key)
            answer = answers[at] if answers else None
            prompt = Prompt(
                f"predict/{ask.key}", "estimate", ask.question, answer=answer and answer * scale
            )
            yield Reply(prompt, None if guess is None else f"{guess * scale:.12g}")

    def toggle_answer(self) -> None:
        if self._lab.holds_back:
            insist_on_release(self._lab.device.classroom)
        self.insist()
        self._set_revealed(showing := not self.revealed)
        self._lab.message = (
            _("The exact answer is shown.") if showing else _("The exact answer is hidden.")
        )

    @property
    def _work(self) -> LabWork:
        work: LabWork = self._lab.work
        return work

    def _set_revealed(self, revealed: bool) -> None:
        keys = [ask.key for ask in self._asks()]
        others = [key for key in self._work.revealed if key not in keys]
        self._work.revealed = others + keys if revealed else others
