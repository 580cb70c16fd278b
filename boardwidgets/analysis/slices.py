"""Long calculations as generators, so that a room can answer taps between their slices."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Slices = Generator[None, None, T]


def finished(slices: Slices[T]) -> T:
    """Run a calculation to its end, and return its result."""
    try:
        while True:
            next(slices)
    except StopIteration as end:
        result: T = end.value
        return result
