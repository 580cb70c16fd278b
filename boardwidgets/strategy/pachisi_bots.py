"""How the computer plays Pachisi."""

from random import Random

from boardwidgets.games.pachisi import HOME
from boardwidgets.games.rules import Rules
from boardwidgets.games.state import State
from boardwidgets.strategy.moves import PossibleMove, possible_moves

_BEING_OUT = 25  # in squares: what it costs to wait for an entering throw


def by_gain(rules: Rules, state: State, luck: Random) -> int:
    """Return the piece whose move gains most, less what it risks."""
    return max(possible_moves(rules, state), key=_gain).token


def by_gain_or_not_at_all(rules: Rules, state: State, luck: Random) -> int | None:
    """As `by_gain`, but decline when every move risks more than it gains."""
    best = max(possible_moves(rules, state), key=_gain)
    return None if _gain(best) < 0 and best.danger > best.danger_before else best.token


def _gain(move: PossibleMove) -> float:
    """Return what a move is worth, in squares."""
    squares = move.end - move.start + _BEING_OUT * move.enters
    taken = move.captured_progress + (_BEING_OUT + 10) * move.captures
    risked, saved = (
        move.danger * (move.end + _BEING_OUT),
        move.danger_before * (move.start + _BEING_OUT),
    )
    # From the last square but one, only an entering throw will do.
    finish = 12 * move.reaches_home - 8 * (move.end == HOME - 1)
    return squares + 0.7 * taken + saved - risked + finish + 4 * move.shelters + move.start / 50
