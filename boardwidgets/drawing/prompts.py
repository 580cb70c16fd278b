"""Small pictures that stand in for words: signs, tiles, a pointing hand, hops and arrows.

Whatever can be touched stands up on a dark lip. Everything else lies flat.
"""

from math import atan2, cos, dist, pi, sin

from boardwidgets.drawing.shapes import (
    GOLD,
    INK,
    PAPER,
    WHITE,
    Area,
    Oval,
    Path,
    Point,
    Shape,
    Text,
    arc,
    between,
    box,
    disc,
    letters_wide,
    line,
    mixed,
    placed,
    star,
)

HOP_COLOUR = "#5b3fd0"
HELP_COLOUR = "#d9480f"
GREEN = "#1f9d55"
TINTS = ("#fff3c4", "#d9f0ff", "#ffe0dc", "#dff5d5")
LIT = "#ffe566"
TILE_COLOURS = ("#ffb45e", "#6fcbff", "#ff9ec0", "#bba4ff", "#5fe0cf", "#ffd95a")
SPENT = "#dedbe6"  # a tile that was tried, and was wrong
_WOOD = "#c98a4b"
_DARK_WOOD = "#7a4a21"
SIGN_EDGE = 26  # from a sign's outside to what is on it


def panel(width: float, height: float) -> list[Shape]:
    """Return a pale ground, on which ink shows in a dark theme too."""
    return [Path(box(Area(2, 2, width - 4, height - 4), 22), PAPER, "#cfc6e8", 3)]


def sign(area: Area, ground: float) -> list[Shape]:
    """Return a wooden sign whose posts reach down to the ground."""
    shapes: list[Shape] = []
    for x in (area.x + 0.16 * area.width, area.x + 0.84 * area.width):
        top = area.y + area.height - 20
        blades = [(-30, 6), (-25, -16), (-13, -2), (-4, -20), (6, -3), (20, -19), (30, 6)]
        shapes.append(Path(box(Area(x - 13, top, 26, ground - top)), _WOOD, _DARK_WOOD, 3))
        shapes += placed([Path(blades, "#3fae4a", "#3fae4a", 4)], x, ground)
    return [
        *shapes,
        Path(box(area.inset(2), 30), _WOOD, _DARK_WOOD, 4),
        Path(box(area.inset(13), 20), PAPER, _DARK_WOOD, 2),
    ]


def plate(area: Area, fill: str = "#f3e9d4") -> list[Shape]:
    """Return a flat ground for a number or its dots."""
    return [Path(box(area.inset(2), 16), fill)]


def tile(area: Area, colour: str, is_lit: bool = False) -> list[Shape]:
    """Return a block to be pressed. What is written on it goes in its `tile_face`."""
    radius = min(0.2 * min(area.width, area.height), 36)
    glow = [Path(box(area, radius), WHITE, WHITE, 18), Path(box(area, radius), GOLD, GOLD, 11)]
    return [
        *(glow if is_lit else ()),
        Path(box(area, radius), mixed(colour, INK, 0.38), INK, 3.5),
        Path(box(tile_face(area).inset(1.5), radius - 1), colour),
    ]


def tile_face(area: Area) -> Area:
    return area._replace(height=area.height - min(0.1 * area.height, 20))


def square(area: Area, number: int) -> list[Shape]:
    return [Path(box(area), TINTS[number % len(TINTS)], INK, 4)]


def numeral(area: Area, number: int | str) -> Text:
    """Return a number as large as fits."""
    text = str(number)
    return Text(
        *area.centre, text, min(0.72 * area.height, 1.45 * area.width / max(2, letters_wide(text)))
    )


def prize(x: float, y: float, radius: float, colour: str = GOLD) -> list[Shape]:
    return [Path(star(x, y, radius), colour, INK, radius / 10)]


def sprout(x: float, y: float, radius: float) -> list[Shape]:
    """Return a seedling, which stands for an answer that was reached with help."""
    blade = [*arc(0, -26, 30, 30, 10, 90), *arc(30, 9, 30, 30, 190, 270)]
    leaves = (
        Path([(side * 1.35 * px, 1.35 * py - 2) for px, py in blade], "#5fd068", INK, 4)
        for side in (1, -1)
    )
    soil = Path(arc(0, 42, 26, 14, 180, 360), _WOOD, INK, 4)
    return placed([line([(0, 34), (0, 2)], INK, 7), *leaves, soil], x, y, radius / 50)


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
    return placed([*_round_button(HOP_COLOUR), horn, *waves], x, y, scale)


def go(x: float, y: float, scale: float, again: bool = False) -> list[Shape]:
    """Return a round button with a mark for "play", or for "again"."""
    play: list[Shape] = [Path([(-14, -23), (25, 0), (-14, 23)], WHITE, WHITE, 5)]
    mark = arrow(arc(0, 2, 22, 22, -10, 285), WHITE, 8, halo=False) if again else play
    return placed([*_round_button(GREEN), *mark], x, y, scale)


def _round_button(colour: str) -> list[Shape]:
    return [
        Oval(0, 3, 50, 52, WHITE),
        Oval(0, 3, 46, 48, mixed(colour, INK, 0.45), INK, 2),
        disc(0, 0, 44.5, colour),
        line(arc(0, 0, 37, 37, 205, 245), WHITE + "80", 4),
    ]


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
