"""The signs for a square's rule and for a head start, each drawn about (0, 0) and 100 across.

Each has an outline of its own, and dark marks on a light ground, so that it can be told from the
others when it is tiny, in black and white, and by somebody who is colour-blind.
"""

from math import cos, radians, sin
from typing import assert_never

from boardwidgets.digits import written
from boardwidgets.drawing.prompts import arrow
from boardwidgets.drawing.shapes import (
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
    line,
    placed,
)
from boardwidgets.engine.square_rules import SquareRule

_RED = "#f2483f"
_GREEN = "#52d68a"
_ORANGE = "#ff9a3d"
_BLUE = "#62c3ff"
_PURPLE = "#b98cff"
_YELLOW = "#ffd93b"
_EDGE = 4.5
_COLOURS = {
    "miss a turn": _RED,
    "roll again": _GREEN,
    "back": _ORANGE,
    "forward": _BLUE,
    "swap": _PURPLE,
    "wait for": _YELLOW,
}


def colour_of(rule: SquareRule) -> str:
    return _COLOURS[rule.kind]


def rule_picture(rule: SquareRule | str) -> Picture:
    return _alone(sign(SquareRule.read(rule) if isinstance(rule, str) else rule))


def sign(rule: SquareRule, heading: int = 1) -> list[Shape]:
    """Return a rule's sign, for a row in which play goes right (a heading of 1) or left (-1)."""
    match rule.kind:
        case "miss a turn":
            return _stop_sign()
        case "roll again":
            return _die_in_a_loop()
        case "back":
            return _signpost(-rule.amount, -heading)
        case "forward":
            return _signpost(rule.amount, heading)
        case "swap":
            return _crossing_arrows()
        case "wait for":
            return _padlock(rule.amount)
        case unknown:
            assert_never(unknown)


def _stop_sign() -> list[Shape]:
    angles = (radians(22.5 + 45 * corner) for corner in range(8))
    octagon = [(51 * cos(angle), 51 * sin(angle)) for angle in angles]
    bars = (Path(box(Area(x, -25, 17, 50), 4), WHITE, INK, 3) for x in (-23, 6))
    return [Path(octagon, _RED, INK, _EDGE), *bars]


def _die_in_a_loop() -> list[Shape]:
    loop = arrow(arc(0, 0, 32, 32, -35, 265), INK, 6, halo=False)
    die = Path(box(Area(-16, -16, 32, 32), 7), WHITE, INK, 3)
    dots = (disc(along, along, 3.8, INK) for along in (-8, 0, 8))
    return [disc(0, 0, 48, _GREEN, INK, _EDGE), *loop, die, *dots]


def _signpost(squares: int, heading: int) -> list[Shape]:
    """Return a broad arrow with a signed number. A heading of 1 points right, and -1 left."""
    outline = [(-50, -29), (10, -29), (10, -47), (54, 0), (10, 47), (10, 29), (-50, 29)]
    body = Path(
        [(heading * x, y) for x, y in outline], _BLUE if squares > 0 else _ORANGE, INK, _EDGE
    )
    digits = written(abs(squares))
    # The sign is drawn, because not every painter's font has a true minus.
    left = -(24 + 31 * len(digits)) / 2
    marks: list[Shape] = [line([(left, 0), (left + 19, 0)], INK, 7)]
    if squares > 0:
        marks.append(line([(left + 9.5, -9.5), (left + 9.5, 9.5)], INK, 7))
    marks.append(Text(left + 24, 0, digits, 56, from_left=True))
    scale = min(1, 76 / (-2 * left))
    return [body, *placed(marks, -5 * heading, 0, scale)]


def _crossing_arrows() -> list[Shape]:
    outline = [(-30, -6), (6, -6), (6, -18), (35, 0), (6, 18), (6, 6), (-30, 6)]
    there = Path([(x + 1, y - 18) for x, y in outline], WHITE, INK, 3)
    back = Path([(-x - 1, y + 18) for x, y in outline], INK, INK, 3)
    return [Path(box(Area(-46, -46, 92, 92), 16), _PURPLE, INK, _EDGE), there, back]


def _padlock(score: int) -> list[Shape]:
    outside = [(-27, -10), *arc(0, -23, 27, 27, 180, 360), (27, -10)]
    inside = [(14, -10), *arc(0, -23, 14, 14, 360, 180), (-14, -10)]
    digits = written(score)
    return [
        Path([*outside, *inside], "#e3e6ee", INK, _EDGE),
        Path(box(Area(-41, -17, 82, 65), 11), _YELLOW, INK, _EDGE),
        Text(0, 16, digits, min(60, 120 / len(digits))),
    ]


def flag(seat: int) -> list[Shape]:
    """Return the flag on the square where a seat begins. Seats are shown counting from 1."""
    cloth = [(-36, -44), (48, -44), (33, -12), (48, 20), (-36, 20)]
    return [
        Path(box(Area(-43, -48, 9, 96), 4), WHITE, INK, _EDGE),
        Path(cloth, WHITE, INK, _EDGE),
        Text(0, -12, written(seat + 1), 58),
    ]


def head_start_picture(seat: int) -> Picture:
    return _alone(flag(seat))


def _alone(shapes: list[Shape]) -> Picture:
    return Picture(100, 100, placed(shapes, 50, 50, 0.88))
