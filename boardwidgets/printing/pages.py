"""Black-and-white pages, ready for a browser to print."""

from functools import cache

from markupsafe import Markup

from boardwidgets.catalogue import rules_or_classic
from boardwidgets.drawing.animals import portrait
from boardwidgets.drawing.monochrome import monochrome
from boardwidgets.drawing.shapes import Picture
from boardwidgets.drawing.svg import to_svg
from boardwidgets.engine.board import Board, shown_label
from boardwidgets.engine.players import ANIMALS
from boardwidgets.engine.rules import Rules
from boardwidgets.files.tables import Table
from boardwidgets.stills import picture_of
from boardwidgets.templates import environment


def render(template: str, package: str = __package__, **values: object) -> str:
    """Return a page from a package's `sheets`. With no `paper`, it fits the printer's own."""
    sheet = environment(package, __package__).get_template(template, globals=helpers())
    return sheet.render({"paper": None} | values)


def board_page(sheet: Board | Rules, paper: str | None = None, title: str = "") -> str:
    """Rules that have a deck also get its cards, and an answer sheet."""
    rules = sheet if isinstance(sheet, Rules) else rules_or_classic(None)
    return render(
        "_board.html", sheet=sheet, rules=rules, paper=paper, name=title, shown_label=shown_label
    )


def cards(table: Table) -> Markup:
    """Return HTML with a card for each row, headed by its first cell. Empty cells are left out."""
    rows = [
        (name, list(zip(table.headings[1:], facts, strict=True))) for name, *facts in table.rows
    ]
    return Markup(render("_cards.html", rows=rows))


def report(title: str, table: Table) -> str:
    return render("_report.html", title=title, cards=cards(table))


def inked(picture: Picture) -> Markup:
    return Markup(to_svg(monochrome(picture)))  # the painter has escaped all the text


def _sized(picture: Picture, millimetres: int, style: str = "") -> Markup:
    frame = Markup('<div class="picture" style="height: {}mm; {}">{}</div>')
    return frame.format(millimetres, style, inked(picture))


@cache
def helpers() -> dict[str, object]:
    """Return what any printed page may use."""
    return {
        "drawn": lambda thing: inked(picture_of(thing)),
        "picture": _sized,
        "tokens": [inked(portrait(animal)) for animal in ANIMALS],
    }
