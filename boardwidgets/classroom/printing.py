"""Worksheets and boards as black-and-white pages, ready for a browser to print."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from boardwidgets.analysis.exact import analyse
from boardwidgets.drawing.animals import portrait
from boardwidgets.drawing.monochrome import monochrome
from boardwidgets.drawing.shapes import Picture
from boardwidgets.drawing.stills import picture_of
from boardwidgets.drawing.svg import to_svg
from boardwidgets.games import checks
from boardwidgets.games.board import Board
from boardwidgets.games.ludo import Ludo
from boardwidgets.games.named_boards import NAMED_BOARDS
from boardwidgets.games.rules import Rules
from boardwidgets.games.snakes import SnakesAndLadders
from boardwidgets.matches.players import ANIMALS

PAPERS = ("A4", "Letter")

Printable = str | Board | Rules


def worksheet_names() -> list[str]:
    templates = _templates().list_templates()
    return [name.removesuffix(".html") for name in templates if not name.startswith("_")]


def sheet_names() -> list[str]:
    return [*worksheet_names(), *NAMED_BOARDS, Ludo.kind]


def resolved(sheet: Printable) -> Printable:
    """Return a worksheet's name, or the board or rules to draw."""
    if isinstance(sheet, Board | Rules):
        return sheet
    name = checks.one_of("A sheet's name", str(sheet).strip().lower(), sheet_names())
    if name in worksheet_names():
        return name
    return Ludo() if name == Ludo.kind else Board.named(name)


def noun(sheet: Printable) -> str:
    sheet = resolved(sheet)
    return "worksheet" if isinstance(sheet, str) else "board"


def page(sheet: Printable, paper: str | None = "A4") -> str:
    """Return one self-contained HTML page. With no paper named, it fits the printer's own."""
    sheet, paper = resolved(sheet), checks.one_of("The paper", paper, [*PAPERS, None])
    template = f"{sheet}.html" if isinstance(sheet, str) else "_board.html"
    rules = sheet if isinstance(sheet, Rules) else SnakesAndLadders()
    return _templates().get_template(template).render(sheet=sheet, rules=rules, paper=paper)


def _drawn(picture: Picture) -> Markup:
    return Markup(to_svg(monochrome(picture)))  # the painter has escaped all the text


@cache
def _templates() -> Environment:
    loader = PackageLoader("boardwidgets.classroom", "sheets")
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    templates.globals.update(
        Board=Board,
        classic_mean=lambda: analyse(SnakesAndLadders()).turns.mean,
        drawn=lambda thing: _drawn(picture_of(thing)),
        tokens=[_drawn(portrait(animal)) for animal in ANIMALS],
    )
    return templates
