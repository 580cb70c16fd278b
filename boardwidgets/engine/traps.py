"""Finds the squares that could keep a race from ever ending.

A seat is safe if its die can bring it home from every square that it might come to. Swaps need
more, for tokens change hands on the way. It is enough that the squares can be put in an order,
home first, so that whoever stands on one has a throw that leads to an earlier one. A swap leaves
the same squares occupied, so a run of such throws must bring somebody home.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from boardwidgets.engine.dice import AnyDie
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.state import State

Counting = Callable[[int, int], int | None]


class Place(NamedTuple):
    square: int
    free: bool = False  # of its square's "wait for"


class Trap(NamedTuple):
    squares: list[int]  # lowest first
    player: int | None  # None if each could finish alone, but swaps might never let them
    needs_a_swap: bool = False  # to bring the token there


def find_trap(rules: NumberedRace, state: State, counting: Counting | None = None) -> Trap | None:
    """Return what might keep the game from ending. `counting` tries out another way to finish."""
    # Players with one die and one start are alike, so the first stands for them all.
    seats: dict[tuple[AnyDie, frozenset[Place]], _Seat] = {}
    for player, tokens in enumerate(state.positions):
        die = rules.die_of(player)
        starts = frozenset(Place(square, player in state.free) for square in tokens)
        if (die, starts) not in seats:
            routes = next((seat.routes for seat in seats.values() if seat.routes.die == die), None)
            routes = routes or _Routes(rules, die, counting or rules.counted_to)
            seats[die, starts] = _Seat(player, routes, starts)
    every_seat = list(seats.values())
    if trap := _a_seats_trap(every_seat, rules.home):
        return trap
    if not rules.has_swap:
        return None
    _add_swaps(rules, every_seat)
    if trap := _a_seats_trap(every_seat, rules.home):
        return trap._replace(needs_a_swap=True)
    squares = _cut_off(every_seat, rules.home)
    return Trap(squares, None) if squares else None


class _Routes:
    """The squares that one throw of a die can lead to."""

    def __init__(self, rules: NumberedRace, die: AnyDie, counting: Counting) -> None:
        self.die = die
        self._rules = rules
        self._counting = counting
        self._known: dict[Place, set[int]] = {}

    def ends_from(self, place: Place) -> set[int]:
        if place not in self._known:
            square, free = place
            scores = self._rules.scores_that_leave(square, self.die, free)
            landings = (self._counting(square, score) for score in scores)
            stops = self._rules.stops
            self._known[place] = {end for at in landings if at is not None for end in stops[at]}
        return self._known[place]


class _Seat:
    """Everywhere that one player's token might come to stand."""

    def __init__(self, player: int, routes: _Routes, starts: Iterable[Place]) -> None:
        self.player = player
        self.routes = routes
        self.places: set[Place] = set()
        self.moved_to: set[int] = set()
        self.spread_from(starts)

    def spread_from(self, starts: Iterable[Place]) -> bool:
        """Add some places and all that they lead to. Return whether any was new."""
        waiting = set(starts) - self.places
        any_is_new = bool(waiting)
        while waiting:
            self.places.add(place := waiting.pop())
            ends = self.routes.ends_from(place) - self.moved_to
            self.moved_to |= ends
            waiting.update(map(Place, ends))
        return any_is_new


def _add_swaps(rules: NumberedRace, seats: Sequence[_Seat]) -> None:
    """Add where swaps might leave each token, as if a rival could be on any of its squares."""
    swaps = {square for square, rule in rules.squares.items() if rule.kind == "swap"}
    any_is_new = True
    while any_is_new:
        occupied = {place.square for seat in seats for place in seat.places} - {rules.home}
        used = {square for seat in seats for square in swaps & seat.moved_to}
        any_is_new = False
        for seat in seats:
            lowest_swap = min(swaps & seat.moved_to, default=rules.home)
            furthest = max((at for at, _free in seat.places if at != rules.home), default=0)
            ahead = [Place(at, at in rules.waits) for at in occupied if at > lowest_swap]
            behind = [Place(at) for at in used if at < furthest]
            any_is_new |= seat.spread_from([*ahead, *behind])


def _a_seats_trap(seats: Sequence[_Seat], home: int) -> Trap | None:
    for seat in seats:
        if squares := _cut_off([seat], home):
            return Trap(squares, seat.player)
    return None


def _cut_off(seats: Sequence[_Seat], home: int) -> list[int]:
    """Work back from home, and return the squares where somebody has no throw that leads on."""
    ways_to_stand = {(seat.routes, place) for seat in seats for place in seat.places}
    in_doubt = defaultdict(set)
    comes_from = defaultdict(list)
    for way in ways_to_stand:
        routes, place = way
        in_doubt[place.square].add(way)
        for end in routes.ends_from(place):
            comes_from[end].append((place.square, way))
    in_doubt.pop(home, None)
    safe = [home]
    while safe:
        for square, way in comes_from[safe.pop()]:
            if square in in_doubt:
                in_doubt[square].discard(way)
                if not in_doubt[square]:
                    del in_doubt[square]
                    safe.append(square)
    return sorted(in_doubt)
