"""Lays a task out for an upright phone: what it asks about is enlarged, above larger cards."""

from collections.abc import Sequence

from boardwidgets.activities.counting.pictures.facts import ABOVE
from boardwidgets.activities.counting.pictures.rows import WIDTH, centred_row
from boardwidgets.drawing import prompts
from boardwidgets.drawing.shapes import Area, Picture, Shape, Text, fitted, placed, span

HEIGHT = 920
AGAIN = Area(310, 50, 380, 380)
_SUBJECT = Area(30, 30, 940, 420)
_CARDS = Area(30, 480, 940, 410)
_GAP = 24


def cards(count: int) -> list[Area]:
    """Return the cards in two rows, which are read from left to right."""
    across = (count + 1) // 2
    width = min((_CARDS.width + _GAP) / across - _GAP, 640)
    height = (_CARDS.height - _GAP) / 2
    return [
        *centred_row(across, _CARDS.y, width, height, _GAP),
        *centred_row(count - across, _CARDS.y + height + _GAP, width, height, _GAP),
    ]


def enlarged(subject: Sequence[Shape]) -> list[Shape]:
    """Return what was drawn above a wide task's cards, as large as will fit above these."""
    left, right = span(subject)
    scale = min(_SUBJECT.height / ABOVE.height, _SUBJECT.width / (right - left))
    x, y = _SUBJECT.centre
    return placed(subject, x - scale * (left + right) / 2, y - scale * ABOVE.centre[1], scale)


def curtain(example: Picture, heading: str) -> Picture:
    shapes = [*prompts.panel(WIDTH, HEIGHT), Text(WIDTH / 2, 56, heading, 56)]
    shapes += fitted(example, Area(30, 100, 940, 540))
    return Picture(WIDTH, HEIGHT, shapes + prompts.go(WIDTH / 2, 778, 2.4))
