"""`reveal` and `printables`."""

from functools import partial
from typing import Any

from boardwidgets.activities.kit.model import worksheets
from boardwidgets.activities.kit.model.cards import (
    Printables,
    Reveal,
)
from boardwidgets.activities.kit.model.questions import (
    checked_text,
)
from boardwidgets.errors import NeedsYesError
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.classroom import may_reveal
from boardwidgets.ui.marks import mark
from boardwidgets.ui.parts import (
    choice,
    group,
    on_change,
    show,
    words,
)
from boardwidgets.ui.shell import shells_on


def reveal(label: str, result: object, *, key: str | None = None) -> "RevealView":
    """Return a button that shows a result, so that running a lesson gives nothing away.

    Args:
        label: The button's words.
        result: A board, chart or table of ours, or anything else as text.
        key: A name for it, so that it can be reworded and stay open.

    Example:
        bw.reveal("Show the mean", bw.analyse(bw.SnakesAndLadders()))
    """
    return RevealView(Reveal(checked_text(label), result, key))


def printables(*sheets: worksheets.Printable) -> "PrintablesView":
    """Return a print button for each sheet, and one that clears the page for the next class.

    Args:
        sheets: Names of worksheets or boards; or boards, or rules.

    Example:
        bw.printables("six", "classic")
    """
    return PrintablesView(Printables(sheets))


class RevealView(ActivityView[Reveal]):
    def __init__(self, model: Reveal) -> None:
        super().__init__(model)
        self._button = self.button(model.label, model.toggle, "bw-held-back")
        self._shown = words("bw-revealed")
        self.lay_out(group("bw-lab", self._button, self._shown, self.message))

    def draw(self) -> None:
        self._shown.value = self.model.html
        is_held_back = not may_reveal(self.device.classroom)
        mark(self._button, aria_expanded=bool(self.model.html), aria_disabled=is_held_back)


class PrintablesView(ActivityView[Printables]):
    def __init__(self, model: Printables) -> None:
        super().__init__(model)
        self._paper = choice("Paper", {paper: paper for paper in worksheets.PAPERS})
        on_change(self._paper, self.act(lambda: model.choose(self._paper.value)))
        buttons = (
            self.button(f"Print {noun}", partial(model.print, sheet))
            for noun, sheet in model.sheets
        )
        self._clear = self.button("Clear this page's answers", self._ask_to_clear)
        self.lay_out(
            group("bw-lab", group("bw-exits", self._paper, *buttons, self._clear), self.message)
        )

    def draw(self) -> None:
        self._paper.value = self.model.work.paper
        show(self._clear, bool(self._others()))

    def _others(self) -> list[ActivityView[Any]]:
        here = (each for each in shells_on(self.page) if each.bridge.browser == self.bridge.browser)
        return [each for each in here if isinstance(each, ActivityView) and each is not self]

    def _ask_to_clear(self) -> None:
        question = "Wipe every prediction, result and answer on this page?"
        raise NeedsYesError(question, "Yes, wipe it all", self._clear_page)

    def _clear_page(self) -> None:
        for widget in self._others():
            widget.act(widget.model.start_again)()
        self.say("The page is ready for the next class.")
