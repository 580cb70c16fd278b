"""Where a game stands, and the steps that take it further."""

from dataclasses import dataclass
from typing import NamedTuple

from boardwidgets.engine.dice import Throw

Tokens = tuple[int, ...]
Positions = tuple[Tokens, ...]
Places = tuple[tuple[int, ...], ...]

SEATS = {2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}  # on a board of four arms, by how many play


class RollOff(NamedTuple):
    """Players tied for first at the bell, and their throws so far in this round."""

    players: tuple[int, ...]
    scores: tuple[int, ...] = ()


class Asking(NamedTuple):
    """A question is waiting, for the token that has just moved."""

    token: int
    back_to: int | None = None  # where a wrong answer sends it, if it is at no snake or ladder


class State(NamedTuple):
    """Everything the rules need to go on. Players are counted from 0, in seat order."""

    positions: Positions
    turn: int
    places: Places = ()  # best first; players who tie share an entry
    streak: int = 0  # sixes in a row during this turn
    score: int = 0  # the throw that `choices` waits to use
    choices: tuple[int, ...] = ()
    closer: int | None = None  # who started the final round
    roll_off: RollOff | None = None
    unmoved: tuple[int, ...] = ()  # players yet to make a first move, where that is special
    asking: Asking | None = None
    missing: tuple[int, ...] = ()  # players whose next turn will pass with no roll
    free: tuple[int, ...] = ()  # players put on a "wait for" square by a swap or a head start

    @property
    def placed(self) -> tuple[int, ...]:
        return tuple(player for tied in self.places for player in tied)

    @property
    def over(self) -> bool:
        return bool(self.places) and len(self.placed) == len(self.positions)


@dataclass(frozen=True)
class Move:
    """A player's choice of token."""

    token: int


@dataclass(frozen=True)
class Decline:
    """A player's choice to move nothing."""


@dataclass(frozen=True)
class Bell:
    """The end of a timed round."""


@dataclass(frozen=True)
class Answer:
    """How a player did with one card of the deck."""

    card: int
    right: bool
    given: str = ""  # empty for a bot, and for a player who did not know


Step = Throw | Move | Decline | Bell | Answer


def with_player(players: tuple[int, ...], player: int) -> tuple[int, ...]:
    return tuple(sorted({*players, player}))


def without_player(players: tuple[int, ...], player: int) -> tuple[int, ...]:
    return tuple(each for each in players if each != player)


def with_token(positions: Positions, player: int, token: int, position: int) -> Positions:
    """Return the positions with one token moved."""
    tokens = list(positions[player])
    tokens[token] = position
    moved = list(positions)
    moved[player] = tuple(tokens)
    return tuple(moved)
