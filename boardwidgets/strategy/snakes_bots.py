"""How the computer chooses between two tokens on a numbered board."""

from dataclasses import replace
from functools import lru_cache
from random import Random

from boardwidgets.analysis.chain import Chain
from boardwidgets.errors import RulesError
from boardwidgets.games.rules import Rules
from boardwidgets.games.snakes import SnakesAndLadders
from boardwidgets.games.state import State
from boardwidgets.strategy.moves import possible_moves


def by_squares(rules: Rules, state: State, luck: Random) -> int:
    """Return the token that gains most squares, and so takes ladders and dodges snakes."""
    return max(
        possible_moves(rules, state), key=lambda move: (move.end - move.start, move.end)
    ).token


def by_turns_left(rules: Rules, state: State, luck: Random) -> int:
    """Return the token whose move saves the most turns, on the exact average."""
    assert isinstance(rules, SnakesAndLadders)
    left, moves = _turns_left(rules), possible_moves(rules, state)
    # A clock or a final round rewards distance, and a set-up position may be off the chain.
    if rules.timed or rules.short_game or any(move.start not in left for move in moves):
        return by_squares(rules, state, luck)
    return max(moves, key=lambda move: left[move.start] - left.get(move.end, 0)).token


@lru_cache(maxsize=8)
def _turns_left(rules: SnakesAndLadders) -> dict[int, float]:
    try:
        chain = Chain(replace(rules, tokens=1))
        return dict(zip(chain.squares, chain.turns_left.tolist(), strict=False))
    except RulesError:  # too long a game to work out
        return {}
