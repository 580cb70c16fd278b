"""Gyan Chaupar, also called Moksha Patam, on its board of 72 squares.

Ruling: a throw that reaches or passes 72 stops there and takes its snake, unless
overshoot="lost". At the bell the highest square wins, even one past the goal.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from boardwidgets.errors import RulesError
from boardwidgets.games import checks, events
from boardwidgets.games.board import Board, refuse_loops
from boardwidgets.games.dice import AnyDie, Cowries
from boardwidgets.games.events import Event
from boardwidgets.games.numbered import NumberedRace
from boardwidgets.games.state import Positions, State

BIRTH, VAIKUNTHA, SQUARES = 1, 68, 72


@dataclass(frozen=True)
class GyanChaupar(NumberedRace):
    """The rules on the traditional board, or on one with a class's own names and jumps."""

    board: Board = field(default_factory=lambda: Board.named("gyan-chaupar"))
    die: AnyDie = field(default=Cowries(7), kw_only=True)
    overshoot: Literal["stop", "lost"] = field(default="stop", kw_only=True)

    kind = "gyan-chaupar"
    title = "Moksha Patam"
    fewest_players = 1
    most_players = 6
    origin = BIRTH
    tokens: ClassVar[int] = 1
    home: ClassVar[int] = VAIKUNTHA
    chain: ClassVar[bool] = True
    short_game: ClassVar[None] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        checks.instance("The board", self.board, Board, 'Board.named("gyan-chaupar")')
        checks.instance("die", self.die, AnyDie, "Cowries(7) or Die(6)")  # type: ignore[type-abstract]
        checks.settle(self, overshoot=checks.one_of("overshoot", self.overshoot, ("stop", "lost")))
        if self.board.size != SQUARES:
            raise RulesError(f"Moksha Patam needs {SQUARES} squares, not {self.board.size}.")
        refuse_loops(self.jumps)
        self._refuse_traps([BIRTH])

    def landing(self, square: int, score: int) -> int | None:
        lost = square + score > SQUARES and self.overshoot == "lost"
        return (
            None
            if lost or not score or square in (VAIKUNTHA, SQUARES)
            else min(square + score, SQUARES)
        )

    def why_stuck(self, state: State, score: int) -> Event:
        return events.Stuck(state.turn, obstacle="edge" if score else None)

    def check_positions(self, positions: Positions) -> None:
        if (SQUARES,) in positions:
            raise RulesError(f"No token can rest on {SQUARES}, the last square.")
        self._refuse_traps(square for (square,) in positions)

    def _refuse_traps(self, starts: Iterable[int]) -> None:
        if traps := self._traps(starts, self.landing):
            raise RulesError(
                f"A token on square {checks.listed(traps[::-1], 'or', 4)} could never reach "
                f"{VAIKUNTHA}. It needs a way back, such as a snake from {SQUARES}."
            )
