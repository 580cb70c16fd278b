"""Spaces cards and squares across a task's picture, whether it is wide or upright."""

from boardwidgets.drawing.shapes import Area

WIDTH = 1000


def centred_row(count: int, top: float, width: float, height: float, gap: float) -> list[Area]:
    left = (WIDTH - count * (width + gap) + gap) / 2
    return [Area(left + place * (width + gap), top, width, height) for place in range(count)]
