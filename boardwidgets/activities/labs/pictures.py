"""Dice as they have fallen, and a board coloured by the chance of being on each square."""

from collections.abc import Mapping

from markupsafe import Markup

from boardwidgets.analysis.histograms import PREDICTION_COLOUR
from boardwidgets.drawing.dice_art import throw_picture
from boardwidgets.drawing.numbered_layout import NumberedLayout
from boardwidgets.drawing.shapes import WHITE, Path, Shape, Text, box, mixed
from boardwidgets.drawing.svg import to_svg
from boardwidgets.engine.dice import AnyDie, Throw

_COLD = "#efede8"
_WARM = "#ffe9a8"
_HOT = "#f2571d"


def dice_svg(die: AnyDie, throw: Throw | None = None) -> Markup:
    """With no throw, the faces are only for show."""
    luck = (0.37 * piece % 1 for piece in range(2, 2 + die.pieces))
    return Markup(to_svg(throw_picture(die, throw or die.throw(luck.__next__))))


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
    return layout.writing() + shapes
