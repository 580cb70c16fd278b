"""The ways of choosing that suit any game. A game may bring its own for Medium and Hard."""

from collections.abc import Callable
from random import Random
from typing import Any

from boardwidgets.engine.catalogue import game_of
from boardwidgets.engine.players import Bot
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.state import State
from boardwidgets.strategy.moves import possible_moves

# A bot is given the rules, the position and luck of its own for breaking ties. Never the dice.
Chooser = Callable[[Any, State, Random], int | None]  # None declines to move

# Seeded games rely on this text, so it must not follow any change to `State`.
_LUCK = (
    "State(positions={}, turn={}, places={}, streak={}, score={}, choices={}, closer={}, "
    "roll_off=None, unmoved={})"
)
_CARELESS = 0.35  # how often a beginner moves any token at all


def at_random(rules: Rules, state: State, luck: Random) -> int:
    return state.choices[int(luck.random() * len(state.choices))]


def like_a_beginner(rules: Rules, state: State, luck: Random) -> int:
    """Bring a token out, or else race the leader, when it thinks at all. It never looks behind."""
    if luck.random() < _CARELESS:
        return at_random(rules, state, luck)
    tokens = state.positions[state.turn]
    return max(state.choices, key=lambda token: (tokens[token] == 0, tokens[token]))


def by_squares(rules: Rules, state: State, luck: Random) -> int:
    """Return the token that gains most squares, and so takes ladders and dodges snakes."""
    moves = possible_moves(rules, state)
    return max(moves, key=lambda move: (move.end - move.start, move.end)).token


def chooser(rules: Rules, bot: Bot) -> Chooser:
    if bot.level in ("random", "easy"):
        return at_random if bot.level == "random" else like_a_beginner
    skilled = game_of(rules).skilled_bots
    return skilled(bot) if skilled else by_squares


def choice(rules: Rules, state: State, bot: Bot) -> int | None:
    """Return a bot's token in a match. One position always gets one answer, also after an undo."""
    position = state.positions, state.turn, state.places, state.streak
    luck = _LUCK.format(*position, state.score, state.choices, state.closer, state.unmoved)
    return chooser(rules, bot)(rules, state, Random(luck))
