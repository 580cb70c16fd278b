"""Each player's estimated chance of winning, from a small network that builds on Hard's.

The network gives every player a score, from that player's view of the board. The chances are in
proportion to the exponentials of the scores, so they add up to 1.
"""

from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from boardwidgets.analysis.distribution import Floats
from boardwidgets.games.ludo.batch import Bytes, tables_of
from boardwidgets.games.ludo.judge import Layer, activations, as_layers, hard
from boardwidgets.games.ludo.rules import HOME, MOST_SIXES, Ludo


class Situations(NamedTuple):
    """Some games before a throw, along the last axis, as `ManyGames` has them."""

    positions: Bytes  # by player, from the thrower on, and by token
    seat: Bytes  # the thrower's
    streak: Bytes


def estimate(rules: Ludo, situations: Situations) -> Floats:
    """Return the chances by player, from the thrower on, and by game."""
    scores = activations(_network(), inputs(rules, situations, np.float64))[-1]
    return as_chances(scores, len(situations.positions))


def as_chances(scores: NDArray[Any], players: int) -> NDArray[Any]:
    by_player = scores.reshape(players, -1)
    weights = np.exp(by_player - by_player.max(axis=0))
    return np.asarray(weights / weights.sum(axis=0))


def inputs(rules: Ludo, situations: Situations, precision: type[np.floating[Any]]) -> NDArray[Any]:
    """Return a column for the thrower of each game, then for each next player, and so on."""
    players, _, games = situations.positions.shape
    waits = np.arange(players).repeat(games)  # the turns before that player's own
    boards = np.concatenate([_board(rules, situations, wait) for wait in range(players)], axis=2)
    seen = hard().features(boards, waits == 0, rules.blockades).astype(precision, copy=False)
    house_rules = [1 in rules.enter_on, rules.blockades, rules.capture_bonus, rules.home_bonus]
    parts = [
        seen,
        hard().last_hidden_layer(seen),
        waits == np.arange(1, 4)[:, None],
        np.tile(situations.streak, players) == np.arange(1, MOST_SIXES + 1)[:, None],
        np.array(house_rules)[:, None].repeat(len(waits), axis=1),
    ]
    return np.concatenate(parts, dtype=precision)


def _board(rules: Ludo, situations: Situations, wait: int) -> Bytes:
    """Return the boards by arm, clockwise from that of the player who has so long to wait."""
    players = len(situations.positions)
    listed = np.roll(situations.positions, -wait, axis=0)
    with_empty_arm = np.concatenate([listed, np.full_like(listed[:1], HOME)])
    arms = tables_of(rules, players).arms[:, None, (situations.seat + wait) % players]
    return np.take_along_axis(with_empty_arm, arms, axis=0)


@cache
def _network() -> list[Layer]:
    stored = files(__package__).joinpath("outlook.npz").read_bytes()
    return as_layers(list(np.load(BytesIO(stored)).values()))
