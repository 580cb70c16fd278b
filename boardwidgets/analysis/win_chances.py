"""Every player's exact chance of winning, at any point of a game without choices."""

from collections.abc import Sequence
from functools import lru_cache

from boardwidgets.analysis.chain import check_race, without_choices
from boardwidgets.analysis.paired_races import PairedRace
from boardwidgets.analysis.races import can_be_solved
from boardwidgets.analysis.separate_races import SeparateRace
from boardwidgets.analysis.slices import Slices
from boardwidgets.analysis.ways import places_in
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.state import State
from boardwidgets.errors import RulesError

_MOST_SQUARES_IF_SMALL = 200

Race = SeparateRace | PairedRace
SetUp = frozenset[tuple[int, int]]  # seats, each with a place where no game would take it


def solving_race(
    rules: NumberedRace, players: int, right: float | None = None, also: SetUp = frozenset()
) -> Slices[Race]:
    """Return a race that `can_be_solved`, solved. The latest few are kept."""
    kept = _small_races if rules.last <= _MOST_SQUARES_IF_SMALL else _big_race
    race = kept(rules, players, right, also)
    yield from race.solving()
    return race


def _race(rules: NumberedRace, players: int, right: float | None, also: SetUp) -> Race:
    if rules.has_swap and players == 2:
        return PairedRace(rules, right, also)
    return SeparateRace(rules, players, right, also)


_small_races = lru_cache(maxsize=8)(_race)
_big_race = lru_cache(maxsize=1)(_race)  # which can take 30 MB for each seat


def forget_races() -> None:
    _small_races.cache_clear()
    _big_race.cache_clear()


def finding_chances(
    rules: Rules, states: Sequence[State], right: float | None = None
) -> Slices[list[tuple[float, ...]]]:
    """Return, for each state of one game, every player's chance of coming first."""
    if not states:
        return []
    game = without_choices(rules)
    check_race(game)
    players = len(states[0].positions)
    if not can_be_solved(game, players):
        raise RulesError("With a swap, only two players on up to 100 squares are worked out.")
    if any(state.asking for state in states):
        raise RulesError("The chances are worked out between turns. Answer the question first.")
    race = yield from solving_race(game, players, right)
    held = {each for state in states if not state.places for each in enumerate(places_in(state))}
    if unknown := frozenset(each for each in held if not race.knows(*each)):
        race = yield from solving_race(game, players, right, unknown)
    found = []
    for state in states:
        yield
        if state.places:
            found.append(tuple(float(seat in state.places[0]) for seat in range(players)))
        else:
            found.append(race.chances(places_in(state), state.turn))
    return found
