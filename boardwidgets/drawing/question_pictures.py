"""The pictures on questions, each with the words that stand in for it."""

from collections.abc import Callable
from itertools import product
from math import ceil, sqrt
from random import Random

from boardwidgets.decks.card_pictures import CardPicture
from boardwidgets.drawing import prompts, quantities
from boardwidgets.drawing.dice_art import die_picture
from boardwidgets.drawing.number_line import NumberLine
from boardwidgets.drawing.shapes import (
    GOLD,
    INK,
    WHITE,
    Area,
    Path,
    Picture,
    Shape,
    Text,
    arc,
    box,
    disc,
    fitted,
    line,
    placed,
    star,
)
from boardwidgets.engine.dice import Spinner
from boardwidgets.language import _
from boardwidgets.phrases import listed, with_commas

Described = tuple[Picture, str]
_RED = "#e03131"
_BLUE = "#1c7ed6"
_MARGIN = 18
_CELL = 56


def question_picture(wanted: CardPicture) -> Described:
    """Return it on a pale ground, so that it shows in a dark theme too."""
    picture, words = _PAINTERS[wanted.kind](*wanted.numbers)
    width = picture.width + 2 * _MARGIN
    height = picture.height + 2 * _MARGIN
    shapes = [*prompts.panel(width, height), *placed(picture.shapes, _MARGIN, _MARGIN)]
    return Picture(width, height, shapes), words


def _dots(count: int) -> Described:
    rows = [min(5, count - start) for start in range(0, count or 1, 5)]
    words = _("Ten frames. The dots in each row: %(rows)s.", rows=with_commas(rows))
    return quantities.ten_frames(count), words


def _scattered(count: int, arrangement: int) -> Described:
    # Translators: said once for each dot, so that a pupil who cannot see them can count them.
    words = _("Some dots: %(dots)s.", dots=with_commas([_("dot")] * count))
    return quantities.scattered(count, Random(arrangement)), words


def _pairs(count: int) -> Described:
    words = _("Pairs of dots: %(pairs)s. Left over: %(odd)s.", pairs=count // 2, odd=count % 2)
    return quantities.in_pairs(count), words


def _blocks(number: int) -> Described:
    tens, ones = divmod(number, 10)
    words = _("Rods of ten: %(tens)s. Single cubes: %(ones)s.", tens=tens, ones=ones)
    return quantities.blocks(number), words


def _array(rows: int, columns: int) -> Described:
    dots = [
        disc(22 + 44 * column, 22 + 44 * row, 17, _RED, INK, 2)
        for row, column in product(range(rows), range(columns))
    ]
    words = _("Rows of dots: %(rows)s. Dots in each row: %(columns)s.", rows=rows, columns=columns)
    return Picture(44 * columns, 44 * rows, dots), words


def _fox(top: int, standing: int) -> Described:
    number_line = NumberLine(top, 25, 25 + 36 * min(top, 20), 70)
    shapes = [*number_line.shapes(), *number_line.token("fox", standing)]
    words = _("A number line to %(top)s, with Fox on %(square)s.", top=top, square=standing)
    return Picture(number_line.right + 25, 115, shapes), words


def _arrow(top: int, number: int) -> Described:
    number_line = NumberLine(top, 30, 530, 70)
    marks = (number_line.x(top * step / 10) for step in range(11))
    x = number_line.x(number)
    shapes = [
        *number_line.shapes(ends_only=True, size=30),
        *(line([(mark, 60), (mark, 80)], INK, 3) for mark in marks),
        *prompts.arrow([(x, 6), (x, 38)], prompts.HELP_COLOUR, 7, halo=False),
    ]
    words = _(
        "A number line from 0 to %(top)s, in ten equal steps. The arrow is at step %(step)s.",
        top=top,
        step=f"{10 * number / top:g}",
    )
    return Picture(560, 120, shapes), words


def _bar(shaded: int, parts: int) -> Described:
    width = 480 / parts
    cells = [
        Path(box(Area(part * width, 0, width, 80)), GOLD if part < shaded else WHITE, INK, 3)
        for part in range(parts)
    ]
    words = _("A bar. Equal parts: %(parts)s. Shaded: %(shaded)s.", parts=parts, shaded=shaded)
    return Picture(480, 80, cells), words


def _counter(colour: str, x: float, y: float) -> list[Shape]:
    """Return a counter with a mark of its own, for those who cannot tell the colours apart."""
    marks: dict[str, Shape] = {
        _RED: disc(x, y, 7, WHITE),
        _BLUE: Path(box(Area(x - 7, y - 7, 14, 14)), WHITE),
        GOLD: Path(star(x, y, 11), INK),
    }
    return [disc(x, y, 21, colour, INK, 2.5), marks[colour]]


def _bag(red: int, blue: int, yellow: int) -> Described:
    counts = {_RED: red, _BLUE: blue, GOLD: yellow}
    names = {_RED: _("red"), _BLUE: _("blue"), GOLD: _("yellow")}
    colours = [colour for colour, count in counts.items() for _each in range(count)]
    across = max(2, ceil(sqrt(len(colours))))
    counters = [
        shape
        for at, colour in enumerate(colours)
        for shape in _counter(colour, 25 + 50 * (at % across), 25 + 50 * (at // across))
    ]
    inside = Picture(50 * across, 50 * max(1, ceil(len(colours) / across)), counters)
    cloth = [(105, 50), (85, 4), (215, 4), (195, 50), *arc(150, 180, 146, 136, -65, 245)]
    shapes = [
        Path(cloth, "#f1dfbf", "#7a4a21", 4),
        line([(100, 50), (200, 50)], "#7a4a21", 9),
        *fitted(inside, Area(52, 88, 196, 192)),
    ]
    for place, colour in enumerate(each for each in counts if counts[each]):
        y = 120 + 60 * place
        shapes += [*_counter(colour, 335, y), Text(366, y, names[colour], 30, from_left=True)]
    words = _(
        "A bag of counters. Red: %(red)s. Blue: %(blue)s. Yellow: %(yellow)s.",
        red=red,
        blue=blue,
        yellow=yellow,
    )
    return Picture(470, 320, shapes), words


def _spinner(*sectors: int) -> Described:
    wheel = fitted(die_picture(Spinner(sectors)), Area(0, 0, 300, 300))
    words = _("A spinner with equal sectors: %(scores)s.", scores=listed(sectors, most=24))
    return Picture(300, 300, wheel), words


def _grid(rows: list[list[str]], width: float) -> Picture:
    """Return a table whose first row and first column are its headings."""
    shapes: list[Shape] = []
    for down, row in enumerate(rows):
        for along, text in enumerate(row):
            cell = Area(along * width, down * _CELL, width, _CELL)
            fill = WHITE if down and along else prompts.TINTS[1 if along else 2]
            if down or along:
                shapes += [Path(box(cell), fill, INK, 2), Text(*cell.centre, text, 26)]
    return Picture(width * len(rows[0]), _CELL * len(rows), shapes)


def _outcomes(red: int, blue: int) -> Described:
    headings = ["", *map(str, range(1, blue + 1))]
    rows = [[str(score), *[""] * blue] for score in range(1, red + 1)]
    words = _("An empty table, with a row for each score of one die and a column for the other's.")
    return _grid([headings, *rows], _CELL), words


def _table(both: int, only_ladder: int, only_won: int, neither: int) -> Described:
    rows = [
        ["", _("Won"), _("Lost")],
        [_("Ladder"), str(both), str(only_ladder)],
        [_("No ladder"), str(only_won), str(neither)],
    ]
    words = _(
        "Fox's games. With the ladder: won %(both)s, lost %(only_ladder)s. "
        "Without it: won %(only_won)s, lost %(neither)s.",
        both=both,
        only_ladder=only_ladder,
        only_won=only_won,
        neither=neither,
    )
    return _grid(rows, 150), words


_PAINTERS: dict[str, Callable[..., Described]] = {
    "dots": _dots,
    "scattered": _scattered,
    "pairs": _pairs,
    "blocks": _blocks,
    "array": _array,
    "fox": _fox,
    "arrow": _arrow,
    "bar": _bar,
    "bag": _bag,
    "spinner": _spinner,
    "outcomes": _outcomes,
    "table": _table,
}
