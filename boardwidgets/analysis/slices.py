"""Long calculations as generators, so that a room can answer taps between their slices."""

import time
from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")

Slices = Generator[None, None, T]


_SECONDS_IN_A_SLICE = 0.004


def end_of_slice() -> Callable[[], bool]:
    """Return a test of whether a slice that begins now has had its time."""
    due = time.perf_counter() + _SECONDS_IN_A_SLICE
    return lambda: time.perf_counter() >= due


def finished(slices: Slices[T]) -> T:
    """Run a calculation to its end, and return its result."""
    try:
        while True:
            next(slices)
    except StopIteration as end:
        result: T = end.value
        return result
