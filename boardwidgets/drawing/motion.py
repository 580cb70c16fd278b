"""Turns the events of one step into the frames of an animation, with its sounds and faces."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from math import ceil, dist, pi, sin
from typing import Literal, NamedTuple

from boardwidgets.drawing.animals import Mood
from boardwidgets.drawing.holds import MISS_A_TURN
from boardwidgets.drawing.layout import CELL, Layout, Spot, TokenId, pack
from boardwidgets.drawing.shapes import Point, between
from boardwidgets.engine import events
from boardwidgets.engine.events import Event
from boardwidgets.engine.square_rules import SquareRule
from boardwidgets.engine.state import Positions, Tokens, with_token

FRAME_MS = 30
MOST_FRAMES = 300  # a spinner of 1,000, or a long chain of jumps, is hurried along
HOP_FRAMES = 8
PAUSE_FRAMES = 6
RETURN_FRAMES = 14
SIGN_FRAMES = 20
SWAP_FRAMES = 28

Sound = Literal["die", "hop", "ladder", "snake", "capture", "right", "win"]

_RULE_MOODS: dict[str, Mood] = {
    "miss a turn": "sad",
    "roll again": "happy",
    "back": "sad",
    "forward": "happy",
    "wait for": "sad",
}


class Sign(NamedTuple):
    """A rule's picture, held up large while that rule acts."""

    rule: SquareRule
    heading: int
    spot: Spot


class Frame(NamedTuple):
    resting: Mapping[TokenId, Spot]
    mover: TokenId
    spot: Spot
    mood: Mood | None = None
    sound: Sound | None = None  # which begins on this frame
    partner: tuple[TokenId, Spot] | None = None  # who moves at the same time, in a swap
    sign: Sign | None = None


def storyboard(
    layout: Layout, positions: Positions, happened: Sequence[Event], slowness: float
) -> list[Frame]:
    """Return the frames in which tokens travel and rules act, starting from `positions`."""
    frames: list[Frame] = []
    for event in happened:
        if isinstance(event, events.Moved | events.Jumped | events.Captured):
            after = with_token(positions, event.player, event.token, _end_of(event))
            frames += _journey(layout, positions, after, event, slowness)
            positions = after
        elif isinstance(event, events.Swapped):
            after = with_token(positions, event.player, 0, event.end)
            after = with_token(after, event.rival, 0, event.start)
            frames += _swap(layout, positions, after, event, slowness)
            positions = after
        elif acting := _rule_acting(event, positions):
            token_id, rule = acting
            showing = _showing_sign(layout, positions, token_id, rule, slowness)
            frames += [showing[0]._replace(sound=sound_of(event)), *showing[1:]]
    return frames[:: ceil(len(frames) / MOST_FRAMES) or 1]


def _journey(
    layout: Layout,
    before: Positions,
    after: Positions,
    event: events.Moved | events.Jumped | events.Captured,
    slowness: float,
) -> list[Frame]:
    mover = event.player, event.token
    resting = layout.spots(before)
    start = resting.pop(mover)
    end = layout.spots(after)[mover]
    if isinstance(event, events.Moved):
        areas = [layout.passing(*mover, at) for at in event.path]
        if areas[-1] == layout.area(*mover, event.path[-1]):
            areas.pop()  # which it may have to share
        hops = pairwise([start, *(pack(area, 1)[0] for area in areas), end])
        return [
            Frame(resting, mover, at, None, None if n else "hop")
            for hop in hops
            for n, at in enumerate(_hop(*hop, HOP_FRAMES * slowness))
        ]
    if isinstance(event, events.Jumped):
        route = layout.route(event.start, event.end)
        way = [start] * ceil(PAUSE_FRAMES * slowness) + _slide(start, route, end, slowness)
    else:
        way = list(_hop(start, end, RETURN_FRAMES * slowness))
    mood = moods([event]).get(mover)
    sound = sound_of(event)
    return [Frame(resting, mover, at, mood, None if n else sound) for n, at in enumerate(way)]


def _swap(
    layout: Layout, before: Positions, after: Positions, swap: events.Swapped, slowness: float
) -> list[Frame]:
    mover = swap.player, 0
    rival = swap.rival, 0
    resting = layout.spots(before)
    ends = layout.spots(after)
    count = ceil(SWAP_FRAMES * slowness)
    there = _curve(resting.pop(mover), ends[mover], count)
    back = _curve(resting.pop(rival), ends[rival], count)
    return [
        Frame(resting, mover, own, "happy", None if n else sound_of(swap), (rival, other))
        for n, (own, other) in enumerate(zip(there, back, strict=True))
    ]


def _rule_acting(event: Event, positions: Positions) -> tuple[TokenId, SquareRule] | None:
    """Return the token that an event holds a sign up for, and the sign's rule."""
    match event:
        case events.LandedOnRule(player, square, rule):
            return (player, positions[player].index(square)), rule
        case events.MissedTurn(player):
            return (player, _last_token(positions[player])), MISS_A_TURN
        case events.Stuck(player, waits_for=[score, *_others]):
            return (player, _last_token(positions[player])), SquareRule("wait for", score)
    return None


def _last_token(tokens: Tokens) -> int:
    """Return the token that is furthest behind, which cannot be one that is home."""
    return tokens.index(min(tokens))


def _showing_sign(
    layout: Layout, positions: Positions, mover: TokenId, rule: SquareRule, slowness: float
) -> list[Frame]:
    """Return frames in which a sign swells beside a token. One that is held up shakes its head."""
    resting = layout.spots(positions)
    token = resting.pop(mover)
    player, index = mover
    heading = layout.heading(positions[player][index])
    full = _room_for_sign(layout, token)
    is_held = rule.kind in ("miss a turn", "wait for")
    count = ceil(SIGN_FRAMES * slowness)
    frames = []
    for share in (frame / count for frame in range(1, count + 1)):
        grown = min(1, share / 0.3)
        spot = Spot(*between(token[:2], full[:2], grown), full.size * grown)
        shake = 0.12 * token.size * sin(4 * pi * share) if is_held else 0
        shaken = token._replace(x=token.x + shake)
        frames.append(
            Frame(
                resting, mover, shaken, _RULE_MOODS.get(rule.kind), sign=Sign(rule, heading, spot)
            )
        )
    return frames


def sign_size(layout: Layout) -> float:
    """Return the width of a sign that is held up: enough for a phone, and within the board."""
    return min(max(CELL, layout.width / 5), layout.width, layout.height)


def _room_for_sign(layout: Layout, token: Spot) -> Spot:
    size = sign_size(layout)
    half = size / 2
    gap = half + token.size / 2
    x = token.x
    if token.y - gap >= half:
        y = token.y - gap
    elif token.y + gap <= layout.height - half:
        y = token.y + gap
    else:  # the board is a single row
        y = layout.height / 2
        x += gap if token.x < layout.width / 2 else -gap
    return Spot(min(max(x, half), layout.width - half), y, size)


def sound_of(event: Event) -> Sound | None:
    match event:
        case events.Threw():
            return "die"
        case events.Moved():
            return "hop"
        case events.Jumped(_, _, start, end):
            return "ladder" if end > start else "snake"
        case events.LandedOnRule(rule=rule) if rule.kind in _RULE_MOODS:
            return "ladder" if _RULE_MOODS[rule.kind] == "happy" else "snake"
        case events.Captured() | events.Swapped():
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
        elif isinstance(event, events.Swapped):
            found |= {(event.player, 0): "happy", (event.rival, 0): "sad"}
        elif isinstance(event, events.LandedOnRule) and event.rule.kind in _RULE_MOODS:
            found |= dict.fromkeys(movers, _RULE_MOODS[event.rule.kind])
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


def _curve(start: Spot, end: Spot, count: int) -> Iterator[Spot]:
    """Yield a flight that keeps to its own left, so that two tokens pass each other."""
    length = dist(start[:2], end[:2])
    for frame in range(1, count + 1):
        share = sin(pi / 2 * frame / count) ** 2
        x, y = between(start[:2], end[:2], share)
        lift = sin(pi * share)
        aside = lift * 0.45 * CELL / length
        size = start.size + (end.size - start.size) * share
        yield Spot(
            x + aside * (end.y - start.y), y - aside * (end.x - start.x), size * (1 + 0.2 * lift)
        )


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
