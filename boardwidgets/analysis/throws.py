"""A long run of throws, and what can be counted in it, each beside its exact answer."""

from math import ceil, log, sqrt

import numpy as np
from numpy.typing import NDArray

from boardwidgets.analysis.chain import LONGEST_MEAN, NEGLIGIBLE
from boardwidgets.analysis.distribution import Distribution
from boardwidgets.engine.dice import AnyDie, Throw

MISSES = 5  # after which a score is often thought to be due

Scores = NDArray[np.int64]


class Throws:
    """The same seed always gives the same run, so a seed and a count are all that need keeping."""

    def __init__(self, die: AnyDie, seed: int) -> None:
        self._die = die
        self._bits = np.random.PCG64(seed)
        self._faces = np.array(list(die.face_chances))
        self._edges = np.cumsum([float(chance) for chance in die.face_chances.values()])[:-1]
        self.scores: Scores = np.zeros(0, dtype=np.int64)
        self.last: Throw | None = None

    def throw(self, count: int) -> None:
        if count:
            # NumPy promises that these raw bits never change; its ready-made draws may.
            bits = np.asarray(self._bits.random_raw((count, self._die.pieces)))
            faces = self._faces[self._edges.searchsorted((bits >> 11) / 2**53, "right")]
            totals, which = np.unique(faces.sum(axis=1), return_inverse=True)
            scores = np.array([self._die.score_of(total) for total in totals.tolist()])
            self.scores = np.append(self.scores, scores[which])
            self.last = Throw(int(self.scores[-1]), tuple(faces[-1].tolist()))


def sample_of(values: Scores) -> Distribution | None:
    return Distribution.of_counts(np.bincount(values)) if len(values) else None


def waits(scores: Scores, target: int) -> Scores:
    """Return the throws that each hit took, counting the hit. An unfinished wait is left out."""
    return np.diff(np.flatnonzero(scores == target), prepend=-1)


def streaks(scores: Scores, target: int) -> Scores:
    """Return the length of each finished run of hits."""
    between_misses = np.diff(np.flatnonzero(scores != target), prepend=-1) - 1
    return between_misses[between_misses > 0]


def after_misses(scores: Scores, target: int) -> Scores:
    """Return the throws that came straight after five misses in a row."""
    hits_before = np.append(0, np.cumsum(scores == target))[:-1]
    return scores[MISSES:].compress(hits_before[MISSES:] == hits_before[:-MISSES])


def exact_scores(die: AnyDie) -> Distribution:
    shares = np.zeros(die.scores[-1] + 1)
    shares[list(die.chances)] = [float(chance) for chance in die.chances.values()]
    return Distribution(shares)


def exact_wait(chance: float) -> Distribution | None:
    """Return the tries needed for something with this chance, or None if it all but never comes."""
    if chance < 1 / LONGEST_MEAN:
        return None
    miss = 1 - chance
    tries = np.arange(ceil(log(NEGLIGIBLE) / log(miss)) if miss > 0 else 1)
    return Distribution(
        np.append(0, chance * miss**tries),
        moments=(1 / chance, sqrt(miss) / chance),
        beyond=lambda count: chance * miss ** (count - 1),
    )
