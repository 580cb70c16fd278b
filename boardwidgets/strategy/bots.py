"""The ways of choosing that suit any game. A game may bring its own for Medium and Hard."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from random import Random
from typing import Any, NamedTuple

from boardwidgets.catalogue import Chooser, game_of
from boardwidgets.engine.players import Bot
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.state import State
from boardwidgets.strategy.moves import possible_moves

# Seeded games rely on this text, so it must not follow any change to `State`.
_LUCK = (
    "State(positions={}, turn={}, places={}, streak={}, score={}, choices={}, closer={}, "
    "roll_off=None, unmoved={})"
)


@dataclass(frozen=True, eq=False)
class Policy:
    """A bot as some merits in order. Each keeps the best of the moves that the last one left.

    A merit is plain arithmetic on a move's facts. So the same one serves a board, where each fact
    is a number, and a batch of games, where each is an array.
    """

    merits: Sequence[Callable[[Any], Any]]
    moves: Callable[[Any, State], Sequence[Any]] = possible_moves  # with the facts that it needs
    careless: float = 0  # how often it moves any token at all
    draws_lots: bool = False  # among the moves that are left; or it takes the first
    suits_batches: bool = True
    is_slow_alone: bool = False  # so that even a small batch is worth its while

    def __call__(self, rules: Rules, state: State, luck: Random) -> int:
        if not self.merits or (self.careless and luck.random() < self.careless):
            return state.choices[int(luck.random() * len(state.choices))]
        moves = self.moves(rules, state)
        for merit in self.merits:
            values = list(map(merit, moves))
            if values.count(best := max(values)) == 1:
                return int(moves[values.index(best)].token)
            moves = [move for move, value in zip(moves, values, strict=True) if value == best]
        return int(moves[int(luck.random() * len(moves)) if self.draws_lots else 0].token)


class _Setting(NamedTuple):
    token: int
    start: int


def _starts(rules: Rules, state: State) -> list[_Setting]:
    tokens = state.positions[state.turn]
    return [_Setting(token, tokens[token]) for token in state.choices]


furthest = attrgetter("start")
at_random = Policy((), draws_lots=True)
# When it thinks at all, it brings a token out or else races its leader. It never looks behind.
like_a_beginner = Policy((lambda move: move.start + 10_000 * (move.start == 0),), _starts, 0.35)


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
