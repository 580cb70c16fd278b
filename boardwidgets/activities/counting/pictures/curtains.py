"""Draws what comes before a round and after it."""

from collections.abc import Sequence
from math import cos, pi, sin
from typing import NamedTuple

from boardwidgets.activities.counting.pictures.rows import WIDTH
from boardwidgets.activities.counting.pictures.tasks import UPRIGHT_HEIGHT, WIDE_HEIGHT
from boardwidgets.drawing import prompts
from boardwidgets.drawing.animals import crowned, portrait
from boardwidgets.drawing.shapes import WHITE, Area, Picture, Shape, disc, fitted


class Curtain(NamedTuple):
    backdrop: Picture
    marks: list[Shape]
    button: Area


def beginning(example: Picture | None, token: str, is_upright: bool) -> Curtain:
    """Return a green button, beside an example of what is to come or else the child's picture."""
    height = UPRIGHT_HEIGHT if is_upright else WIDE_HEIGHT
    if example:
        room = Area(170, 0, 660, 684) if is_upright else Area(10, 30, 690, 332)
        shapes = _on_a_sign(example, room)
        button = Area(350, 730, 300, 300) if is_upright else Area(730, 130, 260, 260)
    else:
        room = Area(270, 110, 460, 460) if is_upright else Area(170, 90, 300, 300)
        shapes = fitted(portrait(token), room)
        button = Area(310, 620, 380, 380) if is_upright else Area(530, 90, 300, 300)
    shapes += prompts.go(*button.centre, button.width / 112)
    # A tap anywhere begins, because a child may well try the example.
    return Curtain(Picture(WIDTH, height, shapes), [], Area(0, 0, WIDTH, height))


def ending(
    last: Picture | None, results: Sequence[bool | None], token: str, is_upright: bool
) -> Curtain:
    """Return the child's picture under what they have won, beside the last task."""
    height = UPRIGHT_HEIGHT if is_upright else WIDE_HEIGHT
    if is_upright:
        room = Area(60, 570, 400, 414)
        winner = Area(90, 0, 820, 570)
        button = Area(610 if last else 380, 680, 240, 240)
    else:
        room = Area(10, 30, 400, 205)
        winner = Area(420 if last else 330, 10, 580, 420)
        button = Area(145, 292, 130, 130)
    shapes = _on_a_sign(last, room) if last else []
    shapes += prompts.go(*button.centre, button.width / 112, again=True)
    return Curtain(Picture(WIDTH, height, shapes), fitted(_winner(results, token), winner), button)


def _on_a_sign(picture: Picture, area: Area) -> list[Shape]:
    sign = prompts.sign(area, ground=area.y + area.height + 36)
    return sign + fitted(picture, area.inset(prompts.SIGN_EDGE))


def _winner(results: Sequence[bool | None], token: str) -> Picture:
    """Return a star for each answer that was right first time, and a crown if all of them were."""
    if all(results):
        shapes = fitted(crowned(token), Area(140, 110, 300, 300))
    else:
        shapes = fitted(portrait(token, "happy"), Area(175, 155, 230, 230))
    marked = sorted((each for each in results if each is not None), reverse=True)
    turn = min(0.62, pi / max(1, len(marked) - 1))
    radius = min(62, 108 * turn)
    for place, is_right in enumerate(marked):
        angle = turn * (place - (len(marked) - 1) / 2)
        x = 290 + 228 * sin(angle)
        y = 284 - 222 * cos(angle)
        if is_right:
            shapes += prompts.prize(x, y, radius)
        else:
            shapes += [disc(x, y, 0.62 * radius, WHITE), *prompts.sprout(x, y - 3, 0.52 * radius)]
    return Picture(580, 420, shapes)
