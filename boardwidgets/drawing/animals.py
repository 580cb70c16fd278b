"""The tokens, which differ in outline as well as colour. Each fits a 100-unit square."""

from collections.abc import Sequence
from functools import cache

from boardwidgets.drawing import creatures, heads, things
from boardwidgets.drawing.features import PLAYER_COLOURS
from boardwidgets.drawing.features import Mood as Mood
from boardwidgets.drawing.shapes import GOLD, INK, WHITE, Path, Picture, Shape, placed, star
from boardwidgets.drawing.svg import elements

_DESIGNS = heads.DESIGNS | creatures.DESIGNS | things.DESIGNS
COLOURS = {name: design.colour for name, design in _DESIGNS.items()}
_EDGE_WIDTH = 13
_LINE_WIDTH = 6


@cache
def animal(name: str, mood: Mood | None = None) -> tuple[Shape, ...]:
    """Return a token about (0, 0), edged in white so that it shows on its own colour."""
    outline, face = _DESIGNS[name].draw(COLOURS[name], mood)
    sparkles = (Path(star(x, y, 11, 4, 0.36), GOLD, INK, 1.5) for x, y in ((-38, 37), (38, 37)))
    return (
        *(part._replace(stroke=WHITE, width=_EDGE_WIDTH) for part in outline),
        *(part._replace(stroke=INK, width=_LINE_WIDTH) for part in outline),
        *outline,
        *face,
        *(sparkles if mood == "happy" else ()),
    )


def portrait(name: str, mood: Mood | None = None) -> Picture:
    return Picture(100, 100, placed(animal(name, mood), 50, 50))


def crowned(name: str) -> Picture:
    """Return a winner on a rosette."""
    rosette = Path(star(0, 0, 78, tips=16, waist=0.84), "#fff3c4", "#b98600", 3)
    points = [(-17, -24), (-22, -54), (-9, -42), (0, -60), (9, -42), (22, -54), (17, -24)]
    shapes = [rosette, *placed(animal(name, "happy"), 0, 10), Path(points, GOLD, INK, 3)]
    return Picture(160, 160, placed(shapes, 80, 80))


@cache
def symbol(name: str) -> str:
    """Return a token as an SVG symbol called bw-NAME. To be small, it holds its outline once."""
    outline, face = _DESIGNS[name].draw(COLOURS[name], None)
    again = f'<use href="#bw-{name}-outline"'
    return (
        f'<symbol id="bw-{name}" viewBox="-50 -50 100 100">'
        '<g stroke-linecap="round" stroke-linejoin="round">'
        f'{again} stroke="{WHITE}" stroke-width="{_EDGE_WIDTH}"/>'
        f'{again} stroke="{INK}" stroke-width="{_LINE_WIDTH}"/>'
        f'<g id="bw-{name}-outline">{elements(outline)}</g>{elements(face)}</g></symbol>'
    )


def all_symbols() -> str:
    """Return every token's symbol, for a page that shows many of them."""
    return f'<svg width="0" height="0" aria-hidden="true">{"".join(map(symbol, _DESIGNS))}</svg>'


def player_colours(tokens: Sequence[str]) -> list[str]:
    """Return a different colour for each player: their token's, unless an earlier one has it."""
    own = [COLOURS[token] for token in tokens]
    spare = (colour for colour in PLAYER_COLOURS if colour not in own)
    return [next(spare) if colour in own[:seat] else colour for seat, colour in enumerate(own)]
