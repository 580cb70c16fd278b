"""Pictures of words about probability."""

from collections.abc import Callable

from boardwidgets.drawing import prompts, spinner_art
from boardwidgets.drawing.animals import portrait
from boardwidgets.drawing.shapes import (
    GOLD,
    INK,
    WHITE,
    Area,
    Path,
    Text,
    box,
    disc,
    fitted,
    line,
)
from boardwidgets.drawing.word_pictures.parts import (
    ACCENT,
    MIDDLE,
    RED,
    TIMES,
    Drawn,
    Shapes,
    arrow,
    bars,
    dice,
    die,
    dots,
    grid,
    loop,
    spinner,
    sum_below,
)
from boardwidgets.language import _


def _along(share: float) -> float:
    return 60 + 360 * share


def _scale() -> Shapes:
    shapes: Shapes = [line([(_along(0), 205), (_along(1), 205)], INK, 4)]
    return shapes + [line([(x, 196), (x, 214)], INK, 3) for x in map(_along, (0, 0.5, 1))]


def _numbers_on_scale() -> Shapes:
    labels = {0: "0", 0.5: "\u00bd", 1: "1"}
    return [Text(_along(share), 234, label, 26) for share, label in labels.items()]


def _red_in_eight(red: int) -> Shapes:
    """The scale has no numbers, since pupils are asked which goes with "certain"."""
    x = _along(red / 8)
    wheel = spinner(MIDDLE, 85, 68, red, 8)
    return [*wheel, *_scale(), *arrow((x, 158), (x, 178)), disc(x, 205, 9, RED, INK, 2)]


def _probability() -> Drawn:
    shapes = [*spinner(140, 130, 100, 3, 8), Text(360, 130, "3/8", 64, ACCENT)]
    return shapes, _("3 of 8 equal parts are red, so the probability of red is 3/8.")


def _chance() -> Drawn:
    shapes = [*spinner(140, 130, 100, 2, 5), *dots(330, 130, 1, 1, gap=80), Text(405, 130, "?", 80)]
    return shapes, _("The spinner may stop on red, or it may not.")


def _impossible() -> Drawn:
    return _red_in_eight(0), _("No part is red, so red is impossible.")


def _unlikely() -> Drawn:
    return _red_in_eight(1), _("Less than half is red, so red is unlikely.")


def _even_chance() -> Drawn:
    return _red_in_eight(4), _("Half is red, so red has an even chance.")


def _likely() -> Drawn:
    return _red_in_eight(7), _("More than half is red, so red is likely.")


def _certain() -> Drawn:
    return _red_in_eight(8), _("Every part is red, so red is certain.")


def _numbered_spinner(sectors: list[int], area: Area) -> Shapes:
    return fitted(spinner_art.at_rest(sectors), area)


def _equally_likely() -> Drawn:
    shapes = _numbered_spinner([1, 2, 3], Area(25, 35, 190, 190))
    shapes += bars([1, 1, 1], Area(250, 80, 200, 110), [1, 2, 3])
    return shapes, _("Three equal parts. Each has the same chance.")


def _probability_scale() -> Drawn:
    wheels = [shape for red in range(5) for shape in spinner(_along(red / 4), 125, 40, red, 4)]
    return [*wheels, *_scale(), *_numbers_on_scale()], _(
        "From 0, which is impossible, to 1, which is certain."
    )


def _outcome() -> Drawn:
    shapes = [loop(Area(239, 75, 72, 110)), *dice(range(1, 7), 130)]
    return shapes, _("A die has six outcomes. Rolling a 4 is one of them.")


def _event() -> Drawn:
    shapes = [
        loop(Area(308, 60, 144, 110)),
        *dice(range(1, 7), 115),
        Text(380, 205, "> 4", 36, ACCENT),
    ]
    return shapes, _("The event “more than 4” has two outcomes: 5 and 6.")


def _sample_space() -> Drawn:
    rows = [[f"{first}, {second}" for second in (1, 2, 3)] for first in (1, 2)]
    shapes = _numbered_spinner([1, 2], Area(15, 115, 110, 110))
    shapes += _numbered_spinner([1, 2, 3], Area(240, 8, 104, 104))
    shapes += grid(rows, Area(135, 118, 315, 112))
    return shapes, _("All six outcomes of two spinners, in a table.")


def _trial() -> Drawn:
    shapes = [loop(Area(203, 65, 74, 130)), *dice([2, 5, 3, 3, 1], 110)]
    shapes += [Text(100 + 70 * at, 168, str(at + 1), 26, ACCENT) for at in range(5)]
    return shapes, _("Each roll of the die is one trial.")


def _experiment() -> Drawn:
    shapes = [*spinner(105, 130, 80, 2, 5), *arrow((200, 130), (235, 130))]
    for y, colour, count in ((90, RED, 3), (170, WHITE, 4)):
        marks = (line([(x, y - 24), (x, y + 24)], INK, 5) for x in range(350, 350 + 24 * count, 24))
        shapes += [*dots(298, y, 1, 1, colour, 56), *marks]
    return shapes, _("Spin again and again, and record what happens.")


def _expected_value() -> Drawn:
    shapes = _numbered_spinner([2, 8], Area(155, 15, 170, 170))
    shapes.append(sum_below(f"\u00bd {TIMES} 2 + \u00bd {TIMES} 8 = 5"))
    return shapes, _("This spinner scores 2 or 8. In the long run, its mean score is 5.")


def _independent() -> Drawn:
    wall = line([(MIDDLE, 30), (MIDDLE, 230)], INK, 8)
    shapes = [*spinner(120, 130, 85, 2, 5), wall, *die(360, 130, 3, 140)]
    return shapes, _("What the spinner does makes no difference to the die.")


def _circles(apart: float, colours: tuple[str, str] = ("#e0313155", "#1c7ed655")) -> Shapes:
    shapes: Shapes = [Path(box(Area(30, 25, 420, 210)), WHITE, INK, 3)]
    for way, name, colour in zip((-1, 1), "AB", colours, strict=True):
        shapes.append(disc(MIDDLE + way * apart, 135, 85, colour, INK, 3))
        shapes.append(Text(MIDDLE + way * (apart + 80), 52, name, 28))
    return shapes


def _mutually_exclusive() -> Drawn:
    shapes = [*_circles(98), Text(142, 135, "1, 2", 36), Text(338, 135, "5, 6", 36)]
    return shapes, _("A and B do not overlap. They cannot both happen.")


def _conditional_probability() -> Drawn:
    shapes = [*_circles(52, ("#00000000", "#ffc61a88")), *dots(150, 115, 4, 2, WHITE, 32)]
    shapes += [*dots(MIDDLE, 118, 2, 1, RED, 34), *dots(322, 101, 3, 1, WHITE, 34)]
    return shapes, _("2 of the 5 dots in B are in A. Given B, the probability of A is 2/5.")


def _venn_diagram() -> Drawn:
    numbers = [(150, 135, "2, 4"), (MIDDLE, 135, "6"), (330, 135, "3, 9"), (420, 210, "5")]
    shapes = [*_circles(52), *(Text(x, y, text, 32) for x, y, text in numbers)]
    return shapes, _("Two circles overlap. 6 is in both A and B.")


def _tree_diagram() -> Drawn:
    forks = ((50, 130), 170, 62), ((220, 68), 170, 32), ((220, 192), 170, 32)
    branches: Shapes = []
    ends: Shapes = []
    for (x, y), length, spread in forks:
        for way, colour, chance in ((-1, RED, "0.3"), (1, WHITE, "0.7")):
            branches.append(line([(x, y), (x + length, y + way * spread)], INK, 3))
            branches.append(Text(x + length / 2, y + way * (spread / 2 + 18), chance, 22, ACCENT))
            ends.append(disc(x + length, y + way * spread, 17, colour, INK, 2))
    return [*branches, *ends], _("Each branch is one thing that can happen next.")


def _fair() -> Drawn:
    shapes = [*spinner(125, 130, 90, 1, 2), *bars([1, 1], Area(270, 70, 170, 120))]
    shapes += [*dots(312, 215, 1, 1), *dots(398, 215, 1, 1, WHITE)]
    return shapes, _("Red and white have the same chance, so it is fair.")


def _biased() -> Drawn:
    shapes = [*spinner(125, 130, 90, 4, 5), *bars([4, 1], Area(270, 40, 170, 150))]
    shapes += [*dots(312, 215, 1, 1), *dots(398, 215, 1, 1, WHITE)]
    return shapes, _("Red comes up more often than white, so it is biased.")


def _random() -> Drawn:
    shapes = [*dice([3, 1, 1, 5, 2], 80), Text(MIDDLE, 185, "?", 90, ACCENT)]
    return shapes, _("Nobody can tell what the next roll will be.")


def _prediction() -> Drawn:
    thought = [disc(x, y, r, WHITE, INK, 2) for x, y, r in ((205, 135, 8), (232, 118, 13))]
    shapes = [*fitted(portrait("owl"), Area(30, 70, 160, 160)), *thought]
    shapes += [Path(box(Area(255, 30, 195, 130), 50), WHITE, INK, 3), *die(325, 95, 4, 84)]
    return [*shapes, Text(400, 95, "?", 60)], _("Owl says what will happen, before it happens.")


def _simulation() -> Drawn:
    screen = Path(box(Area(110, 25, 260, 165), 12), WHITE, INK, 6)
    keys = Path([(110, 195), (370, 195), (410, 235), (70, 235)], prompts.SPENT, INK, 3)
    shapes = [screen, keys, *die(175, 107, 5, 84), Text(292, 107, f"{TIMES} 1000", 34, ACCENT)]
    return shapes, _("A computer acts out an experiment many times.")


def _markov_chain() -> Drawn:
    shapes: Shapes = [*arrow((180, 105), (285, 105)), *arrow((300, 155), (195, 155))]
    for x, name, way in ((130, "A", -1), (350, "B", 1)):
        shapes += [disc(x + 55 * way, 130, 28, None, ACCENT, 5), disc(x, 130, 46, GOLD, INK, 3)]
        shapes.append(Text(x, 130, name, 44))
    chances = (MIDDLE, 75, "0.3"), (MIDDLE, 187, "0.6"), (55, 82, "0.7"), (425, 82, "0.4")
    shapes += [Text(x, y, chance, 28) for x, y, chance in chances]
    return shapes, _("Where you go next depends only on where you are now.")


def _matrix() -> Drawn:
    shapes: Shapes = []
    for x, way in ((125, 1), (355, -1)):
        shapes.append(line([(x + 20 * way, 50), (x, 50), (x, 210), (x + 20 * way, 210)], INK, 5))
    entries = (188, 95, "0.7"), (292, 95, "0.3"), (188, 165, "0.6"), (292, 165, "0.4")
    shapes += [Text(x, y, text, 44) for x, y, text in entries]
    return shapes, _("Numbers in rows and columns.")


PICTURES: dict[str, Callable[[], Drawn]] = {
    "probability": _probability,
    "chance": _chance,
    "impossible": _impossible,
    "unlikely": _unlikely,
    "even chance": _even_chance,
    "likely": _likely,
    "certain": _certain,
    "equally likely": _equally_likely,
    "probability scale": _probability_scale,
    "outcome": _outcome,
    "event": _event,
    "sample space": _sample_space,
    "trial": _trial,
    "experiment": _experiment,
    "expected value": _expected_value,
    "independent": _independent,
    "mutually exclusive": _mutually_exclusive,
    "conditional probability": _conditional_probability,
    "tree diagram": _tree_diagram,
    "Venn diagram": _venn_diagram,
    "fair": _fair,
    "biased": _biased,
    "random": _random,
    "prediction": _prediction,
    "simulation": _simulation,
    "Markov chain": _markov_chain,
    "matrix": _matrix,
}
