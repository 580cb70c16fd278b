"""A board coloured by the chance of being on each square."""

from collections.abc import Mapping

from boardwidgets.analysis.histograms import PREDICTION_COLOUR
from boardwidgets.drawing.numbered_layout import NumberedLayout
from boardwidgets.drawing.shapes import WHITE, Path, Shape, Text, box, mixed

_COLD = "#efede8"
_WARM = "#ffe9a8"
_HOT = "#f2571d"


def heat_ground(layout: NumberedLayout, chances: Mapping[int, float]) -> list[Shape]:
    hottest = max(chances.values(), default=1)

    def tint(square: int) -> str:
        chance = chances.get(square, 0)
        return mixed(_WARM, _HOT, chance / hottest) if chance else _COLD

    return layout.ground(tint)


def heat_writing(
    layout: NumberedLayout, chances: Mapping[int, float], guess: int | None
) -> list[Shape]:
    """Return each square's percentage, so that nothing depends on colour, and the prediction."""
    shapes: list[Shape] = []
    if guess:
        shapes.append(Path(box(layout.cell(guess), 8) * 2, None, PREDICTION_COLOUR, 11))
    for square, chance in chances.items():
        if chance:
            figure = f"{chance:.0%}" if chance >= 0.005 else "<1%"
            size = 33 if chance >= 0.005 else 22
            shapes.append(
                Text(*layout.area(0, 0, square).centre, figure, size, "#7a1500", WHITE, 7)
            )
    return shapes + layout.writing()
