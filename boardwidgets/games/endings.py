"""How any game ends: by a finish, a final round, the bell or a roll-off."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal

from boardwidgets.games import events
from boardwidgets.games.events import Log
from boardwidgets.games.state import Places, RollOff, State


def by_distance(state: State) -> Places:
    """Return the places already won, then everyone else by how far their tokens have got."""

    def behind(player: int) -> int:
        return -sum(state.positions[player])

    rest = [player for player in range(len(state.positions)) if player not in state.placed]
    return state.places + tuple(
        tuple(tied) for _, tied in groupby(sorted(rest, key=behind), behind)
    )


def end_game(state: State, log: Log) -> State:
    """Return the state with every player placed."""
    return _over(state, by_distance(state), "finish" if state.places else "distance", log)


def ring_bell(state: State, roll_off: bool, log: list[events.Event]) -> State:
    """Return the state when time runs out. A throw still waiting for a choice is lost."""
    log.append(events.BellRang())
    leaders = by_distance(state)[0]
    if roll_off and len(leaders) > 1:
        return _start_roll_off(state, leaders, log)
    return end_game(state, log)


def throw_in_roll_off(state: State, so_far: RollOff, score: int, log: list[events.Event]) -> State:
    """Return the state after one of the tied leaders has thrown."""
    players, scores = so_far.players, (*so_far.scores, score)
    if len(scores) < len(players):
        return state._replace(turn=players[len(scores)], roll_off=RollOff(players, scores))
    best = highest(players, scores)
    if len(best) > 1:
        return _start_roll_off(state, best, log)
    return _over(state, by_distance(state._replace(places=(best,))), "roll-off", log)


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
