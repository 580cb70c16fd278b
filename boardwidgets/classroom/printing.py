"""Worksheets and boards as black-and-white pages, ready for a browser to print."""

from collections.abc import Sequence
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from boardwidgets.analysis.exact import analyse
from boardwidgets.classroom.counting.stages import STAGES, Stage, top_throw
from boardwidgets.drawing.animals import portrait
from boardwidgets.drawing.counting_layout import CountingLayout
from boardwidgets.drawing.dice_art import spinner, throw_picture
from boardwidgets.drawing.monochrome import monochrome
from boardwidgets.drawing.number_line import NumberLine
from boardwidgets.drawing.quantities import blocks, ten_frames
from boardwidgets.drawing.shapes import Picture
from boardwidgets.drawing.stills import picture_of
from boardwidgets.drawing.svg import to_svg
from boardwidgets.games import checks
from boardwidgets.games.board import Board
from boardwidgets.games.catalogue import GAMES
from boardwidgets.games.dice import Die, Throw
from boardwidgets.games.ludo import Ludo
from boardwidgets.games.named_boards import NAMED_BOARDS
from boardwidgets.games.pachisi import Pachisi
from boardwidgets.games.players import ANIMALS
from boardwidgets.games.rules import Rules
from boardwidgets.games.snakes import SnakesAndLadders
from boardwidgets.tables import Table

PAPERS = ("A4", "Letter")
HOSTS_PAGE = "hosts-page"
_COUNTING_BOARDS = {f"board-{name}": STAGES[name] for name in ("ten", "twenty", "hundred")}
_COUNTING_BOARDS["board-thirty"] = Stage("Ladders and snakes to 30", Board.named("gentle-30"))

Printable = str | Board | Rules


def worksheet_names() -> list[str]:
    templates = _templates().list_templates()
    return [name.removesuffix(".html") for name in templates if not name.startswith("_")]


def sheet_names() -> list[str]:
    return [*worksheet_names(), *_COUNTING_BOARDS, *NAMED_BOARDS, Ludo.kind, Pachisi.kind]


def resolved(sheet: Printable) -> Printable:
    """Return a sheet's own name, or the board or rules to draw."""
    if isinstance(sheet, Board | Rules):
        return sheet
    name = checks.one_of("A sheet's name", str(sheet).strip().lower(), sheet_names())
    if name in (*worksheet_names(), *_COUNTING_BOARDS):
        return name
    return GAMES[name]() if name in GAMES else Board.named(name)


def nouns(sheets: Sequence[Printable]) -> list[str]:
    """Return "worksheet" or "board" for each sheet, with its name if there are several such."""
    names = dict.fromkeys(worksheet_names(), "worksheet") | {HOSTS_PAGE: "the host's page"}
    kinds = [names.get(str(resolved(sheet)), "board") for sheet in sheets]
    return [
        f"{kind}: {sheet.removeprefix('board-')}"
        if kinds.count(kind) > 1 and isinstance(sheet, str)
        else kind
        for sheet, kind in zip(sheets, kinds, strict=True)
    ]


def page(sheet: Printable, paper: str | None = "A4") -> str:
    """Return one self-contained HTML page. With no paper named, it fits the printer's own."""
    sheet, paper = resolved(sheet), checks.one_of("The paper", paper, [*PAPERS, None])
    if isinstance(sheet, str) and (stage := _COUNTING_BOARDS.get(sheet)):
        return _templates().get_template("_counting_board.html").render(stage=stage, paper=paper)
    template = f"{sheet}.html" if isinstance(sheet, str) else "_board.html"
    rules = sheet if isinstance(sheet, Rules) else SnakesAndLadders()
    return _templates().get_template(template).render(sheet=sheet, rules=rules, paper=paper)


def cards(table: Table) -> Markup:
    """Return HTML with a card for each row, headed by its first cell. Empty cells are left out."""
    rows = [
        (name, list(zip(table.headings[1:], facts, strict=True))) for name, *facts in table.rows
    ]
    return Markup(_templates().get_template("_cards.html").render(rows=rows))


def report(title: str, table: Table) -> str:
    return (
        _templates()
        .get_template("_report.html")
        .render(title=title, cards=cards(table), paper=None)
    )


def link_sheet(links: Sequence[tuple[str, str]]) -> str:
    """Return a page with a QR code for each title and link."""
    import segno  # slow to import, and only this needs it

    coded = [
        (title, link, Markup(segno.make_qr(link).svg_inline(omitsize=True)))
        for title, link in links
    ]
    return _templates().get_template("_links.html").render(links=coded, paper=None)


def _drawn(picture: Picture) -> Markup:
    return Markup(to_svg(monochrome(picture)))  # the painter has escaped all the text


def _sized(picture: Picture, millimetres: int, style: str = "") -> Markup:
    frame = Markup('<div class="picture" style="height: {}mm; {}">{}</div>')
    return frame.format(millimetres, style, _drawn(picture))


@cache
def _templates() -> Environment:
    loader = PackageLoader("boardwidgets.classroom", "sheets")
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    templates.globals.update(
        Board=Board,
        classic_mean=lambda: analyse(SnakesAndLadders()).turns.mean,
        drawn=lambda thing: _drawn(picture_of(thing)),
        picture=_sized,
        bare_line=lambda top: NumberLine(top, 30, 970, 50).picture(ends_only=True),
        number_line=lambda top: NumberLine(top, 30, 970, 50).picture(),
        blocks=blocks,
        counting_board=lambda board: _drawn(CountingLayout(board).board()),
        die=lambda score: throw_picture(Die(6), Throw(score)),
        pachisi=lambda throws: Pachisi(throws=throws),
        spinner=spinner,
        ten_frames=ten_frames,
        top_throw=top_throw,
        tokens=[_drawn(portrait(animal)) for animal in ANIMALS],
    )
    return templates
