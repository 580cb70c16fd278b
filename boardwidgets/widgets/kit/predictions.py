"""A prediction, written down before the class finds out."""

from collections.abc import Sequence
from html import escape

from boardwidgets.classroom.questions import LONGEST_TEXT, checked_options, checked_text
from boardwidgets.games import checks
from boardwidgets.widgets.kit.choosing import Answering
from boardwidgets.widgets.lesson_widget import LessonWidget
from boardwidgets.widgets.parts import group, show, words


def predict(ask: str, options: Sequence[str] = ()) -> "Prediction":
    """Return a card that records one prediction: some words, or one of `options`."""
    return Prediction(checked_text(ask), checked_options(options) if options else ())


class Prediction(LessonWidget):
    def __init__(self, ask: str, options: Sequence[str]) -> None:
        super().__init__(ask)
        self._answering = Answering(options, "Record it", self.act(self._record))
        self._again = self.wiping_button(
            "Start again", self.start_again, "bw-again", "Wipe this prediction?", "Yes, wipe it"
        )
        asking = words("bw-ask", f"<b>Predict.</b> {escape(ask)}")
        self.lay_out(group("bw-lab bw-card", asking, self._answering, self.message, self._again))

    def load(self) -> None:
        self._answering.show_given(None)

    def draw(self) -> None:
        given = self.work.answers.get("prediction")
        show(self._answering, not given)
        show(self._again, bool(given))
        if given:
            self.say(f"Your prediction: {given[-1]}")

    def _record(self, answer: str) -> None:
        self.work.answers["prediction"] = [checks.short_text("A prediction", answer, LONGEST_TEXT)]
