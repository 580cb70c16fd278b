"""A pupil's badge, the QR code, and a dot for each prediction."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import count
from math import ceil
from statistics import quantiles
from typing import NamedTuple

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
from boardwidgets.engine.players import TOKEN_NAMES, TOKENS
from boardwidgets.language import _, gettext
from boardwidgets.mark_book.members import Member
from boardwidgets.phrases import in_figures

PICTURE_COUNT = len(TOKENS)
_USUAL_WIDTH = 560
_HEIGHT = 400
_START = 30
_TOP = 44
_FLOOR = 350
_FOR_WILD_GUESSES = 90  # of the width
_SMALLEST_DOT = 4
_LARGEST_DOT = 12
_DOT = re.compile(r'<ellipse (cx="([^"]+)" cy="([^"]+)" rx="([^"]+)")')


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
        gettext(TOKEN_NAMES[token]),
        Markup(f'<span class="bw-portrait" aria-hidden="true">{drawn}</span>'),
    )


def badge(pupil: Member, is_shared: bool = False) -> Markup:
    if pupil.badge < 0:
        return Markup()
    picture = numbered_picture(pupil.badge % PICTURE_COUNT, is_shared)
    return Markup(
        f'<span class="bw-badge" style="--bw-badge: {pupil.colour}" aria-hidden="true">'
        f"{picture.html}</span>"
    )


@lru_cache(maxsize=8)
def qr_code(link: str) -> Markup:
    return Markup(segno.make_qr(link).svg_inline(omitsize=True, light="#fff", border=3))


def falling_svg(picture: Picture) -> Markup:
    """Name each dot by its place, so that a redraw adds only the new ones, which then drop in."""
    return Markup(_DOT.sub(r'<ellipse id="bw-dot-\2-\3-\4" \1', to_svg(picture)))


def dot_plot(values: Sequence[float], answer: float | None, width: int = _USUAL_WIDTH) -> Picture:
    """A wild guess goes in a column at the side, so that it cannot squash all the others."""
    reach = max(_sensible_top(values), answer or 0, 1)
    tick = nice_step(reach / (width / 80))
    top = tick * ceil(reach / tick)
    span = width - _START - _FOR_WILD_GUESSES
    beyond = width - 38

    def across(value: float) -> float:
        return _START + span * max(value, 0) / top if value <= top else beyond

    shapes: list[Shape] = [
        Path(box(Area(0, 0, width, _HEIGHT), 16), PAPER),
        line([(14, _FLOOR), (width - 14, _FLOOR)], INK, 2),
    ]
    for value in (tick * at for at in range(round(top / tick) + 1)):
        x = _START + span * value / top
        shapes += [
            line([(x, _FLOOR), (x, _FLOOR + 7)], INK, 2),
            Text(x, _FLOOR + 26, in_figures(value, "g"), 20),
        ]
    if max(values) > top:
        # Translators: under the guesses that are too large for a chart's scale.
        shapes.append(Text(beyond, _FLOOR + 26, _("more"), 20))
    if answer is not None:
        x = across(answer)
        exact = _("Exact %(answer)s", answer=in_figures(answer, ".4g"))
        shapes.append(line([(x, _TOP - 6), (x, _FLOOR)], CLASS_COLOUR, 4))
        shapes.append(Text(max(x, 80), 22, exact, 20, CLASS_COLOUR))
    largest = _LARGEST_DOT * width / _USUAL_WIDTH
    return Picture(width, _HEIGHT, [*shapes, *_dots(list(map(across, values)), largest)])


def _dots(places: list[float], radius: float) -> Iterator[Shape]:
    """Each dot is above its own value. A later one moves no other, unless they all must shrink."""
    height = _FLOOR - _TOP
    rows = _rows_for(places, radius)
    while 2 * radius * (max(rows) + 1) > height and radius >= _SMALLEST_DOT:
        radius *= 0.85
        rows = _rows_for(places, radius)
    rise = min(2 * radius, height / (max(rows) + 1))
    for x, row in zip(places, rows, strict=True):
        y = _FLOOR - 2 - radius - row * rise
        yield disc(x, y, radius * 0.95, PREDICTION_COLOUR, PAPER, 0.5)


def _rows_for(places: list[float], radius: float) -> list[int]:
    """Return for each dot the lowest row where it touches no earlier one."""
    rows: list[int] = []
    for x in places:
        earlier = zip(places, rows, strict=False)
        taken = {row for other, row in earlier if abs(x - other) < 2 * radius}
        rows.append(next(row for row in count() if row not in taken))
    return rows


def _sensible_top(values: Sequence[float]) -> float:
    if len(values) < 5:
        return max(values)
    low, middle, high = quantiles(values, method="inclusive")
    return max(each for each in values if each <= max(high + 3 * (high - low), 3 * middle))


@cache
def _face(token: str) -> str:
    return to_svg(portrait(token))


FOR_TEMPLATES = {"badge": partial(badge, is_shared=True), "qr_code": qr_code}
