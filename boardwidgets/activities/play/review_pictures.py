"""What a review draws over a board: the moves of one go, or a choice beside a better one."""

from collections.abc import Sequence
from math import dist
from typing import Literal

from boardwidgets.drawing import prompts
from boardwidgets.drawing.layout import Layout, Spot
from boardwidgets.drawing.shapes import (
    INK,
    WHITE,
    Area,
    Path,
    Point,
    Shape,
    Text,
    between,
    box,
    disc,
)
from boardwidgets.engine.record import Record
from boardwidgets.language import _
from boardwidgets.strategy.moves import PossibleMove
from boardwidgets.strategy.review import CostlyChoice, Go

_PLAYED = "#c2410c"
_BETTER = "#177a40"
_RING = 56  # its radius


def moves_in(layout: Layout, record: Record, go: Go) -> list[Shape]:
    """Return a ring round each token that moved, and an arrow from where it was."""
    before = record.history[max(go.steps[0] - 1, 0)].state.positions
    after = record.history[go.steps[-1]].state.positions
    starts = layout.spots(before)
    shapes = []
    for (player, token), end in layout.spots(after).items():
        if before[player][token] != after[player][token]:
            colour = INK if player == go.player else _PLAYED
            shapes += _arrow(layout, starts[player, token][:2], end[:2], colour, ring_at="end")
            shapes += _ring(layout, end[:2], colour)
    return shapes


def both_moves(layout: Layout, record: Record, choice: CostlyChoice) -> list[Shape]:
    """Return an arrow for the move that was played and one for the better, each with its name."""
    state = record.history[choice.step].state
    spots = layout.spots(state.positions)
    # Translators: labels the move that was made, beside the one that is "Better".
    moves = (choice.played, _PLAYED, _("Played")), (choice.better, _BETTER, _("Better"))
    arrows = []
    busy = []  # points that a label should not hide
    for token, colour, _name in moves:
        start = spots[choice.player, token][:2]
        move = PossibleMove(record.rules, state, token)
        end = layout.passing(choice.player, token, move.end).centre
        arrows += _ring(layout, start, colour)
        arrows += _arrow(layout, start, end, colour, ring_at="start")
        busy += [start, between(start, end, 0.5), end]
    labels: list[Shape] = []
    size = layout.width / 20  # large enough to read on a phone
    for token, colour, name in moves:
        area = _beside(layout, spots[choice.player, token], size * (0.56 * len(name) + 0.7), busy)
        labels.append(Path(box(area, size / 2.5), colour, WHITE, 6))
        labels.append(Text(*area.centre, name, size, WHITE))
        busy += box(area)
    return [*arrows, *labels]


def _line_width(layout: Layout) -> float:
    return min(layout.width, layout.height) / 90 + 3


def _ring(layout: Layout, centre: Point, colour: str) -> list[Shape]:
    width = _line_width(layout) * 0.7
    return [disc(*centre, _RING, None, WHITE, width + 8), disc(*centre, _RING, None, colour, width)]


def _arrow(
    layout: Layout, start: Point, end: Point, colour: str, ring_at: Literal["start", "end"]
) -> list[Shape]:
    width = _line_width(layout)
    length = dist(start, end)
    if not length:
        return []
    if ring_at == "start":
        start = between(start, end, min(_RING / length, 0.9))
    else:
        end = between(end, start, min((_RING + 2 * width) / length, 0.9))
    return prompts.arrow([start, end], colour, width)


def _beside(layout: Layout, token: Spot, width: float, busy: Sequence[Point]) -> Area:
    """Return a place for a label, on whichever side of a token is on the board and clearest."""
    height = layout.width / 15
    across = _RING + width / 2
    down = _RING + height / 2
    areas = []
    for right, below in ((0, -down), (0, down), (-across, 0), (across, 0)):
        left = min(max(token.x + right - width / 2, 0), layout.width - width)
        top = min(max(token.y + below - height / 2, 0), layout.height - height)
        areas.append(Area(left, top, width, height))

    def hides(area: Area) -> int:
        return sum(map(area.inset(-_RING / 2).holds, busy))

    return min(areas, key=hides)
