"""The three shapes that every picture is made of. Colours are "#rrggbb" or "#rrggbbaa"."""

import unicodedata
from collections.abc import Iterable, Sequence
from math import cos, pi, sin
from typing import NamedTuple

from boardwidgets import bidi

Point = tuple[float, float]

INK = "#26203a"
WHITE = "#ffffff"
PAPER = "#fffaf0"
GOLD = "#ffc61a"
FONT = "'Trebuchet MS', 'Liberation Sans', Arial, sans-serif"


class Path(NamedTuple):
    """Straight pieces through some points; closed when it is filled."""

    points: Sequence[Point]
    fill: str | None = None
    stroke: str | None = None
    width: float = 0


class Oval(NamedTuple):
    x: float
    y: float
    rx: float
    ry: float
    fill: str | None = None
    stroke: str | None = None
    width: float = 0


class Text(NamedTuple):
    """Bold words centred on a point; the stroke is a halo behind them."""

    x: float
    y: float
    text: str
    size: float
    fill: str = INK
    stroke: str | None = None
    width: float = 0
    from_left: bool = False  # begin at the point instead

    @property
    def painted(self) -> str:
        """A picture runs left to right, but Arabic words in it do not."""
        return bidi.isolated(self.text) if bidi.has_right_to_left(self.text) else self.text


Shape = Path | Oval | Text


class Picture(NamedTuple):
    width: float
    height: float
    shapes: Sequence[Shape]


class Area(NamedTuple):
    """A rectangle, from its top left corner."""

    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> "Area":
        return Area(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] - self.x <= self.width and 0 <= point[1] - self.y <= self.height


def disc(
    x: float, y: float, r: float, fill: str | None, stroke: str | None = None, width: float = 0
) -> Oval:
    return Oval(x, y, r, r, fill, stroke, width)


def line(points: Sequence[Point], colour: str, width: float) -> Path:
    return Path(points, None, colour, width)


def arc(x: float, y: float, rx: float, ry: float, start: float, end: float) -> list[Point]:
    """Return points along an oval, clockwise from 3 o'clock, between two angles in degrees."""
    steps = max(2, round(abs(end - start) / 15))
    angles = ((start + (end - start) * step / steps) * pi / 180 for step in range(steps + 1))
    return [(x + rx * cos(angle), y + ry * sin(angle)) for angle in angles]


def box(area: Area, radius: float = 0) -> list[Point]:
    """Return the outline of a rectangle with rounded corners."""
    x, y, width, height = area.inset(radius)
    corners = [(x + width, y + height), (x, y + height), (x, y), (x + width, y)]
    if not radius:
        return corners
    return [
        point
        for quarter, corner in enumerate(corners)
        for point in arc(*corner, radius, radius, quarter * 90, quarter * 90 + 90)
    ]


def star(x: float, y: float, radius: float, tips: int = 5, waist: float = 0.48) -> list[Point]:
    reaches = (radius * (waist if step % 2 else 1) for step in range(2 * tips))
    return [
        (x + reach * sin(step * pi / tips), y - reach * cos(step * pi / tips))
        for step, reach in enumerate(reaches)
    ]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def placed(shapes: Iterable[Shape], x: float, y: float, scale: float = 1) -> list[Shape]:
    """Return shapes drawn about (0, 0), resized and moved to (x, y)."""

    def place(shape: Shape) -> Shape:
        width = shape.width * scale
        if isinstance(shape, Path):
            points = [(x + px * scale, y + py * scale) for px, py in shape.points]
            return shape._replace(points=points, width=width)
        shape = shape._replace(x=x + shape.x * scale, y=y + shape.y * scale, width=width)
        if isinstance(shape, Oval):
            return shape._replace(rx=shape.rx * scale, ry=shape.ry * scale)
        return shape._replace(size=shape.size * scale)

    return [place(shape) for shape in shapes]


def fitted(picture: Picture, area: Area) -> list[Shape]:
    """Return a picture's shapes in the middle of an area, as large as they can be."""
    scale = min(area.width / picture.width, area.height / picture.height)
    x, y = area.centre
    return placed(
        picture.shapes, x - picture.width * scale / 2, y - picture.height * scale / 2, scale
    )


def span(shapes: Iterable[Shape]) -> tuple[float, float]:
    """Return how far left and right some shapes reach. The width of words is an estimate."""

    def edges(shape: Shape) -> Iterable[float]:
        if isinstance(shape, Path):
            return (x for x, _ in shape.points)
        if isinstance(shape, Oval):
            return shape.x - shape.rx, shape.x + shape.rx
        width = 0.56 * shape.size * letters_wide(shape.text)
        left = shape.x if shape.from_left else shape.x - width / 2
        return left, left + width

    across = [x for shape in shapes for x in edges(shape)]
    return min(across), max(across)


def mixed(colour: str, other: str, share: float) -> str:
    """Return a colour part of the way to another."""
    pairs = zip(bytes.fromhex(colour[1:7]), bytes.fromhex(other[1:7]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def letters_wide(text: str) -> int:
    """Return how many letters wide some words are. Marks above or below a letter take no room."""
    if text.isascii():
        return len(text)
    return sum(unicodedata.category(each) not in ("Mn", "Cf") for each in text)


def cut_short(text: str, letters: int) -> str:
    if letters_wide(text) <= letters:
        return text
    text = bidi.unmarked(text)
    ends = (end for end in range(len(text)) if letters_wide(text[:end]) < letters)
    # A vowel sign stays with its letter.
    whole = (end for end in ends if not unicodedata.category(text[end]).startswith("M"))
    return text[: max(whole, default=0)] + "…"
