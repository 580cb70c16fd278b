"""Lets a pupil's own function play, and explains kindly when it goes wrong."""

import difflib
import inspect
import linecache
import traceback
from collections.abc import Callable
from contextlib import suppress
from random import Random
from reprlib import repr as shown
from textwrap import shorten
from types import FrameType

from boardwidgets.engine.rules import Rules
from boardwidgets.engine.state import State
from boardwidgets.language import _
from boardwidgets.phrases import listed
from boardwidgets.strategy.moves import PossibleMove, possible_moves
from boardwidgets.strategy.python_errors import explain_error
from boardwidgets.strategy.watch import TooSlowError, Watch

Function = Callable[[list[PossibleMove]], object]
FACTS = (
    "token",
    "roll",
    "start",
    "end",
    "enters",
    "reaches_home",
    "safe",
    "shelters",
    "captures",
    "captured_progress",
    "danger",
    "danger_before",
    "escapes",
)


class BotError(Exception):
    """A pupil's function failed. The message is for that pupil."""


class PupilsBot:
    def __init__(self, name: str, function: Function) -> None:
        self._name = name
        self.function = function
        self.patience: float | None = None  # seconds for one move, where nobody can press Stop
        self._globals = getattr(function, "__globals__", None)

    def __call__(self, rules: Rules, state: State, luck: Random) -> int:
        moves = possible_moves(rules, state)
        try:
            if self.patience:
                picked = Watch(self._is_theirs, self.patience).call(self.function, list(moves))
            else:
                picked = self.function(list(moves))
        except (Exception, SystemExit, TooSlowError) as error:
            raise BotError(self._failure(error, moves)) from None
        for move, token in zip(moves, state.choices, strict=True):
            if picked is move:
                return token
        raise BotError(_nonsense(self._name, picked))

    def _is_theirs(self, frame: FrameType) -> bool:
        return frame.f_globals is self._globals or frame.f_globals.get("__name__") == "__main__"

    def _failure(self, error: BaseException, moves: list[PossibleMove]) -> str:
        own = [each for each in traceback.walk_tb(error.__traceback__) if self._is_theirs(each[0])]
        if not own and isinstance(error, TypeError) and inspect.isfunction(self.function):
            return _(
                "%(bot)s must take one thing, the list of moves: def %(function)s(moves):",
                bot=self._name,
                function=self.function.__name__,
            )
        if "NoneType" in str(error) and (helper := self._helper_that_gives_nothing(moves)):
            return _(
                "%(bot)s got stuck, because %(function)s gave nothing back. "
                "Make sure that %(function)s always ends at a line that begins with return.",
                bot=self._name,
                function=helper,
            )
        function = ""
        line = ""
        for frame, number in own[-1:]:
            code = frame.f_code
            function = code.co_name if code.co_name.isidentifier() else ""
            line = shorten(linecache.getline(code.co_filename, number), 120)
        return f"{_stuck(self._name, function, line)} {_explained(error)}"

    def _helper_that_gives_nothing(self, moves: list[PossibleMove]) -> str:
        watch = Watch(self._is_theirs, self.patience or 1)
        with suppress(Exception, SystemExit, TooSlowError):
            watch.call(self.function, list(moves))
        return watch.gave_nothing


def _stuck(bot: str, function: str, line: str) -> str:
    blanks = {"bot": bot, "function": function, "line": line}
    if function and line:
        return _('%(bot)s got stuck in %(function)s at "%(line)s".', **blanks)
    if function:
        return _("%(bot)s got stuck in %(function)s.", **blanks)
    if line:
        return _('%(bot)s got stuck at "%(line)s".', **blanks)
    return _("%(bot)s got stuck.", **blanks)


def _explained(error: BaseException) -> str:
    if isinstance(error, TooSlowError):
        return _("It was still thinking about one move, so it was stopped. Does a loop never end?")
    if isinstance(error, NameError) and error.name:
        return _(
            "Python does not know the name %(name)s. "
            "Check its spelling, and run the cell that makes it.",
            name=error.name,
        )
    if isinstance(error, AttributeError) and isinstance(error.obj, PossibleMove):
        name = error.name
        if close := difflib.get_close_matches(str(name), FACTS, 1):
            return _("A move has no .%(name)s. Did you mean .%(fact)s?", name=name, fact=close[0])
        facts = listed(FACTS, most=len(FACTS))
        return _("A move has no .%(name)s. It has %(facts)s.", name=name, facts=facts)
    if isinstance(error, AttributeError) and isinstance(error.obj, list):
        return _("moves is a list. Ask one move at a time for its .%(name)s.", name=error.name)
    if isinstance(error, IndexError):
        return _(
            "That list was too short this time. There may be only one or two moves, "
            "and perhaps none of the kind that you looked for."
        )
    return explain_error(error)


def _nonsense(bot: str, picked: object) -> str:
    if picked is None:
        return _(
            "%(bot)s gave nothing back this time. End it with a line such as: return moves[0]",
            bot=bot,
        )
    if isinstance(picked, list | tuple):
        return _("%(bot)s gave back a list. Return just one move from it.", bot=bot)
    return _(
        "%(bot)s gave back %(thing)s, which is not one of this turn's moves. "
        "Return the move itself, such as moves[0].",
        bot=bot,
        thing=shown(picked),
    )
