"""Puts the numerals of a finished picture into the digits that the page's boards show."""

from boardwidgets.digits import USUAL_DIGITS, current_digits, written
from boardwidgets.drawing.shapes import Picture, Text


def in_page_digits(picture: Picture) -> Picture:
    if current_digits() == USUAL_DIGITS:
        return picture
    shapes = [
        shape._replace(text=written(shape.text)) if isinstance(shape, Text) else shape
        for shape in picture.shapes
    ]
    return picture._replace(shapes=shapes)
