"""The teacher's bar: print a lesson's sheets, and clear the page for the next class."""

from functools import partial

import ipywidgets as ipw

from boardwidgets.classroom import printing
from boardwidgets.classroom.printing import Printable
from boardwidgets.widgets.lesson_widget import LessonWidget
from boardwidgets.widgets.parts import group, on_change, styled

_CLEAR = "Clear this page's answers"


def printables(*sheets: Printable) -> "Printables":
    """Return a print button for each worksheet, board or game."""
    for sheet in sheets:
        printing.resolved(sheet)
    return Printables(sheets)


class Printables(LessonWidget):
    def __init__(self, sheets: tuple[Printable, ...]) -> None:
        super().__init__()
        self._paper = ipw.Dropdown(description="Paper", options=list(printing.PAPERS))
        on_change(self._paper, self.act(lambda: self.work.settings.update(paper=self._paper.value)))
        buttons = (
            self.button(f"Print {printing.noun(sheet)}", partial(self._print, sheet))
            for sheet in sheets
        )
        self._clear = self.button(_CLEAR, self._clear_page)
        bar = group("bw-exits", styled(self._paper, "bw-inline"), *buttons, self._clear)
        self.lay_out(group("bw-lab", bar, self.message))

    def draw(self) -> None:
        self._paper.value = self.work.settings.get("paper", "A4")

    def _print(self, sheet: Printable) -> None:
        self.bridge.print_page(printing.page(sheet, self._paper.value))

    def _clear_page(self) -> None:
        if self._clear.description == _CLEAR:
            self._clear.description = "Yes, clear them all"
            self.say("This wipes all the predictions, results and answers here. Press again.")
            self.bridge.timers.after("unarm", 8, self._unarm)
            return
        for widget in list(self.living.values()):
            if isinstance(widget, LessonWidget) and widget is not self:
                widget.start_again()
                widget.keep()
        self._unarm()
        self.say("The page is ready for the next class.")

    def _unarm(self) -> None:
        self.bridge.timers.cancel("unarm")
        self._clear.description = _CLEAR
        self.say("")
