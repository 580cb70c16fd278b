"""Finds the rows of a matrix that are wrong, and the likeliest reason for each."""

from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from boardwidgets.activities.chain.model.reading import GivenMatrix
from boardwidgets.analysis.distribution import Floats
from boardwidgets.analysis.workings import Matrix
from boardwidgets.engine.numbered import NumberedRace

TOLERANCE = 1e-7  # which single precision meets, and 0.1667 does not
_ROUNDING = 0.011  # to two decimal places


class Reason(Enum):
    NOT_A_NUMBER = auto()
    NEGATIVE = auto()
    TRANSPOSED = auto()
    FINISH = auto()
    WHOLE_NUMBERS = auto()
    EMPTY = auto()
    NOT_PROBABILITIES = auto()
    ROUNDED = auto()
    OVERWRITTEN = auto()
    SCORE_OF_ZERO = auto()
    SNAKE = auto()
    LADDER = auto()
    OVERSHOOT = auto()
    TOTAL = auto()
    WRONG_END = auto()
    OUT_OF_REACH = auto()
    WRONG_CHANCES = auto()


class Mistake(NamedTuple):
    square: int  # whose row it is in
    reason: Reason
    other: int | None = None  # a square that the reason is about


class Comparison:
    """A pupil's matrix beside the true one, each with a row and a column for every square."""

    def __init__(self, given: GivenMatrix, truth: Matrix, rules: NumberedRace) -> None:
        self._rules = rules
        self._holds_whole_numbers = given.holds_whole_numbers
        self._resting = list(truth)
        self._unused = [square for square in given.squares if square not in truth]
        self.given = np.zeros((rules.last + 1, rules.last + 1))
        self.given[np.ix_(given.squares, given.squares)] = given.entries
        self._truth = np.zeros_like(self.given)
        self._truth[np.ix_(self._resting, self._resting)] = truth.to_numpy()

    def mistakes(self) -> list[Mistake]:
        """Return one for each wrong row. Rows that a game uses come first."""
        with np.errstate(all="ignore"):  # a pupil's entries may be huge or infinite
            is_transposed = self._entries_right(self.given.T) > 2 * self._entries_right(self.given)
            found = [self._in_a_used_row(square, is_transposed) for square in self._resting]
            found += map(self._in_an_unused_row, self._unused)
        return [each for each in found if each]

    def traps(self) -> list[int]:
        """Return the squares that no token gets to, but which would keep one for ever."""
        return [square for square in self._unused if _near(self.given[square, square], 1)]

    def _entries_right(self, matrix: Floats) -> int:
        is_a_move = (self._truth > 0) & (self._truth.T == 0)
        return int(np.count_nonzero(is_a_move & (abs(matrix - self._truth) < _ROUNDING)))

    def _in_an_unused_row(self, square: int) -> Mistake | None:
        """No token stands there, so the row can be empty, or hold any probabilities."""
        row = self.given[square]
        if reason := _why_impossible(row):
            return Mistake(square, reason)
        is_sensible = not row.any() or _near(row.sum(), 1)
        return None if is_sensible else Mistake(square, Reason.TOTAL)

    def _in_a_used_row(self, square: int, is_transposed: bool) -> Mistake | None:
        row = self.given[square]
        if _near(row, self._truth[square]):
            return None
        reason = _why_impossible(row)
        if not reason and is_transposed:
            reason = Reason.TRANSPOSED
        reason = reason or self._slip_of_writing(square)
        return Mistake(square, reason) if reason else self._slip_of_rules(square)

    def _slip_of_writing(self, square: int) -> Reason | None:
        """Return what is wrong, if it is not about where the rolls lead."""
        row = self.given[square]
        truth = self._truth[square]
        if square == self._rules.home:
            return Reason.FINISH
        if not row.any():
            return Reason.WHOLE_NUMBERS if self._holds_whole_numbers else Reason.EMPTY
        if not np.array_equal(row > 0, truth > 0):
            return None
        if _near(row, truth, _ROUNDING):
            return Reason.ROUNDED
        if row.sum() > 1 and _near(row / row.sum(), truth):
            return Reason.NOT_PROBABILITIES
        one_roll_each = [float(chance) for chance in self._rules.die_of(0).chances.values()]
        is_one_roll = np.isclose(row[row > 0, None], one_roll_each).any(axis=1)
        if is_one_roll.all() and np.all(row <= truth + TOLERANCE):
            return Reason.OVERWRITTEN
        return None

    def _slip_of_rules(self, square: int) -> Mistake:
        rules = self._rules
        row = self.given[square]
        truth = self._truth[square]
        scores = rules.die_of(0).scores
        can_overshoot = square + scores[-1] > rules.last
        extra: list[int] = np.flatnonzero((row > TOLERANCE) & (truth == 0)).tolist()
        landings = (rules.landing(square, score) for score in scores)
        jumps = [jump for at in landings if at is not None for jump in rules.jumps_from(at)]
        if square in extra and not can_overshoot:
            return Mistake(square, Reason.SCORE_OF_ZERO)
        for start, end in jumps:
            if start in extra:
                return Mistake(square, Reason.LADDER if end > start else Reason.SNAKE, start)
        if can_overshoot and self._is_wrong_only_by_overshooting(square):
            return Mistake(square, Reason.OVERSHOOT)
        if not _near(row.sum(), 1):
            return Mistake(square, Reason.TOTAL)
        for start, end in jumps:
            if truth[end] and not row[end]:
                return Mistake(square, Reason.WRONG_END, start)
        if extra:
            return Mistake(square, Reason.OUT_OF_REACH, extra[0])
        return Mistake(square, Reason.WRONG_CHANCES)

    def _is_wrong_only_by_overshooting(self, square: int) -> bool:
        """Return whether every roll that fits on the board is in the row, as it should be."""
        rules = self._rules
        fitting = np.zeros(rules.last + 1)
        for score, chance in rules.die_of(0).chances.items():
            if square + score <= rules.last:
                fitting[rules.destination(square, score)] += float(chance)
        return bool(np.all(self.given[square] >= fitting - TOLERANCE))


def _why_impossible(row: Floats) -> Reason | None:
    if not np.isfinite(row).all():
        return Reason.NOT_A_NUMBER
    return Reason.NEGATIVE if row.min() < -TOLERANCE else None


def _near(given: Floats | float, wanted: Floats | float, within: float = TOLERANCE) -> bool:
    return bool(np.all(np.abs(given - wanted) <= within))
