"""One token's game as a Markov chain, built by asking the rules."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cached_property
from math import log2
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from boardwidgets.analysis.distribution import Floats
from boardwidgets.analysis.frames import BySquare
from boardwidgets.analysis.outcomes import TurnOutcome, checked_share, outcomes
from boardwidgets.catalogue import as_rules
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RulesError
from boardwidgets.language import _
from boardwidgets.phrases import in_figures

Number = TypeVar("Number", float, Fraction)

LONGEST_MEAN = 50_000  # turns, from any square
NEGLIGIBLE = 1e-18  # too small to change a sum that is near 1


def has_no_choices(rules: Rules) -> bool:
    return isinstance(rules, NumberedRace) and rules.tokens == 1


def without_choices(given: object) -> NumberedRace:
    rules = as_rules(given)
    if not (isinstance(rules, NumberedRace) and has_no_choices(rules)):
        raise RulesError(
            f"In this game of {rules.title} players choose which token to move, so there is no one "
            "exact answer.",
            in_code="Use simulate(rules), which plays games and chooses at random.",
        )
    return rules


def check_race(rules: NumberedRace) -> None:
    """Refuse rules under which the first token home might not be the winner."""
    if rules.short_game:
        raise RulesError(
            "A short game's winner is not worked out exactly. Use simulate(rules, players=2)."
        )
    if rules.timed:
        raise RulesError("The winner of a timed round depends on the clock. Leave the clock out.")


class Chain:
    """`squares` are those a token can stand on: the `live` ones, then any that end the game."""

    def __init__(
        self, rules: NumberedRace, starts: Iterable[int] = (), right: object = None
    ) -> None:
        self.rules = rules
        self.right = checked_share(rules, right)
        self._outcomes: dict[int, list[TurnOutcome]] = {}  # by live square, if there are questions
        self.start = rules.start(1).positions[0][0]
        self.ends: dict[int, list[int]] = {}  # by live square, where each of its `ways` leads
        seen = {self.start, *starts}
        waiting = list(seen)
        while waiting:
            square = waiting.pop()
            if square != rules.home and not rules.far_enough(square):
                self.ends[square] = self._ends_from(square)
                new = set(self.ends[square]) - seen
                seen |= new
                waiting.extend(new)
        self.live = len(self.ends)
        self.squares = sorted(self.ends) + sorted(seen - self.ends.keys())
        self.index = {square: index for index, square in enumerate(self.squares)}
        self._index_of = np.zeros(rules.last + 1, dtype=np.intp)
        self._index_of[self.squares] = range(len(self.squares))
        self.chances = np.array([float(chance) for chance in rules.die.chances.values()])

    def ways(self, square: int) -> list[tuple[int, int, Fraction]]:
        """Return the score, the end and the chance of each way that a turn can go."""
        if self.rules.deck:
            return [(each.score, each.end, each.chance) for each in self._outcomes[square]]
        chances = self.rules.die.chances
        return list(zip(chances, self.ends[square], chances.values(), strict=True))

    @cached_property
    def moves(self) -> NDArray[np.intp]:
        """With no questions, the index reached from each live square with each of the scores."""
        return self._index_of[[self.ends[square] for square in self.squares[: self.live]]]

    def questions_from(self, square: int) -> float:
        """Return the mean number of questions in a turn that begins on a square."""
        return float(sum(each.chance * each.questions for each in self._outcomes.get(square, ())))

    def _ends_from(self, square: int) -> list[int]:
        if self.right is None:
            return [self.rules.destination(square, score) for score in self.rules.die.scores]
        self._outcomes[square] = outcomes(self.rules, square, self.right)
        return [each.end for each in self._outcomes[square]]

    @cached_property
    def matrix(self) -> Floats:
        """The chance of going from each square to each in one turn."""
        matrix = np.eye(len(self.squares))
        for row, square in enumerate(self.squares[: self.live]):
            asked = [float(each.chance) for each in self._outcomes.get(square, ())]
            ends = self._index_of[self.ends[square]]
            matrix[row] = np.bincount(ends, asked or self.chances, len(self.squares))
        return matrix

    @cached_property
    def visits(self) -> Floats:
        """From each live square, the mean number of turns begun on each. Refuses a huge game."""
        leaving = np.eye(self.live) - self.matrix[: self.live, : self.live]
        try:
            visits = np.linalg.inv(leaving).astype(np.float64, copy=False)
        except np.linalg.LinAlgError:
            visits = np.full_like(leaving, np.nan)
        left = visits.sum(axis=1)
        # Rounding swamps the answer for a huge game, so put it back in its equations as a check.
        if not (np.all(np.abs(left) <= LONGEST_MEAN) and np.allclose(leaving @ left, 1)):
            raise RulesError(
                _(
                    "From some squares this game would last more than %(most)s turns on average, "
                    "which is too long to work out or to play. Take away some snakes.",
                    most=in_figures(LONGEST_MEAN),
                )
            )
        return np.maximum(visits, 0)

    @cached_property
    def turns_left(self) -> Floats:
        return np.asarray(self.visits.sum(axis=1))

    def jump_uses(
        self, turns_begun: Mapping[int, Number], chances: Mapping[int, Number], zero: Number
    ) -> dict[int, Number]:
        """Return how often each jump is used, given how often a turn begins on each square."""
        rules = self.rules
        uses = BySquare.fromkeys(rules.jumps, zero)
        landings = dict.fromkeys(rules.jumps, zero)
        if rules.deck:
            for square, turns in turns_begun.items():
                for outcome in self._outcomes[square]:
                    for start in outcome.jumps:
                        uses[start] += turns * outcome.chance
            return uses
        for square, turns in turns_begun.items():
            for score, chance in chances.items():
                if (landing := rules.landing(square, score)) in landings:
                    landings[landing] += turns * chance
        for landing, times in landings.items():
            for start, _end in rules.jumps_from(landing):
                uses[start] += times
        return uses

    def after(self, turns: int) -> Floats:
        """Return the chance of being on each square after some turns from the start."""
        where = np.eye(1, len(self.squares), self.index[self.start])[0]
        if turns > 4 * len(self.squares):
            return np.asarray(where @ np.linalg.matrix_power(self.matrix, turns))
        for _turn in range(turns):
            where = where @ self.matrix
        return np.asarray(where)

    @cached_property
    def finishing(self) -> Floats:
        """From each live square, the chance that the next turn is the last."""
        return np.asarray(self.matrix[: self.live, self.live :].sum(axis=1))

    def lengths(self, square: int) -> tuple[Floats, bool]:
        """Return the chance of needing each number of turns, and whether that is all of them.

        The list stops when what is left could not change a sum. Turn `i * stride + j` is a leap of
        i strides and then j single turns, so that a long game needs few matrix products.
        """
        finishing_after, leap = self._strides
        where = np.eye(1, self.live, self.index[square])[0]
        leaps = []
        while where.sum() > NEGLIGIBLE:
            leaps.append(where)
            where = where @ leap
        return np.append(0, np.array(leaps) @ finishing_after), not where.any()

    @cached_property
    def _strides(self) -> tuple[Floats, Floats]:
        leap = self.matrix[: self.live, : self.live]
        finishing_after = self.finishing[:, None]
        for _doubling in range(round(log2(10 * self.turns_left.max()) / 2)):
            finishing_after = np.hstack([finishing_after, leap @ finishing_after])
            leap = leap @ leap
        return finishing_after, leap
