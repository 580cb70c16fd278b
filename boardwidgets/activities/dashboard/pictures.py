"""A pupil's badge, the QR code, and a dot for each prediction."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil, sqrt
from statistics import quantiles

import segno
from markupsafe import Markup

from boardwidgets.analysis.histograms import CLASS_COLOUR, PREDICTION_COLOUR
from boardwidgets.drawing.animals import portrait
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
from boardwidgets.room.register import Member

_WIDTH, _HEIGHT = 560, 320
_PLOT = Area(34, 44, 492, 226)
_COLUMNS, _LARGEST_DOT = 25, 11


def badge(pupil: Member, is_shared: bool = False) -> Markup:
    """A shared one is small to send, but needs `animals()` on its page."""
    if pupil.badge < 0:
        return Markup()
    picture = f'<svg><use href="#bw-{pupil.animal}"/></svg>' if is_shared else _face(pupil.animal)
    return Markup(
        f'<span class="bw-badge" style="--bw-badge: {pupil.colour}" aria-hidden="true">'
        f'<span class="bw-portrait">{picture}</span></span>'
    )


def animals() -> str:
    faces = (_face(each).replace("<svg", f'<svg id="bw-{each}"', 1) for each in TOKENS)
    return f'<svg width="0" height="0" aria-hidden="true"><defs>{"".join(faces)}</defs></svg>'


@lru_cache(maxsize=8)
def qr_code(link: str) -> Markup:
    return Markup(segno.make_qr(link).svg_inline(omitsize=True, light="#fff", border=3))


def dot_plot(values: Sequence[float], answer: float | None) -> Picture:
    """A wild guess goes in the last column, so that it cannot squash all the others."""
    reach = max(_sensible_top(values), answer or 0, 1)
    step = max(nice_step(reach / _COLUMNS), 1 if all(each % 1 == 0 for each in values) else 0)
    last = max(6, ceil(reach / step)) + 1
    columns = Counter(min(last, max(0, round(each / step))) for each in values)
    gap, floor = _PLOT.width / last, _PLOT.y + _PLOT.height
    shapes: list[Shape] = [
        Path(box(Area(0, 0, _WIDTH, _HEIGHT), 16), PAPER),
        line([(_PLOT.x - 16, floor), (_PLOT.x + _PLOT.width + 16, floor)], INK, 2),
    ]
    every = max(1, round(nice_step(last * step / 8) / step))
    for at in range(0, last - (every - 1) * (last in columns) + (last not in columns), every):
        shapes.append(Text(_PLOT.x + at * gap, floor + 24, f"{at * step:,g}", 20))
    if last in columns:
        shapes.append(Text(_PLOT.x + last * gap, floor + 24, "more", 20))
    if answer is not None:
        x = _PLOT.x + answer / step * gap
        shapes.append(line([(x, _PLOT.y - 6), (x, floor)], CLASS_COLOUR, 4))
        shapes.append(
            Text(min(max(x, 80), _WIDTH - 80), 22, f"Exact {answer:,.4g}", 20, CLASS_COLOUR)
        )
    return Picture(_WIDTH, _HEIGHT, [*shapes, *_stacks(columns, gap, floor)])


def _stacks(columns: Counter[int], gap: float, floor: float) -> Iterator[Shape]:
    tallest = max(columns.values())
    across = ceil(sqrt(tallest * min(gap, 2 * _LARGEST_DOT) / _PLOT.height / 1.5))
    radius = min(_LARGEST_DOT, gap / across / 2, _PLOT.height / ceil(tallest / across) / 2)
    for at, count in columns.items():
        for row, place in (divmod(each, across) for each in range(count)):
            x = _PLOT.x + at * gap + (2 * place + 1 - min(across, count)) * radius
            yield disc(x, floor - 2 - (2 * row + 1) * radius, radius * 0.92, PREDICTION_COLOUR)


def _sensible_top(values: Sequence[float]) -> float:
    if len(values) < 5:
        return max(values)
    low, middle, high = quantiles(values, method="inclusive")
    return max(each for each in values if each <= max(high + 3 * (high - low), 3 * middle))


@lru_cache(maxsize=32)
def _face(animal: str) -> str:
    return to_svg(portrait(animal))
