"""The teacher's bar: print a lesson's sheets, and clear the page for the next class."""

from functools import partial

import ipywidgets as ipw

from boardwidgets.classroom import printing
from boardwidgets.classroom.printing import Printable
from boardwidgets.widgets.lesson_widget import LessonWidget
from boardwidgets.widgets.parts import group, on_change, show, styled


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
            self.button(f"Print {noun}", partial(self._print, sheet))
            for sheet, noun in zip(sheets, printing.nouns(sheets), strict=True)
        )
        self._clear = self.wiping_button(
            "Clear this page's answers",
            self._clear_page,
            question="Wipe every prediction, result and answer on this page?",
        )
        bar = group("bw-exits", styled(self._paper, "bw-inline"), *buttons, self._clear)
        self.lay_out(group("bw-lab", bar, self.message))

    def draw(self) -> None:
        self._paper.value = self.work.settings.get("paper", "A4")
        show(self._clear, bool(self._others()))

    def _others(self) -> list[LessonWidget]:
        widgets = (each for each in self.living.values() if each.browser == self.browser)
        return [each for each in widgets if isinstance(each, LessonWidget) and each is not self]

    def _print(self, sheet: Printable) -> None:
        self.bridge.print_page(printing.page(sheet, self._paper.value))

    def _clear_page(self) -> None:
        for widget in self._others():
            widget.start_again()
            widget.keep()
        self.say("The page is ready for the next class.")
