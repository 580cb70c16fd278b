"""The scenery of each land. Its horizon is a band along the top of the picture."""

from collections.abc import Callable
from math import sin
from random import Random
from typing import NamedTuple

from boardwidgets.activities.counting.pictures.rows import WIDTH
from boardwidgets.drawing.shapes import GOLD, WHITE, Oval, Path, Shape, disc, line, placed, star


class Land(NamedTuple):
    sky: str
    ground: str
    squares: tuple[str, str]
    scenery: Callable[[], list[Shape]]  # drawn above a horizon at 0, up to -100


def ground(land: Land, horizon: float, bottom: float) -> list[Shape]:
    """Return the sky, the scenery and the ground of a picture."""
    edge = [(x, horizon + 6 * sin(x / 46)) for x in range(0, WIDTH + 1, 10)]
    return [
        Path([(0, 0), (WIDTH, 0), (WIDTH, bottom), (0, bottom)], land.sky),
        *placed(land.scenery(), 0, horizon),
        Path([*edge, (WIDTH, bottom), (0, bottom)], land.ground),
    ]


def _cloud(x: float, y: float) -> list[Shape]:
    return [
        Oval(x, y, 42, 13, WHITE),
        disc(x - 12, y - 11, 17, WHITE),
        disc(x + 13, y - 8, 13, WHITE),
    ]


def _peak(x: float, half: float, height: float, colour: str) -> Path:
    return Path([(x - half, 12), (x, -height), (x + half, 12)], colour)


def _meadow() -> list[Shape]:
    shapes: list[Shape] = [disc(850, -62, 28, "#ffd21f"), *_cloud(300, -66), *_cloud(690, -58)]
    shapes += [Oval(260, 20, 260, 56, "#6fd0a8"), Oval(760, 24, 300, 52, "#5cc79a")]
    for x, size in ((150, 30), (205, 21), (450, 32), (585, 24), (770, 27)):
        shapes += [line([(x, 10), (x, -size)], "#8d5524", 9), disc(x, -1.7 * size, size, "#22a53f")]
        shapes += [disc(x + across, -1.7 * size + down, 4.5, "#ff5a4d") for across, down in _APPLES]
    return shapes


def _sea() -> list[Shape]:
    lighthouse = [(742, 0), (750, -62), (774, -62), (782, 0)]
    return [
        *_cloud(200, -64),
        *_cloud(590, -70),
        Oval(760, 14, 110, 30, "#f4d27a"),
        Path(lighthouse, WHITE),
        Path([(745, -22), (747, -40), (777, -40), (779, -22)], "#e8482e"),
        disc(762, -68, 11, GOLD),
        Path([(746, -72), (762, -90), (778, -72)], "#e8482e"),
        Path([(350, -18), (450, -18), (432, 10), (368, 10)], "#8d5524"),
        Path([(404, -22), (404, -88), (446, -22)], WHITE),
        Path([(396, -22), (396, -72), (362, -22)], "#ff6fae"),
    ]


def _jungle() -> list[Shape]:
    shapes: list[Shape] = [disc(x, 4, 44, "#2f9e5b") for x in range(20, WIDTH, 76)]
    for x in (150, 340, 560, 760, 880):
        shapes.append(line([(x - 8, 10), (x - 2, -30), (x + 6, -62)], "#8d5524", 10))
        for reach, droop in ((-58, 22), (-40, -20), (0, -30), (42, -18), (60, 24)):
            tip = x + 6 + reach, -62 + droop
            middle = x + 6 + reach / 2, -62 + droop / 2
            leaf = [
                (x + 6, -62),
                (middle[0] - 7, middle[1] - 11),
                tip,
                (middle[0] + 7, middle[1] + 7),
            ]
            shapes.append(Path(leaf, "#146c37"))
    return shapes


def _desert() -> list[Shape]:
    shapes: list[Shape] = [disc(250, -50, 36, "#ff8f1f")]
    for x, size in ((520, 84), (640, 58)):
        shapes += [
            _peak(x, size, size, "#e0a040"),
            Path([(x, -size), (x + size, 12), (x + 18, 12)], "#b9772a"),
        ]
    for x in (140, 380, 820):
        shapes.append(line([(x, 10), (x, -58)], "#2f9e5b", 15))
        shapes.append(
            line([(x - 20, -44), (x - 20, -22), (x + 20, -14), (x + 20, -36)], "#2f9e5b", 10)
        )
    return shapes


def _snow() -> list[Shape]:
    shapes: list[Shape] = []
    for x, height in ((130, 70), (300, 92), (520, 64), (690, 90), (880, 72)):
        cap = [
            (x, -height),
            (x + 34, 28 - height),
            (x + 10, 22 - height),
            (x - 4, 34 - height),
            (x - 34, 28 - height),
        ]
        shapes += [_peak(x, 1.25 * (height + 12), height, "#7d8fc4"), Path(cap, WHITE)]
    for x in (210, 410, 440, 600, 790):
        shapes += [_peak(x, 20, 26, "#1b7a55"), *placed([_peak(0, 15, 20, "#1b7a55")], x, -24)]
    return shapes


def _space() -> list[Shape]:
    luck = Random(1)
    stars = (
        star(luck.uniform(10, 990), luck.uniform(-92, -14), luck.uniform(3, 8))
        for _each in range(34)
    )
    return [
        *(Path(each, "#fff3b0") for each in stars),
        disc(700, -52, 30, "#ff9f5a"),
        Oval(700, -52, 54, 9, None, "#ffe566", 5),
        disc(290, -54, 25, "#2f86e8"),
        Oval(283, -61, 11, 8, "#5fd05a"),
        Oval(299, -44, 8, 6, "#5fd05a"),
    ]


_APPLES = (-10, -6), (9, -11), (4, 9)
LANDS = {
    "meadow": Land("#bfe6ff", "#6fd148", ("#fffaf0", "#ffeaa6"), _meadow),
    "sea": Land("#cdefff", "#2fa8e8", ("#fff3d6", "#d9f6ff"), _sea),
    "jungle": Land("#d8f5c4", "#1f8a4c", ("#f1ffe0", "#ffe9b8"), _jungle),
    "desert": Land("#ffe3b0", "#eebb58", ("#fffaf0", "#ffd9c2"), _desert),
    "snow": Land("#cfdcff", "#f2f7ff", ("#ffffff", "#d3e6ff"), _snow),
    "space": Land("#1d1a4b", "#8d86b8", ("#efeaff", "#ffe0f0"), _space),
}
