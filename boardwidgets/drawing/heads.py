"""The tokens that are an animal's head."""

from boardwidgets.drawing.features import (
    BLUE,
    BLUSH,
    BROWN,
    CREAM,
    GREEN,
    GREY,
    PINK,
    PURPLE,
    RED,
    TEAL,
    YELLOW,
    Design,
    Mood,
    Parts,
    both,
    eyes,
    mirrored,
)
from boardwidgets.drawing.shapes import (
    INK,
    WHITE,
    Area,
    Oval,
    Path,
    arc,
    box,
    disc,
    line,
    mixed,
    star,
)


def _fox(colour: str, mood: Mood | None) -> Parts:
    half = [(0, -20), (-13, -20), (-36, -42), (-37, -8), (-43, 10), (-24, 29), (0, 43)]
    head = Path(mirrored(half), colour)
    cheek = Path([(-42, 10), (-22, 9), (-9, 19), (0, 42), (-24, 28)], WHITE)
    ear = Path([(-32, -31), (-21, -20), (-32, -14)], INK)
    return [head], [*both(cheek, ear), *eyes(mood, 16, 2), Oval(0, 34, 8, 6.5, INK)]


def _owl(colour: str, mood: Mood | None) -> Parts:
    body = Path(box(Area(-37, -30, 74, 72), 20), colour)
    tuft = Path([(-40, -42), (-12, -29), (-36, -12)], colour)
    face = [
        Oval(0, 28, 21, 12, mixed(colour, WHITE, 0.6)),
        *both(disc(-17, -5, 17, WHITE, INK, 2)),
        *eyes(mood, 15, -4, 8),
        Path([(-7, 8), (7, 8), (0, 22)], "#ffb01f", INK, 2),
    ]
    return [body, *both(tuft)], face


def _frog(colour: str, mood: Mood | None) -> Parts:
    face = [
        *both(disc(-21, -19, 12, WHITE), Oval(-31, 10, 6, 4, BLUSH)),
        *eyes(mood, 20, -18, 6.5),
        line(arc(0, 32, 17, 12, 200, 340) if mood == "sad" else arc(0, 8, 23, 16, 20, 160), INK, 4),
    ]
    return [Oval(0, 12, 43, 27, colour), *both(disc(-21, -18, 17, colour))], face


def _lion(colour: str, mood: Mood | None) -> Parts:
    face = [
        *both(disc(-18, -18, 8, CREAM, INK, 2)),
        disc(0, 2, 25, CREAM, INK, 2),
        *eyes(mood, 10, -4, 4.5),
        Path([(-6, 5), (6, 5), (0, 12)], INK, INK, 2),
        *both(line(arc(-6, 12, 6, 6, 0, 140), INK, 2.5)),
    ]
    return [Path(star(0, 0, 43, tips=11, waist=0.78), colour)], face


def _rabbit(colour: str, mood: Mood | None) -> Parts:
    face = [
        *both(Oval(-15, -21, 4.5, 15, BLUSH)),
        Oval(0, 28, 15, 11, WHITE),
        *eyes(mood, 13, 13),
        Oval(0, 23, 5, 3.5, INK),
        line([(0, 24), (0, 33)], INK, 2),
    ]
    return [Oval(0, 18, 31, 25, colour), *both(Oval(-15, -17, 11, 26, colour))], face


def _mouse(colour: str, mood: Mood | None) -> Parts:
    face = [
        *both(disc(-25, -20, 11, BLUSH)),
        Oval(0, 27, 14, 11, mixed(colour, WHITE, 0.75)),
        *eyes(mood, 11, 8),
        disc(0, 24, 5.5, INK),
        *both(line([(-11, 25), (-24, 21)], INK, 2), line([(-11, 29), (-21, 31)], INK, 2)),
    ]
    return [Oval(0, 13, 28, 29, colour), *both(disc(-25, -20, 18, colour))], face


def _bear(colour: str, mood: Mood | None) -> Parts:
    face = [
        *both(disc(-27, -27, 6.5, CREAM)),
        Oval(0, 18, 18, 15, CREAM),
        *eyes(mood, 15, -3),
        Oval(0, 12, 7.5, 5.5, INK),
        line(arc(0, 18, 9, 8, 25, 155), INK, 2.5),
    ]
    return [Oval(0, 6, 38, 36, colour), *both(disc(-27, -27, 14, colour))], face


def _cat(colour: str, mood: Mood | None) -> Parts:
    face = [
        *both(Path([(-31, -31), (-18, -19), (-30, -12)], BLUSH), Oval(-16, 3, 9, 10, "#fff3a0")),
        *(eyes(mood, 16, 3) if mood else both(Oval(-16, 3, 4, 8, INK))),
        Path([(-5, 15), (5, 15), (0, 21)], BLUSH, INK, 1.5),
        *both(line(arc(-6, 21, 6, 6, 0, 140), INK, 2.5)),
        *both(line([(-21, 19), (-44, 15)], INK, 2), line([(-21, 24), (-42, 29)], INK, 2)),
    ]
    return [
        Oval(0, 10, 38, 31, colour),
        *both(Path([(-36, -42), (-7, -18), (-36, 2)], colour)),
    ], face


def _elephant(colour: str, mood: Mood | None) -> Parts:
    trunk = Path([(-10, 8), (10, 8), (7, 31), (17, 31), (17, 43), (1, 44), (-7, 36)], colour)
    face = [
        *both(
            Oval(-32, -7, 7, 17, BLUSH), Path([(-19, 11), (-11, 14), (-20, 28)], WHITE, INK, 1.5)
        ),
        *eyes(mood, 11, -9, 4.5),
        *(line([(-4, y), (4, y)], INK, 1.8) for y in (12, 19, 26)),
    ]
    return [*both(Oval(-28, -7, 16, 28, colour)), Oval(0, -8, 24, 28, colour), trunk], face


DESIGNS = {
    "fox": Design(RED, _fox),
    "owl": Design(BLUE, _owl),
    "frog": Design(GREEN, _frog),
    "lion": Design(YELLOW, _lion),
    "rabbit": Design(PINK, _rabbit),
    "mouse": Design(PURPLE, _mouse),
    "bear": Design(BROWN, _bear),
    "cat": Design(TEAL, _cat),
    "elephant": Design(GREY, _elephant),
}
