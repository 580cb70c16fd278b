"""Plays many one-token races at once, throw by real throw, under any rules on their squares."""

from math import lcm
from typing import Any

import numpy as np
from numpy.typing import NDArray

from boardwidgets.analysis.batches import BatchResults, Steps
from boardwidgets.analysis.ways import (
    Reach,
    Thrower,
    Ways,
    places_in,
    square_of,
    swapped,
)
from boardwidgets.engine.dice import AnyDie
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.state import State

Codes = NDArray[np.unsignedinteger[Any]]
Indexes = NDArray[np.intp]

_BYTE = 256
_OVER = 0  # the code of every token in a game that has been counted
_UNASKED = -1
_LEAST_STILL_GOING = 0.7  # before those that have ended are dropped


class _Draws:
    """A die's throws, as columns of a table. Where it can be, a throw is one random byte."""

    def __init__(self, die: AnyDie) -> None:
        chances = die.chances.values()
        ways = lcm(*(chance.denominator for chance in chances))
        self._edges = None
        # For each column, which of the scores it is. Any spare column is thrown again.
        self.scores = np.arange(len(chances))
        if ways <= _BYTE:
            columns = [int(chance * ways) * (_BYTE // ways) for chance in chances]
            self.scores = np.repeat(self.scores, columns)
        else:
            self._edges = np.cumsum([float(chance) for chance in chances])[:-1]

    def draw(self, count: int, generator: np.random.Generator) -> NDArray[np.integer[Any]]:
        if self._edges is None:
            words = np.asarray(generator.bit_generator.random_raw(count // 8 + 1))
            return words.view(np.uint8)[:count]
        return self._edges.searchsorted(generator.random(count), "right")


class RaceGames:
    """A token is a code: where its row begins in a table that says what each throw leads to.

    After `_OVER`, there is a row for each place. Then come codes for a token that has finished,
    for one with a swap to make, and for one with another throw to make, so that one comparison
    finds the few tokens that need more than a look-up.
    """

    def __init__(self, rules: NumberedRace, start: State, generator: np.random.Generator) -> None:
        self._rules = rules
        self._start = start
        self._generator = generator
        players = len(start.positions)
        dice = list(dict.fromkeys(rules.die_of(seat) for seat in range(players)))
        self._die_of = [dice.index(rules.die_of(seat)) for seat in range(players)]
        self._draws = [_Draws(die) for die in dice]
        self._can_swap = rules.has_swap and players > 1
        reach = Reach([Thrower(rules, die) for die in dice], places_in(start), self._can_swap)
        self._places = reach.places[: reach.live]
        self._width = width = max(_BYTE, *(len(die.scores) for die in dice))
        self._codes = {place: width * row for row, place in enumerate(self._places, 1)}
        swaps = reach.swap_squares if self._can_swap else []
        self._home = width * (reach.live + 1)
        self._swap_codes = {at: self._home + width * row for row, at in enumerate(swaps, 1)}
        self._again = self._home + width * (len(swaps) + 1)  # which is added to a place's code
        self._kind = np.min_scalar_type(self._again + self._home)
        self._tables = [
            self._table(ways, draws) for ways, draws in zip(reach.ways, self._draws, strict=True)
        ]
        if self._can_swap:
            self._prepare_swaps(swaps, players)

    def play(self, games: int) -> Steps:
        """Play some games, pausing after each throw in all of them."""
        codes = [self._codes[place] for place in places_in(self._start)]
        tokens = np.repeat(np.array(codes, self._kind)[:, None], games, axis=1)
        numbers = np.arange(games)  # of the games that have not been dropped
        results = BatchResults(np.zeros(games, np.intp), np.zeros(games, np.intp))
        turns = 0
        while games:
            seat = (self._start.turn + turns) % len(tokens)
            mine = tokens[seat]
            self._throw(seat, mine, mine)
            unusual = np.flatnonzero(mine >= self._home)
            again = unusual[mine.take(unusual) >= self._again]
            while len(again):
                thrown = mine.take(again)
                self._throw(seat, thrown, thrown)
                mine[again] = thrown
                again = again[thrown >= self._again]
                yield
            reached = mine.take(unusual)
            if self._can_swap:
                self._swap(tokens, seat, unusual[reached > self._home])
            if len(won := unusual[reached == self._home]):
                results.winners[numbers[won]] = seat
                results.turns[numbers[won]] = turns // len(tokens) + 1
                tokens[:, won] = _OVER
                games -= len(won)
                if games < _LEAST_STILL_GOING * len(numbers):
                    going = np.flatnonzero(mine != _OVER)
                    tokens = tokens.take(going, axis=1)
                    numbers = numbers.take(going)
            turns += 1
            yield
        return results

    def _throw(self, seat: int, codes: Codes, out: Codes) -> None:
        die = self._die_of[seat]
        cells = np.add(codes, self._draws[die].draw(len(codes), self._generator), dtype=np.intp)
        self._tables[die].take(cells, mode="clip", out=out)  # the fastest mode; nothing is clipped

    def _table(self, ways_from: dict[int, Ways], draws: _Draws) -> Codes:
        width = self._width
        table = np.zeros(self._again + self._home, self._kind)
        for place, code in self._codes.items():
            ways = ways_from[place]
            ends = np.array(
                [self._code_of(*way) for way in zip(ways.ends, ways.thens, strict=True)]
            )
            row = table[code : code + width]
            if ways.scores[0] is None:  # a missed turn, whatever is thrown
                row[:] = ends
            else:
                row[:] = self._again + code
                row[: len(draws.scores)] = ends[draws.scores]
        table[self._again :] = table[: self._home]
        return table

    def _code_of(self, place: int, then: str | None) -> int:
        if place not in self._codes:
            return self._home
        if then == "swap" and self._can_swap:
            return self._swap_codes[place]
        return self._codes[place] + (self._again if then == "roll again" else 0)

    def _prepare_swaps(self, swaps: list[int], players: int) -> None:
        # All by a code's row. The rows of `_OVER` and of home are never asked about.
        places = [0, *self._places, 0, *swaps]
        self._squares = np.array([square_of(place) for place in places], np.int16)
        self._plain_codes = np.array([self._codes.get(place, _OVER) for place in places])
        after = [
            [
                [self._codes.get(place, _OVER) for place in swapped(self._rules, square, rival)]
                for rival in [0, *self._places]
            ]
            for square in swaps
        ]
        self._after_swap = np.array(after, self._kind)
        self._digits = players ** np.arange(players)
        self._partners = np.full((players, players**players), _UNASKED, np.int8)

    def _swap(self, tokens: Codes, seat: int, games: Indexes) -> None:
        if not len(games):
            return
        rows = tokens.take(games, axis=1) // self._width
        partners = self._partners_of(seat, self._squares.take(rows))
        tokens[seat, games] = self._plain_codes.take(rows[seat])
        swapping = np.flatnonzero(partners != seat)
        rivals = partners.take(swapping)
        swaps = rows[seat].take(swapping) - (len(self._places) + 2)
        after = self._after_swap[swaps, rows[rivals, swapping]]
        games = games.take(swapping)
        tokens[seat, games] = after[:, 0]
        tokens[rivals, games] = after[:, 1]

    def _partners_of(self, seat: int, squares: NDArray[np.int16]) -> NDArray[np.int8]:
        """Return whom a seat swaps with in each game, or the seat itself if nobody.

        That depends only on the order of the tokens, so the rules are asked once for each order.
        """
        behind = (squares[:, None] > squares[None]).sum(axis=1, dtype=np.int8)
        orders = self._digits @ behind
        known = self._partners[seat]
        if len(new := np.flatnonzero(known.take(orders) == _UNASKED)):
            for game in new[np.unique(orders[new], return_index=True)[1]]:
                partner = self._rules.swap_partner(squares[:, game].tolist(), seat)
                known[orders[game]] = seat if partner is None else partner
        return np.asarray(known.take(orders))
