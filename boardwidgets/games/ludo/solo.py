"""How many turns a player has left, for every way that four Ludo tokens can stand.

Rivals are reduced to a steady chance of capture on each open square, and the third 6 is played.
"""

from itertools import combinations_with_replacement
from math import comb

import numpy as np
from numpy.typing import NDArray

from boardwidgets.analysis.distribution import Floats
from boardwidgets.engine.state import State
from boardwidgets.games.ludo.rules import BASE, HOME, Ludo

Whole = NDArray[np.intp]

RANKS = np.array([[comb(at + place, place + 1) for at in range(HOME + 1)] for place in range(4)])
_SWEEPS = 150


def index_of(tokens: Whole) -> Whole:
    """Return the place in a table of each set of four positions, in any order."""
    return np.asarray(RANKS[range(4), np.sort(tokens)].sum(axis=-1))


def turns_left(hazard: float, at_random: bool) -> Floats:
    """Return the mean turns left with the best choices, or with random ones, by value iteration."""
    rules = Ludo()
    sets = np.array(list(combinations_with_replacement(range(HOME + 1), 4)))
    sets = sets[index_of(sets).argsort()]
    is_open = np.array([not rules.is_safe(at) for at in range(HOME + 1)])[sets.T]
    distinct = np.diff(sets, prepend=-1).T > 0

    def with_each_token_on(ends: Whole) -> Whole:
        return np.array([index_of(np.where(one, ends, sets)) for one in np.eye(4, dtype=bool)])

    captured = with_each_token_on(0 * sets)
    moves = []
    for score in rules.die.scores:
        ends = _destinations(rules, score)[sets]
        moves.append((score, with_each_token_on(ends), distinct & (ends != sets).T))
    left = (4 * HOME - sets.sum(axis=1)) / 3
    for _ in range(_SWEEPS):
        turn_over = 1 + left + hazard * (is_open * (left[captured] - left)).sum(axis=0)
        turn_over[-1] = 0
        total = 0 * left
        for score, afters, legal in moves:
            worth = (left if score == 6 else turn_over)[afters]
            count = legal.sum(axis=0)
            if at_random:
                chosen = (worth * legal).sum(axis=0) / count.clip(1)
            else:
                chosen = np.where(legal, worth, np.inf).min(axis=0)
            total += np.where(count, chosen, turn_over)
        left = total / 6
    return np.asarray(left)


def _destinations(rules: Ludo, score: int) -> Whole:
    alone = (State(((at, HOME, HOME, HOME), (BASE,) * 4), 0) for at in range(HOME))
    return np.array([*(rules.after_throw(state, score).positions[0][0] for state in alone), HOME])
