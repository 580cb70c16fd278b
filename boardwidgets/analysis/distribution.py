"""How often each whole number comes up: exactly, or in a sample."""

from collections.abc import Callable, Mapping
from functools import cached_property
from math import inf, sqrt
from numbers import Number
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from boardwidgets import checks
from boardwidgets.analysis.frames import MOST_ROWS, Labels, Values, as_arrays, data_frame
from boardwidgets.errors import RefusalError, RulesError
from boardwidgets.pictured import Pictured

if TYPE_CHECKING:
    import pandas as pd

Floats = NDArray[np.float64]
Counts = NDArray[np.int64]

Z_95 = 1.96
LARGEST_VALUE = 10**12
_ROUNDING = 1e-13  # so that a chance of exactly one half is not missed by the last binary digit


class Mean(float):
    """A number that can also be called, because users of NumPy and pandas write `turns.mean()`."""

    def __call__(self) -> float:
        return float(self)


class Distribution(Pictured, Values):
    """`shares[n]` is the chance of n. An exact one may go on `beyond` its last share.

    A sample is also an array of its results, which `in_order` gives if their order is known.
    """

    def __init__(
        self,
        shares: Floats,
        *,
        moments: tuple[float, float] | None = None,
        count: int | None = None,
        beyond: Callable[[int], float] | None = None,
        in_order: Callable[[], Counts] | None = None,
    ) -> None:
        self.shares = shares = np.where(shares > 0, shares, 0.0)  # subtraction can leave -0.0
        self.count = count
        self._beyond = beyond
        self._in_order = in_order
        if moments is None:
            values = np.arange(len(shares))
            mean = float(values @ shares)
            moments = mean, sqrt(float((values - mean) ** 2 @ shares))
        self.mean: float = Mean(moments[0])
        self.sd = moments[1]

    @classmethod
    def of_counts(
        cls, counts: ArrayLike, in_order: Callable[[], Counts] | None = None
    ) -> "Distribution":
        """Return the sample in which each n came up `counts[n]` times."""
        tally = np.trim_zeros(np.asarray(counts, dtype=np.int64), "b")
        return cls(tally / tally.sum(), count=int(tally.sum()), in_order=in_order)

    @classmethod
    def of_results(cls, results: ArrayLike) -> "Distribution":
        """Return the sample of these results, which keeps their order."""
        kept = np.array(results, dtype=np.int64)
        return cls.of_counts(np.bincount(kept), lambda: kept)

    @classmethod
    def of_tally(cls, tally: Mapping[int, int]) -> "Distribution | None":
        """Return the sample in which each key came up so many times, unless it is empty."""
        is_empty = not any(tally.values())
        return None if is_empty else cls.of_counts(np.bincount(list(tally), list(tally.values())))

    @property
    def tally(self) -> dict[int, int]:
        """How often each value came up in a sample."""
        counts = np.rint(self.shares * (self.count or 0))
        return {int(value): int(counts[value]) for value in np.flatnonzero(counts)}

    @property
    def median(self) -> float:
        """The middle result; of an even sample, halfway between two. An int when it is whole."""
        if self.count is None:
            return self.quantile(0.5)
        so_far = np.cumsum(np.rint(self.shares * self.count))
        both = int(np.searchsorted(so_far, [(self.count + 1) // 2, self.count // 2 + 1]).sum())
        return both / 2 if both % 2 else both // 2

    @property
    def mode(self) -> int:
        """The likeliest value; the smallest of them in a tie."""
        return self.modes[0]

    @property
    def modes(self) -> tuple[int, ...]:
        """All the values that tie for likeliest."""
        return tuple(np.flatnonzero(self.shares >= self.shares.max() * (1 - _ROUNDING)).tolist())

    @property
    def margin(self) -> float:
        """The mean's 95% margin of error: 0 when exact, and infinite for a sample of one."""
        if self.count is None:
            return 0
        return _student(self.count - 1) * self.sd / sqrt(self.count - 1) if self.count > 1 else inf

    def chance(self, value: int) -> float:
        value = checks.whole_number("A number of turns", value, 0, LARGEST_VALUE)
        if value < len(self.shares):
            return float(self.shares[value])
        return self._beyond(value) if self._beyond else 0.0

    def chance_margin(self, value: int) -> float:
        """Return the 95% margin of error of `chance(value)`."""
        return 0 if self.count is None else share_margin(self.chance(value), self.count)

    def at_most(self, value: int) -> float:
        value = checks.whole_number("A number of turns", value, 0, LARGEST_VALUE)
        return min(1.0, float(self.shares[: value + 1].sum()))

    def quantile(self, share: float) -> int:
        """Return the smallest value that at least this share of results do not exceed."""
        share = checks.number("A quantile", share, 0, 1)
        if self._beyond and share > 1 - 1e-9:
            raise RulesError(
                f"There is no longest game, so a quantile must be below 0.999999999, not {share}."
            )
        enough = (np.cumsum(self.shares) >= share - _ROUNDING) & (self.shares > 0)
        return int(np.argmax(enough)) if enough.any() else int(np.flatnonzero(self.shares)[-1])

    def std(self, **options: Any) -> Any:
        return np.std(self, **options)

    def var(self, **options: Any) -> Any:
        return np.var(self, **options)

    def min(self) -> int:
        return int(self._results.min())

    def max(self) -> int:
        return int(self._results.max())

    def sum(self) -> int:
        return int(self._results.sum())

    def cumsum(self) -> Counts:
        return self._results.cumsum()

    def to_numpy(self) -> Counts:
        """Return each result of a sample, in the order played."""
        return self._results.copy()

    def to_pandas(self) -> "pd.DataFrame":
        """Return a row for each result of a sample, or for each value with its exact chance."""
        if self.count is None:
            return data_frame({"chance": self.shares}, range(len(self.shares)), "value")
        return data_frame({"value": self._results})

    @property
    def index(self) -> Labels:
        """Without this, `plt.plot` would hide the reason why there is no list of results."""
        return Labels(range(min(self.count or 0, MOST_ROWS)))

    @cached_property
    def _results(self) -> Counts:
        check_rows(len(self))
        if self._in_order:
            return self._in_order()
        counts = np.rint(self.shares * len(self)).astype(np.int64)
        return dealt_out(np.arange(len(counts)), counts, np.random.default_rng(0))

    def __len__(self) -> int:
        if self.count is None:
            raise RefusalError(
                "An exact answer is a chance for each value, and not a list of results. "
                "Use its .shares or .to_pandas() for the chances, as in plt.plot(turns.shares), "
                "or its .mean, .sd, .median or .quantile(0.9)."
            )
        return self.count

    def __getitem__(self, which: Any) -> Any:
        return self._results[as_arrays(which)].copy()

    def __eq__(self, other: object) -> Any:
        if isinstance(other, Distribution):
            return self.count == other.count and np.array_equal(self.shares, other.shares)
        is_numeric = isinstance(other, Number | list | np.ndarray)
        return self._results == other if is_numeric else NotImplemented

    def __ne__(self, other: object) -> Any:
        is_equal = self.__eq__(other)
        return is_equal if is_equal is NotImplemented else is_equal ^ True

    def __hash__(self) -> int:
        return hash((self.count, len(self.shares)))

    def __array_function__(
        self, function: Callable[..., Any], _types: object, given: Any, named: dict[str, Any]
    ) -> Any:
        """Answer NumPy's functions, some of which need no list of results."""
        known = {np.mean: self.mean, np.median: self.median, np.std: self.sd, np.var: self.sd**2}
        if function in known and len(given) == 1 and not named:
            return np.float64(known[function])
        named = {name: as_arrays(value) for name, value in named.items()}
        return function(*as_arrays(given), **named)

    def __repr__(self) -> str:
        source = "exact" if self.count is None else f"± {self.margin:.3f} from {self.count:,}"
        return f"<mean {self.mean:.6g} ({source}), median {self.median}, mode {self.mode}>"


def check_rows(results: int) -> None:
    if results > MOST_ROWS:
        raise RefusalError(
            f"Results are kept one by one only up to {MOST_ROWS:,}, and there are {results:,}. "
            "Play fewer games, or use the totals, such as turns.mean, turns.shares and wins."
        )


def dealt_out(values: ArrayLike, counts: Counts, generator: np.random.Generator) -> Counts:
    """Return counted results one by one. Any order is as likely as another, but sorted misleads."""
    return generator.permutation(np.repeat(values, counts))


def share_margin(share: float, count: int) -> float:
    """Return a margin that covers Wilson's 95% interval, which is sound even for 0 out of 10."""
    weight = Z_95**2 / count
    centre = (share + weight / 2) / (1 + weight)
    half = Z_95 * sqrt(share * (1 - share) / count + weight / (4 * count)) / (1 + weight)
    return abs(centre - share) + half


def _student(freedom: int) -> float:
    """Return Student's 95% multiplier, to within 1%; 1.96 would flatter a small class's data."""
    if freedom <= 3:
        return (12.71, 4.30, 3.18)[freedom - 1]
    return Z_95 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3
