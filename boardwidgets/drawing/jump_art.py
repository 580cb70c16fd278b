"""One snake, or one ladder, between two points. A snake's looks go by its square's number."""

from math import dist, pi, sin

from boardwidgets.drawing.shapes import (
    INK,
    PAPER,
    Oval,
    Path,
    Point,
    Shape,
    arc,
    between,
    disc,
    line,
    mixed,
    placed,
)

_SKINS = ("#2fa866", "#d9489a", "#ef7d22", "#7a5fdc", "#15a3b8", "#e04545", "#86b014")
_WOOD = "#e2a95b"
_DARK_WOOD = "#6d4118"


def snake_curve(head: Point, tail: Point, number: int) -> list[Point]:
    """Return the snake's spine. Odd and even numbers bend opposite ways."""
    length = dist(head, tail)
    bends = max(2, round(length / 125))
    sway = min(24, length / 7) * (1 if number % 2 else -1)
    steps = min(bends * 12, 240)
    across = _across(head, tail)
    return [
        _aside(between(head, tail, step / steps), across, sway * sin(bends * pi * step / steps))
        for step in range(steps + 1)
    ]


def _outline(spine: list[Point], widest: float) -> tuple[list[Point], list[float]]:
    """Return the edge of a body that tapers to its tail, and its girth all along."""
    last = len(spine) - 1
    girths = [1.2 + widest * (1 - (step / last) ** 2.4) for step in range(last + 1)]
    ways = [
        _across(spine[max(0, step - 1)], spine[min(last, step + 1)]) for step in range(last + 1)
    ]
    left, right = (
        [_aside(at, way, side * girth) for at, way, girth in zip(spine, ways, girths, strict=True)]
        for side in (1, -1)
    )
    return left + right[::-1], girths


def slender_snake(spine: list[Point], skin: str, dark: str) -> list[Shape]:
    x, y = spine[0]
    eyes = (disc(x + side, y - 2, 3.2, INK) for side in (-6, 6))
    tongue = line([(x, y + 8), (x, y + 17), (x - 4, y + 22), (x, y + 17), (x + 4, y + 22)], INK, 2)
    return [
        Path(_outline(spine, 3.6)[0], skin, skin, 1.5),
        tongue,
        Oval(x, y, 17, 13, skin, dark, 3),
        *eyes,
    ]


def slender_ladder(foot: Point, top: Point, colour: str) -> list[Shape]:
    shapes: list[Shape] = [
        line(piece, colour, 2.4) for part in _timbers(foot, top, 6) for piece in part
    ]
    return [*shapes, disc(*foot, 8, "#3f7a2a", "#3f7a2a", 2), disc(*top, 6, PAPER, "#3f7a2a", 3)]


def snake_body(spine: list[Point], number: int) -> list[Shape]:
    skin, edge = colours(number)
    (outline, girths) = _outline(spine, 11)
    last = len(spine) - 1
    marks = [
        disc(*spine[step], girths[step] * 0.42, mixed(skin, "#fff6b0", 0.8))
        for step in range(3, last - 1, 2 if dist(spine[0], spine[-1]) > 200 else 3)
    ]
    return [Path(outline, skin, edge, 2.5), *marks]


def snake_face(head: Point, number: int) -> list[Shape]:
    skin, edge = colours(number)
    face: list[Shape] = [
        line([(0, 12), (0, 27), (-6, 34), (0, 27), (6, 34)], "#d81e3f", 3.6),
        Oval(0, 0, 25, 18, skin, edge, 2.5),
        # Yellow slit eyes, so that nobody takes a green snake for the frog.
        *(disc(x, -6, 7.5, "#ffec6e", edge, 2) for x in (-11, 11)),
        *(Oval(x, -6, 2.4, 5.6, INK) for x in (-11, 11)),
        line(arc(0, 3, 14, 8, 20, 160), INK, 2.6),
    ]
    return placed(face, *head, 0.92)


def _timbers(foot: Point, top: Point, half: float) -> tuple[list[list[Point]], list[list[Point]]]:
    """Return a ladder's rungs and its rails."""
    across = _across(foot, top)
    count = max(3, round(dist(foot, top) / 30))
    middles = (between(foot, top, (rung + 0.5) / count) for rung in range(count))
    rungs = [[_aside(middle, across, side) for side in (-half, half)] for middle in middles]
    return rungs, [[_aside(end, across, side) for end in (foot, top)] for side in (-half, half)]


def ladder(foot: Point, top: Point) -> list[Shape]:
    rungs, rails = _timbers(foot, top, 14)
    return [
        line(piece, colour, width)
        for pieces, thickness in ((rungs, 4), (rails, 5))
        for colour, width in ((_DARK_WOOD, thickness + 3.5), (_WOOD, thickness))
        for piece in pieces
    ]


def colours(number: int) -> tuple[str, str]:
    skin = _SKINS[number % len(_SKINS)]
    return skin, mixed(skin, INK, 0.6)


def _across(start: Point, end: Point) -> Point:
    """Return a unit step at right angles to a line."""
    length = dist(start, end)
    return (start[1] - end[1]) / length, (end[0] - start[0]) / length


def _aside(point: Point, way: Point, distance: float) -> Point:
    return point[0] + way[0] * distance, point[1] + way[1] * distance
