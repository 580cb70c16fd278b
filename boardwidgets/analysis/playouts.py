"""Plays one game to its first winner, as quickly as the rules allow."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, chain, count
from random import Random

from boardwidgets.engine.dice import AnyDie
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.state import State


def throws_of(die: AnyDie, chance: Random) -> Iterator[int]:
    """Return scores without end. Drawing them by the hundred is twice as fast."""
    edges = [float(edge) for edge in accumulate(die.chances.values())]
    return chain.from_iterable(
        chance.choices(die.scores, cum_weights=edges, k=500) for _ in count()
    )


def play_out(
    rules: Rules,
    players: Sequence[Callable[[State], int | None]],
    throws: Iterator[int],
    is_right: Callable[[int], bool] = lambda seat: True,
) -> tuple[State, int]:
    """Return the last state, and the winner's turns. Seat 0 goes first, and nobody plays on."""
    state = rules.start(len(players))
    rounds = 0
    last = len(players)
    after_throw = rules.after_throw
    after_move = rules.after_move
    alone = len(players) == 1
    for score in throws:
        rounds += (player := state.turn) < last or alone
        state = after_throw(state, score)
        last = player
        if state.choices:
            token = players[player](state)
            state = (
                rules.after_decline(state)
                if token is None
                else after_move(state, token, state.score)
            )
        while state.asking:
            state = rules.after_answer(state, is_right(player))
        if state.places:
            break
    return state, rounds - (state.places[0][0] > last)
