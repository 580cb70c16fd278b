"""The tokens: animals that differ in outline as well as colour. Each fits a 100-unit square."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Literal

from boardwidgets.drawing.shapes import (
    GOLD,
    INK,
    WHITE,
    Area,
    Oval,
    Path,
    Picture,
    Shape,
    arc,
    box,
    disc,
    line,
    mixed,
    placed,
    star,
)

COLOURS = {
    "fox": "#f0512e",
    "owl": "#2f86e8",
    "frog": "#3cb54a",
    "lion": "#f7b818",
    "rabbit": "#ee6fb7",
    "mouse": "#9170e0",
    "bear": "#b5733c",
    "cat": "#17a8a8",
    "elephant": "#8494ad",
}
_CREAM, _BLUSH = "#fff1cf", "#ffd3e2"

Mood = Literal["happy", "sad"]
Parts = tuple[Sequence[Path | Oval], Sequence[Shape]]  # the outline, then the face


@cache
def animal(name: str, mood: Mood | None = None) -> tuple[Shape, ...]:
    """Return a token about (0, 0), edged in white so that it shows on its own colour."""
    outline, face = _PARTS[name](COLOURS[name], mood)
    sparkles = (Path(star(x, y, 11, 4, 0.36), GOLD, INK, 1.5) for x, y in ((-38, 37), (38, 37)))
    return (
        *(part._replace(stroke=WHITE, width=13) for part in outline),
        *(part._replace(stroke=INK, width=6) for part in outline),
        *outline,
        *face,
        *(sparkles if mood == "happy" else ()),
    )


def portrait(name: str, mood: Mood | None = None) -> Picture:
    return Picture(100, 100, placed(animal(name, mood), 50, 50))


def crowned(name: str) -> Picture:
    """Return a winner on a rosette."""
    rosette = Path(star(0, 0, 78, tips=16, waist=0.84), "#fff3c4", "#b98600", 3)
    points = [(-17, -24), (-22, -54), (-9, -42), (0, -60), (9, -42), (22, -54), (17, -24)]
    shapes = [rosette, *placed(animal(name, "happy"), 0, 10), Path(points, GOLD, INK, 3)]
    return Picture(160, 160, placed(shapes, 80, 80))


def _both(*left_side: Path | Oval) -> list[Path | Oval]:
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


def _eyes(mood: Mood | None, x: float, y: float, r: float = 5) -> list[Path | Oval]:
    if mood == "happy":
        return _both(line(arc(-x, y + 3, r + 1.5, r + 2, 190, 350), INK, 4))
    if mood == "sad":
        drop = [(-x - r, y + r), *arc(-x - r, y + r + 12, 5.5, 5.5, -30, 210)]
        brow = line([(-x - r - 2, y - r), (-x + r, y - r - 6)], INK, 3)
        return [*_eyes(None, x, y + 1, r), *_both(brow), Path(drop, "#8fd8ff", INK, 1.5)]
    return _both(disc(-x, y, r, INK), disc(-x + r / 4, y - r / 3, r / 3, WHITE))


def _fox(colour: str, mood: Mood | None) -> Parts:
    half = [(0, -20), (-13, -20), (-36, -42), (-37, -8), (-43, 10), (-24, 29), (0, 43)]
    head = Path([*half, *((-x, y) for x, y in reversed(half))], colour)
    cheek = Path([(-42, 10), (-22, 9), (-9, 19), (0, 42), (-24, 28)], WHITE)
    ear = Path([(-32, -31), (-21, -20), (-32, -14)], INK)
    return [head], [*_both(cheek, ear), *_eyes(mood, 16, 2), Oval(0, 34, 8, 6.5, INK)]


def _owl(colour: str, mood: Mood | None) -> Parts:
    body = Path(box(Area(-37, -30, 74, 72), 20), colour)
    tuft = Path([(-40, -42), (-12, -29), (-36, -12)], colour)
    face = [
        Oval(0, 28, 21, 12, mixed(colour, WHITE, 0.6)),
        *_both(disc(-17, -5, 17, WHITE, INK, 2)),
        *_eyes(mood, 15, -4, 8),
        Path([(-7, 8), (7, 8), (0, 22)], "#ffb01f", INK, 2),
    ]
    return [body, *_both(tuft)], face


def _frog(colour: str, mood: Mood | None) -> Parts:
    face = [
        *_both(disc(-21, -19, 12, WHITE), Oval(-31, 10, 6, 4, _BLUSH)),
        *_eyes(mood, 20, -18, 6.5),
        line(arc(0, 32, 17, 12, 200, 340) if mood == "sad" else arc(0, 8, 23, 16, 20, 160), INK, 4),
    ]
    return [Oval(0, 12, 43, 27, colour), *_both(disc(-21, -18, 17, colour))], face


def _lion(colour: str, mood: Mood | None) -> Parts:
    face = [
        *_both(disc(-18, -18, 8, _CREAM, INK, 2)),
        disc(0, 2, 25, _CREAM, INK, 2),
        *_eyes(mood, 10, -4, 4.5),
        Path([(-6, 5), (6, 5), (0, 12)], INK, INK, 2),
        *_both(line(arc(-6, 12, 6, 6, 0, 140), INK, 2.5)),
    ]
    return [Path(star(0, 0, 43, tips=11, waist=0.78), colour)], face


def _rabbit(colour: str, mood: Mood | None) -> Parts:
    face = [
        *_both(Oval(-15, -21, 4.5, 15, _BLUSH)),
        Oval(0, 28, 15, 11, WHITE),
        *_eyes(mood, 13, 13),
        Oval(0, 23, 5, 3.5, INK),
        line([(0, 24), (0, 33)], INK, 2),
    ]
    return [Oval(0, 18, 31, 25, colour), *_both(Oval(-15, -17, 11, 26, colour))], face


def _mouse(colour: str, mood: Mood | None) -> Parts:
    face = [
        *_both(disc(-25, -20, 11, _BLUSH)),
        Oval(0, 27, 14, 11, mixed(colour, WHITE, 0.75)),
        *_eyes(mood, 11, 8),
        disc(0, 24, 5.5, INK),
        *_both(line([(-11, 25), (-24, 21)], INK, 2), line([(-11, 29), (-21, 31)], INK, 2)),
    ]
    return [Oval(0, 13, 28, 29, colour), *_both(disc(-25, -20, 18, colour))], face


def _bear(colour: str, mood: Mood | None) -> Parts:
    face = [
        *_both(disc(-27, -27, 6.5, _CREAM)),
        Oval(0, 18, 18, 15, _CREAM),
        *_eyes(mood, 15, -3),
        Oval(0, 12, 7.5, 5.5, INK),
        line(arc(0, 18, 9, 8, 25, 155), INK, 2.5),
    ]
    return [Oval(0, 6, 38, 36, colour), *_both(disc(-27, -27, 14, colour))], face


def _cat(colour: str, mood: Mood | None) -> Parts:
    face = [
        *_both(Path([(-31, -31), (-18, -19), (-30, -12)], _BLUSH), Oval(-16, 3, 9, 10, "#fff3a0")),
        *(_eyes(mood, 16, 3) if mood else _both(Oval(-16, 3, 4, 8, INK))),
        Path([(-5, 15), (5, 15), (0, 21)], _BLUSH, INK, 1.5),
        *_both(line(arc(-6, 21, 6, 6, 0, 140), INK, 2.5)),
        *_both(line([(-21, 19), (-44, 15)], INK, 2), line([(-21, 24), (-42, 29)], INK, 2)),
    ]
    return [
        Oval(0, 10, 38, 31, colour),
        *_both(Path([(-36, -42), (-7, -18), (-36, 2)], colour)),
    ], face


def _elephant(colour: str, mood: Mood | None) -> Parts:
    trunk = Path([(-10, 8), (10, 8), (7, 31), (17, 31), (17, 43), (1, 44), (-7, 36)], colour)
    face = [
        *_both(
            Oval(-32, -7, 7, 17, _BLUSH), Path([(-19, 11), (-11, 14), (-20, 28)], WHITE, INK, 1.5)
        ),
        *_eyes(mood, 11, -9, 4.5),
        *(line([(-4, y), (4, y)], INK, 1.8) for y in (12, 19, 26)),
    ]
    return [*_both(Oval(-28, -7, 16, 28, colour)), Oval(0, -8, 24, 28, colour), trunk], face


_PARTS: dict[str, Callable[[str, Mood | None], Parts]] = {
    "fox": _fox,
    "owl": _owl,
    "frog": _frog,
    "lion": _lion,
    "rabbit": _rabbit,
    "mouse": _mouse,
    "bear": _bear,
    "cat": _cat,
    "elephant": _elephant,
}
