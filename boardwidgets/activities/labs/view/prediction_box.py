"""Where a prediction is typed, and the buttons that go with it."""

from html import escape
from typing import Any

import ipywidgets as ipw

from boardwidgets.activities.labs.model.predictions import Predictions
from boardwidgets.language import _
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.marks import mark
from boardwidgets.ui.parts import entry, form, show, styled, words


class PredictionBox(ipw.Box):
    def __init__(self, owner: ActivityView[Any], predictions: Predictions) -> None:
        self._predictions = predictions
        self._question = words("bw-ask")
        self._typed = entry("Your prediction")
        self._asked: object = None
        record = owner.button(
            "Record it", lambda: predictions.record(self._typed.value), "bw-primary"
        )
        # The owner places these two.
        self.reveal_button = owner.button("", predictions.toggle_answer, "bw-held-back")
        mark(self.reveal_button, data_waits_for=_("when your teacher says"))
        self.change_button = owner.button("Predict again", predictions.ask_again)
        super().__init__([self._question, form("", self._typed, record)])
        owner.focusable["prediction"] = styled(self, "bw-card")

    def draw(self) -> None:
        due = self._predictions.due
        show(self, bool(due))
        for button in (self.reveal_button, self.change_button):
            show(button, not due)
        if due != self._asked:
            self._asked = due
            self._typed.value = self._predictions.earlier
        if due:
            self._question.value = f"<b>{self._predictions.heading}</b> {escape(due.question)}"
        mark(self.reveal_button, aria_disabled=self._predictions.is_held_back)
        self.reveal_button.description = (
            "Hide the exact answer" if self._predictions.revealed else "Show the exact answer"
        )
