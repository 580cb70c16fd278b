"""Takes a prediction before anything is tried, and keeps the exact answer until it is asked for."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

import ipywidgets as ipw

from boardwidgets.classroom.answers import read_number
from boardwidgets.errors import RulesError
from boardwidgets.widgets.lesson_widget import LessonWidget
from boardwidgets.widgets.parts import entry, group, show, styled, words


class Ask(NamedTuple):
    key: str
    question: str
    low: float
    high: float
    kind: str = "number"  # or "whole", or "share": asked out of 100 and kept as a share


class PredictionBox(ipw.Box):
    def __init__(self, owner: LessonWidget, then_focus: str) -> None:
        self._owner, self._then_focus = owner, then_focus
        self._asks: Sequence[Ask] = ()
        self._changing: set[str] = set()  # asked again; each old prediction stays until replaced
        self._question = words("bw-ask")
        self._typed = entry("Your prediction")
        record = owner.button("Record it", self._record, "bw-primary bw-submit")
        self.reveal_button = owner.button("", self._toggle, "bw-reveal")  # for the owner to place
        self.change_button = owner.button("Predict again", self._ask_again)  # and this
        super().__init__([self._question, group("bw-entry", self._typed, record)])
        styled(self, "bw-card bw-predict")

    @property
    def recorded(self) -> bool:
        return self._due is None

    @property
    def revealed(self) -> bool:
        return self.recorded and all(ask.key in self._owner.work.revealed for ask in self._asks)

    def ask(self, asks: Sequence[Ask]) -> None:
        """Show the first of these that has no prediction yet, or nothing if all have."""
        self._asks = asks
        show(self, not self.recorded)
        show(self.reveal_button, self.recorded)
        show(self.change_button, self.recorded)
        if due := self._due:
            self._question.value = f"<b>Predict first.</b> {escape(due.question)}"
        self.reveal_button.description = f"{'Hide' if self.revealed else 'Show'} the exact answer"

    @property
    def _due(self) -> Ask | None:
        made = self._owner.work.predictions.keys() - self._changing
        return next((ask for ask in self._asks if ask.key not in made), None)

    def _record(self) -> None:
        if not (due := self._due):
            return
        reading = read_number(self._typed.value)
        value = reading.value
        if due.kind == "share" and (reading.is_share or value < 1):
            value *= 100
        if not due.low <= value <= due.high or (due.kind == "whole" and value.denominator > 1):
            number = "whole number" if due.kind == "whole" else "number"
            raise RulesError(f"Predict a {number} from {due.low:,} to {due.high:,}.")
        self._owner.work.predictions[due.key] = float(value / 100 if due.kind == "share" else value)
        self._changing.discard(due.key)
        self._show_earlier()
        self._owner.say(f"Your prediction is {float(value):,.4g}." if value < 1000 else "Recorded.")
        if self.recorded:
            self._owner.bridge.move_focus(self._then_focus)

    def _show_earlier(self) -> None:
        due = self._due
        earlier = self._owner.work.predictions.get(due.key) if due else None
        if due is None or earlier is None:
            self._typed.value = ""
        else:
            self._typed.value = f"{earlier * 100:g}%" if due.kind == "share" else f"{earlier:g}"

    def _ask_again(self) -> None:
        work, self._changing = self._owner.work, {ask.key for ask in self._asks}
        self._owner.pause()
        work.revealed = [key for key in work.revealed if key not in self._changing]
        self._show_earlier()
        self._owner.bridge.move_focus(".bw-predict input")

    def _toggle(self) -> None:
        work, keys, hiding = self._owner.work, [ask.key for ask in self._asks], self.revealed
        work.revealed = [key for key in work.revealed if key not in keys] + ([] if hiding else keys)
        self._owner.say(f"The exact answer is {'hidden' if hiding else 'shown'}.")
