"""Answers that the engine works out, so that they stay right when a lesson's game is changed."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from boardwidgets import checks
from boardwidgets.engine.rules import Rules
from boardwidgets.language import gettext_noop

if TYPE_CHECKING:
    from boardwidgets.analysis.exact import Analysis


class Fact(NamedTuple):
    words: str
    ask: str  # a question that it answers
    of: Callable[["Analysis"], float]


def _jumps(exact: "Analysis", is_up: bool) -> int:
    return sum((end > start) == is_up for start, end in exact.rules.board.jumps_in_play.items())


FACTS = {
    "mean": Fact(
        gettext_noop("The mean number of turns"),
        gettext_noop("What is the mean number of turns to finish this game?"),
        lambda it: it.turns.mean,
    ),
    "median": Fact(
        gettext_noop("The median number of turns"),
        gettext_noop("What is the median number of turns to finish this game?"),
        lambda it: it.turns.median,
    ),
    "mode": Fact(
        gettext_noop("The likeliest number of turns"),
        gettext_noop("What is the likeliest number of turns to finish this game?"),
        lambda it: it.turns.mode,
    ),
    "shortest": Fact(
        gettext_noop("The fewest turns possible"),
        gettext_noop("What is the fewest turns in which you could finish this game?"),
        lambda it: it.shortest,
    ),
    "first-wins": Fact(
        gettext_noop("The probability that the first player wins"),
        gettext_noop("In a game for two, what is the probability that the first player wins?"),
        lambda it: it.win_chances()[0],
    ),
    "ladders": Fact(
        gettext_noop("The number of ladders"),
        gettext_noop("How many ladders are on the board?"),
        lambda it: _jumps(it, True),
    ),
    "snakes": Fact(
        gettext_noop("The number of snakes"),
        gettext_noop("How many snakes are on the board?"),
        lambda it: _jumps(it, False),
    ),
}


def worked_out(fact: object, rules: Rules) -> tuple[str, ...]:
    """Return each right answer. There is more than one only where several lengths are likeliest."""
    return _worked_out(checks.one_of("work_out", fact, list(FACTS)), rules)


@lru_cache(maxsize=64)  # a room asks again for each pupil
def _worked_out(fact: str, rules: Rules) -> tuple[str, ...]:
    from boardwidgets.analysis.exact import analyse  # other quizzes open without NumPy

    exact = analyse(rules)
    numbers = exact.turns.modes if fact == "mode" else [FACTS[fact].of(exact)]
    return tuple(f"{float(number):.13g}" for number in numbers)
