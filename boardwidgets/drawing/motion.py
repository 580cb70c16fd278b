"""Turns the events of one step into the frames of an animation, with its sounds and faces."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from math import ceil, dist, pi, sin
from typing import Literal, NamedTuple

from boardwidgets.drawing.animals import Mood
from boardwidgets.drawing.layout import CELL, Layout, Spot, TokenId, pack
from boardwidgets.drawing.shapes import Point, between
from boardwidgets.engine import events
from boardwidgets.engine.events import Event
from boardwidgets.engine.state import Positions, with_token

FRAME_MS = 30
MOST_FRAMES = 300  # a spinner of 1,000, or a long chain of jumps, is hurried along
HOP_FRAMES = 8
PAUSE_FRAMES = 6
RETURN_FRAMES = 14

Sound = Literal["die", "hop", "ladder", "snake", "capture", "right", "win"]


class Frame(NamedTuple):
    resting: Mapping[TokenId, Spot]
    mover: TokenId
    spot: Spot
    mood: Mood | None = None
    sound: Sound | None = None  # which begins on this frame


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
            areas = [layout.passing(*mover, at) for at in event.path]
            if areas[-1] == layout.area(*mover, event.path[-1]):
                areas.pop()  # which it may have to share
            for hop in pairwise([start, *(pack(area, 1)[0] for area in areas), end]):
                spots = enumerate(_hop(*hop, HOP_FRAMES * slowness))
                frames += [Frame(resting, mover, at, None, None if n else "hop") for n, at in spots]
            continue
        if isinstance(event, events.Jumped):
            route = layout.route(event.start, event.end)
            way = [start] * ceil(PAUSE_FRAMES * slowness) + _slide(start, route, end, slowness)
        else:
            way = list(_hop(start, end, RETURN_FRAMES * slowness))
        mood = moods([event]).get(mover)
        sound = sound_of(event)
        frames += [
            Frame(resting, mover, at, mood, None if n else sound) for n, at in enumerate(way)
        ]
    return frames[:: ceil(len(frames) / MOST_FRAMES) or 1]


def sound_of(event: Event) -> Sound | None:
    match event:
        case events.Threw():
            return "die"
        case events.Moved():
            return "hop"
        case events.Jumped(_, _, start, end):
            return "ladder" if end > start else "snake"
        case events.Captured():
            return "capture"
        case events.TokenHome() | events.Judged(_, True):
            return "right"
        case events.GameOver():
            return "win"
    return None


def moods(happened: Sequence[Event]) -> dict[TokenId, Mood]:
    """Return how a step has left the tokens that it was good or bad for."""
    found: dict[TokenId, Mood] = {}
    movers = [(each.player, each.token) for each in happened if isinstance(each, events.Moved)]
    for event in happened:
        if isinstance(event, events.Jumped):
            found[event.player, event.token] = "happy" if event.end > event.start else "sad"
        elif isinstance(event, events.Captured):
            found[event.player, event.token] = "sad"
        if isinstance(event, events.Captured | events.TokenHome | events.Finished):
            found |= dict.fromkeys(movers, "happy")
    return found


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
