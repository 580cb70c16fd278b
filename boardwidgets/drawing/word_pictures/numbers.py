"""Pictures of words about numbers and sums."""

from collections.abc import Callable

from boardwidgets.drawing import quantities
from boardwidgets.drawing.number_line import NumberLine
from boardwidgets.drawing.shapes import GOLD, INK, WHITE, Area, Text, disc, fitted, line
from boardwidgets.drawing.word_pictures.parts import (
    ACCENT,
    BLUE,
    MIDDLE,
    TIMES,
    Drawn,
    Shapes,
    arrow,
    cards,
    dice,
    dots,
    grid,
    loop,
    sum_below,
)
from boardwidgets.language import _


def _number() -> Drawn:
    shapes = [
        *dots(140, 108, 7, 4, gap=48),
        *arrow((260, 130), (320, 130)),
        Text(385, 130, "7", 110),
    ]
    return shapes, _("Seven dots. The number says how many.")


def _numeral() -> Drawn:
    return [*cards([7], 95, [0], 130), *dots(MIDDLE, 210, 7, 7)], _("The numeral 7 means seven.")


def _digit() -> Drawn:
    shapes = [*cards([3, 5, 8], 85, [1], 104), *cards(range(10), 200, [5], 42)]
    return shapes, _("358 has three digits: 3, 5 and 8.")


def _count_on() -> Drawn:
    shapes = [*NumberLine(9, 60, 420, 110, low=6).leaps(6, 9), sum_below("6 + 3 = 9")]
    return shapes, _("Start at 6, and hop to 7, 8 and 9.")


def _number_line() -> Drawn:
    number_line = NumberLine(10, 36, 444, 150)
    shapes = [*number_line.shapes(size=26), *number_line.token("fox", 7, 76)]
    return shapes, _("The numbers in order, in equal steps along a line.")


def _number_bond() -> Drawn:
    circles = (MIDDLE, 68, 9, GOLD), (150, 190, 7, WHITE), (330, 190, 2, WHITE)
    shapes: Shapes = [line([(150, 190), (MIDDLE, 68), (330, 190)], INK, 4)]
    for x, y, number, colour in circles:
        shapes += [disc(x, y, 44, colour, INK, 3), Text(x, y, str(number), 48)]
    return shapes, _("7 and 2 make 9.")


def _hundred_square() -> Drawn:
    rows = [range(first, first + 10) for first in range(1, 100, 10)]
    return grid(rows, Area(80, 12, 320, 236)), _("The numbers from 1 to 100, in ten rows of ten.")


def _ten_frame() -> Drawn:
    shapes = fitted(quantities.ten_frames(7), Area(40, 30, 400, 200))
    return shapes, _("Two rows of five boxes. Seven have a dot.")


def _thirty_four(lit: int) -> Shapes:
    blocks = fitted(quantities.blocks(34), Area(30, 30, 200, 200))
    return [*blocks, *grid([[3, 4]], Area(285, 40, 160, 80), [(0, lit)])]


def _tens() -> Drawn:
    shapes = [*_thirty_four(0), *arrow((280, 80), (175, 80))]
    return shapes, _("34 has 3 tens: three rods of ten.")


def _ones() -> Drawn:
    shapes = [*_thirty_four(1), *arrow((400, 130), (215, 180))]
    return shapes, _("34 has 4 ones: four single cubes.")


def _double() -> Drawn:
    shapes = [*dots(MIDDLE, 70, 4, 4, gap=60), *dots(MIDDLE, 135, 4, 4, BLUE, 60)]
    return [*shapes, sum_below("4 + 4")], _("Four, and four again.")


def _add() -> Drawn:
    shapes = [
        *dots(125, 105, 3, 3, gap=56),
        Text(255, 105, "+", 56),
        *dots(365, 105, 2, 2, BLUE, 56),
    ]
    return [*shapes, sum_below("3 + 2 = 5")], _("Three dots and two dots make five.")


def _take_away() -> Drawn:
    crosses = [
        line([(x - 28, 105 - way), (x + 28, 105 + way)], INK, 5)
        for x in (310, 380)
        for way in (-28, 28)
    ]
    shapes = [*dots(MIDDLE, 105, 5, 5, gap=70), *crosses, sum_below("5 \u2212 2 = 3")]
    return shapes, _("Two of five dots are crossed out. Three are left.")


def _groups(count: int, each: int) -> Shapes:
    middles = [MIDDLE + 130 * (at - (count - 1) / 2) for at in range(count)]
    return [
        shape
        for x in middles
        for shape in (loop(Area(x - 55, 50, 110, 110)), *dots(x, 84, each, 2))
    ]


def _multiply() -> Drawn:
    return [*_groups(3, 4), sum_below(f"3 {TIMES} 4 = 12")], _("Three groups of four make twelve.")


def _divide() -> Drawn:
    shapes = [
        *dots(MIDDLE, 30, 8, 8, gap=30),
        *arrow((215, 52), (195, 72)),
        *arrow((265, 52), (285, 72)),
    ]
    for x in (175, 305):
        shapes += [loop(Area(x - 50, 88, 100, 96)), *dots(x, 118, 4, 2, gap=36)]
    return [*shapes, sum_below("8 \u00f7 2 = 4")], _("Eight dots, shared equally into two groups.")


def _times_table() -> Drawn:
    shapes: Shapes = []
    for times in range(1, 5):
        y = 56 * times - 10
        shapes.append(Text(28, y, f"{times} {TIMES} 3 = {3 * times}", 32, from_left=True))
        for group in range(times):
            shapes += dots(240 + 62 * group, y, 3, 3, gap=18)
    return shapes, _("The 3 times table goes up in threes: 3, 6, 9, 12.")


def _multiple() -> Drawn:
    rows = [range(1, 6), range(6, 11), range(11, 16)]
    shapes = grid(rows, Area(105, 22, 270, 162), [(row, 4) for row in range(3)])
    return [*shapes, sum_below("5, 10, 15, \u2026")], _("Multiples of 5: 5, 10, 15 and so on.")


def _factor() -> Drawn:
    shapes = [*dots(MIDDLE, 78, 15, 5), Text(105, 120, "3", 40), Text(MIDDLE, 34, "5", 40)]
    return [*shapes, sum_below(f"3 {TIMES} 5 = 15")], _("3 and 5 are factors of 15.")


def _array() -> Drawn:
    shapes = [*dots(MIDDLE, 55, 18, 6, gap=50), sum_below(f"3 {TIMES} 6")]
    return shapes, _("Three equal rows of six dots.")


def _in_pairs(count: int) -> Shapes:
    return fitted(quantities.in_pairs(count), Area(40, 40, 400, 180))


def _odd() -> Drawn:
    return _in_pairs(7), _("Dots in pairs. One is left over.")


def _even() -> Drawn:
    return _in_pairs(8), _("Dots in pairs. None is left over.")


def _prime() -> Drawn:
    shapes = [*dots(MIDDLE, 42, 7, 7), Text(425, 42, "\u2713", 36, ACCENT)]
    for x, across in ((110, 4), (320, 3)):
        shapes += [*dots(x, 105, 7, across, BLUE, 30), Text(x + 85, 125, "\u2717", 36)]
    return [*shapes, sum_below(f"7 = 1 {TIMES} 7")], _("7 has just two factors: 1 and 7.")


def _total() -> Drawn:
    shapes = [*dice([5, 3], 100, 120), sum_below("5 + 3 = 8")]
    return shapes, _("Two dice show 5 and 3. Their total is 8.")


def _difference() -> Drawn:
    shapes = [loop(Area(265, 42, 150, 56)), *dots(MIDDLE, 70, 7, 7, gap=50)]
    shapes += [*dots(165, 135, 4, 4, BLUE, 50), sum_below("7 \u2212 4 = 3")]
    return shapes, _("Seven dots are three more than four dots.")


def _strip(shaded: int, parts: int) -> Shapes:
    return grid([[""] * parts], Area(40, 60, 400, 90), [(0, at) for at in range(shaded)])


def _fraction() -> Drawn:
    stack = [Text(MIDDLE, 182, "3", 34, ACCENT), Text(MIDDLE, 226, "5", 34, ACCENT)]
    shapes = [*_strip(3, 5), *stack, line([(222, 204), (258, 204)], ACCENT, 4)]
    return shapes, _("Three of five equal parts are shaded.")


def _decimal() -> Drawn:
    shaded = [divmod(at, 10) for at in range(13)]
    strips = grid([[""] * 10] * 2, Area(40, 40, 400, 130), shaded)
    between = line([(40, 105), (440, 105)], INK, 6)
    shapes = [*strips, between, sum_below("1.3")]
    return shapes, _("One whole strip and three tenths are shaded. That is 1.3.")


def _percentage() -> Drawn:
    frame = Area(40, 25, 210, 210)
    squares = grid([[""] * 10] * 10, frame, [divmod(at, 10) for at in range(35)])
    shapes = [*squares, Text(360, 130, "35%", 64, ACCENT)]
    return shapes, _("35 of 100 squares are shaded.")


PICTURES: dict[str, Callable[[], Drawn]] = {
    "number": _number,
    "numeral": _numeral,
    "digit": _digit,
    "count on": _count_on,
    "number line": _number_line,
    "number bond": _number_bond,
    "hundred square": _hundred_square,
    "ten frame": _ten_frame,
    "tens": _tens,
    "ones": _ones,
    "double": _double,
    "add": _add,
    "take away": _take_away,
    "multiply": _multiply,
    "divide": _divide,
    "times table": _times_table,
    "multiple": _multiple,
    "factor": _factor,
    "array": _array,
    "odd": _odd,
    "even": _even,
    "prime": _prime,
    "total": _total,
    "difference": _difference,
    "fraction": _fraction,
    "decimal": _decimal,
    "percentage": _percentage,
}
