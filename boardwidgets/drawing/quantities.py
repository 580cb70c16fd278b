"""A number as something to count: loose dots, ten frames, or blocks of tens and ones."""

from math import ceil
from random import Random

from boardwidgets.drawing.shapes import (
    INK,
    WHITE,
    Area,
    Path,
    Picture,
    Shape,
    Text,
    box,
    disc,
    line,
)

_DOT = "#e03131"
_TEN = "#74b9ff"
_ONE = "#ffc61a"
_HOLE = 50
_CUBE = 20


def ten_frames(number: int, counted: bool = False) -> Picture:
    """Return frames of two rows of five. When `counted`, each dot has its number."""
    frames = max(1, ceil(number / 10))
    across = frames if frames <= 3 else ceil(frames / 2)
    margin = 8 if frames <= 3 else 22  # many frames are drawn small, and would run together
    width = 5 * _HOLE + 2 * margin
    height = 2 * _HOLE + 2 * margin
    shapes: list[Shape] = []
    for index in range(10 * frames):
        (down, along) = divmod(index // 10, across)
        (row, column) = divmod(index % 10, 5)
        hole = Area(
            margin + along * width + column * _HOLE,
            margin + down * height + row * _HOLE,
            _HOLE,
            _HOLE,
        )
        shapes.append(Path(box(hole), WHITE, INK, 3))
        if index < number:
            shapes.append(disc(*hole.centre, 19, _DOT, INK, 2))
            shapes += [Text(*hole.centre, str(index + 1), 22, WHITE)] * counted
    return Picture(across * width, ceil(frames / across) * height, shapes)


def blocks(number: int) -> Picture:
    """Return rods of ten, then ones in fives. Past 100, the hundreds are flats."""
    hundreds, rest = divmod(number, 100) if number > 100 else (0, number)
    tens, ones = divmod(rest, 10)
    shapes: list[Shape] = []
    x = 4
    side = 10 * _CUBE
    for columns in [10] * hundreds + [1] * tens:
        width = columns * _CUBE
        shapes.append(Path(box(Area(x, 4, width, side)), _TEN, INK, 2.5))
        for cut in range(_CUBE, side, _CUBE):
            shapes.append(line([(x, 4 + cut), (x + width, 4 + cut)], INK, 1.2))
            if cut < width:
                shapes.append(line([(x + cut, 4), (x + cut, 4 + side)], INK, 1.2))
        x += width + 8
    for column, row in (divmod(index, 5) for index in range(ones)):
        cube = Area(
            x + 10 + column * (_CUBE + 8), 4 + side - _CUBE - row * (_CUBE + 8), _CUBE, _CUBE
        )
        shapes.append(Path(box(cube), _ONE, INK, 2.5))
    return Picture(x + (10 + ceil(ones / 5) * (_CUBE + 8)) * bool(ones) + 1, side + 8, shapes)


def scattered(number: int, luck: Random) -> Picture:
    """Return up to 20 dots in no pattern, and none touching."""
    columns = 3 if number <= 6 else 5 if number <= 12 else 9
    places = (divmod(place, columns) for place in luck.sample(range(3 * columns), number))
    dots = [
        disc(
            35 + 70 * column + luck.uniform(-9, 9),
            35 + 70 * row + luck.uniform(-9, 9),
            23,
            _DOT,
            INK,
            2,
        )
        for row, column in places
    ]
    return Picture(70 * columns, 210, dots)


def in_pairs(number: int) -> Picture:
    """Return dots two by two, with a loop round each pair."""
    loops = [
        Path(box(Area(4 + 70 * at, 4, 62, 124), 31), "#dff5d5", INK, 3) for at in range(number // 2)
    ]
    dots = [disc(35 + 70 * (at // 2), 97 - 62 * (at % 2), 23, _DOT, INK, 2) for at in range(number)]
    return Picture(70 * ceil(number / 2), 132, [*loops, *dots])
