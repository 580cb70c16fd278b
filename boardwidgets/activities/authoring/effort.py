"""Judges, from plain values alone, how long a room would take to make and solve their games.

The unit is one game on a board of 100 squares with an ordinary die.
"""

from boardwidgets.activities.authoring.values import (
    ANALYSE,
    Call,
    Value,
    everything_in,
    is_call,
    is_rules,
)

_USUAL_SQUARES = 100
_USUAL_SCORES = 6
_FOR_AN_ANALYSIS = 20  # which may have to simulate many long games


def effort_for(value: Value) -> float:
    parts = list(everything_in(value))
    boards = [each for each in parts if is_call(each, "Board")]
    # Solving a game takes a matrix with a row and a column for each square.
    for_boards = sum((_number(each, "size") / _USUAL_SQUARES) ** 2 for each in boards)
    games = max(for_boards, sum(map(is_rules, parts)))
    scores = max(_USUAL_SCORES, *map(_scores_of, parts))
    analyses = sum(is_call(each, ANALYSE) for each in parts)
    return games * scores / _USUAL_SCORES + analyses * _FOR_AN_ANALYSIS


def could_be_costly(value: Value) -> bool:
    """Return whether it holds a number that would make a big board or die."""
    return any(type(each) is int and each > _USUAL_SQUARES for each in everything_in(value))


def _scores_of(value: Value) -> int:
    if is_call(value, "Die"):
        return _number(value, "sides")
    if is_call(value, "Dice"):
        return max(2, _number(value, "count")) * max(_USUAL_SCORES, _die_in(value))
    if is_call(value, "Spinner") and isinstance(sectors := value.arguments.get("sectors"), list):
        return len(sectors)
    return 0


def _die_in(dice: Call) -> int:
    return _scores_of(dice.arguments.get("die"))


def _number(call: Call, name: str) -> int:
    given = call.arguments.get(name)
    return abs(given) if type(given) is int else 0
