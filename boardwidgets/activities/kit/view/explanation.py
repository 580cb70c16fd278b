"""`explain`."""

from collections.abc import Sequence
from html import escape

import ipywidgets as ipw

from boardwidgets import checks
from boardwidgets.activities.kit.model.explanation import Explanation
from boardwidgets.activities.kit.model.questions import MOST_OPTIONS, checked_text
from boardwidgets.activities.kit.pictures import Subject, illustration
from boardwidgets.activities.kit.view.answering import beside
from boardwidgets.drawing.maths_text import stacked
from boardwidgets.ui import parts
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.parts import group, on_change, styled


def explain(
    ask: str,
    *,
    start: str = "",
    words: Sequence[str] = (),
    key: str | None = None,
    picture: Subject | None = None,
) -> "ExplanationView":
    """Return a box in which a pupil explains something. In a live class, the teacher reads it.

    Args:
        ask: What to explain.
        start: The first words of an answer, to go on from.
        words: Words to try to use. Each is ticked once it has been.
        key: A name for it, so that it can be reworded and keep its answer.
        picture: A board, match or die to show beside it; or "classic 25" for the squares ahead.

    Example:
        bw.explain("Why is 7 the likeliest total?", words=["outcome", "sample space"])
    """
    listed = [
        checks.short_text("A word", w, 40) for w in checks.items("words", words, 0, MOST_OPTIONS)
    ]
    key = None if key is None else checks.short_text("key", key, 100)
    model = Explanation(checked_text(ask), start and checked_text(start), listed, key)
    return ExplanationView(model, illustration(picture))


class ExplanationView(ActivityView[Explanation]):
    def __init__(self, model: Explanation, picture: str) -> None:
        super().__init__(model)
        self._box = box = styled(ipw.Textarea(description="Your words", rows=4), "bw-unlabelled")
        on_change(box, self.act(lambda: model.write(box.value)))
        label = "Tell my teacher" if self.device.classroom else "I have finished"
        done = self.button(label, lambda: model.hand_in(box.value), "bw-primary")
        self._bank = parts.words("bw-word-bank")
        asking = parts.words("bw-ask", f"<b>Explain.</b> {stacked(model.ask)}")
        self._owl = parts.Listener(self.message)
        card = group("bw-lab bw-card bw-explain", asking, box, self._bank, done, self._owl)
        self.lay_out(beside(picture, card))

    def load(self) -> None:
        self._box.value = self.model.work.draft or (self.model.start and f"{self.model.start} ")

    def draw(self) -> None:
        self._owl.draw(self.model.is_handed_in)
        chips = (
            f'<span class="bw-used">\u2713 {escape(word)}</span>'
            if self.model.uses(word)
            else f"<span>{escape(word)}</span>"
            for word in self.model.words
        )
        self._bank.value = f"Try to use: {' '.join(chips)}" if self.model.words else ""
