"""The colours that an inventor can give a board. They are only decoration, and carry no rule."""

from typing import NamedTuple

from boardwidgets.drawing.layout import FRAME_COLOUR
from boardwidgets.drawing.prompts import TINTS
from boardwidgets.drawing.shapes import INK, PAPER, WHITE, Area, Path, Picture, Shape, box


class Palette(NamedTuple):
    frame: str
    tints: tuple[str, ...]  # of the squares
    lines: str = WHITE  # between the squares
    start: str = PAPER
    ink: str = INK  # of the numerals
    halo: str = WHITE

    def tint(self, column: int, row: int) -> str:
        return self.tints[(column + 2 * row) % len(self.tints)]


PALETTES = {
    "classic": Palette(FRAME_COLOUR, TINTS),
    "sea": Palette("#0b4a73", ("#c2e6fa", "#e2f6fb", "#a9dcf0", "#c9f1ec"), start="#fdf0cd"),
    "forest": Palette("#24502c", ("#cdeab0", "#eef6cd", "#b5e0b4", "#dff0b0"), start="#f6edd2"),
    "sunset": Palette("#7a2a2a", ("#ffd9a8", "#fff0c2", "#ffc7b3", "#ffe3cc")),
    "sweets": Palette("#7c2463", ("#ffd3e8", "#e8dbff", "#fff0f6", "#cff5ec")),
    "night": Palette(
        "#0d1530",
        ("#23386b", "#2d4782", "#1c2d59", "#284f73"),
        lines="#6a80b8",
        start="#2d4782",
        ink=WHITE,
        halo="#0d1530",
    ),
    "space": Palette(
        "#130b24",
        ("#3b2366", "#271a47", "#54286e", "#2f2a63"),
        lines="#8c6fc0",
        start="#3b2366",
        ink="#fff3c4",
        halo="#130b24",
    ),
}


def palette_picture(colours: str) -> Picture:
    """Return a tiny board in these colours."""
    palette = PALETTES[colours]
    shapes: list[Shape] = [Path(box(Area(0, 0, 100, 100), 16), palette.frame)]
    for row in range(3):
        for column in range(3):
            square = Area(11 + 26 * column, 11 + 26 * row, 26, 26)
            shapes.append(Path(box(square), palette.tint(column, row), palette.lines, 1.5))
    return Picture(100, 100, shapes)
