"""Runs a user's own code with a time limit, and with no thread."""

import dis
import sys
import time
from collections.abc import Callable
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any


class TooSlowError(BaseException):
    """Not an Exception, so that a bot's own `except Exception` does not swallow it."""


class Watch:
    """Follows a user's code line by line, to stop an endless loop and to see what it returns."""

    def __init__(self, is_theirs: Callable[[FrameType], bool], seconds: float) -> None:
        self._is_theirs = is_theirs
        self._deadline = time.monotonic() + seconds
        self.gave_nothing = ""  # the latest of their functions to return None

    def call(self, function: Callable[..., object], *arguments: object) -> object:
        before = sys.gettrace()
        sys.settrace(self._enter)
        try:
            return function(*arguments)
        finally:
            sys.settrace(before)

    def _enter(self, frame: FrameType, event: str, value: object) -> Any:
        if not self._is_theirs(frame):
            return None
        frame.f_trace_opcodes = _spins(frame.f_code)
        return self._step

    def _step(self, frame: FrameType, event: str, value: object) -> Any:
        if time.monotonic() > self._deadline:
            raise TooSlowError
        if event == "exception":  # what follows is no return of theirs
            return self._after_an_error
        if event == "return" and value is None and frame.f_code.co_name.isidentifier():
            self.gave_nothing = frame.f_code.co_name
        return self._step

    def _after_an_error(self, frame: FrameType, event: str, value: object) -> Any:
        return self._step if event == "line" else self._after_an_error


@lru_cache(maxsize=256)
def _spins(code: CodeType) -> bool:
    """Return whether some code has `while True: pass`, which never starts a new line."""
    return any(
        "JUMP" in step.opname and step.argval == step.offset for step in dis.get_instructions(code)
    )
