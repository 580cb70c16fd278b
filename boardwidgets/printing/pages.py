"""Black-and-white pages, ready for a browser to print."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from markupsafe import Markup

from boardwidgets.catalogue import rules_or_classic
from boardwidgets.digits import written
from boardwidgets.drawing import spinner_art
from boardwidgets.drawing.animals import portrait
from boardwidgets.drawing.monochrome import monochrome
from boardwidgets.drawing.rule_key import key_of, whose
from boardwidgets.drawing.shapes import Picture
from boardwidgets.drawing.svg import to_svg
from boardwidgets.engine.board import NAMED_BOARDS, Board, shown_label
from boardwidgets.engine.dice import MOST_SECTORS, AnyDie, Die, Spinner
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.players import ANIMALS
from boardwidgets.engine.rules import Rules
from boardwidgets.files.tables import Table
from boardwidgets.rule_book import written_rules
from boardwidgets.stills import picture_of
from boardwidgets.templates import environment


class _Captioned(NamedTuple):
    picture: Markup
    words: str


def render(template: str, package: str = __package__, **values: object) -> str:
    """Return a page from a package's `sheets`. With no `paper`, it fits the printer's own."""
    sheet = environment(package, __package__).get_template(template, globals=helpers())
    return sheet.render({"paper": None} | values)


def board_page(sheet: Board | Rules, paper: str | None = None, title: str = "") -> str:
    """A made game also gets a key, its rules and its spinners. A deck gets cards and answers."""
    rules = sheet if isinstance(sheet, Rules) else rules_or_classic(None)
    key = [_Captioned(inked(picture), words) for picture, words in key_of(rules)]
    return render(
        "_board.html",
        sheet=sheet,
        rules=rules,
        paper=paper,
        name=title,
        shown_label=shown_label,
        written=written,
        key=key,
        paragraphs=written_rules(rules) if _is_made(sheet, title) else [],
        spinners=_spinners(rules),
    )


def _is_made(sheet: Board | Rules, title: str) -> bool:
    """Return whether this is somebody's own game, whose rules a player cannot already know."""
    if not isinstance(sheet, NumberedRace):
        return False
    has_own_board = sheet.board not in NAMED_BOARDS.values()
    return bool(title or has_own_board or key_of(sheet))


def _spinners(rules: Rules) -> list[_Captioned]:
    return [
        _Captioned(inked(spinner_art.to_cut_out(sectors)), whose(rules, die))
        for die in dict.fromkeys(rules.dice)
        if (sectors := _sectors_of(die))
    ]


def _sectors_of(die: AnyDie) -> Sequence[int]:
    """A fair die that a classroom may not have, such as one of three sides, is a spinner too."""
    if isinstance(die, Spinner):
        return die.sectors
    is_unusual = isinstance(die, Die) and not die.weights and die != Die(6)
    return die.scores if is_unusual and len(die.scores) <= MOST_SECTORS else ()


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
