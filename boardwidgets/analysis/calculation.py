"""An answer that is worked out a slice at a time, so that nobody's taps wait for it."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from boardwidgets.analysis.slices import Slices
from boardwidgets.errors import RefusalError

T = TypeVar("T")


class Calculation(Generic[T]):
    def __init__(self, job: Callable[..., Slices[T]]) -> None:
        self._job = job
        self._arguments: tuple[Hashable, ...] | None = None
        self._slices: Slices[T] | None = None
        self.result: T | None = None
        self.refusal = ""  # why there will be no result

    @property
    def is_under_way(self) -> bool:
        return self._slices is not None

    def ask(self, *arguments: Hashable) -> bool:
        """Begin, unless these were the last arguments. Return whether it has begun."""
        if arguments == self._arguments:
            return False
        self.forget()
        self._arguments = arguments
        self._slices = self._job(*arguments)
        return True

    def forget(self) -> None:
        self._arguments = None
        self._slices = None
        self.result = None
        self.refusal = ""

    def work(self, is_time_up: Callable[[], bool]) -> None:
        while (slices := self._slices) and not is_time_up():
            self._slices = None  # so that any error ends it
            try:
                next(slices)
            except StopIteration as ended:
                self.result = ended.value
            except RefusalError as refusal:
                self.refusal = refusal.plain_words
            else:
                self._slices = slices
