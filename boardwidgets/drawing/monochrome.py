"""Any picture as a line drawing that photocopies well and spares the toner."""

from boardwidgets.drawing.shapes import INK, WHITE, Picture, Shape, Text, mixed

BLACK = "#000000"


def monochrome(picture: Picture) -> Picture:
    return picture._replace(shapes=[_in_outline(shape) for shape in picture.shapes])


def _in_outline(shape: Shape) -> Shape:
    if isinstance(shape, Text):
        return shape._replace(fill=BLACK, stroke=shape.stroke and WHITE)
    if shape.fill:
        return shape._replace(fill=_grey(shape.fill), stroke=shape.stroke and BLACK)
    # A pale line is the inside of a ladder's rail, unless it is a white arrow.
    pale = shape.stroke != WHITE and _lightness(str(shape.stroke)) > 0.68
    return shape._replace(stroke=WHITE if pale else BLACK)


def _grey(colour: str) -> str:
    if colour == INK:
        return BLACK
    lightness = _lightness(colour)
    # The dark frame goes white too: it is the largest area, and carries no meaning.
    return mixed(WHITE, BLACK, 0.14) if 0.3 < lightness < 0.8 else WHITE


def _lightness(colour: str) -> float:
    red, green, blue = bytes.fromhex(colour[1:7])
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255
