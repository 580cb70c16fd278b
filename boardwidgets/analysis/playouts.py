"""Plays one game to its first winner, as quickly as the rules allow."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, chain, count
from random import Random

from boardwidgets.analysis.slices import Slices, finished
from boardwidgets.engine.dice import AnyDie
from boardwidgets.engine.events import Log, TurnEnded
from boardwidgets.engine.numbered import as_race
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.state import State

Throws = Iterator[int] | Sequence[Iterator[int]]  # for everybody, or for each seat
_THROWS_IN_A_SLICE = 250


def throws_of(rules: Rules, chance: Random) -> Throws:
    """Return scores without end, from the die or from each seat's own."""
    streams = [scores_of(die, chance) for die in rules.dice]
    return streams[0] if len(streams) == 1 else streams


def scores_of(die: AnyDie, chance: Random) -> Iterator[int]:
    # Drawing them by the hundred is twice as fast.
    edges = [float(edge) for edge in accumulate(die.chances.values())]
    return chain.from_iterable(
        chance.choices(die.scores, cum_weights=edges, k=500) for _ in count()
    )


def play_out(
    rules: Rules,
    players: Sequence[Callable[[State], int | None]],
    throws: Throws,
    is_right: Callable[[int], bool] = lambda seat: True,
) -> tuple[State, int]:
    """Return the last state, and the winner's turns. Seat 0 goes first, and nobody plays on."""
    return finished(playing_out(rules, players, throws, is_right))


def playing_out(
    rules: Rules,
    players: Sequence[Callable[[State], int | None]],
    throws: Throws,
    is_right: Callable[[int], bool],
) -> Slices[tuple[State, int]]:
    """Do `play_out` in slices, as one game that a pupil has invented can take seconds."""
    state = rules.start(len(players))
    streams = throws if isinstance(throws, Sequence) else [throws] * len(players)
    # Where turns can be missed only the events can count them. Elsewhere, rounds are quicker.
    race = as_race(rules)
    log: Log = [] if race and race.squares else None
    turns_logged = [0] * len(players)
    rounds = 0
    thrown = 0
    last = len(players)
    after_throw = rules.after_throw
    after_move = rules.after_move
    alone = len(players) == 1
    while not state.places:
        rounds += (player := state.turn) < last or alone
        state = after_throw(state, next(streams[player]), log)
        last = player
        if state.choices:
            token = players[player](state)
            state = (
                rules.after_decline(state, log)
                if token is None
                else after_move(state, token, state.score, log)
            )
        while state.asking:
            state = rules.after_answer(state, is_right(player), log)
        thrown += 1
        if thrown % _THROWS_IN_A_SLICE == 0:
            _move_turns(log, turns_logged)
            yield
    winner = state.places[0][0]
    if log is None:
        return state, rounds - (winner > last)
    _move_turns(log, turns_logged)
    return state, turns_logged[winner]


def _move_turns(log: Log, turns: list[int]) -> None:
    """Add each player's turns in a log to their total, and empty the log."""
    if log:
        for event in log:
            if type(event) is TurnEnded:
                turns[event.player] += 1
        log.clear()
