"""Fits a network's outputs, as log-odds, to some chances of winning."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from boardwidgets.games.ludo.features import Numbers
from boardwidgets.games.ludo.judge import Layer, activations

_MOMENTUM = 0.9  # this and the next are Adam's usual rates
_STEADINESS = 0.999
_LEAST_SPREAD = 0.05
_LEAST_SIZE = 0.3
_FIRST_SIZE = 0.3


def chance(log_odds: Numbers) -> Numbers:
    return np.asarray((1 + np.tanh(log_odds / 2)) / 2)


class Learner:
    """Its first layer is learnt as if the features were unrelated, which is many times quicker."""

    def __init__(self, sample: Numbers, widths: list[int], luck: np.random.Generator) -> None:
        spread = sample.std(axis=0) + _LEAST_SPREAD
        sizes, directions = np.linalg.eigh(np.cov(sample / spread, rowvar=False))
        whitening = (directions / np.sqrt(sizes + _LEAST_SIZE)) @ directions.T / spread
        self._whitening = whitening.astype(np.float32)
        self._middle = sample.mean(axis=0)[:, None]
        self._parts = [
            part.astype(np.float32)
            for before, after in pairwise([len(spread), *widths])
            for part in (
                luck.normal(0, _FIRST_SIZE * before**-0.5, (after, before)),
                np.zeros((after, 1)),
            )
        ]
        self._means = [(np.zeros_like(part), np.zeros_like(part)) for part in self._parts]
        self._steps = 0
        self._settle()

    def learn(self, rows: Numbers, errors: Callable[[Numbers], Numbers], rate: float) -> None:
        """Take one step. `errors` is given the outputs, and says how far out their chances are."""
        *inputs, guesses = activations(self.layers, rows.T)
        error = errors(guesses)
        slopes = list[Numbers]()
        for at in reversed(range(len(self.layers))):
            slopes[:0] = error @ inputs[at].T, error.sum(axis=1, keepdims=True)
            if at:
                error = self.layers[at][0].T @ error
                error *= inputs[at] > 0
        slopes[0] = (slopes[0] - slopes[1] @ self._middle.T) @ self._whitening.T
        self._steps += 1
        rate *= (1 - _STEADINESS**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        for part, slope, (mean, square) in zip(self._parts, slopes, self._means, strict=True):
            mean += (1 - _MOMENTUM) * (slope - mean)
            square += (1 - _STEADINESS) * (slope * slope - square)
            part -= rate * mean / (np.sqrt(square) + 1e-6)
            mean += 1e-20  # or a unit that is never used would fade into slow, tiny numbers
            square += 1e-20
        self._settle()

    def _settle(self) -> None:
        weights, biases, *rest = self._parts
        weights = weights @ self._whitening
        first = weights, biases - weights @ self._middle
        self.layers: list[Layer] = [first, *zip(rest[::2], rest[1::2], strict=True)]
