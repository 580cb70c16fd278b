"""Everybody's chance of winning through a game, as bands that always add up to 100%."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import ceil

from boardwidgets.drawing.animals import player_colours, portrait
from boardwidgets.drawing.shapes import (
    INK,
    PAPER,
    WHITE,
    Area,
    Path,
    Picture,
    Shape,
    Text,
    box,
    cut_short,
    fitted,
    line,
    mixed,
)
from boardwidgets.engine.players import Player
from boardwidgets.language import _

_MOST_POINTS = 600  # across. A longer game is thinned out
_PLOT = Area(70, 70, 700, 300)
_TYPE = 18


def bands(chances: Sequence[Sequence[float]], colours: Sequence[str], area: Area) -> list[Shape]:
    """Return a band for each player, with the first player's at the bottom."""
    rows = list(chances) if len(chances) > 1 else [chances[0]] * 2
    last = len(rows) - 1
    shown = [*range(0, last, ceil(last / _MOST_POINTS)), last]
    across = [area.x + area.width * at / last for at in shown]
    heights = zip(*(accumulate(rows[at], initial=0) for at in shown), strict=True)
    edges = [
        [(x, area.y + area.height * (1 - up)) for x, up in zip(across, edge, strict=True)]
        for edge in heights
    ]
    fills = [
        Path([*edges[player], *reversed(edges[player + 1])], mixed(colour, WHITE, 0.2))
        for player, colour in enumerate(colours)
    ]
    levels = (area.y + area.height * quarter / 4 for quarter in (1, 2, 3))
    rules = [line([(area.x, y), (area.x + area.width, y)], WHITE + "80", 1) for y in levels]
    return [*fills, *rules, *(line(edge, INK, 2) for edge in edges[1:-1])]


def chance_chart(
    chances: Sequence[Sequence[float]], players: Sequence[Player], title: str
) -> Picture:
    """Return the bands with their scale and their key, as a still picture."""
    colours = player_colours([str(player.token) for player in players])
    shapes = [
        Path(box(Area(0, 0, 800, 420), 16), PAPER),
        *_key(players, colours),
        *bands(chances, colours, _PLOT),
        Text(_PLOT.centre[0], 396, title, _TYPE),
    ]
    for share in (0, 50, 100):
        y = _PLOT.y + _PLOT.height * (1 - share / 100)
        shapes.append(Text(38, y, _("%(share)s%%", share=share), _TYPE - 2))
    return Picture(800, 420, shapes)


def _key(players: Sequence[Player], colours: Sequence[str]) -> Iterator[Shape]:
    width = _PLOT.width / len(players)
    for seat, player in enumerate(players):
        area = Area(_PLOT.x + seat * width, 14, 44, 44)
        yield Path(box(area, 10), mixed(colours[seat], WHITE, 0.2))
        yield from fitted(portrait(str(player.token)), area.inset(3))
        name = cut_short(player.shown_name, int((width - 52) / 10))
        yield Text(area.x + 50, 36, name, _TYPE, from_left=True)
