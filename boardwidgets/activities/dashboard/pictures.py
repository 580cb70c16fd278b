"""A pupil's badge, the QR code, and a dot for each prediction."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from math import ceil
from statistics import quantiles
from typing import NamedTuple

import segno
from markupsafe import Markup

from boardwidgets.analysis.histograms import CLASS_COLOUR, PREDICTION_COLOUR
from boardwidgets.drawing.animals import portrait, symbol
from boardwidgets.drawing.charts import nice_step
from boardwidgets.drawing.shapes import (
    INK,
    PAPER,
    Area,
    Path,
    Picture,
    Shape,
    Text,
    box,
    disc,
    line,
)
from boardwidgets.drawing.svg import to_svg
from boardwidgets.engine.players import TOKENS
from boardwidgets.mark_book.members import Member

PICTURE_COUNT = len(TOKENS)
_WIDTH = 560
_HEIGHT = 400
_PLOT = Area(30, 44, 440, 306)
_BEYOND = 522  # where the wild guesses go
_SMALLEST_DOT = 4
_LARGEST_DOT = 12


class NamedPicture(NamedTuple):
    name: str  # as it is spoken
    html: Markup  # which screen readers pass over, so give its control the name


def numbered_picture(number: int, is_shared: bool = False) -> NamedPicture:
    """Return the picture of the pupil with this badge, from 0 to `PICTURE_COUNT` - 1.

    A shared one is small to send, but needs `animals()` on its page.
    """
    token = TOKENS[number]
    drawn = f'<svg><use href="#bw-{token}"/></svg>' if is_shared else _face(token)
    return NamedPicture(
        token, Markup(f'<span class="bw-portrait" aria-hidden="true">{drawn}</span>')
    )


def badge(pupil: Member, is_shared: bool = False) -> Markup:
    if pupil.badge < 0:
        return Markup()
    picture = numbered_picture(pupil.badge % PICTURE_COUNT, is_shared)
    return Markup(
        f'<span class="bw-badge" style="--bw-badge: {pupil.colour}" aria-hidden="true">'
        f"{picture.html}</span>"
    )


def animals() -> str:
    return f'<svg width="0" height="0" aria-hidden="true">{"".join(map(symbol, TOKENS))}</svg>'


@lru_cache(maxsize=8)
def qr_code(link: str) -> Markup:
    return Markup(segno.make_qr(link).svg_inline(omitsize=True, light="#fff", border=3))


def dot_plot(values: Sequence[float], answer: float | None) -> Picture:
    """A wild guess goes in a column at the side, so that it cannot squash all the others."""
    reach = max(_sensible_top(values), answer or 0, 1)
    tick = nice_step(reach / 7)
    top = tick * ceil(reach / tick)
    floor = _PLOT.y + _PLOT.height

    def across(value: float) -> float:
        return _PLOT.x + _PLOT.width * max(value, 0) / top if value <= top else _BEYOND

    shapes: list[Shape] = [
        Path(box(Area(0, 0, _WIDTH, _HEIGHT), 16), PAPER),
        line([(14, floor), (_WIDTH - 14, floor)], INK, 2),
    ]
    for value in (tick * at for at in range(round(top / tick) + 1)):
        x = _PLOT.x + _PLOT.width * value / top
        shapes += [
            line([(x, floor), (x, floor + 7)], INK, 2),
            Text(x, floor + 26, f"{value:,g}", 20),
        ]
    if max(values) > top:
        shapes.append(Text(_BEYOND, floor + 26, "more", 20))
    if answer is not None:
        x = across(answer)
        shapes.append(line([(x, _PLOT.y - 6), (x, floor)], CLASS_COLOUR, 4))
        shapes.append(Text(max(x, 80), 22, f"Exact {answer:,.4g}", 20, CLASS_COLOUR))
    return Picture(_WIDTH, _HEIGHT, [*shapes, *_dots(sorted(map(across, values)), floor)])


def _dots(places: list[float], floor: float) -> Iterator[Shape]:
    """Each dot is above its own value, in the lowest row where it touches no other."""
    radius = float(_LARGEST_DOT)
    while True:
        ends: list[float] = []  # the last dot in each row
        rows = []
        for x in places:
            row = next((at for at, end in enumerate(ends) if x - end >= 2 * radius), len(ends))
            ends[row : row + 1] = [x]
            rows.append(row)
        if 2 * radius * len(ends) <= _PLOT.height or radius < _SMALLEST_DOT:
            break
        radius *= 0.85
    rise = min(2 * radius, _PLOT.height / len(ends))
    for x, row in zip(places, rows, strict=True):
        yield disc(x, floor - 2 - radius - row * rise, radius * 0.95, PREDICTION_COLOUR, PAPER, 0.5)


def _sensible_top(values: Sequence[float]) -> float:
    if len(values) < 5:
        return max(values)
    low, middle, high = quantiles(values, method="inclusive")
    return max(each for each in values if each <= max(high + 3 * (high - low), 3 * middle))


@cache
def _face(token: str) -> str:
    return to_svg(portrait(token))
