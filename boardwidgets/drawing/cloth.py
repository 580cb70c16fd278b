"""The colours and ornament of a dyed cotton board."""

from math import cos, sin, tau

from boardwidgets.drawing.shapes import Area, Path, Shape, box, disc

CREAM = "#f9edcf"
MADDER = "#9c2a1e"
SAFFRON = "#f0ad2c"
INDIGO = "#27356b"
LEAF = "#5f8f45"


def flower(x: float, y: float, radius: float, petals: str, heart: str) -> list[Shape]:
    angles = (tau * petal / 6 for petal in range(6))
    reach = 0.62 * radius
    ring = [
        disc(x + reach * cos(angle), y + reach * sin(angle), 0.36 * radius, petals)
        for angle in angles
    ]
    return [*ring, disc(x, y, 0.34 * radius, heart)]


def border(width: float, height: float, thickness: float) -> list[Shape]:
    """Return the whole cloth, with a band of flowers and leaves round its edge."""
    whole = Area(0, 0, width, height)
    radius = 0.33 * thickness
    shapes: list[Shape] = [Path(box(whole, 10), MADDER)]
    corners = box(whole.inset(thickness / 2))
    for (x0, y0), (x1, y1) in zip(corners, [*corners[1:], corners[0]], strict=True):
        count = 2 * round((abs(x1 - x0) + abs(y1 - y0)) / (2.6 * thickness))
        for step in range(count):
            x = x0 + (x1 - x0) * step / count
            y = y0 + (y1 - y0) * step / count
            leaf = [
                (x - radius * 0.6, y),
                (x, y - radius * 0.6),
                (x + radius * 0.6, y),
                (x, y + radius * 0.6),
            ]
            shapes += [Path(leaf, SAFFRON)] if step % 2 else flower(x, y, radius, CREAM, SAFFRON)
    return shapes
