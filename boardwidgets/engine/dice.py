"""Dice, spinners and cowrie shells. They know their chances, and are handed their randomness."""

from abc import ABC, abstractmethod
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import lcm
from typing import NamedTuple

from boardwidgets import checks
from boardwidgets.errors import RulesError
from boardwidgets.language import _
from boardwidgets.phrases import listed

MOST_PIECES = 20
MOST_SECTORS = 24
TOP_SCORE = 1000
HEAVIEST = 10**18


class Throw(NamedTuple):
    """A score, and the single dice or shells that made it (none for a real throw)."""

    score: int
    faces: tuple[int, ...] = ()


class AnyDie(checks.NamesItsOptions, ABC):
    """Some like pieces, thrown together and added up."""

    @property
    @abstractmethod
    def pieces(self) -> int:
        """How many dice or shells are thrown."""

    @property
    @abstractmethod
    def face_chances(self) -> Mapping[int, Fraction]:
        """The chance of each face that one piece can show."""

    @property
    def chances(self) -> dict[int, Fraction]:
        """The exact chance of each possible score, lowest score first."""
        return dict(self._chances)

    @cached_property
    def scores(self) -> tuple[int, ...]:
        """Every possible score, lowest first."""
        sums = {0}
        for _piece in range(self.pieces):
            sums = {total + face for total in sums for face in self._faces}
        return tuple(sorted(map(self.score_of, sums)))

    def score_of(self, total: int) -> int:
        """Return what the faces score when they add up to this. No two totals score the same."""
        return total

    def throw(self, uniform: Callable[[], float]) -> Throw:
        """Return the throw that these numbers from 0 to 1 stand for, one to a piece."""
        faces = tuple(self._faces[bisect(self._edges, uniform())] for _piece in range(self.pieces))
        return Throw(self.score_of(sum(faces)), faces)

    def can_give(self, throw: Throw) -> bool:
        """Return whether these pieces could have fallen like that."""
        score, faces = throw
        if not faces:
            return score in self.scores
        possible = len(faces) == self.pieces and set(faces) <= set(self._faces)
        return possible and self.score_of(sum(faces)) == score

    @cached_property
    def _faces(self) -> tuple[int, ...]:
        return tuple(self.face_chances)

    @cached_property
    def _edges(self) -> list[float]:
        return [float(edge) for edge in accumulate(self.face_chances.values())][:-1]

    @cached_property
    def _chances(self) -> dict[int, Fraction]:
        # Counting whole ways is many times faster than adding fractions.
        scale = lcm(*(chance.denominator for chance in self.face_chances.values()))
        face_ways = {face: int(chance * scale) for face, chance in self.face_chances.items()}
        ways = Counter({0: 1})
        for _piece in range(self.pieces):
            before = ways
            ways = Counter()
            for total, count in before.items():
                for face, more in face_ways.items():
                    ways[total + face] += count * more
        by_score = {self.score_of(total): count for total, count in ways.items()}
        return {score: Fraction(by_score[score], scale**self.pieces) for score in self.scores}


@dataclass(frozen=True)
class Die(AnyDie):
    """One die or spinner numbered from 1, fair unless each face is given a weight.

    Args:
        sides: How many faces it has.
        weights: One for each face. A face of twice the weight is twice as likely.

    Example:
        bw.Die(6, weights=[1, 1, 1, 1, 1, 3])
    """

    sides: int = 6
    _: KW_ONLY
    weights: Sequence[float] | None = None

    def __post_init__(self) -> None:
        sides = checks.whole_number("A die's sides", self.sides, 1, TOP_SCORE)
        checks.settle(self, sides=sides)
        if self.weights is not None:
            given = checks.items("The weights, one for each side,", self.weights, sides, sides)
            weights = tuple(checks.number("A weight", weight, 0, HEAVIEST) for weight in given)
            if not any(weights):
                raise RulesError("The weights are all 0. At least one must be more than 0.")
            checks.settle(self, weights=weights)

    @property
    def pieces(self) -> int:
        return 1

    @property
    def face_chances(self) -> Mapping[int, Fraction]:
        weights = [_as_meant(weight) for weight in self.weights or [1] * self.sides]
        total = sum(weights)
        return {face: weight / total for face, weight in enumerate(weights, 1) if weight}

    def __repr__(self) -> str:
        loading = f", weights={list(self.weights)}" if self.weights else ""
        return f"Die({self.sides}{loading})"


@dataclass(frozen=True)
class Spinner(AnyDie):
    """A spinner with equal sectors. A score may be on several of them, and a 0 does not move.

    Args:
        sectors: The score on each sector.

    Example:
        bw.SnakesAndLadders(die=bw.Spinner([0, 1, 1, 5]))
    """

    sectors: Sequence[int]

    def __post_init__(self) -> None:
        given = checks.items(_("A spinner's sectors"), self.sectors, 1, MOST_SECTORS)
        name = _("A score on a spinner")
        sectors = tuple(checks.whole_number(name, score, 0, TOP_SCORE) for score in given)
        checks.settle(self, sectors=sectors)

    @property
    def pieces(self) -> int:
        return 1

    @property
    def face_chances(self) -> Mapping[int, Fraction]:
        counts = sorted(Counter(self.sectors).items())
        return {score: Fraction(count, len(self.sectors)) for score, count in counts}

    def __repr__(self) -> str:
        return f"Spinner({list(self.sectors)})"


@dataclass(frozen=True)
class Dice(AnyDie):
    """The sum of several like dice.

    Args:
        count: How many are thrown.
        die: The kind of die.

    Example:
        bw.dice_lab(bw.Dice(2))
    """

    count: int = 2
    _: KW_ONLY
    die: Die = field(default_factory=Die)

    def __post_init__(self) -> None:
        checks.instance("die", self.die, Die, "Die(6)")
        most = min(MOST_PIECES, TOP_SCORE // self.die.sides)
        checks.settle(self, count=checks.whole_number("The number of dice", self.count, 1, most))

    @property
    def pieces(self) -> int:
        return self.count

    @property
    def face_chances(self) -> Mapping[int, Fraction]:
        return self.die.face_chances


@dataclass(frozen=True)
class Cowries(AnyDie):
    """Cowrie shells, scoring one for each that lands mouth up.

    Args:
        count: How many shells are thrown.
        mouth_up: The chance that one lands mouth up.

    Example:
        bw.dice_lab(bw.Cowries(6))
    """

    count: int = 6
    _: KW_ONLY
    mouth_up: float = 0.5

    def __post_init__(self) -> None:
        checks.settle(
            self,
            count=checks.whole_number("The number of cowries", self.count, 1, MOST_PIECES),
            mouth_up=checks.number("mouth_up", self.mouth_up, 0, 1),
        )

    @property
    def pieces(self) -> int:
        return self.count

    @property
    def face_chances(self) -> Mapping[int, Fraction]:
        up = _as_meant(self.mouth_up)
        return {face: chance for face, chance in ((0, 1 - up), (1, up)) if chance}


@dataclass(frozen=True)
class ScoredCowries(Cowries):
    """Cowries whose number of mouths up is looked up in a table, as in Pachisi."""

    table: Sequence[int] = field(kw_only=True)

    def __post_init__(self) -> None:
        super().__post_init__()
        given = checks.items("The scores", self.table, self.count + 1, self.count + 1)
        table = tuple(checks.whole_number("A score", score, 0, TOP_SCORE) for score in given)
        if len(set(table)) < len(table):
            raise RulesError(f"The scores must all differ, not {listed(table)}.")
        checks.settle(self, table=table)

    def score_of(self, total: int) -> int:
        return self.table[total]

    def __repr__(self) -> str:
        return f"{self.count} scored cowries"


DieOrDice = AnyDie | tuple[AnyDie, ...]  # one that all share, or one for each seat


def die_of(die: DieOrDice, player: int) -> AnyDie:
    return die[player] if isinstance(die, tuple) else die


def checked_die(given: object) -> AnyDie:
    return checks.instance("die", given, AnyDie, "Die(6), Dice(2) or Cowries(6)")  # type: ignore[type-abstract]


def _as_meant(value: float) -> Fraction:
    """Return 9/20 for 0.45 and 1/3 for 1 / 3, rather than their binary neighbours."""
    simple = Fraction(value).limit_denominator(10**6)
    return simple if float(simple) == value else Fraction(str(value))
