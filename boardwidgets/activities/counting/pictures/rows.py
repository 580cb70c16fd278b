"""Spaces tiles across a task's picture, and puts small pictures together."""

from collections.abc import Sequence

from boardwidgets.drawing.shapes import Area, Picture, Shape, placed

WIDTH = 1000
_GAP = 12


def centred_row(count: int, top: float, width: float, height: float, gap: float) -> list[Area]:
    left = (WIDTH - count * (width + gap) + gap) / 2
    return [Area(left + place * (width + gap), top, width, height) for place in range(count)]


def in_a_row(pictures: Sequence[Picture]) -> Picture:
    height = max(each.height for each in pictures)
    shapes: list[Shape] = []
    x = 0.0
    for each in pictures:
        shapes += placed(each.shapes, x, (height - each.height) / 2)
        x += each.width + _GAP
    return Picture(x - _GAP, height, shapes)


def in_a_column(pictures: Sequence[Picture]) -> Picture:
    width = max(each.width for each in pictures)
    shapes: list[Shape] = []
    y = 0.0
    for each in pictures:
        shapes += placed(each.shapes, (width - each.width) / 2, y)
        y += each.height + _GAP
    return Picture(width, y - _GAP, shapes)


def scale_to_fit(picture: Picture, room: Area) -> float:
    return min(room.width / picture.width, room.height / picture.height)


def arranged(pictures: Sequence[Picture], room: Area) -> Picture:
    """Return pictures in a row or in a column, whichever lets them be larger in this room."""
    return max(in_a_row(pictures), in_a_column(pictures), key=lambda it: scale_to_fit(it, room))
