"""A throw as dice with dots, numbered tiles, cowrie shells or a spinner."""

from math import cos, pi, sin

from boardwidgets.digits import written
from boardwidgets.drawing import spinner_art
from boardwidgets.drawing.layout import pack
from boardwidgets.drawing.shapes import (
    INK,
    WHITE,
    Area,
    Oval,
    Path,
    Picture,
    Shape,
    Text,
    box,
    disc,
    line,
    placed,
)
from boardwidgets.engine.dice import AnyDie, Cowries, Spinner, Throw

_CORNERS = [(-1, -1), (1, 1), (1, -1), (-1, 1), (-1, 0), (1, 0)]
_BLANK_DIE = Path(box(Area(-45, -45, 90, 90), 18), WHITE, INK, 4)


def throw_picture(die: AnyDie, throw: Throw, size: float = 1, dots: bool = True) -> Picture:
    """Return the pieces side by side. A size under 1 draws them in mid-bounce."""
    if isinstance(die, Spinner):
        return spinner_art.stopped(die.sectors, die.sectors.index(throw.score))
    if not throw.faces:
        pieces = [_die(throw.score, dots and die.pieces == 1 and 0 < throw.score <= 6)]
    elif isinstance(die, Cowries):
        pieces = [_cowrie(mouth_up=face == 1) for face in throw.faces]
    else:
        pieces = [
            _die(face, dots and die.scores[-1] <= 6 * die.pieces and face <= 6)
            for face in throw.faces
        ]
    return _on_tray(die, pieces, size)


def die_picture(die: AnyDie) -> Picture:
    """Return what a die looks like: a spinner at rest, or the die showing its highest score."""
    if isinstance(die, Spinner):
        return spinner_art.at_rest(die.sectors)
    return throw_picture(die, die.throw(lambda: 0.999999))


def unthrown_picture(die: AnyDie) -> Picture:
    """Return a die that is about to be thrown, and cannot be mistaken for one that has been."""
    if isinstance(die, Spinner):
        return spinner_art.at_rest(die.sectors)
    blank = [Oval(0, 0, 33, 45, WHITE, INK, 4) if isinstance(die, Cowries) else _BLANK_DIE]
    return _on_tray(die, [[*blank, Text(0, 0, "?", 58)]] * die.pieces, 1)


def _on_tray(die: AnyDie, pieces: list[list[Shape]], size: float) -> Picture:
    tray = Area(0, 0, 100 if die.pieces == 1 else 150, 100)
    shapes = [
        shape
        for piece, spot in zip(pieces, pack(tray, len(pieces)), strict=True)
        for shape in placed(piece, spot.x, spot.y, size * spot.size / 100)
    ]
    return Picture(tray.width, tray.height, shapes)


def spinner(sides: int) -> Picture:
    """Return a wheel of equal slices, on which each score comes twice."""
    shapes: list[Shape] = [disc(0, 0, 196, WHITE, INK, 3)]
    for index in range(2 * sides):
        edge, middle = (pi * (index + part) / sides for part in (0, 0.5))
        shapes.append(line([(0, 0), (196 * cos(edge), 196 * sin(edge))], INK, 3))
        face = _die(index % sides + 1, dots=True)
        shapes += placed(face, 125 * cos(middle), 125 * sin(middle), 0.8)
    return Picture(400, 400, placed([*shapes, disc(0, 0, 6, INK)], 200, 200))


def _die(face: int, dots: bool) -> list[Shape]:
    if not dots:
        return [_BLANK_DIE, Text(0, 0, written(face), min(58, 120 / len(str(face))))]
    pips = _CORNERS[: face - face % 2] + [(0, 0)] * (face % 2)
    return [_BLANK_DIE, *(disc(x * 23, y * 23, 9, INK) for x, y in pips)]


def _cowrie(mouth_up: bool) -> list[Shape]:
    if not mouth_up:
        return [Oval(0, 0, 33, 45, "#c98d45", INK, 4), Oval(-8, -12, 11, 18, "#ecc88e")]
    teeth = (line([(-11, y), (11, y)], INK, 3.5) for y in range(-24, 25, 12))
    return [Oval(0, 0, 33, 45, "#fffaf0", INK, 4), Oval(0, 0, 5, 36, INK), *teeth]
