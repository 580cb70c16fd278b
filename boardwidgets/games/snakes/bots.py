"""How the computer chooses between two tokens on a numbered board."""

from dataclasses import replace
from functools import lru_cache
from random import Random

from boardwidgets.catalogue import Chooser
from boardwidgets.engine.players import Bot
from boardwidgets.engine.state import State
from boardwidgets.errors import RulesError
from boardwidgets.games.snakes.rules import SnakesAndLadders
from boardwidgets.strategy.bots import by_squares
from boardwidgets.strategy.moves import PossibleMove, possible_moves

_TURNS_GAINED: dict[str | None, int] = {"roll again": 1, "miss a turn": -1}


def skilled(bot: Bot) -> Chooser:
    return by_turns_left if bot.level == "hard" else by_squares


def by_turns_left(rules: SnakesAndLadders, state: State, luck: Random) -> int:
    """Return the token whose move saves the most turns, on the exact average."""
    left = _turns_left(rules, state.turn if rules.seats else 0)
    moves = possible_moves(rules, state)
    # A clock or a final round rewards distance, and a set-up position may be off the chain.
    if rules.timed or rules.short_game or any(move.start not in left for move in moves):
        return by_squares(rules, state, luck)

    def turns_saved(move: PossibleMove) -> float:
        then = rules.outcome(move.start, move.roll).then
        return left[move.start] - left.get(move.end, 0) + _TURNS_GAINED.get(then, 0)

    return max(moves, key=turns_saved).token


@lru_cache(maxsize=24)
def _turns_left(rules: SnakesAndLadders, seat: int) -> dict[int, float]:
    from boardwidgets.analysis.chain import Chain  # brings NumPy, which is slow to import

    try:
        return Chain(replace(rules, tokens=1), seat=seat).turns_left_on
    except RulesError:  # too long a game to work out
        return {}
