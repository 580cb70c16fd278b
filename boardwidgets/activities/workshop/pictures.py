"""The pictures on the two cards that are not rules."""

from functools import cache

from markupsafe import Markup

from boardwidgets.activities.workshop.model.cards import LADDER
from boardwidgets.drawing import jump_art
from boardwidgets.drawing.shapes import Picture
from boardwidgets.drawing.svg import to_svg


@cache
def jump_picture(card: str) -> Markup:
    if card == LADDER:
        shapes = jump_art.ladder((30, 88), (70, 12))
    else:
        spine = jump_art.snake_curve((68, 22), (14, 94), 0)
        shapes = [*jump_art.snake_body(spine, 0), *jump_art.snake_face(spine[0], 0)]
    picture = Markup(to_svg(Picture(100, 100, shapes)))
    return Markup('<span class="bw-sign-picture" aria-hidden="true">{}</span>').format(picture)
