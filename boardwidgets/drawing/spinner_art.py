"""A spinner: a wheel with a sector for each score, and an arrow. It is drawn 100 across."""

from collections.abc import Sequence
from math import cos, radians, sin

from boardwidgets.digits import written
from boardwidgets.drawing.prompts import TILE_COLOURS
from boardwidgets.drawing.shapes import (
    GOLD,
    INK,
    WHITE,
    Path,
    Picture,
    Point,
    Shape,
    Text,
    arc,
    disc,
    line,
    mixed,
    placed,
)

_RADIUS = 47
_HUB = 20
_UP = -90  # degrees, where the first sector begins
_TURNS = 2  # in one spin
_FRAMES = 14


def at_rest(sectors: Sequence[int]) -> Picture:
    """Return a spinner whose arrow has chosen nothing."""
    return _centred([*_wheel(sectors), *_arrow(_UP)])


def bare_wheel(sectors: Sequence[int]) -> Picture:
    return _centred(_wheel(sectors))


def stopped(sectors: Sequence[int], index: int) -> Picture:
    """Return a spinner that points at a sector. Its hub repeats the score, as sectors are small."""
    bearing = _bearing_of(sectors, index)
    pointer = [*arc(0, 0, _HUB, _HUB, bearing + 40, bearing + 320), _towards(bearing, _HUB + 10)]
    digits = written(sectors[index])
    score = Text(0, 0, digits, min(34, 58 / len(digits)))
    return _centred([*_wheel(sectors, lit=index), Path(pointer, WHITE, INK, 2.5), score])


def spinning(sectors: Sequence[int], index: int, slowness: float) -> list[Picture]:
    """Return the arrow alone, in each frame as it goes round and slows down on to a sector."""
    count = round(_FRAMES * slowness)
    sweep = 360 * _TURNS * min(slowness, 1)
    end = _bearing_of(sectors, index)
    to_go = ((1 - frame / count) ** 2 for frame in range(1, count + 1))
    return [_centred(_arrow(end - sweep * share)) for share in to_go]


def to_cut_out(sectors: Sequence[int]) -> Picture:
    """Return a large wheel with no arrow, and a dot for the point of a pencil."""
    wheel = [shape._replace(width=0.5) for shape in _wheel(sectors, colours=[WHITE])]
    return Picture(400, 400, placed([*wheel, disc(0, 0, 1.2, INK)], 200, 200, 4))


def _bearing_of(sectors: Sequence[int], index: float) -> float:
    """Return the angle of a sector's middle, in degrees clockwise from 3 o'clock."""
    return _UP + 360 * (index + 0.5) / len(sectors)


def _wheel(
    sectors: Sequence[int], lit: int | None = None, colours: Sequence[str] = TILE_COLOURS
) -> list[Shape]:
    """Sectors of one score have one colour, so that its share of the wheel can be seen."""
    scores = sorted(set(sectors))
    slices: list[Shape] = []
    spokes: list[Shape] = []
    numerals: list[Shape] = []
    for index, score in enumerate(sectors):
        start = _bearing_of(sectors, index - 0.5)
        end = _bearing_of(sectors, index + 0.5)
        colour = colours[scores.index(score) % len(colours)]
        if lit is not None:
            colour = GOLD if index == lit else mixed(colour, WHITE, 0.6)
        slices.append(Path([(0, 0), *arc(0, 0, _RADIUS, _RADIUS, start, end)], colour))
        if len(sectors) > 1:
            spokes.append(line([(0, 0), _towards(start, _RADIUS)], INK, 1.4))
        numerals.append(_numeral(sectors, index, is_clear_of_hub=lit is not None))
    return [*slices, *spokes, disc(0, 0, _RADIUS, None, INK, 3.5), *numerals]


def _numeral(sectors: Sequence[int], index: int, is_clear_of_hub: bool) -> Text:
    digits = max(len(str(score)) for score in sectors)
    largest = 18 if is_clear_of_hub else 24
    size = min(largest / max(1, 0.45 * digits), 205 / len(sectors) / max(1, 0.68 * digits))
    reach = _RADIUS - 3 - 0.42 * size * max(1, 0.75 * digits)
    return Text(*_towards(_bearing_of(sectors, index), reach), written(sectors[index]), size)


def _arrow(bearing: float) -> list[Shape]:
    outline = [(-13, -3), (10, -3), (10, -9), (28, 0), (10, 9), (10, 3), (-13, 3)]
    across, down = _towards(bearing, 1)
    turned = [(x * across - y * down, x * down + y * across) for x, y in outline]
    return [Path(turned, INK, WHITE, 1.5), disc(0, 0, 4.5, WHITE, INK, 2)]


def _towards(bearing: float, reach: float) -> Point:
    return reach * cos(radians(bearing)), reach * sin(radians(bearing))


def _centred(shapes: list[Shape]) -> Picture:
    return Picture(100, 100, placed(shapes, 50, 50))
