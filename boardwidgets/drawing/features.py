"""What the tokens are drawn with: their colours, their eyes and smiles, and curved outlines."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from boardwidgets.drawing.shapes import (
    INK,
    WHITE,
    Oval,
    Path,
    Point,
    Shape,
    arc,
    between,
    disc,
    line,
    placed,
)

RED = "#f0512e"
BLUE = "#2f86e8"
GREEN = "#3cb54a"
YELLOW = "#f7b818"
PINK = "#ee6fb7"
PURPLE = "#9170e0"
BROWN = "#b5733c"
TEAL = "#17a8a8"
GREY = "#8494ad"
PLAYER_COLOURS = (RED, BLUE, GREEN, YELLOW, PINK, PURPLE, BROWN, TEAL, GREY)
CREAM = "#fff1cf"
BLUSH = "#ffd3e2"
ORANGE = "#ff8f1f"
SKY = "#cdeeff"

Mood = Literal["happy", "sad"]
Parts = tuple[Sequence[Path | Oval], Sequence[Shape]]  # the outline, then the face


class Design(NamedTuple):
    colour: str  # one of the players' colours
    draw: Callable[[str, Mood | None], Parts]


def both(*left_side: Path | Oval) -> list[Path | Oval]:
    """Return shapes with their mirror images."""
    return [
        side
        for shape in left_side
        for side in (
            shape,
            shape._replace(x=-shape.x)
            if isinstance(shape, Oval)
            else shape._replace(points=[(-x, y) for x, y in shape.points]),
        )
    ]


def eyes(mood: Mood | None, x: float, y: float, r: float = 5) -> list[Path | Oval]:
    if mood == "happy":
        return both(line(arc(-x, y + 3, r + 1.5, r + 2, 190, 350), INK, 4))
    if mood == "sad":
        drop = [(-x - r, y + r), *arc(-x - r, y + r + 12, 5.5, 5.5, -30, 210)]
        brow = line([(-x - r - 2, y - r), (-x + r, y - r - 6)], INK, 3)
        return [*eyes(None, x, y + 1, r), *both(brow), Path(drop, "#8fd8ff", INK, 1.5)]
    return both(disc(-x, y, r, INK), disc(-x + r / 4, y - r / 3, r / 3, WHITE))


def face(mood: Mood | None, x: float, y: float, scale: float = 1) -> list[Shape]:
    """Return two eyes either side of a point, and a mouth below it."""
    mouth = arc(0, 18, 7, 6, 210, 330) if mood == "sad" else arc(0, 7, 7, 7, 30, 150)
    return placed([*eyes(mood, 11, 0), line(mouth, INK, 3)], x, y, scale)


def side_eye(mood: Mood | None, x: float, y: float, r: float = 5) -> list[Shape]:
    """Return the one eye of a head that faces right."""
    left_side = [shape for shape in eyes(mood, 20, 0, r) if _is_on_left(shape)]
    return placed(left_side, x + 20, y)


def mirrored(half: Sequence[Point]) -> list[Point]:
    """Return a whole outline, from one side of it."""
    return [*half, *((-x, y) for x, y in reversed(half))]


def rounded(corners: Sequence[Point]) -> list[Point]:
    """Return an outline with its corners cut into curves. A corner given twice stays sharp."""
    points = list(corners)
    for _ in range(2):
        sides = pairwise([*points, points[0]])
        points = [between(start, end, share) for start, end in sides for share in (0.25, 0.75)]
    return list(dict.fromkeys(points))


def _is_on_left(shape: Path | Oval) -> bool:
    return (shape.x if isinstance(shape, Oval) else shape.points[0][0]) < 0
