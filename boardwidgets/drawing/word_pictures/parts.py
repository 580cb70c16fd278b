"""What the pictures of words are made of. They have figures and signs, but no words."""

from collections.abc import Container, Sequence

from boardwidgets.drawing import prompts
from boardwidgets.drawing.dice_art import throw_picture
from boardwidgets.drawing.shapes import (
    GOLD,
    INK,
    WHITE,
    Area,
    Path,
    Point,
    Shape,
    Text,
    arc,
    box,
    disc,
    fitted,
    line,
)
from boardwidgets.engine.dice import Die, Throw

WIDTH = 480
HEIGHT = 260
MIDDLE = WIDTH / 2
RED = "#e03131"
BLUE = "#74b9ff"
ACCENT = prompts.HOP_COLOUR
TIMES = "\u00d7"

Shapes = list[Shape]
Drawn = tuple[Shapes, str]  # with a sentence that says what it shows


def sum_below(text: str) -> Text:
    return Text(MIDDLE, 220, text, 36, ACCENT)


def arrow(start: Point, end: Point) -> Shapes:
    return prompts.arrow([start, end], ACCENT, 5, halo=False)


def loop(area: Area) -> Path:
    return Path(box(area, min(area.width, area.height, 52) / 2), prompts.TINTS[3], INK, 3)


def dots(x: float, y: float, count: int, across: int, colour: str = RED, gap: float = 42) -> Shapes:
    """Return rows of dots, of which the first row is centred on a point."""
    left = x - gap * (min(across, count) - 1) / 2
    places = (divmod(at, across) for at in range(count))
    return [disc(left + gap * col, y + gap * row, 0.4 * gap, colour, INK, 2) for row, col in places]


def die(x: float, y: float, score: int, size: float = 70) -> Shapes:
    return fitted(throw_picture(Die(6), Throw(score)), Area(x - size / 2, y - size / 2, size, size))


def dice(scores: Sequence[int], y: float, size: float = 64) -> Shapes:
    left = MIDDLE - (size + 6) * (len(scores) - 1) / 2
    places = enumerate(scores)
    return [shape for at, score in places for shape in die(left + (size + 6) * at, y, score, size)]


def grid(rows: Sequence[Sequence[object]], area: Area, lit: Container[Point] = ()) -> Shapes:
    """Return a table. Each cell that is `lit` is given by its row and its column."""
    width = area.width / len(rows[0])
    height = area.height / len(rows)
    shapes: Shapes = []
    for down, row in enumerate(rows):
        for along, value in enumerate(row):
            cell = Area(area.x + along * width, area.y + down * height, width, height)
            shapes.append(Path(box(cell), GOLD if (down, along) in lit else WHITE, INK, 2))
            if value != "":
                shapes.append(Text(*cell.centre, str(value), 0.52 * min(width, height)))
    return shapes


def cards(values: Sequence[object], y: float, lit: Container[int] = (), size: float = 62) -> Shapes:
    """Return a row of squares, of which those at some places are lit."""
    width = size * len(values)
    area = Area(MIDDLE - width / 2, y - size / 2, width, size)
    return grid([values], area, [(0, at) for at in range(len(values)) if at in lit])


def bars(
    heights: Sequence[float], area: Area, labels: Sequence[object] = (), lit: Container[int] = ()
) -> Shapes:
    step = area.width / len(heights)
    floor = area.y + area.height
    shapes: Shapes = []
    for at, height in enumerate(heights):
        tall = area.height * height / max(heights)
        bar = Area(area.x + step * (at + 0.12), floor - tall, 0.76 * step, tall)
        shapes.append(Path(box(bar), GOLD if at in lit else BLUE, INK, 2))
    for at, label in enumerate(labels):
        shapes.append(Text(area.x + step * (at + 0.5), floor + 20, str(label), 24))
    return [*shapes, line([(area.x, floor), (area.x + area.width, floor)], INK, 3)]


def spinner(x: float, y: float, radius: float, red: int, parts: int) -> Shapes:
    """Return a spinner whose sectors are red or white, which differ without colour too."""
    turn = 360 / parts
    sectors: Shapes = [
        Path(
            [(x, y), *arc(x, y, radius, radius, turn * at - 90, turn * (at + 1) - 90)],
            RED if at < red else WHITE,
            INK,
            2,
        )
        for at in range(parts)
    ]
    tip = x + 0.3 * radius, y - 0.66 * radius
    return [*sectors, *prompts.arrow([(x, y), tip], INK, radius / 18), disc(x, y, radius / 9, INK)]
