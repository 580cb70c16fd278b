"""Deals pupils into teams, and players to tables."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations
from math import ceil
from random import Random
from typing import TypeVar

T = TypeVar("T")
_SWAPS_EACH = 60


def split(items: Sequence[T], groups: int, chance: Random) -> list[list[T]]:
    """Return the items at random in groups whose sizes differ by one at most."""
    shuffled = chance.sample(items, len(items))
    return [shuffled[first::groups] for first in range(groups)]


def group_count(people: int, size: int) -> int:
    """Return the fewest groups of at most `size`, except that an odd one out joins a pair."""
    return max(1, min(ceil(people / size), people // 2))


def deal_tables(
    players: Sequence[int], size: int, earlier: Iterable[Sequence[int]], chance: Random
) -> list[list[int]]:
    """Return tables at which players meet new rivals, and take turns at the smaller tables."""
    tables = split(players, group_count(len(players), size), chance)
    met: Counter[tuple[int, int]] = Counter()
    sat: Counter[tuple[int, int]] = Counter()
    for table in earlier:
        met.update((one, other) for one, other in permutations(table, 2))
        sat.update((player, len(table)) for player in table)

    def staleness(table: Sequence[int], seat: int) -> int:
        player = table[seat]
        return sat[player, len(table)] + 4 * sum(met[player, rival] ** 2 for rival in table)

    for _ in range(_SWAPS_EACH * len(players) if met and len(tables) > 1 else 0):
        one, other = chance.sample(tables, 2)
        here = chance.randrange(len(one))
        there = chance.randrange(len(other))
        before = staleness(one, here) + staleness(other, there)
        one[here], other[there] = other[there], one[here]
        if staleness(one, here) + staleness(other, there) > before:
            one[here], other[there] = other[there], one[here]
    return tables
