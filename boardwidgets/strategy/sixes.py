"""Each player's sixes against the number expected, and how often fair dice stray so far."""

from bisect import bisect
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import exp, lgamma, log, prod
from typing import NamedTuple

from boardwidgets.engine.dice import AnyDie, Throw
from boardwidgets.engine.record import Record

_LIKE_A_SIX = Fraction(1, 6)


class HighThrow(NamedTuple):
    """The top scores of a die that together are about as rare as a six: 10 or more on two dice."""

    scores: tuple[int, ...]
    chance: Fraction

    @classmethod
    def of(cls, die: AnyDie) -> "HighThrow":
        chances = die.chances
        tops = (die.scores[first:] for first in reversed(range(len(die.scores))))
        choices = (cls(top, sum(map(chances.__getitem__, top), Fraction(0))) for top in tops)
        return min(choices, key=lambda each: abs(each.chance - _LIKE_A_SIX))


class Sixes:
    """How many of one player's throws were high ones."""

    def __init__(self, high: HighThrow, scores: Sequence[int]) -> None:
        self.high = high
        self.throws = len(scores)
        self.count = sum(score >= high.scores[0] for score in scores)

    @property
    def expected(self) -> Fraction:
        return self.throws * self.high.chance

    @cached_property
    def chances(self) -> list[float]:
        """The chance of each count from 0 up, in as many throws."""
        throws = self.throws
        if self.high.chance == 1:
            return [0.0] * throws + [1.0]
        hit = log(self.high.chance)
        miss = log(1 - self.high.chance)
        ways = (lgamma(throws + 1) - lgamma(n + 1) - lgamma(throws - n + 1) for n in self._counts)
        return [exp(way + n * hit + (throws - n) * miss) for n, way in enumerate(ways)]

    @property
    def likely_counts(self) -> range:
        """The counts that a chart should show: all but the very rare, and always their own."""
        least = max(self.chances) / 100
        counts = [count for count in self._counts if self.chances[count] > least]
        return range(min(counts[0], self.count), max(counts[-1], self.count) + 1)

    def is_as_far_out(self, count: int) -> bool:
        """Return whether a count is at least as far from expected as theirs, on either side."""
        return self._gap(count) >= self._gap(self.count)

    @property
    def rarity(self) -> float:
        """The chance of a count that is at least as far from expected, on either side."""
        return self._rarities[self._gap(self.count)]

    def chance_of_rarity(self, rarity: float) -> float:
        """Return the chance that as many throws give a count at least as rare as this."""
        possible = sorted(self._rarities.values())
        within = bisect(possible, rarity * (1 + 1e-9))  # so that rounding does not split a tie
        return possible[within - 1] if within else 0

    @property
    def _counts(self) -> range:
        return range(self.throws + 1)

    def _gap(self, count: int) -> int:
        """Return the distance from expected, scaled to a whole number so that ties are exact."""
        chance = self.high.chance
        return abs(count * chance.denominator - self.throws * chance.numerator)

    @cached_property
    def _rarities(self) -> dict[int, float]:
        furthest_first = sorted(self._counts, key=self._gap, reverse=True)
        tails = accumulate(self.chances[count] for count in furthest_first)
        pairs = zip(furthest_first, tails, strict=True)
        return {self._gap(count): min(tail, 1) for count, tail in pairs}


def sixes_in(record: Record) -> list[Sixes]:
    """Return each player's sixes. Throws that were undone, or only chose the starter, are out."""
    scores: list[list[int]] = [[] for _ in record.players]
    for before, after in zip(record.history, record.history[1:], strict=False):
        if isinstance(after.step, Throw):
            scores[before.state.turn].append(after.step.score)
    return [
        Sixes(HighThrow.of(record.rules.die_of(player)), thrown)
        for player, thrown in enumerate(scores)
    ]


def chance_for_anybody(players: Sequence[Sixes]) -> float:
    """Return the chance that one of these players would be as far out as the furthest is.

    It takes each number of throws as fixed, although a game stops when somebody wins.
    `tests/benchmarks/review_truth.py` measures how little that matters.
    """
    rarest = min(each.rarity for each in players)
    return 1 - prod(1 - each.chance_of_rarity(rarest) for each in players)
