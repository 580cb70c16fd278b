"""The tokens that are not animals, as there are too few whose outlines a child can tell apart."""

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
    SKY,
    TEAL,
    YELLOW,
    Design,
    Mood,
    Parts,
    both,
    eyes,
    face,
    mirrored,
    rounded,
    side_eye,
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


def _rocket(colour: str, mood: Mood | None) -> Parts:
    nose = [(0, -45), (-10, -36), (-16, -25)]
    outline: list[Path | Oval] = [
        Path([(-9, 26), (9, 26), (7, 37), (0, 45), (-7, 37)], YELLOW),
        *both(Path([(-16, 0), (-33, 18), (-33, 38), (-12, 24)], colour)),
        Path(mirrored([*nose, (-20, -10), (-19, 10), (-13, 27)]), WHITE),
    ]
    return outline, [
        Path(mirrored(nose), colour, INK, 2),
        line([(-14, 20), (14, 20)], colour, 6),
        *face(mood, 0, -9, 0.82),
    ]


def _star(colour: str, mood: Mood | None) -> Parts:
    cheeks = both(Oval(-16, 11, 4, 3, BLUSH))
    return [Path(star(0, 4, 46, waist=0.54), colour)], [*cheeks, *face(mood, 0, 1, 0.95)]


def _moon(colour: str, mood: Mood | None) -> Parts:
    crescent = [*arc(3, 0, 42, 42, 40, 290), *arc(32, -8, 27, 33, 240, 90)]
    craters = [disc(-10, -27, 4, colour), disc(4, 30, 4.5, colour)]
    return [Path(crescent, mixed(colour, WHITE, 0.45))], [*craters, *face(mood, -16, 1, 0.95)]


def _flower(colour: str, mood: Mood | None) -> Parts:
    petals = (disc(x, y, 12, colour) for x, y in star(0, -12, 21, waist=1)[::2])
    leaf = Path(rounded([(0, 44), (-14, 24), (-38, 26), (-22, 45)]), GREEN)
    stem = Path(box(Area(-3, 0, 6, 43)), GREEN)
    return [stem, *both(leaf), *petals], [
        disc(0, -12, 17, YELLOW, INK, 2),
        *face(mood, 0, -15, 0.7),
    ]


def _tree(colour: str, mood: Mood | None) -> Parts:
    half = [(0, -44), (-21, -19), (-13, -19), (-31, 4), (-22, 4), (-40, 29)]
    trunk = Path(box(Area(-7, 26, 14, 18)), BROWN)
    return [trunk, Path(mirrored(half), colour)], face(mood, 0, 4)


def _boat(colour: str, mood: Mood | None) -> Parts:
    outline: list[Path | Oval] = [
        Path(box(Area(-5, -43, 2, 60)), INK),
        Path([(0, -42), (36, 6), (0, 6)], WHITE),
        Path([(-9, -28), (-9, 6), (-34, 6)], RED),
        Path([(-43, 14), (43, 14), (28, 41), (-28, 41)], mixed(colour, WHITE, 0.2)),
    ]
    return outline, [
        Path([(0, -18), (18, -18), (25, -8), (0, -8)], RED),
        *face(mood, 0, 23, 0.9),
    ]


def _car(colour: str, mood: Mood | None) -> Parts:
    outline: list[Path | Oval] = [
        *both(disc(-23, 23, 11, INK)),
        Path(arc(-3, -2, 29, 28, 180, 360), colour),
        Path(box(Area(-44, -5, 88, 28), 10), colour),
    ]
    return outline, [
        Path(arc(-3, -5, 22, 19, 180, 360), SKY, INK, 2),
        *both(disc(-23, 23, 11, INK), disc(-23, 23, 5, WHITE)),
        disc(38, 4, 4.5, YELLOW),
        *face(mood, -3, -12, 0.72)[:-1],
        line(arc(-3, 1, 10, 9, 25, 155), INK, 3),
    ]


def _robot(colour: str, mood: Mood | None) -> Parts:
    outline: list[Path | Oval] = [
        Path(box(Area(-1, -36, 2, 20)), INK),
        disc(0, -37, 6, RED),
        Path(box(Area(-43, 0, 86, 20), 3), RED),
        Path(box(Area(-33, -19, 66, 59), 5), mixed(colour, WHITE, 0.35)),
    ]
    return outline, [
        *both(disc(-15, 2, 11, WHITE, INK, 2)),
        *eyes(mood, 15, 2, 5.5),
        Path(arc(0, 20, 16, 12, 0, 180), YELLOW, INK, 2),
    ]


def _strawberry(colour: str, mood: Mood | None) -> Parts:
    berry = rounded([(0, -26), (-40, -32), (-36, 14), (0, 52), (36, 14), (40, -32)])
    leaves = mirrored(
        [(-3, -43), (-4, -32), (-21, -38), (-15, -28), (-29, -19), (-9, -20), (0, -11)]
    )
    seeds = (Oval(x, y, 1.8, 2.8, CREAM) for x, y in ((-27, -8), (-22, 14), (-9, 27)))
    return [Path(berry, colour), Path(leaves, GREEN)], [
        Path(leaves, GREEN, INK, 2),
        *both(*seeds),
        *face(mood, 0, 1),
    ]


def _kite(colour: str, mood: Mood | None) -> Parts:
    outline: list[Path | Oval] = [
        Path([(-8, 22), (2, 36), (18, 38), (36, 30), (18, 39), (2, 37)], INK),
        Path([(7, 31), (19, 44), (19, 31), (7, 44)], RED),
        Path([(27, 25), (43, 35), (38, 22), (33, 39)], RED),
        Path([(-8, -45), (23, -18), (-8, 26), (-39, -18)], mixed(colour, WHITE, 0.25)),
    ]
    return outline, [
        Path([(-8, -45), (23, -18), (-8, -18)], YELLOW),
        Path([(-8, 26), (-39, -18), (-8, -18)], YELLOW),
        *face(mood, -8, -16, 0.9),
    ]


def _umbrella(colour: str, mood: Mood | None) -> Parts:
    hem = [point for x in (29, 0, -29) for point in arc(x, 5, 14.5, 6, 360, 180)]
    handle = [(2, -43), *arc(-8, 32, 10, 11, 0, 180), *arc(-8, 32, 6, 7, 180, 0), (-2, -43)]
    canopy = Path([*arc(0, 5, 43.5, 41, 180, 360), *hem], mixed(colour, WHITE, 0.15))
    rib = line(arc(0, 5, 28, 41, 195, 255), CREAM, 3)
    return [Path(handle, YELLOW), canopy], [*both(rib), *face(mood, 0, -19, 0.9)]


def _train(colour: str, mood: Mood | None) -> Parts:
    wheels = ((-24, 27, 14), (6, 32, 9), (28, 32, 9))
    outline: list[Path | Oval] = [
        Path([(15, -29), (35, -29), (30, -4), (20, -4)], RED),
        Path(box(Area(-12, -8, 54, 35), 9), colour),
        Path(box(Area(-39, -30, 30, 56)), colour),
        Path(box(Area(-43, -37, 39, 8), 2), RED),
        *(disc(x, y, r, YELLOW) for x, y, r in wheels),
    ]
    return outline, [
        Path(box(Area(-33, -22, 18, 19)), SKY, INK, 2),
        *(disc(x, y, r, YELLOW, INK, 3) for x, y, r in wheels),
        *(disc(x, y, 3, INK) for x, y, _ in wheels),
        *face(mood, 19, 4, 0.85),
    ]


def _castle(colour: str, mood: Mood | None) -> Parts:
    stone = mixed(colour, WHITE, 0.55)
    wall = [(-5, -20), (-5, -10), (-19, -10), (-19, -16), (-39, -16), (-39, 41)]
    roof = Path([(-43, -16), (-29, -43), (-15, -16)], PURPLE)
    return [Path(mirrored(wall), stone), *both(roof)], [
        *both(roof._replace(stroke=INK, width=2), Oval(-30, -2, 3, 6, INK)),
        *face(mood, 0, 2),
        Path([(-8, 41), *arc(0, 33, 8, 8, 180, 360), (8, 41)], BROWN, INK, 2),
    ]


def _plane(colour: str, mood: Mood | None) -> Parts:
    outline: list[Path | Oval] = [
        Path([(-4, -6), (-14, -36), (-3, -36), (20, -6)], colour),
        Path([(-43, -26), (-34, -26), (-20, -6), (-38, 2)], colour),
        Path(rounded([(-46, -10), (10, -15), (38, -14), (49, 12), (10, 15), (-30, 13)]), WHITE),
        Path([(-6, 7), (-20, 39), (-8, 39), (16, 7)], colour),
    ]
    return outline, [
        outline[-1]._replace(stroke=INK, width=2),
        *(disc(x, -3, 3.5, BLUE) for x in (-20, -8, 4)),
        *side_eye(mood, 24, -4, 4.5),
        line(arc(34, 0, 8, 7, 60, 135), INK, 2.5),
    ]


DESIGNS = {
    "rocket": Design(RED, _rocket),
    "star": Design(YELLOW, _star),
    "moon": Design(PURPLE, _moon),
    "flower": Design(PINK, _flower),
    "tree": Design(GREEN, _tree),
    "boat": Design(BLUE, _boat),
    "car": Design(TEAL, _car),
    "robot": Design(GREY, _robot),
    "strawberry": Design(RED, _strawberry),
    "kite": Design(TEAL, _kite),
    "umbrella": Design(PURPLE, _umbrella),
    "train": Design(GREEN, _train),
    "castle": Design(GREY, _castle),
    "plane": Design(PINK, _plane),
}
