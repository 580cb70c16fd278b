"""How any game ends: by a finish, a final round, the bell or a roll-off."""

from collections.abc import Sequence
from itertools import chain, groupby
from typing import Literal

from boardwidgets.engine import events
from boardwidgets.engine.events import Log
from boardwidgets.engine.state import Places, RollOff, State


def by_distance(state: State, sides: Places) -> Places:
    """Return the places already won, then every other side by how far its tokens have got."""

    def behind(side: tuple[int, ...]) -> int:
        return -sum(sum(state.positions[player]) for player in side)

    rest = sorted((side for side in sides if side[0] not in state.placed), key=behind)
    return state.places + tuple(tuple(sorted(chain(*tied))) for _, tied in groupby(rest, behind))


def end_game(state: State, sides: Places, log: Log) -> State:
    """Return the state with every player placed."""
    return _over(state, by_distance(state, sides), "finish" if state.places else "distance", log)


def ring_bell(state: State, sides: Places, roll_off: bool, log: list[events.Event]) -> State:
    """Return the state when time runs out. A throw still waiting for a choice is lost."""
    log.append(events.BellRang())
    leaders = by_distance(state, sides)[0]
    if roll_off and leaders not in sides:
        return _start_roll_off(state, leaders, log)
    return end_game(state, sides, log)


def throw_in_roll_off(
    state: State, sides: Places, so_far: RollOff, score: int, log: list[events.Event]
) -> State:
    """Return the state after one of the tied leaders has thrown."""
    players = so_far.players
    scores = (*so_far.scores, score)
    if len(scores) < len(players):
        return state._replace(turn=players[len(scores)], roll_off=RollOff(players, scores))
    best = highest(players, scores)
    winners = tuple(side for side in sides if set(side) & set(best))
    if len(winners) > 1:
        return _start_roll_off(state, best, log)
    return _over(state, by_distance(state._replace(places=winners), sides), "roll-off", log)


def highest(players: Sequence[int], scores: Sequence[int]) -> tuple[int, ...]:
    """Return the players who threw the top score."""
    return tuple(p for p, score in zip(players, scores, strict=True) if score == max(scores))


def _start_roll_off(state: State, players: tuple[int, ...], log: list[events.Event]) -> State:
    log.append(events.RollOffDue(players))
    return State(state.positions, players[0], roll_off=RollOff(players))


def _over(
    state: State, places: Places, won_by: Literal["finish", "distance", "roll-off"], log: Log
) -> State:
    if log is not None:
        log.append(events.GameOver(places[0], won_by))
    return State(state.positions, state.turn, places)
