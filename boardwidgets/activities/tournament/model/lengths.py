"""How long a tournament's games took, and how long the exact answer says that they should."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

import numpy as np

from boardwidgets.activities.tournament.model.contest import Contest
from boardwidgets.analysis.distribution import Distribution
from boardwidgets.analysis.exact import analyse
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RulesError


def played_lengths(contest: Contest) -> Distribution | None:
    results = (game.result for game in contest.games)
    return Distribution.of_tally(Counter(each.turns for each in results if each and each.turns))


def exact_lengths(contest: Contest) -> Distribution | None:
    """Return the curve for the same mix of table sizes, or None where players have choices."""
    counted = Counter(
        sum(map(bool, game.result.places))
        for game in contest.games
        if game.result and game.result.turns
    )
    alone = _one_token(contest.rules)
    return alone and first_home(alone, counted or Counter(len(g.seated) for g in contest.games))


def first_home(alone: Distribution, tables: Mapping[int, int]) -> Distribution:
    """Return the turns until somebody finishes, given how many tables there are of each size."""
    # Tokens never meet, so a game goes on just when every one of them would still be going.
    going = np.clip(1 - np.cumsum(alone.shares), 0, 1)
    all_going = np.average([going**size for size in tables], 0, list(tables.values()))
    return Distribution(-np.diff(all_going, prepend=1))


@lru_cache(1)
def _one_token(rules: Rules) -> Distribution | None:
    try:
        return analyse(replace(rules, timed=False, minutes=None)).turns
    except RulesError:
        return None
