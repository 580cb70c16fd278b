"""The lessons' worksheets and boards, by name."""

from collections.abc import Sequence
from importlib.resources import files

from boardwidgets import checks
from boardwidgets.activities.counting.model.stages import STAGES, Stage, top_throw
from boardwidgets.activities.counting.pictures.layout import CountingLayout
from boardwidgets.activities.counting.pictures.number_line import NumberLine
from boardwidgets.activities.counting.pictures.quantities import blocks, in_pairs, ten_frames
from boardwidgets.analysis.exact import analyse
from boardwidgets.catalogue import GAMES
from boardwidgets.drawing.ahead import squares_ahead
from boardwidgets.drawing.dice_art import spinner, throw_picture
from boardwidgets.engine.board import NAMED_BOARDS, Board
from boardwidgets.engine.dice import Die, Throw
from boardwidgets.engine.rules import Rules
from boardwidgets.games.snakes.rules import SnakesAndLadders
from boardwidgets.printing import pages

PAPERS = ("A4", "Letter")
HOSTS_PAGE = "hosts-page"
_COUNTING_BOARDS = {f"board-{name}": STAGES[name] for name in ("ten", "twenty", "hundred")}
_COUNTING_BOARDS["board-thirty"] = Stage("Ladders and snakes to 30", Board.named("gentle-30"))
_FOR_TEMPLATES = {
    "Board": Board,
    "classic_mean": lambda: analyse(Board.named("classic")).turns.mean,
    "bare_line": lambda top: NumberLine(top, 30, 970, 50).picture(ends_only=True),
    "number_line": lambda top: NumberLine(top, 30, 970, 50).picture(),
    "ahead": lambda square: squares_ahead(SnakesAndLadders(), square)[0],
    "blocks": blocks,
    "counting_board": lambda board: pages.inked(CountingLayout(board).board()),
    "die": lambda score: throw_picture(Die(6), Throw(score)),
    "game": lambda kind, **options: GAMES[kind].rules(**options),
    "in_pairs": in_pairs,
    "spinner": spinner,
    "ten_frames": ten_frames,
    "top_throw": top_throw,
}

Printable = str | Board | Rules


def worksheet_names() -> list[str]:
    names = sorted(each.name for each in (files(__package__) / "sheets").iterdir())
    return [name.removesuffix(".html") for name in names if not name.startswith("_")]


def sheet_names() -> list[str]:
    with_fixed_boards = (kind for kind, game in GAMES.items() if not game.boards)
    return [*worksheet_names(), *_COUNTING_BOARDS, *NAMED_BOARDS, *with_fixed_boards]


def resolved(sheet: Printable) -> Printable:
    """Return a sheet's own name, or the board or rules to draw."""
    if isinstance(sheet, Board | Rules):
        return sheet
    name = checks.one_of("A sheet's name", str(sheet).strip().lower(), sheet_names())
    if name in (*worksheet_names(), *_COUNTING_BOARDS):
        return name
    return GAMES[name].rules() if name in GAMES else Board.named(name)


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
    sheet = resolved(sheet)
    paper = checks.one_of("The paper", paper, [*PAPERS, None])
    if not isinstance(sheet, str):
        return pages.board_page(sheet, paper)
    stage = _COUNTING_BOARDS.get(sheet)
    template = "_counting_board.html" if stage else f"{sheet}.html"
    return pages.render(template, __package__, stage=stage, paper=paper, **_FOR_TEMPLATES)
