"""Exact answers for games without choices."""

from functools import cached_property
from math import sqrt
from typing import NoReturn, Protocol

import numpy as np

from boardwidgets import checks
from boardwidgets.analysis.chain import Chain, check_race, without_choices
from boardwidgets.analysis.distribution import LARGEST_VALUE, Distribution
from boardwidgets.analysis.frames import AsArray, BySquare
from boardwidgets.analysis.histograms import turns_html
from boardwidgets.analysis.in_fractions import InFractions
from boardwidgets.analysis.workings import Matrix, Tree
from boardwidgets.engine.board import Board
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.state import Positions
from boardwidgets.errors import RulesError
from boardwidgets.pictured import Pictured


class InPlay(Protocol):
    """The part of a `Match` that the chances of winning depend on."""

    @property
    def rules(self) -> Rules: ...
    @property
    def positions(self) -> Positions: ...
    @property
    def turn(self) -> int: ...
    @property
    def winners(self) -> tuple[int, ...]: ...


def analyse(rules: Rules | Board, *, right: float | None = None) -> "Analysis":
    """Return the exact answers for one token, from the start.

    Args:
        rules: Rules in which nobody has a choice, or a board.
        right: With a deck, the share of its questions that are answered right.

    Example:
        bw.analyse(bw.SnakesAndLadders()).turns.mean
    """
    return Analysis(Chain(without_choices(rules), right=right))


class Analysis(Pictured, AsArray):
    def __init__(self, chain: Chain) -> None:
        self._chain = chain
        self.rules = chain.rules
        self._start = chain.index[chain.start]
        left = chain.turns_left
        mean = float(left[self._start])
        mean_square = float(chain.visits[self._start] @ (2 * left - 1))
        shares, complete = chain.lengths(chain.start)
        self.turns = Distribution(
            shares,
            moments=(mean, sqrt(max(0, mean_square - mean**2))),
            beyond=None if complete else self._far_chance,
        )

    @property
    def squares(self) -> list[int]:
        """The squares that a token can stand on, in order: the rows and columns of `matrix`."""
        return sorted(self._chain.squares)

    @property
    def shortest(self) -> int:
        return len(self.shortest_rolls)

    @cached_property
    def shortest_rolls(self) -> tuple[int, ...]:
        """One way to finish in the fewest turns."""
        chain = self._chain
        ways: dict[int, tuple[int, ...]] = {chain.start: ()}
        queue = [chain.start]
        while (square := queue.pop(0)) in chain.ends:
            for score, end, _ in chain.ways(square):
                if end not in ways:
                    ways[end] = (*ways[square], score)
                    queue.append(end)
        return ways[square]

    @property
    def turns_left(self) -> dict[int, float]:
        """For each square that a token can stand on, the mean number of turns still to play."""
        ended = [0.0] * (len(self._chain.squares) - self._chain.live)
        return self._by_square(self._chain.turns_left.tolist() + ended)

    @property
    def visits(self) -> dict[int, float]:
        """For each square, the mean number of turns in a game that end on it."""
        chain = self._chain
        return self._by_square((chain.visits[self._start] @ chain.matrix[: chain.live]).tolist())

    @property
    def jump_uses(self) -> dict[int, float]:
        """For each snake and ladder, by its start, the mean number of times a game uses it."""
        chain = self._chain
        begun = dict(zip(chain.squares, chain.visits[self._start].tolist(), strict=False))
        chances = dict(zip(self.rules.die.scores, chain.chances.tolist(), strict=True))
        return chain.jump_uses(begun, chances, 0.0)

    @property
    def questions(self) -> float:
        """The mean number of questions in a game."""
        chain = self._chain
        begun = zip(chain.squares, chain.visits[self._start].tolist(), strict=False)
        return sum((turns * chain.questions_from(square) for square, turns in begun), 0.0)

    def after(self, turns: int) -> dict[int, float]:
        """Return the chance of being on each square after some turns. A finished token stays."""
        turns = checks.whole_number("A number of turns", turns, 0, LARGEST_VALUE)
        return self._by_square(self._chain.after(turns).tolist())

    def win_chances(self, players: "int | InPlay" = 2) -> tuple[float, ...]:
        """Return each seat's chance of winning, for a number of players or a match in play."""
        check_race(self.rules)
        if not hasattr(players, "positions"):
            count = checks.whole_number("players", players, 1, self.rules.most_players)
            return self._race([self._chain.start] * count, 0)
        assert not isinstance(players, int)
        if players.rules != self.rules:
            raise RulesError("That match has other rules. Use analyse(match.rules) for it.")
        if players.winners:
            return tuple(float(seat in players.winners) for seat in range(len(players.positions)))
        if getattr(players, "question", None):
            raise RulesError("The chances are worked out between turns. Answer the question first.")
        return self._race([tokens[0] for tokens in players.positions], players.turn)

    @cached_property
    def fractions(self) -> InFractions:
        """The same answers as exact fractions."""
        return InFractions(self._chain)

    @property
    def matrix(self) -> Matrix:
        """The chance of going from each square to each in one turn."""
        return self.fractions.matrix

    def tree(self, turns: int = 3) -> Tree:
        """Return a tree diagram of the first few turns."""
        return Tree(self._chain, turns)

    def to_numpy(self) -> NoReturn:
        raise RulesError(
            "An analysis holds several answers. "
            "Choose one, such as exact.matrix, exact.visits or exact.turns.shares."
        )

    def as_html(self) -> str:
        return turns_html(self.turns)

    def __repr__(self) -> str:
        return f"<Exact turns: {self.turns!r}, shortest {self.shortest}>"

    def _by_square(self, values: list[float]) -> dict[int, float]:
        return BySquare(sorted(zip(self._chain.squares, values, strict=True)))

    def _far_chance(self, turns: int) -> float:
        return float(self._chain.after(turns - 1)[: self._chain.live] @ self._chain.finishing)

    def _race(self, squares: list[int], first: int) -> tuple[float, ...]:
        chain = self._chain
        if not chain.index.keys() >= set(squares):  # set up by hand, where no game would go
            chain = Chain(self.rules, squares, chain.right)
        by_square = {square: chain.lengths(square)[0] for square in set(squares)}
        horizon = min(map(len, by_square.values()))  # by then, somebody has finished
        finishing = [by_square[square][:horizon] for square in squares]
        # out[seat][t] is the chance of needing t turns or more.
        out = [np.cumsum(by_square[square][::-1])[::-1][:horizon] for square in squares]
        wins = []
        for seat in range(len(squares)):
            winning = finishing[seat].copy()
            for rival in set(range(len(squares))) - {seat}:
                goes_earlier = (rival - first) % len(squares) < (seat - first) % len(squares)
                winning *= out[rival] - finishing[rival] if goes_earlier else out[rival]
            wins.append(float(winning.sum()))
        return tuple(wins)
