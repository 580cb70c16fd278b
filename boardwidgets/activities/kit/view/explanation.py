"""`explain`."""

from collections.abc import Sequence

from boardwidgets import checks
from boardwidgets.activities.kit.model.explanation import Explanation
from boardwidgets.activities.kit.model.questions import MOST_OPTIONS, checked_text
from boardwidgets.activities.kit.pictures import Subject, illustration
from boardwidgets.ui.panel_view import PanelView


def explain(
    ask: str,
    *,
    start: str = "",
    words: Sequence[str] = (),
    key: str | None = None,
    picture: Subject | None = None,
) -> PanelView[Explanation]:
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
    drawn = illustration(picture)
    actions = {"write": model.write, "hand_in": model.hand_in}
    return PanelView(model, __package__, "explanation.html", actions, lambda: drawn)
