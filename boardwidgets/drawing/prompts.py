"""Small pictures that stand in for words: cards, a pointing hand, hops and arrows."""

from math import atan2, cos, dist, pi, sin

from boardwidgets.drawing.shapes import (
    GOLD,
    INK,
    PAPER,
    WHITE,
    Area,
    Path,
    Point,
    Shape,
    Text,
    arc,
    between,
    box,
    disc,
    line,
    placed,
    star,
)

HOP_COLOUR = "#5b3fd0"
HELP_COLOUR = "#d9480f"
GREEN = "#1f9d55"
TINTS = ("#fff3c4", "#d9f0ff", "#ffe0dc", "#dff5d5")
LIT = "#ffe566"


def panel(width: float, height: float) -> list[Shape]:
    """Return a pale ground, on which ink shows in a dark theme too."""
    return [Path(box(Area(2, 2, width - 4, height - 4), 22), PAPER, "#cfc6e8", 3)]


def card(area: Area, lit: bool = False, faded: bool = False) -> list[Shape]:
    fill = LIT if lit else "#ebe7f0" if faded else WHITE
    return [Path(box(area.inset(2), 16), fill, "#b9b2c8" if faded else HOP_COLOUR, 7 if lit else 4)]


def square(area: Area, number: int) -> list[Shape]:
    return [Path(box(area), TINTS[number % len(TINTS)], INK, 4)]


def numeral(area: Area, number: int | str) -> Text:
    """Return a number as large as fits."""
    text = str(number)
    return Text(*area.centre, text, min(0.72 * area.height, 1.45 * area.width / max(2, len(text))))


def prize(x: float, y: float, radius: float, colour: str = GOLD) -> list[Shape]:
    return [Path(star(x, y, radius), colour, INK, radius / 10)]


def hand(x: float, y: float, scale: float = 1) -> list[Shape]:
    """Return a gloved hand whose finger points up at (x, y)."""
    parts = [
        Path(box(Area(-9, 0, 18, 56), 9), WHITE),
        Path(box(Area(-12, 34, 54, 44), 16), WHITE),
        Path([(-26, 42), (-18, 38), (-2, 56), (-6, 72)], WHITE),
    ]
    creases = (line([(across, 37), (across, 48)], INK, 2.5) for across in (9, 20, 31))
    cuff = Path(box(Area(-6, 74, 42, 12), 4), HELP_COLOUR, INK, 3)
    edges = (part._replace(stroke=INK, width=7) for part in parts)
    return placed([*edges, *parts, *creases, cuff], x, y, scale)


def speaker(x: float, y: float, scale: float) -> list[Shape]:
    horn = Path([(-28, -10), (-16, -10), (0, -24), (0, 24), (-16, 10), (-28, 10)], WHITE, WHITE, 3)
    waves = (line(arc(0, 0, reach, reach, -45, 45), WHITE, 5) for reach in (15, 28))
    return placed([disc(0, 0, 50, HOP_COLOUR), horn, *waves], x, y, scale)


def go(x: float, y: float, scale: float, again: bool = False) -> list[Shape]:
    """Return a round button with a sign for "play", or for "again"."""
    play: list[Shape] = [Path([(-14, -23), (25, 0), (-14, 23)], WHITE, WHITE, 5)]
    sign = arrow(arc(0, 2, 24, 24, -10, 285), WHITE, 8, halo=False) if again else play
    return placed([disc(0, 0, 48, GREEN, WHITE, 4), *sign], x, y, scale)


def leaf(x: float, y: float, scale: float) -> list[Shape]:
    spine = [between((-66, 66), (70, -70), step / 16) for step in range(17)]
    bulges = [44 * sin(pi * step / 16) ** 0.8 if step < 16 else 0 for step in range(17)]
    sides = [
        [
            (px + side * bulge, py + side * bulge)
            for (px, py), bulge in zip(spine, bulges, strict=True)
        ]
        for side in (1, -1)
    ]
    blade = Path(sides[0] + sides[1][::-1], "#4cb850", "#1b6b2a", 4)
    stalk = line([(-76, 76), (50, -50)], "#1b6b2a", 4)
    return placed([blade, stalk, Text(0, 0, "?", 84, WHITE, "#1b6b2a", 9)], x, y, scale)


def pointer(x: float, top: float, bottom: float) -> list[Shape]:
    """Return arrows that fan out downwards, to ask "where?"."""
    ends = ([(x + side * 20, top), (x + side * 90, bottom - abs(side) * 10)] for side in (-1, 0, 1))
    return [shape for way in ends for shape in arrow(way, "#b9b2c8", 5, halo=False)]


def hop(start: Point, end: Point, colour: str = HOP_COLOUR, width: float = 5) -> list[Shape]:
    """Return one hop as an arc."""
    lift = min(34, dist(start, end) * 0.4)
    aside = lift if abs(end[0] - start[0]) < 1 else 0  # straight up, the arc must bend sideways
    points = []
    for share in (step / 12 for step in range(13)):
        x, y = between(start, end, share)
        points.append((x + aside * sin(pi * share), y - (lift - aside) * sin(pi * share)))
    return arrow(points, colour, width)


def arrow(points: list[Point], colour: str, width: float, halo: bool = True) -> list[Shape]:
    (x0, y0), (x, y) = points[-2:]
    heading = atan2(y - y0, x - x0)
    corners = ((heading + turn, 2.1 * width) for turn in (0, 2.1, -2.1))
    head = [(x + reach * cos(angle), y + reach * sin(angle)) for angle, reach in corners]
    beneath: list[Shape] = [line(points, WHITE, width + 5), Path(head, WHITE, WHITE, 5)]
    return [*beneath * halo, line(points, colour, width), Path(head, colour, colour, 3)]
