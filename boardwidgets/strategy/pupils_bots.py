"""Lets a pupil's own function play, and explains kindly when it goes wrong."""

import difflib
import inspect
import traceback
from collections.abc import Callable
from random import Random
from reprlib import repr as shown
from textwrap import shorten

from boardwidgets.games.checks import listed
from boardwidgets.games.rules import Rules
from boardwidgets.games.state import State
from boardwidgets.strategy.moves import PossibleMove, possible_moves

Function = Callable[[list[PossibleMove]], object]
FACTS = (
    *("token", "roll", "start", "end", "enters", "reaches_home", "safe", "shelters"),
    *("captures", "captured_progress", "danger", "danger_before", "escapes"),
)


class BotError(Exception):
    """A pupil's function failed. The message is for that pupil."""


class PupilsBot:
    def __init__(self, name: str, function: Function) -> None:
        self._name, self._function = name, function

    def __call__(self, rules: Rules, state: State, luck: Random) -> int:
        moves = possible_moves(rules, state)
        try:
            picked = self._function(list(moves))
        except (Exception, SystemExit) as error:
            raise BotError(f"{self._name} {self._failure(error)}") from None
        for move, token in zip(moves, state.choices, strict=True):
            if picked is move:
                return token
        raise BotError(f"{self._name} {_nonsense(picked)}")

    def _failure(self, error: BaseException) -> str:
        frames = traceback.extract_tb(error.__traceback__)[1:]
        if not frames and isinstance(error, TypeError) and inspect.isfunction(self._function):
            return f"must take one thing, the list of moves: def {self._function.__name__}(moves):"
        own = [frame.line for frame in frames if frame.filename == frames[0].filename]
        where = f' at "{shorten(own[-1], 120)}"' if own and own[-1] else ""
        return f"got stuck{where}. {_explained(error)}"


def _explained(error: BaseException) -> str:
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
