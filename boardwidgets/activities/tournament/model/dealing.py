"""Deals pupils into teams, and players to tables."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice, permutations
from math import ceil
from random import Random
from typing import TypeVar

T = TypeVar("T")
Tables = Sequence[Sequence[int]]
_SWAPS_EACH = 60


def split(items: Sequence[T], groups: int, chance: Random) -> list[list[T]]:
    """Return the items at random in groups whose sizes differ by one at most."""
    shuffled = chance.sample(items, len(items))
    return [shuffled[first::groups] for first in range(groups)]


def group_count(people: int, size: int) -> int:
    """Return the fewest groups of at most `size`, except that an odd one out joins a pair."""
    return max(1, min(ceil(people / size), people // 2))


def deal_tables(
    players: Sequence[int], size: int, earlier: Tables, chance: Random
) -> list[list[int]]:
    """Return tables at which players meet new rivals, and take turns at the smaller tables."""
    return _mixed(split(players, group_count(len(players), size), chance), earlier, chance)


def deal_seats(
    players: Sequence[int], bots: Sequence[int], seats: int, earlier: Tables, chance: Random
) -> list[list[int]]:
    """Return full tables for a game whose seats differ. Players take turns at each seat."""
    tables = _mixed(split(players, ceil(len(players) / seats), chance), earlier, chance)
    spare = iter(bots)
    sat = Counter((player, seat) for table in earlier for seat, player in enumerate(table))

    def staleness(order: Sequence[int]) -> int:
        return sum(sat[each, seat] ** 2 for seat, each in enumerate(order) if each not in bots)

    for table in tables:
        table.extend(islice(spare, seats - len(table)))
        chance.shuffle(table)  # so that a choice between equal orders is by lot
    return [list(min(permutations(table), key=staleness)) for table in tables]


def _mixed(tables: list[list[int]], earlier: Tables, chance: Random) -> list[list[int]]:
    met: Counter[tuple[int, int]] = Counter()
    sat: Counter[tuple[int, int]] = Counter()
    for table in earlier:
        met.update((one, other) for one, other in permutations(table, 2))
        sat.update((player, len(table)) for player in table)

    def staleness(table: Sequence[int], seat: int) -> int:
        player = table[seat]
        return sat[player, len(table)] + 4 * sum(met[player, rival] ** 2 for rival in table)

    for _ in range(_SWAPS_EACH * sum(map(len, tables)) if met and len(tables) > 1 else 0):
        one, other = chance.sample(tables, 2)
        here = chance.randrange(len(one))
        there = chance.randrange(len(other))
        before = staleness(one, here) + staleness(other, there)
        one[here], other[there] = other[there], one[here]
        if staleness(one, here) + staleness(other, there) > before:
            one[here], other[there] = other[there], one[here]
    return tables
