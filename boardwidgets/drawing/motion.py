"""Turns the events of one step into the frames of an animation."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from math import ceil, dist, pi, sin
from typing import NamedTuple

from boardwidgets.drawing.layout import CELL, Layout, Spot, TokenId, pack
from boardwidgets.drawing.shapes import Point, between
from boardwidgets.engine import events
from boardwidgets.engine.events import Event
from boardwidgets.engine.state import Positions, with_token

FRAME_MS = 30
MOST_FRAMES = 300  # a spinner of 1,000, or a long chain of jumps, is hurried along
HOP_FRAMES, PAUSE_FRAMES, RETURN_FRAMES = 8, 6, 14


class Frame(NamedTuple):
    resting: Mapping[TokenId, Spot]
    mover: TokenId
    spot: Spot


def storyboard(
    layout: Layout, positions: Positions, happened: Sequence[Event], slowness: float
) -> list[Frame]:
    """Return the frames in which tokens travel, starting from `positions`."""
    frames: list[Frame] = []
    for event in happened:
        if not isinstance(event, events.Moved | events.Jumped | events.Captured):
            continue
        mover = event.player, event.token
        resting = layout.spots(positions)
        start = resting.pop(mover)
        positions = with_token(positions, *mover, _end_of(event))
        end = layout.spots(positions)[mover]
        if isinstance(event, events.Moved):
            stops = [start, *(pack(layout.area(*mover, at), 1)[0] for at in event.path[:-1]), end]
            spots = [spot for a, b in pairwise(stops) for spot in _hop(a, b, HOP_FRAMES * slowness)]
        elif isinstance(event, events.Jumped):
            route = layout.route(event.start, event.end)
            spots = [start] * ceil(PAUSE_FRAMES * slowness) + _slide(start, route, end, slowness)
        else:
            spots = list(_hop(start, end, RETURN_FRAMES * slowness))
        frames += [Frame(resting, mover, spot) for spot in spots]
    return frames[:: ceil(len(frames) / MOST_FRAMES) or 1]


def _end_of(event: events.Moved | events.Jumped | events.Captured) -> int:
    if isinstance(event, events.Moved):
        return event.path[-1]
    return event.end if isinstance(event, events.Jumped) else 0


def _hop(start: Spot, end: Spot, frames: float) -> Iterator[Spot]:
    """Yield an arc that lands early, so that each square can be counted."""
    count = ceil(frames)
    for frame in range(1, count + 1):
        share = min(1, frame / count / 0.75)
        x, y = between(start[:2], end[:2], share)
        lift = sin(pi * share)
        size = start.size + (end.size - start.size) * share
        yield Spot(x, y - lift * CELL * 0.28, size * (1 + 0.2 * lift))


def _slide(start: Spot, route: Sequence[Point], end: Spot, slowness: float) -> list[Spot]:
    points = [start[:2], *route[1:-1], end[:2]]
    count = ceil(min(40, 10 + dist(points[0], points[-1]) / 28) * slowness)
    spots = []
    for share in (frame / count for frame in range(1, count + 1)):
        along = share * (len(points) - 1)
        index = min(int(along), len(points) - 2)
        x, y = between(points[index], points[index + 1], along - index)
        spots.append(Spot(x, y, start.size + (end.size - start.size) * share))
    return spots
