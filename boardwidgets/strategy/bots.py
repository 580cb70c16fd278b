"""Which way of choosing each bot uses in each game."""

from collections.abc import Callable
from functools import partial
from random import Random

from boardwidgets.games.ludo import Ludo
from boardwidgets.games.pachisi import Pachisi
from boardwidgets.games.players import Bot
from boardwidgets.games.rules import Rules
from boardwidgets.games.state import State
from boardwidgets.strategy import ludo_bots, pachisi_bots, snakes_bots

# A bot is given the rules, the position and luck of its own for breaking ties. Never the dice.
Chooser = Callable[[Rules, State, Random], int | None]  # None declines to move

_CARELESS = 0.35  # how often a beginner moves any token at all


def at_random(rules: Rules, state: State, luck: Random) -> int:
    return state.choices[int(luck.random() * len(state.choices))]


def like_a_beginner(rules: Rules, state: State, luck: Random) -> int:
    """Bring a token out, or else race the leader, when it thinks at all. It never looks behind."""
    if luck.random() < _CARELESS:
        return at_random(rules, state, luck)
    tokens = state.positions[state.turn]
    return max(state.choices, key=lambda token: (tokens[token] == 0, tokens[token]))


def chooser(rules: Rules, bot: Bot) -> Chooser:
    if bot.level in ("random", "easy"):
        return at_random if bot.level == "random" else like_a_beginner
    by_game: dict[type[Rules], tuple[Chooser, Chooser]] = {
        Ludo: (partial(ludo_bots.by_tips, without=bot.without), ludo_bots.by_judgement),
        Pachisi: (pachisi_bots.by_gain, pachisi_bots.by_gain_or_not_at_all),
    }
    medium, hard = by_game.get(type(rules), (snakes_bots.by_squares, snakes_bots.by_turns_left))
    return hard if bot.level == "hard" else medium


def choice(rules: Rules, state: State, bot: Bot) -> int | None:
    """Return a bot's token in a match. One position always gets one answer, also after an undo."""
    return chooser(rules, bot)(rules, state, Random(repr(state)))
