"""Finds the squares that could keep a race from ever ending.

A player is safe if their die can bring them home from every square that they might come to.

Swaps need more, for a token can change hands on its way, and be led off again by another die. So
the squares are put in zones, with home as the first. From any square, whoever may stand there must
have a run of throws that reaches an earlier zone, without leaving its own zone or stopping on a
swap in it. If all follow such runs, no token goes to a later zone, and every swap is caused by one
that has reached an earlier zone. The swaps must then run out, and somebody finishes.

This errs on the safe side: it does not ask which squares can be occupied at the same time.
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
    squares = _in_no_zone(rules, every_seat)
    return Trap(squares, None) if squares else None


class _Routes:
    """The squares that one throw of a die can lead to."""

    def __init__(self, rules: NumberedRace, die: AnyDie, counting: Counting) -> None:
        self.die = die
        self._rules = rules
        self._counting = counting
        self._known: dict[Place, set[int]] = {}
        self._comes_from: dict[int, set[int]] = defaultdict(set)

    def ends_from(self, place: Place) -> set[int]:
        if place not in self._known:
            square, free = place
            scores = self._rules.scores_that_leave(square, self.die, free)
            landings = (self._counting(square, score) for score in scores)
            stops = self._rules.stops
            self._known[place] = {end for at in landings if at is not None for end in stops[at]}
            # No throw leaves a token free, so such a place is never on the way to another.
            for end in () if free else self._known[place]:
                self._comes_from[end].add(square)
        return self._known[place]

    def leading_to(self, goal: set[int], through: set[int]) -> set[int]:
        """Return the goal, and those of some squares from which it can be reached among them."""
        unreached = through - goal
        waiting = list(goal)
        while waiting and unreached:
            found = unreached & self._comes_from[waiting.pop()]
            unreached -= found
            waiting.extend(found)
        return goal | (through - unreached)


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

    def cut_off(self, goal: set[int], through: set[int]) -> set[int]:
        """Return where this player might stand and have no way to a goal through some squares."""
        on_the_way = self.routes.leading_to(goal, through)
        ends_from = self.routes.ends_from
        return {at.square for at in self.places if ends_from(at).isdisjoint(on_the_way)} - goal


def _add_swaps(rules: NumberedRace, seats: Sequence[_Seat]) -> None:
    """Add where swaps might leave each token, as if a rival could be on any of its squares."""
    swaps = rules.swaps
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
        if squares := seat.cut_off({home}, seat.moved_to):
            return Trap(sorted(squares), seat.player)
    return None


def _in_no_zone(rules: NumberedRace, seats: Sequence[_Seat]) -> list[int]:
    earlier = {rules.home}
    left = {place.square for seat in seats for place in seat.places} - earlier
    while zone := _next_zone(seats, earlier, left, rules.swaps):
        earlier |= zone
        left -= zone
    return sorted(left)


def _next_zone(
    seats: Sequence[_Seat], earlier: set[int], left: set[int], swaps: frozenset[int]
) -> set[int]:
    zone = set(left)
    while unfit := zone & {at for seat in seats for at in seat.cut_off(earlier, zone - swaps)}:
        zone -= unfit
    return zone
