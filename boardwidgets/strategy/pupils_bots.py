"""Lets a pupil's own function play, and explains kindly when it goes wrong."""

import difflib
import dis
import inspect
import linecache
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from random import Random
from reprlib import repr as shown
from textwrap import shorten
from types import CodeType, FrameType
from typing import Any

from boardwidgets.engine.checks import listed
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.state import State
from boardwidgets.strategy.moves import PossibleMove, possible_moves

Function = Callable[[list[PossibleMove]], object]
FACTS = (
    *("token", "roll", "start", "end", "enters", "reaches_home", "safe", "shelters"),
    *("captures", "captured_progress", "danger", "danger_before", "escapes"),
)


class BotError(Exception):
    """A pupil's function failed. The message is for that pupil."""


class _TooSlowError(BaseException):
    """Not an Exception, so that a bot's own `except Exception` does not swallow it."""


class _Watch:
    """Follows a pupil's code line by line, to stop an endless loop and to see what it returns."""

    def __init__(self, is_theirs: Callable[[FrameType], bool], seconds: float) -> None:
        self._is_theirs, self._deadline = is_theirs, time.monotonic() + seconds
        self.gave_nothing = ""  # the latest of their functions to return None

    def call(self, function: Function, moves: list[PossibleMove]) -> object:
        before = sys.gettrace()
        sys.settrace(self._enter)
        try:
            return function(moves)
        finally:
            sys.settrace(before)

    def _enter(self, frame: FrameType, event: str, value: object) -> Any:
        if not self._is_theirs(frame):
            return None
        frame.f_trace_opcodes = _spins(frame.f_code)
        return self._step

    def _step(self, frame: FrameType, event: str, value: object) -> Any:
        if time.monotonic() > self._deadline:
            raise _TooSlowError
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


class PupilsBot:
    def __init__(self, name: str, function: Function) -> None:
        self._name, self.function = name, function
        self.patience: float | None = None  # seconds for one move, where nobody can press Stop
        self._globals = getattr(function, "__globals__", None)

    def __call__(self, rules: Rules, state: State, luck: Random) -> int:
        moves = possible_moves(rules, state)
        try:
            if self.patience:
                picked = _Watch(self._is_theirs, self.patience).call(self.function, list(moves))
            else:
                picked = self.function(list(moves))
        except (Exception, SystemExit, _TooSlowError) as error:
            raise BotError(f"{self._name} {self._failure(error, moves)}") from None
        for move, token in zip(moves, state.choices, strict=True):
            if picked is move:
                return token
        raise BotError(f"{self._name} {_nonsense(picked)}")

    def _is_theirs(self, frame: FrameType) -> bool:
        return frame.f_globals is self._globals or frame.f_globals.get("__name__") == "__main__"

    def _failure(self, error: BaseException, moves: list[PossibleMove]) -> str:
        own = [each for each in traceback.walk_tb(error.__traceback__) if self._is_theirs(each[0])]
        if not own and isinstance(error, TypeError) and inspect.isfunction(self.function):
            return f"must take one thing, the list of moves: def {self.function.__name__}(moves):"
        if "NoneType" in str(error) and (helper := self._helper_that_gives_nothing(moves)):
            return (
                f"got stuck, because {helper} gave nothing back. "
                f"Make sure that {helper} always ends at a line that begins with return."
            )
        where = ""
        for frame, number in own[-1:]:
            code = frame.f_code
            line = shorten(linecache.getline(code.co_filename, number), 120)
            where = f" in {code.co_name}" if code.co_name.isidentifier() else ""
            where += f' at "{line}"' if line else ""
        return f"got stuck{where}. {_explained(error)}"

    def _helper_that_gives_nothing(self, moves: list[PossibleMove]) -> str:
        watch = _Watch(self._is_theirs, self.patience or 1)
        with suppress(Exception, SystemExit, _TooSlowError):
            watch.call(self.function, list(moves))
        return watch.gave_nothing


def _explained(error: BaseException) -> str:
    if isinstance(error, _TooSlowError):
        return "It was still thinking about one move, so it was stopped. Does a loop never end?"
    if isinstance(error, NameError) and error.name:
        return (
            f"Python does not know the name {error.name}. "
            "Check its spelling, and run the cell that makes it."
        )
    if isinstance(error, AttributeError) and isinstance(error.obj, PossibleMove):
        if close := difflib.get_close_matches(str(error.name), FACTS, 1):
            return f"A move has no .{error.name}. Did you mean .{close[0]}?"
        return f"A move has no .{error.name}. It has {listed(FACTS, most=len(FACTS))}."
    if isinstance(error, AttributeError) and isinstance(error.obj, list):
        return f"moves is a list. Ask one move at a time for its .{error.name}."
    if isinstance(error, IndexError):
        return (
            "That list was too short this time. There may be only one or two moves, "
            "and perhaps none of the kind that you looked for."
        )
    return f"Python says: {type(error).__name__}: {shorten(str(error), 200)}"


def _nonsense(picked: object) -> str:
    if picked is None:
        return "gave nothing back this time. End it with a line such as: return moves[0]"
    if isinstance(picked, list | tuple):
        return "gave back a list. Return just one move from it."
    return (
        f"gave back {shown(picked)}, which is not one of this turn's moves. "
        "Return the move itself, such as moves[0]."
    )
