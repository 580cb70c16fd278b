"""Pictures of words about data."""

from collections.abc import Callable
from random import Random

from boardwidgets.drawing import quantities
from boardwidgets.drawing.shapes import INK, WHITE, Area, Path, Text, box, fitted, line
from boardwidgets.drawing.word_pictures.parts import (
    ACCENT,
    BLUE,
    MIDDLE,
    RED,
    Drawn,
    Shapes,
    arrow,
    bars,
    cards,
    dots,
    grid,
    loop,
    spinner,
    sum_below,
)
from boardwidgets.language import _

_SPINS = RED, WHITE, WHITE, RED, WHITE, RED, WHITE, WHITE, RED, WHITE
_GREY = "#a9a5b8"
_CHART = Area(50, 35, 380, 170)
_HUMP = 1, 3, 9, 16, 22, 16, 9, 3, 1  # of which the last two are 5%


def _spins() -> Shapes:
    return [
        shape for at, colour in enumerate(_SPINS) for shape in dots(51 + 42 * at, 85, 1, 1, colour)
    ]


def _frequency() -> Drawn:
    shapes = [*_spins(), *dots(190, 185, 1, 1, gap=60), Text(280, 185, "4", 64, ACCENT)]
    return shapes, _("Red came up 4 times. Its frequency is 4.")


def _relative_frequency() -> Drawn:
    shapes = [*_spins(), *dots(105, 185, 1, 1, gap=60), Text(280, 185, "4/10 = 0.4", 48, ACCENT)]
    return shapes, _("Red came up 4 times out of 10.")


def _two_way_table() -> Drawn:
    shapes = grid([["", "", ""], ["", 3, 5], ["", 4, 2]], Area(90, 25, 300, 210))
    shapes += [*dots(240, 60, 1, 1, gap=54), *dots(340, 60, 1, 1, WHITE, 54)]
    shapes += [*dots(140, 130, 1, 1, _GREY, 54), Path(box(Area(120, 180, 40, 40)), _GREY, INK, 2)]
    return shapes, _("Things are counted by colour and by shape, in one table.")


def _estimate() -> Drawn:
    shapes = fitted(quantities.scattered(19, Random(1)), Area(30, 22, 420, 160))
    return [*shapes, sum_below("\u2248 20")], _("There are about 20 dots.")


def _sample() -> Drawn:
    shapes = [loop(Area(204, 146, 108, 72)), *dots(168, 56, 40, 8, BLUE, 36)]
    shapes += [*arrow((318, 182), (340, 182)), *dots(415, 164, 6, 3, BLUE, 34)]
    return shapes, _("A few are picked, to find out about all of them.")


def _towers(heights: list[int], left: float) -> Shapes:
    return [
        Path(box(Area(left + 48 * at, 158 - 27 * level, 36, 27)), BLUE, INK, 2)
        for at, height in enumerate(heights)
        for level in range(height)
    ]


def _mean() -> Drawn:
    shapes = [*_towers([1, 2, 6], 45), *arrow((205, 145), (255, 145)), *_towers([3, 3, 3], 305)]
    shapes.append(sum_below("(1 + 2 + 6) \u00f7 3 = 3"))
    return shapes, _("Towers of 1, 2 and 6 are shared out equally. The mean is 3.")


def _median() -> Drawn:
    shapes = [*cards([1, 2, 6, 8, 9], 105, [2], 80), *arrow((80, 190), (195, 190))]
    shapes += arrow((400, 190), (285, 190))
    return shapes, _("In order: 1, 2, 6, 8, 9. The median is the middle one, 6.")


def _mode() -> Drawn:
    shapes = cards([1, 2, 2, 2, 5, 8], 130, [1, 2, 3], 70)
    return shapes, _("In 1, 2, 2, 2, 5, 8, the mode is the commonest, 2.")


def _range() -> Drawn:
    shapes = [*cards([2, 3, 5, 8, 9], 80, [0, 4], 80), sum_below("9 \u2212 2 = 7")]
    shapes += [*arrow((MIDDLE, 155), (100, 155)), *arrow((MIDDLE, 155), (380, 155))]
    return shapes, _("The range is the greatest, 9, less the least, 2.")


def _distribution() -> Drawn:
    return bars(_HUMP, _CHART, range(1, 10)), _("Bars show how often each value comes up.")


def _bar_chart() -> Drawn:
    shapes = [
        *bars([3, 5, 2, 4], Area(90, 35, 340, 170), "ABCD"),
        line([(90, 25), (90, 205)], INK, 3),
    ]
    shapes += [Text(70, 205 - 34 * count, str(count), 22) for count in range(6)]
    return shapes, _("A taller bar stands for a greater number.")


def _hypothesis() -> Drawn:
    shapes = [*spinner(115, 130, 85, 1, 2), Text(335, 130, "p = \u00bd ?", 54, ACCENT)]
    return shapes, _("A claim to be tested, such as that this spinner is fair.")


def _significance_level() -> Drawn:
    cut = line([(345, 60), (345, 205)], ACCENT, 4)
    shapes = [*bars(_HUMP, _CHART, lit=[7, 8]), cut, Text(395, 125, "5%", 36, ACCENT)]
    return shapes, _("A result in the rarest 5%% counts against the claim.")


PICTURES: dict[str, Callable[[], Drawn]] = {
    "frequency": _frequency,
    "relative frequency": _relative_frequency,
    "two-way table": _two_way_table,
    "estimate": _estimate,
    "sample": _sample,
    "mean": _mean,
    "median": _median,
    "mode": _mode,
    "range": _range,
    "distribution": _distribution,
    "bar chart": _bar_chart,
    "hypothesis": _hypothesis,
    "significance level": _significance_level,
}
