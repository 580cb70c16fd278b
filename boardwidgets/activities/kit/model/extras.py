"""Hidden results, and sheets to print."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from boardwidgets import checks
from boardwidgets.activities.kit.model import worksheets
from boardwidgets.activities.kit.model.cards import checked_key
from boardwidgets.activities.kit.model.worksheets import Printable
from boardwidgets.language import current_language, in_language
from boardwidgets.pictured import Pictured
from boardwidgets.translations.codes import check_code
from boardwidgets.translations.languages import open_language
from boardwidgets.ui.activity import Activity
from boardwidgets.ui.classroom import insist_on_release, may_reveal


@dataclass
class RevealWork:
    shown: bool = False


class Reveal(Activity[RevealWork]):
    kind = "reveal"

    def __init__(self, label: str, result: object, key: str | None = None) -> None:
        self.label = label
        if isinstance(result, Pictured):
            self._html = result.as_html()
        else:
            self._html = escape(self.shown(str(result)))
        super().__init__([label], checked_key(key))

    def blank(self) -> RevealWork:
        return RevealWork()

    @property
    def html(self) -> str:
        return self._html if self.work.shown and not self.is_held_back else ""

    @property
    def is_held_back(self) -> bool:
        return not may_reveal(self.device.classroom)

    def toggle(self) -> None:
        insist_on_release(self.device.classroom)
        self.work.shown = not self.work.shown


@dataclass
class PrintingWork:
    paper: str = worksheets.PAPERS[0]


class Printables(Activity[PrintingWork]):
    kind = "printables"

    def __init__(self, sheets: Sequence[Printable]) -> None:
        self.sheets = worksheets.labelled(sheets)
        self.language = current_language().code
        super().__init__([])

    def blank(self) -> PrintingWork:
        return PrintingWork()

    def load(self) -> None:
        self.choose(self.work.paper)

    def choose(self, paper: str) -> None:
        self.work.paper = checks.one_of("The paper", paper, worksheets.PAPERS)

    def choose_language(self, code: str) -> None:
        self.language = check_code(code)

    def print(self, place: str) -> None:
        sheets = {str(at): sheet for at, (_label, sheet) in enumerate(self.sheets)}
        if place in sheets:
            with in_language(open_language(self.language)):
                page = worksheets.page(sheets[place], self.work.paper)
            self.device.print_page(page)
