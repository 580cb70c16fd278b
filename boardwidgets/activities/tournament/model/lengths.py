"""How long a tournament's games took, and how long the exact answer says that they should."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache, partial

import numpy as np

from boardwidgets.activities.tournament.model.contest import Contest
from boardwidgets.analysis.calculation import Calculation
from boardwidgets.analysis.distribution import Distribution
from boardwidgets.analysis.exact import analyse
from boardwidgets.analysis.fairness import Fairness, judging_fairness
from boardwidgets.analysis.slices import end_of_slice
from boardwidgets.engine.numbered import as_race
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RulesError


def played_lengths(contest: Contest) -> Distribution | None:
    results = (game.result for game in contest.games)
    return Distribution.of_tally(Counter(each.turns for each in results if each and each.turns))


def exact_lengths(contest: Contest) -> Distribution | None:
    """Return the curve for the same mix of table sizes, or None where players have choices.

    An invented game has none until `find_more` has finished.
    """
    tables = _table_sizes(contest)
    if not (judgings := _judgings(contest)):
        alone = _one_token(contest.rules)
        return alone and first_home(alone, tables)
    curves = [each.result.turns.shares for each in judgings if each.result]
    if len(curves) < len(tables):
        return None
    longest = max(map(len, curves))
    padded = [np.pad(curve, (0, longest - len(curve))) for curve in curves]
    return Distribution(np.average(padded, 0, list(tables.values())))


def is_estimated(contest: Contest) -> bool:
    """Return whether the curve had to be simulated."""
    return any(each.result and not each.result.is_exact for each in _judgings(contest))


def is_finding(contest: Contest) -> bool:
    return any(each.is_under_way for each in _judgings(contest))


def find_more(contest: Contest) -> None:
    """Do one slice of the work on an invented game's curve."""
    if judging := next((each for each in _judgings(contest) if each.is_under_way), None):
        judging.work(end_of_slice())


def first_home(alone: Distribution, tables: Mapping[int, int]) -> Distribution:
    """Return the turns until somebody finishes, given how many tables there are of each size."""
    # Tokens never meet, so a game goes on just when every one of them would still be going.
    going = np.clip(1 - np.cumsum(alone.shares), 0, 1)
    all_going = np.average([going**size for size in tables], 0, list(tables.values()))
    return Distribution(-np.diff(all_going, prepend=1))


def _table_sizes(contest: Contest) -> Counter[int]:
    """Count the games that were played to their end, or until there are any, all of them."""
    counted = Counter(
        contest.rules.seats or sum(map(bool, game.result.places))
        for game in contest.games
        if game.result and game.result.turns
    )
    return counted or Counter(len(game.seated) for game in contest.games)


def _judgings(contest: Contest) -> list[Calculation[Fairness]]:
    """Return none unless the game is invented, with a length that is all down to its dice."""
    race = as_race(replace(contest.rules, timed=False, minutes=None))
    if not (race and race.has_own_rules) or race.deck or race.tokens > 1:
        return []
    return [_judging(race, size) for size in _table_sizes(contest)]


@lru_cache(16)
def _judging(rules: Rules, players: int) -> Calculation[Fairness]:
    judging = Calculation(partial(judging_fairness, seed=0))
    judging.ask(rules, players)
    return judging


@lru_cache(1)
def _one_token(rules: Rules) -> Distribution | None:
    try:
        return analyse(replace(rules, timed=False, minutes=None)).turns
    except RulesError:
        return None
