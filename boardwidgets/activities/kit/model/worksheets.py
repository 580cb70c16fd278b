"""The lessons' worksheets and boards, by name."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from jinja2 import TemplateSyntaxError
from jinja2.runtime import Context

from boardwidgets import checks
from boardwidgets.activities.counting.model.stages import STAGES, Stage, top_throw
from boardwidgets.activities.counting.pictures.layout import CountingLayout
from boardwidgets.analysis.exact import analyse
from boardwidgets.catalogue import GAMES
from boardwidgets.content.data_files import naming, read_text
from boardwidgets.content.lesson_folders import WORKSHEET, all_files, find_file
from boardwidgets.content.passages import Reword, reworded_html
from boardwidgets.content.wording import Wording
from boardwidgets.drawing.ahead import squares_ahead
from boardwidgets.drawing.dice_art import spinner, throw_picture
from boardwidgets.drawing.number_line import NumberLine
from boardwidgets.drawing.quantities import blocks, in_pairs, ten_frames
from boardwidgets.engine.board import NAMED_BOARDS, Board
from boardwidgets.engine.dice import Die, Throw
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RulesError
from boardwidgets.games.snakes.rules import SnakesAndLadders
from boardwidgets.language import _, gettext_noop
from boardwidgets.phrases import listed
from boardwidgets.printing import pages
from boardwidgets.printing.sandbox import worksheet_template

PAPERS = ("A4", "Letter")
HOSTS_PAGE = "hosts-page"
_COUNTING_BOARDS = {f"board-{name}": STAGES[name] for name in ("ten", "twenty", "hundred")}
_COUNTING_BOARDS["board-thirty"] = Stage(
    gettext_noop("Ladders and snakes to 30"), Board.named("gentle-30")
)
_FOR_TEMPLATES = {
    "Board": Board,
    "named_board": Board.named,
    "mean_turns": lambda board: analyse(board).turns.mean,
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
Sheet = Printable | Path  # a lesson's worksheet is known by its file, once it has been found


def worksheet_names(near: Path | None = None) -> list[str]:
    return sorted({HOSTS_PAGE, *all_files(WORKSHEET, near)}.difference(_board_names()))


def sheet_names(near: Path | None = None) -> list[str]:
    return [*worksheet_names(near), *_board_names()]


def _board_names() -> list[str]:
    with_fixed_boards = (kind for kind, game in GAMES.items() if not game.boards)
    return [*_COUNTING_BOARDS, *NAMED_BOARDS, *with_fixed_boards]


def resolved(sheet: Sheet, near: Path | None = None) -> Sheet:
    """Return a worksheet's file, the name of a page of our own, or the board or rules to draw."""
    if isinstance(sheet, Board | Rules | Path):
        return sheet
    name = str(sheet).strip().lower()
    if name in (HOSTS_PAGE, *_COUNTING_BOARDS):
        return name
    if name in _board_names():
        return GAMES[name].rules() if name in GAMES else Board.named(name)
    if file := find_file(name, WORKSHEET, near):
        return file
    names = sheet_names(near)
    allowed = listed(map(repr, names), "or", most=len(names))
    raise RulesError(f"A sheet's name must be {allowed}, not {name!r}.")


def labelled(given: Sequence[Printable]) -> list[tuple[str, Sheet]]:
    """Return each sheet after its button's words, which name it if there are several such."""
    sheets = [resolved(each) for each in given]
    actions = [_action(sheet) for sheet in sheets]
    labels = [
        f"{action}: {name.removeprefix('board-')}"
        if actions.count(action) > 1 and isinstance(name, str)
        else action
        for name, action in zip(given, actions, strict=True)
    ]
    return list(zip(labels, sheets, strict=True))


def _action(sheet: Sheet) -> str:
    if isinstance(sheet, Path):
        return _("Print worksheet")
    return _("Print the host's page") if sheet == HOSTS_PAGE else _("Print board")


def page(sheet: Sheet, paper: str | None = "A4", near: Path | None = None) -> str:
    """Return one self-contained HTML page. With no paper named, it fits the printer's own."""
    sheet = resolved(sheet, near)
    paper = checks.one_of("The paper", paper, [*PAPERS, None])
    if isinstance(sheet, Path):
        return worksheet_page(sheet, paper, Wording.of(Path(f"{sheet.parent}.ipynb")))
    if not isinstance(sheet, str):
        return pages.board_page(sheet, paper)
    stage = _COUNTING_BOARDS.get(sheet)
    template = "_counting_board.html" if stage else f"{sheet}.html"
    return pages.render(template, __package__, stage=stage, paper=paper, **_FOR_TEMPLATES)


def worksheet_page(file: Path, paper: str | None, reword: Reword) -> str:
    """`reword` is given each passage of the worksheet's own, and none of the page round it."""
    source = read_text(file)
    with naming(file):
        try:
            template = worksheet_template(source, pages.helpers() | _FOR_TEMPLATES)
            template.blocks = {
                name: partial(_reworded, block, reword) for name, block in template.blocks.items()
            }
            return template.render(paper=paper)
        except TemplateSyntaxError as error:
            raise RulesError(f"Line {error.lineno} has a mistake: {error.message}") from None
        except Exception as error:  # an author's sums and calls can fail in any way
            raise RulesError(f"It has a mistake: {error}") from None


def _reworded(
    block: Callable[[Context], Iterator[str]], reword: Reword, context: Context
) -> Iterator[str]:
    yield reworded_html("".join(block(context)), reword)
