"""Where a prediction is typed, and the buttons that go with it."""

from collections.abc import Callable
from typing import Any

from boardwidgets.activities.kit.pictures import Subject, illustration
from boardwidgets.activities.labs.model.predictions import Predictions
from boardwidgets.language import _
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.form import Form, WithPicture
from boardwidgets.ui.marks import mark
from boardwidgets.ui.parts import show

SubjectNow = Callable[[], Subject | None]  # what is being asked about, which a lab may change


class PredictionBox(WithPicture):
    def __init__(
        self, owner: ActivityView[Any], predictions: Predictions, subject: SubjectNow = lambda: None
    ) -> None:
        self._predictions = predictions
        self._asked: object = None
        self._times_asked = 0
        self._form = Form(owner, __package__, "prediction.html", {"record": predictions.record})
        # The owner places these two.
        self.reveal_button = owner.button("", predictions.toggle_answer, "bw-held-back")
        mark(self.reveal_button, data_waits_for=_("when your teacher says"))
        self.change_button = owner.button(_("Predict again"), predictions.ask_again)
        super().__init__(self._form, lambda: illustration(subject()))
        owner.focusable["prediction"] = self

    def draw(self) -> None:
        predictions = self._predictions
        due = predictions.due
        show(self, bool(due))
        for button in (self.reveal_button, self.change_button):
            show(button, not due)
        if due != self._asked:
            self._asked = due
            self._times_asked += 1  # so that each question has a box of its own
        if due:
            super().draw()
            self._form.draw(predictions=predictions, due=due, times_asked=self._times_asked)
        mark(self.reveal_button, aria_disabled=predictions.is_held_back)
        self.reveal_button.description = (
            _("Hide the exact answer") if predictions.revealed else _("Show the exact answer")
        )
