"""The chance that a Ludo token is hit before its owner moves again, by rivals who go for it.

Each rival's turn is searched under the real rules, roll by roll, from the board as it stands.
Rivals are taken not to get in each other's way, so their chances of missing multiply.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import prod
from typing import NamedTuple

from boardwidgets.catalogue import Working
from boardwidgets.engine.state import Positions, State
from boardwidgets.games.ludo.rules import BASE, HOME, NOWHERE, RIVALS, SAFE, Ludo
from boardwidgets.language import _
from boardwidgets.phrases import listed

MOST_ROLLS = 4  # in one turn. Only a bonus for a capture or for home can earn so many
_FACES = range(1, 7)

ByRoll = tuple[float, ...]  # the chance of a hit after each first roll, from 1 to 6
_known: dict[object, ByRoll] = {}  # bounded: it is keyed by gaps of under twenty squares


class Threat(NamedTuple):
    rival: int
    by_roll: ByRoll
    rolled: int | None = None  # a throw that is waiting to be used

    @property
    def chance(self) -> float:
        return self.by_roll[self.rolled - 1] if self.rolled else sum(self.by_roll) / 6


def exactly(chance: float) -> Fraction:
    """Return one rival's chance as the fraction that it is."""
    return Fraction(round(chance * 6**MOST_ROLLS), 6**MOST_ROLLS)


def combined(found: list[Threat]) -> float:
    return 1 - prod(1 - threat.chance for threat in found)


def threats(rules: Ludo, state: State, player: int, token: int) -> list[Threat]:
    """Return the rivals who could hit a token. For the player to act, that is if it stays put."""
    count = len(state.positions)
    waiting = (player - state.turn) % count
    found = list(
        _fresh_threats(rules, state.positions, player, token, waiting - 1 if waiting else count - 1)
    )
    if waiting and (by_roll := _by_roll(rules, state, player, token)):
        found.insert(0, Threat(state.turn, by_roll, state.score if state.choices else None))
    return [threat for threat in found if threat.chance]


def after_turn(rules: Ludo, positions: Positions, player: int, token: int) -> float:
    """Return the chance of a hit while every rival has one turn."""
    return combined(list(_fresh_threats(rules, positions, player, token, len(positions) - 1)))


def working(
    rules: Ludo, state: State, player: int, token: int, names: Sequence[str]
) -> Working | None:
    if not (found := threats(rules, state, player, token)):
        return None
    steps = [_in_words(threat, names[threat.rival]) for threat in found]
    chance = f"{combined(found):.1%}"
    if len(found) > 1:
        misses = " \N{MULTIPLICATION SIGN} ".join(str(1 - exactly(each.chance)) for each in found)
        sums = f"1 \N{MINUS SIGN} {misses} = {chance}"
        # Translators: the chance of being captured, unless every rival misses. working is a sum.
        total = _("Unless all miss: %(working)s.", working=sums)
    else:
        total = _("That is %(chance)s.", chance=chance)
    return Working(combined(found), " ".join([*steps, total]))


def _in_words(threat: Threat, name: str) -> str:
    total = exactly(threat.chance)
    if threat.rolled:
        return _(
            "%(name)s has rolled %(score)s, and so can hit with chance %(chance)s.",
            name=name,
            score=threat.rolled,
            chance=total,
        )
    by_roll = dict(enumerate(threat.by_roll, 1))
    direct = [roll for roll, chance in by_roll.items() if chance == 1]
    first_of_more = [roll for roll, chance in by_roll.items() if 0 < chance < 1]
    terms = [f"{len(direct)}/6"] if direct else []
    terms += [f"1/6 \N{MULTIPLICATION SIGN} {exactly(by_roll[roll])}" for roll in first_of_more]
    working = " = ".join(dict.fromkeys([" + ".join(terms), str(total)]))
    rolls = listed(direct, "or")
    firsts = listed(first_of_more, "or")
    if rolls and firsts:
        # Translators: to hit is to capture. rolls and firsts are scores, and working is a sum.
        return _(
            "%(name)s hits with a %(rolls)s, or a %(firsts)s and then more: %(working)s.",
            name=name,
            rolls=rolls,
            firsts=firsts,
            working=working,
        )
    if rolls:
        # Translators: to hit is to capture. rolls lists scores, and working is a sum.
        return _(
            "%(name)s hits with a %(rolls)s: %(working)s.", name=name, rolls=rolls, working=working
        )
    # Translators: to hit is to capture, here with more than one throw. working is a sum.
    return _(
        "%(name)s hits with a %(firsts)s and then more: %(working)s.",
        name=name,
        firsts=firsts,
        working=working,
    )


def _fresh_threats(
    rules: Ludo, positions: Positions, player: int, token: int, rivals: int
) -> Iterator[Threat]:
    for rival in ((player - back) % len(positions) for back in range(rivals, 0, -1)):
        if by_roll := _by_roll(rules, State(positions, rival), player, token):
            yield Threat(rival, by_roll)


def _by_roll(rules: Ludo, state: State, player: int, token: int) -> ByRoll | None:
    at = state.positions[player][token]
    hunter = state.turn
    target = RIVALS[len(state.positions)][player][hunter - (hunter > player)][1][at]
    bonuses = rules.capture_bonus or rules.home_bonus
    rolls = MOST_ROLLS if bonuses else 3 - state.streak

    def in_reach(position: int, rolls: int) -> bool:
        first = rules.enter_at - 6 if position == BASE else position
        return first < target <= first + 6 * rolls

    def within(now: State, rolls: int) -> ByRoll:
        return tuple(with_roll(now, score, rolls - 1) for score in _FACES)

    def with_roll(now: State, score: int, rolls: int) -> float:
        best = 0.0
        for choice in rules.movable(now, score):
            after = rules.after_move(now, choice, score)
            if after.positions[player][token] == BASE:
                return 1
            if after.turn == hunter and any(
                in_reach(each, rolls) for each in after.positions[hunter]
            ):
                best = max(best, sum(within(after, rolls)) / 6)
        return best

    tokens = state.positions[hunter]
    if target == NOWHERE or at in SAFE or not (near := [p for p in tokens if in_reach(p, rolls)]):
        return None
    if bonuses or rules.blockades:
        return within(state, rolls)
    # Without those rules, all that matters of a distant token is how many sixes it can use up.
    sixes = sum(
        (HOME - p) // 6 if p else 2 * (6 in rules.enter_on) for p in tokens if p not in near
    )
    gaps = sorted(target - p if p else -target for p in near)
    key = (rules.enter_on, rules.enter_at, rolls, min(sixes, 2), min(HOME - target, 12), *gaps)
    if key not in _known:
        _known[key] = within(state, rolls)
    return _known[key]
