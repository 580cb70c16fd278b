"""The Hard bot's opinion of a board: a small network over `features`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from io import BytesIO
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from boardwidgets.games.ludo.batch import Bytes, Flags
from boardwidgets.games.ludo.features import Numbers, features

_AT_ONCE = 2048  # boards, so that the work stays in the processor's cache
_FEW = 64
STEP = 2**-10  # the grain of a rating
DOUBT = 2**-15  # far more than single precision loses
Layer = tuple[NDArray[Any], NDArray[Any]]  # weights by output and input, and biases as a column


def activations(layers: Sequence[Layer], inputs: NDArray[Any]) -> list[NDArray[Any]]:
    """Return the inputs, and then what each layer makes of them."""
    found = [inputs]
    for at, (weights, biases) in enumerate(layers, 1):
        found.append(sums := weights @ found[-1])
        sums += biases
        if at < len(layers):
            np.maximum(sums, 0, out=sums)
    return found


def as_parts(layers: Sequence[Layer]) -> list[NDArray[np.float32]]:
    """Return a network as it is stored."""
    return [part.astype(np.float32) for layer in layers for part in layer]


def as_layers(parts: Sequence[NDArray[Any]]) -> list[Layer]:
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return [(weights.astype(float), biases.astype(float)) for weights, biases in pairs]


@dataclass
class Judge:
    """Two tables from `solo`, in hundredths of a turn, and a network with one output."""

    careful: NDArray[np.int16]
    careless: NDArray[np.int16]
    layers: list[Layer]

    def features(self, boards: Bytes, again: Flags, blockades: bool = False) -> Numbers:
        return features(boards, again, self.careful, self.careless, blockades)

    def last_hidden_layer(self, seen: NDArray[Any]) -> NDArray[Any]:
        """Return what the network makes of some features, in their own precision."""
        layers = self._quick_layers if seen.dtype == np.float32 else self.layers
        return activations(layers, seen)[-2]

    def rate(self, boards: Bytes, again: Flags) -> NDArray[np.float64]:
        """Return each board's log-odds of winning, the same whatever others are rated with it."""
        starts = range(0, len(again), _AT_ONCE)
        parts = (slice(at, at + _AT_ONCE) for at in starts)
        return np.concatenate(
            [self._rate(self.features(boards[..., at], again[at])) for at in parts]
        )

    def _rate(self, seen: Numbers) -> NDArray[np.float64]:
        """A sum's last bits depend on the batch. So round it, and redo any that is near an edge."""
        if seen.shape[1] <= _FEW:
            return self._in_full(seen)
        steps = activations(self._quick_layers, seen)[-1][0].astype(float) / STEP
        rated = steps.round() * STEP
        unsure = np.flatnonzero(abs(steps - steps.round()) > 0.5 - DOUBT / STEP)
        rated[unsure] = self._in_full(seen.take(unsure, axis=1))
        return np.asarray(rated)

    def _in_full(self, seen: Numbers) -> NDArray[np.float64]:
        return np.asarray(
            (activations(self.layers, seen.astype(float))[-1][0] / STEP).round() * STEP
        )

    @cached_property
    def _quick_layers(self) -> list[Layer]:
        return [
            (weights.astype(np.float32), biases.astype(np.float32))
            for weights, biases in self.layers
        ]

    def write(self, file: BinaryIO) -> None:
        # Neighbours in a table are nearly equal, so their differences pack far smaller.
        tables = (np.diff(each, prepend=np.int16(0)) for each in (self.careful, self.careless))
        np.savez_compressed(file, *tables, *as_parts(self.layers))

    @classmethod
    def read(cls, file: BinaryIO) -> "Judge":
        careful, careless, *parts = np.load(file).values()
        return cls(
            careful.cumsum(dtype=np.int16), careless.cumsum(dtype=np.int16), as_layers(parts)
        )


@cache
def hard() -> Judge:
    return Judge.read(BytesIO(files(__package__).joinpath("hard.npz").read_bytes()))
