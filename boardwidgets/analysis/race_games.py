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

MOST_RACES = 250_000  # at a time: enough to outweigh the few that go on long after the rest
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
        ended_on = np.zeros(games, np.intp)  # counting everybody's turns, from 0
        turns = 0
        while games:
            seat = (self._start.turn + turns) % len(tokens)
            mine = tokens[seat]
            self._throw(seat, mine)
            unusual = np.flatnonzero(mine >= self._home)
            again = unusual.compress(mine.take(unusual) >= self._again)
            while len(again):
                thrown = mine.take(again)
                self._throw(seat, thrown)
                mine[again] = thrown
                again = again.compress(thrown >= self._again)
                yield
            reached = mine.take(unusual)
            if self._can_swap and len(swapping := unusual.compress(reached > self._home)):
                self._swap(tokens, seat, swapping)
            if len(won := unusual.compress(reached == self._home)):
                ended_on[numbers.take(won)] = turns
                for row in tokens:
                    row[won] = _OVER
                games -= len(won)
                if games < _LEAST_STILL_GOING * len(numbers):
                    going = np.flatnonzero(mine != _OVER)
                    tokens = tokens.take(going, axis=1)
                    numbers = numbers.take(going)
            turns += 1
            yield
        players = len(tokens)
        return BatchResults((self._start.turn + ended_on) % players, ended_on // players + 1)

    def _throw(self, seat: int, codes: Codes) -> None:
        """Make a throw for each of these tokens, and change them to match."""
        die = self._die_of[seat]
        cells = codes + self._draws[die].draw(len(codes), self._generator)
        self._tables[die].take(
            cells, mode="clip", out=codes
        )  # the fastest mode; nothing is clipped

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
        """Make tables that are looked up by a code's row."""
        places = [0, *self._places, 0, *swaps]  # nothing is asked about `_OVER` or home
        self._squares = np.array([square_of(place) for place in places], np.int16)
        # By the rows of the mover and of the partner, who is the mover if nobody is ahead.
        after = np.zeros((2, len(places), len(places)), self._kind)
        for row, square in enumerate(swaps, len(places) - len(swaps)):
            pairs = [swapped(self._rules, square, rival) for rival in places]
            after[:, row] = np.transpose(
                [[self._codes.get(at, _OVER) for at in two] for two in pairs]
            )
            after[:, row, row] = self._codes[square]
        self._after_swap = after.reshape(2, -1)
        self._partners = np.full((players, players**players), _UNASKED, np.intp)

    def _swap(self, tokens: Codes, seat: int, games: Indexes) -> None:
        rows = tokens.take(games, axis=1) // self._width
        partners = self._partners_of(seat, self._squares.take(rows))
        pairs = rows[seat] * np.intp(len(self._squares))
        pairs += rows.take(partners * len(games) + np.arange(len(games)))
        tokens[seat][games] = self._after_swap[0].take(pairs)
        tokens.put(partners * tokens.shape[1] + games, self._after_swap[1].take(pairs))

    def _partners_of(self, seat: int, squares: NDArray[np.int16]) -> Indexes:
        """Return whom a seat swaps with in each game, or the seat itself if nobody.

        That depends only on the order of the tokens, so the rules are asked once for each order.
        """
        is_ahead = (squares[:, None] > squares[None]).view(np.uint8)
        orders = np.zeros(squares.shape[1], np.uint16)
        for behind in is_ahead.sum(axis=1, dtype=np.uint8):
            orders *= len(squares)
            orders += behind
        known = self._partners[seat]
        partners = known.take(orders)
        if partners.min() == _UNASKED:
            new = np.flatnonzero(partners == _UNASKED)
            for game in new[np.unique(orders[new], return_index=True)[1]]:
                partner = self._rules.swap_partner(squares[:, game].tolist(), seat)
                known[orders[game]] = seat if partner is None else partner
            partners = known.take(orders)
        return np.asarray(partners)
