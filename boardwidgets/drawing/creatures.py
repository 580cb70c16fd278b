"""The tokens that are a whole animal. One that is seen from the side faces right."""

from boardwidgets.drawing.features import (
    BLUE,
    BLUSH,
    BROWN,
    CREAM,
    GREEN,
    ORANGE,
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


def _penguin(colour: str, mood: Mood | None) -> Parts:
    flipper = Path(rounded([(-20, -12), (-38, 4), (-46, 26), (-22, 16)]), colour)
    outline: list[Path | Oval] = [
        *both(Oval(-14, 38, 11, 5.5, ORANGE), flipper),
        Oval(0, 10, 27, 29, colour),
        disc(0, -21, 22, colour),
    ]
    return outline, [
        Oval(0, 14, 19, 22, WHITE),
        *both(Oval(-8, -18, 10, 13, WHITE)),
        *eyes(mood, 8, -20, 4),
        Path([(-7, -12), (7, -12), (0, -2)], ORANGE, INK, 1.5),
    ]


def _fish(colour: str, mood: Mood | None) -> Parts:
    outline: list[Path | Oval] = [
        Path([(-14, 0), (-43, -24), (-36, 0), (-43, 24)], colour),
        Path([(-8, -18), (-6, -36), (22, -22)], colour),
        Path([(-4, 20), (-2, 35), (16, 22)], colour),
        Oval(11, 0, 32, 25, ORANGE),
    ]
    return outline, [
        line(arc(16, 0, 14, 24, 120, 240), WHITE, 7),
        line(arc(0, 0, 10, 17, 125, 235), WHITE, 5),
        *side_eye(mood, 25, -6, 5.5),
        line(arc(34, 4, 8, 7, 60, 140), INK, 3),
    ]


def _turtle(colour: str, mood: Mood | None) -> Parts:
    skin = mixed(colour, CREAM, 0.6)
    outline: list[Path | Oval] = [
        Oval(-27, 23, 8, 11, skin),
        Oval(7, 23, 8, 11, skin),
        Oval(20, 6, 11, 10, skin),
        disc(29, -7, 15, skin),
    ]
    shell = Path(arc(-12, 16, 31, 44, 180, 360), colour)
    return [*outline, shell], [
        shell._replace(stroke=INK, width=2),
        Path(star(-12, -5, 11, tips=3, waist=1), skin),
        disc(-31, 6, 5, skin),
        disc(7, 6, 5, skin),
        *side_eye(mood, 32, -10, 4.5),
        line(arc(36, -5, 8, 7, 60, 130), INK, 2.5),
    ]


def _butterfly(colour: str, mood: Mood | None) -> Parts:
    upper = Path(rounded([(0, 4), (-18, -34), (-48, -42), (-44, 4)]), colour)
    lower = Path(rounded([(0, 0), (-38, 8), (-40, 44), (-10, 40)]), PINK)
    feeler = Path([(-3, -20), (-10, -40), (-9, -40)], INK)
    return both(feeler, lower, upper), [
        *both(disc(-30, -18, 8, CREAM), disc(-24, 24, 6, CREAM)),
        Oval(0, 14, 7, 22, INK),
        disc(0, -10, 15, CREAM, INK, 2.5),
        *face(mood, 0, -13, 0.62),
    ]


def _bee(colour: str, mood: Mood | None) -> Parts:
    outline: list[Path | Oval] = [
        Path([(-32, 8), (-44, 14), (-32, 20)], INK),
        Path([(26, -4), (33, -24), (34, -24)], INK),
        Oval(-17, -22, 12, 17, SKY),
        Oval(5, -25, 12, 18, SKY),
        Oval(3, 14, 38, 26, colour),
    ]
    return outline, [
        line([(-6, -28), (-6, -12)], INK, 2),
        line(arc(3, 14, 38, 26, 215, 295), INK, 2),
        line(arc(-12, 14, 11, 22, 120, 240), INK, 9),
        line(arc(6, 14, 11, 27, 120, 240), INK, 9),
        *face(mood, 22, 10, 0.78),
    ]


def _octopus(colour: str, mood: Mood | None) -> Parts:
    outer = [(-14, 0), (-32, 14), (-38, 0), (-47, 6), (-41, 29), (-12, 18)]
    inner = [(-18, 6), (-15, 30), (-29, 31), (-26, 46), (-4, 42), (-2, 6)]
    arms = both(Path(rounded(outer), colour), Path(rounded(inner), colour))
    spots = [disc(-10, -32, 4, BLUSH), disc(2, -35, 2.5, BLUSH)]
    return [*arms, Oval(0, -14, 27, 29, colour)], [*spots, *face(mood, 0, -13, 1.1)]


def _duck(colour: str, mood: Mood | None) -> Parts:
    body = [(-44, -8), (-44, -8), (-22, 8), (10, -4), (38, 10), (32, 43), (-38, 43)]
    outline: list[Path | Oval] = [
        Oval(32, -15, 12, 6.5, RED),
        Path(rounded(body), colour),
        disc(9, -20, 21, colour),
    ]
    return outline, [
        line(arc(-4, 14, 17, 15, 10, 170), INK, 3),
        *side_eye(mood, 14, -24),
        disc(10, -10, 4.5, BLUSH),
    ]


def _giraffe(colour: str, mood: Mood | None) -> Parts:
    outline: list[Path | Oval] = [
        *both(Path([(-7, -26), (-9, -40), (-7, -40)], BROWN), disc(-9, -40, 4, BROWN)),
        *both(Oval(-26, -24, 11, 5.5, colour)),
        Path([(-9, 0), (9, 0), (13, 43), (-13, 43)], colour),
        Oval(0, -14, 18, 17, colour),
        Oval(0, 1, 17, 12, CREAM),
    ]
    return outline, [
        disc(-5, 22, 5, BROWN),
        disc(6, 30, 4.5, BROWN),
        disc(-5, 37, 5, BROWN),
        *eyes(mood, 8, -17, 4),
        *both(disc(-5, -2, 1.8, INK)),
        line(arc(0, 1, 8, 6, 35, 145), INK, 2.5),
    ]


def _hedgehog(colour: str, mood: Mood | None) -> Parts:
    spines = [(x, min(y, 27)) for x, y in star(-5, 5, 40, tips=13, waist=0.72)]
    head = rounded([(4, -8), (22, -8), (32, 8), (47, 11), (34, 29), (0, 29)])
    outline: list[Path | Oval] = [
        Oval(-18, 31, 8, 5, CREAM),
        Oval(12, 31, 8, 5, CREAM),
        Path(spines, colour),
        Path(head, CREAM),
    ]
    prickles = ((-24, 2), (-11, -12), (-11, 14))
    return outline, [
        *(line([(x + 5, y + 3), (x - 3, y - 3)], CREAM, 3) for x, y in prickles),
        *side_eye(mood, 20, 7, 4.5),
        disc(41, 13, 4.5, INK),
        line(arc(28, 15, 8, 7, 70, 140), INK, 2.5),
    ]


def _dinosaur(colour: str, mood: Mood | None) -> Parts:
    plates = [(-30, 12), (-29, -4), (-18, 2), (-13, -12), (-5, -2), (4, -12), (10, 6)]
    outline: list[Path | Oval] = [
        Path(plates, YELLOW),
        Path([(-45, 2), (-22, 12), (-16, 30), (-36, 21)], colour),
        Path(box(Area(-21, 22, 13, 21), 3), colour),
        Path(box(Area(6, 22, 13, 21), 3), colour),
        Path([(12, -28), (26, -24), (25, 18), (6, 12)], colour),
        Oval(-1, 17, 26, 17, colour),
        Oval(26, -29, 18, 13, colour),
    ]
    return outline, [
        disc(-11, 14, 4, CREAM),
        disc(2, 19, 5, CREAM),
        *side_eye(mood, 24, -32, 4.5),
        line(arc(35, -29, 9, 7, 55, 125), INK, 2.5),
    ]


def _ladybird(colour: str, mood: Mood | None) -> Parts:
    legs = (
        Path([(-20, 12), (x, y), (x, y + 1)], INK) for x, y in ((-40, -8), (-43, 14), (-36, 36))
    )
    feeler = Path([(-7, -30), (-17, -43), (-16, -43)], INK)
    return [*both(*legs, feeler), disc(0, 11, 32, colour), Oval(0, -19, 21, 17, INK)], [
        line([(0, -4), (0, 43)], INK, 3),
        *both(disc(-18, 8, 6.5, INK), disc(-13, 28, 6, INK), disc(-9, -20, 8, WHITE)),
        *eyes(mood, 8.5, -20, 4),
    ]


def _deer(colour: str, mood: Mood | None) -> Parts:
    antler = [
        *[(-7, -6), (-16, -20), (-11, -36), (-15, -37), (-21, -25), (-29, -43), (-33, -41)],
        *[(-27, -24), (-42, -29), (-43, -25), (-21, -17), (-13, -3)],
    ]
    ear = Path(rounded([(-14, 2), (-30, -8), (-46, -2), (-28, 14)]), colour)
    head = Path(rounded(mirrored([(-22, -12), (-25, 16), (-11, 45)])), colour)
    return [*both(Path(antler, CREAM), ear), head], [
        *both(Oval(-31, 1, 6, 3, BLUSH)),
        Oval(0, 32, 12, 11, CREAM),
        *eyes(mood, 11, 12, 4.5),
        Oval(0, 30, 6, 4.5, INK),
    ]


def _dolphin(colour: str, mood: Mood | None) -> Parts:
    body = [
        *[(-34, 30), (-38, -6), (-12, -32), (24, -31), (35, -12), (47, -7), (45, 2), (18, 3)],
        *[(-12, 2), (-24, 30)],
    ]
    outline: list[Path | Oval] = [
        Path([(-18, -20), (-22, -42), (-10, -39), (4, -28)], colour),
        Path([(-2, -2), (-2, 20), (14, 0)], colour),
        Path([(-29, 22), (-43, 40), (-29, 35), (-12, 40)], colour),
        Path(rounded(body), colour),
    ]
    return outline, [
        line([(16, -2), (-2, -3), (-14, 1), (-23, 13)], SKY, 6),
        *side_eye(mood, 20, -17, 4.5),
        line([(25, -7), (31, -4), (41, -4)], INK, 2.5),
    ]


DESIGNS = {
    "penguin": Design(BLUE, _penguin),
    "fish": Design(RED, _fish),
    "turtle": Design(GREEN, _turtle),
    "butterfly": Design(PURPLE, _butterfly),
    "bee": Design(YELLOW, _bee),
    "octopus": Design(PINK, _octopus),
    "duck": Design(YELLOW, _duck),
    "giraffe": Design(YELLOW, _giraffe),
    "hedgehog": Design(BROWN, _hedgehog),
    "dinosaur": Design(TEAL, _dinosaur),
    "ladybird": Design(RED, _ladybird),
    "deer": Design(BROWN, _deer),
    "dolphin": Design(BLUE, _dolphin),
}
