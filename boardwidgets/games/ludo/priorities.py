"""A bot with no code: some rules in order. Each narrows down the moves that the last one left."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from boardwidgets.strategy.moves import PossibleMove


class Priority(NamedTuple):
    words: str
    merit: Callable[[PossibleMove], int]


# Work is kept by these ids.
PRIORITIES = {
    "enter": Priority("Bring a token out", lambda move: move.enters),
    "back": Priority("Move the token at the back", lambda move: -move.start),
    "safe": Priority("Get to a safe square", lambda move: move.shelters),
    "capture": Priority("Capture a rival", lambda move: move.captures > 0),
    "front": Priority("Move the token in front", lambda move: move.start),
    "escape": Priority("Run from danger", lambda move: move.escapes),
    "home": Priority("Get a token home", lambda move: move.reaches_home),
    "avoid": Priority("Do not stop in danger", lambda move: move.danger < 0.1),
}


def following(order: Sequence[str], luck: Random) -> Callable[[list[PossibleMove]], PossibleMove]:
    """Return a bot that follows these rules, and chooses at random among any moves left."""
    merits = [PRIORITIES[name].merit for name in order]

    def choose(moves: list[PossibleMove]) -> PossibleMove:
        for merit in merits:
            if moves[1:]:
                best = max(map(merit, moves))
                moves = [move for move in moves if merit(move) == best]
        return luck.choice(moves)

    return choose
