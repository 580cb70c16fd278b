"""The exact answers again, as fractions. Slower, so only on request."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from functools import cached_property
from typing import TypeVar

from boardwidgets import checks
from boardwidgets.analysis.chain import Chain, check_race
from boardwidgets.analysis.races import are_alike_and_apart, checked_players
from boardwidgets.analysis.ways import square_of
from boardwidgets.analysis.workings import Matrix
from boardwidgets.engine.square_rules import Kind
from boardwidgets.errors import RulesError

Place = TypeVar("Place", bound=Hashable)
Links = Mapping[Place, Mapping[Place, Fraction]]  # from: {to: chance}

MOST_WORK = 1_500_000  # sums of small fractions: a few seconds
MOST_TURNS = 1000


class InFractions:
    def __init__(self, chain: Chain) -> None:
        self._chain = chain
        self._links = _turn_links(chain)

    @property
    def mean(self) -> Fraction:
        return sum(self._begun.values(), Fraction())

    @property
    def variance(self) -> Fraction:
        left = self._left
        return sum(turns * (2 * left[at] - 1) for at, turns in self._begun.items()) - self.mean**2

    @cached_property
    def matrix(self) -> Matrix:
        chain = self._chain
        if flagged := [place for place in chain.places if place != square_of(place)]:
            raise RulesError(
                f"A token's next turn on square {square_of(flagged[0])} depends on how it came "
                "there, so no matrix of squares describes this game. "
                "Use after(turns) for the chance of each square."
            )
        return Matrix({at: self._links.get(at, {at: Fraction(1)}) for at in chain.squares})

    @property
    def turns_left(self) -> dict[int, Fraction]:
        return self._chain.ready_on(self._left, Fraction())

    @property
    def visits(self) -> dict[int, Fraction]:
        return self._chain.by_square(self._one_turn(self._begun, _Work()).items(), Fraction())

    @property
    def jump_uses(self) -> dict[int, Fraction]:
        chain = self._chain
        throws = self._begun
        if any("roll again" in ways.thens for ways in chain.ways.values()):
            throws = _turns_begun(_throw_links(chain, _Work(), lambda end, _then: end), chain.start)
        return chain.jump_uses(throws, Fraction())

    def after(self, turns: int) -> dict[int, Fraction]:
        turns = checks.whole_number("A number of turns", turns, 0, MOST_TURNS)
        return self._chain.by_square(self._places_after(turns).items(), Fraction())

    def chance(self, turns: int) -> Fraction:
        """Return the chance that a game lasts exactly this many turns."""
        if (turns := checks.whole_number("A number of turns", turns, 0, MOST_TURNS)) == 0:
            return Fraction()
        where = self._places_after(turns - 1)
        before = {at: chance for at, chance in where.items() if at in self._links}
        now = self._one_turn(before, _Work())
        return sum((chance for at, chance in now.items() if at not in self._links), Fraction())

    def win_chances(self, players: int = 2) -> tuple[Fraction, ...]:
        """Return each seat's chance from the start. Only a small board can be worked out."""
        rules = self._chain.rules
        check_race(rules)
        count = checked_players(rules, players)
        if not are_alike_and_apart(rules, count):
            raise RulesError(
                "A race with a swap, or with different dice or starts, is not worked out in "
                "fractions. Use analyse(rules).win_chances() for the decimals."
            )
        # A place is the seat to move, then everybody's squares from that seat on; or a winner.
        start = (0, *[self._chain.start] * count)
        links: dict[tuple[int, ...], dict[tuple[int, ...], Fraction]] = {}
        waiting = [start]
        work = _Work()
        while waiting:
            seat, square, *others = place = waiting.pop()
            if place not in links:
                links[place] = {}
                for end, chance in self._links[square].items():
                    goes_on = end in self._links
                    then = ((seat + 1) % count, *others, end) if goes_on else (seat,)
                    work.add(links[place], then, chance)
                    waiting += [then] * goes_on
        turns = _turns_begun(links, start)
        return tuple(
            sum((turns[place] * links[place].get((seat,), 0) for place in links), Fraction())
            for seat in range(count)
        )

    @cached_property
    def _begun(self) -> dict[int, Fraction]:
        return _turns_begun(self._links, self._chain.start)

    @cached_property
    def _left(self) -> dict[int, Fraction]:
        return _solve(self._links, dict.fromkeys(self._links, Fraction(1)))

    def _places_after(self, turns: int) -> dict[int, Fraction]:
        where = {self._chain.start: Fraction(1)}
        work = _Work()
        for _ in range(turns):
            where = self._one_turn(where, work)
        return where

    def _one_turn(self, where: Mapping[int, Fraction], work: "_Work") -> dict[int, Fraction]:
        then: dict[int, Fraction] = {}
        for square, share in where.items():
            for end, chance in self._links.get(square, {square: 1}).items() if share else ():
                work.add(then, end, share * chance)
        return then


class _Work:
    """Adds fractions, and gives up when they grow too many or too long."""

    def __init__(self) -> None:
        self._done = 0.0

    def add(self, totals: dict[Place, Fraction], key: Place, amount: Fraction) -> None:
        totals[key] = totals.get(key, 0) + amount
        self._done += (1 + amount.denominator.bit_length() / 300) ** 2
        if self._done > MOST_WORK:
            raise RulesError(
                "These fractions are too long to work out. Use the decimals, or a smaller board."
            )


def _throw_links(
    chain: Chain, work: _Work, name: Callable[[int, Kind | None], Place]
) -> dict[int, dict[Place, Fraction]]:
    links: dict[int, dict[Place, Fraction]] = {}
    for place, ways in sorted(chain.ways.items()):
        links[place] = {}
        for end, then, chance in zip(ways.ends, ways.thens, ways.chances, strict=True):
            work.add(links[place], name(end, then), chance)
    return links


def _turn_links(chain: Chain) -> dict[int, dict[int, Fraction]]:
    """Return the chances for a whole turn, by putting each extra roll's chances in its place."""
    work = _Work()
    links = _throw_links(chain, work, lambda end, then: (end, then == "roll again"))
    for place in sorted({end for row in links.values() for end, again in row if again}):
        scale = 1 - links[place].pop((place, True), Fraction())
        links[place] = {end: chance / scale for end, chance in links[place].items()}
        for row in links.values():
            if weight := row.pop((place, True), None):
                for end, chance in links[place].items():
                    work.add(row, end, weight * chance)
    return {at: {end: chance for (end, _), chance in row.items()} for at, row in links.items()}


def _turns_begun(links: Links[Place], start: Place) -> dict[Place, Fraction]:
    arrivals: dict[Place, dict[Place, Fraction]] = defaultdict(dict)
    for place, ends in links.items():
        for end, chance in ends.items():
            arrivals[end][place] = chance
    return _solve({place: arrivals[place] for place in links}, {start: Fraction(1)})


def _solve(links: Links[Place], constants: Mapping[Place, Fraction]) -> dict[Place, Fraction]:
    """Return x where x[a] = constants[a] + the sum of links[a][b] * x[b], by substitution."""
    work = _Work()
    solved: dict[Place, dict[Place | None, Fraction]] = {}
    order = {place: number for number, place in enumerate(links)}
    for place in links:
        # The constant is the term for None. Terms for solved places give way to later ones.
        row: dict[Place | None, Fraction] = {b: p for b, p in links[place].items() if b in links}
        row[None] = constants.get(place, Fraction())
        while known := [b for b in row if b is not None and b in solved]:
            weight = row.pop(earliest := min(known, key=order.__getitem__))
            for term, factor in solved[earliest].items():
                work.add(row, term, weight * factor)
        scale = 1 - row.pop(place, Fraction())
        solved[place] = {term: factor / scale for term, factor in row.items()}
    values: dict[Place | None, Fraction] = {None: Fraction(1)}
    for place in reversed(solved):
        for term, factor in solved[place].items():
            work.add(values, place, factor * values[term])
    return {place: values[place] for place in links}
