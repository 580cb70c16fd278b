"""Where tokens stand once they are home, large enough to count."""

from boardwidgets.drawing.layout import pack, square_at
from boardwidgets.drawing.shapes import GOLD, INK, Area, Path, Shape, box, star


def shelf(area: Area, places: int) -> list[Shape]:
    stars = (
        Path(star(x, y + 4, 0.36 * size), "#ffe9a0", "#b98600", 4)
        for x, y, size in pack(area, places)
    )
    return [Path(box(area.inset(-6), 30), GOLD, INK, 5), *stars]


def place_on_shelf(area: Area, places: int, token: int) -> Area:
    x, y, size = pack(area, places)[token]
    return square_at((x, y), size)
