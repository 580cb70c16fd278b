"""The count-on game that ends a sitting, on a board in the child's range."""

from dataclasses import replace
from random import Random
from typing import Any

from boardwidgets.activities.counting.model import stages
from boardwidgets.activities.counting.model.child import ChildActivity
from boardwidgets.activities.counting.model.count_on import CountOn
from boardwidgets.activities.counting.model.game import Choices, CountingGame
from boardwidgets.activities.counting.model.path_record import PathSitting
from boardwidgets.activities.number_path.model.steps import Step
from boardwidgets.engine.board import Board

_LONGEST_RACE = 20  # squares, which is about six turns each
_LEAST_END_OF_A_HUNDRED = 70


class Race(CountOn):
    """It is played once, by whoever is on the path, and through the path's own device."""

    def __init__(self, path: ChildActivity[Any]) -> None:
        self.child: str | None = None
        super().__init__(CountingGame.new(stages.rules_for("ten"), Choices()), None)
        self.device = path.device
        self.roster = path.roster

    def set_up(self, child: str | None, step: Step, sitting: PathSitting) -> None:
        """Begin, or go on from the squares that the sitting has kept."""
        self.child = child
        board = _board(step, Random(sitting.seed))
        start = max(0, board.size - _LONGEST_RACE)
        is_kept = len(sitting.squares) == 2 and max(sitting.squares) < board.size
        rules = replace(stages.rules_for(board), finish="reach")
        squares = sitting.squares if is_kept else [start, start]
        self.adopt(CountingGame.new(rules, Choices(), None, squares))
        self.refresh()

    @property
    def squares(self) -> list[int]:
        return [square for (square,) in self.work.positions]

    def tap_die(self) -> None:
        if not self.work.won:
            super().tap_die()

    def _child(self, player: int) -> str | None:
        return self.child if player == 0 else None


def _board(step: Step, luck: Random) -> Board:
    """A race is over part of a long board, and so the longest ends somewhere new each time."""
    if step.squares <= _LEAST_END_OF_A_HUNDRED:
        return step.board
    squares = luck.randrange(_LEAST_END_OF_A_HUNDRED, step.squares + 1, 10)
    return step._replace(squares=squares).board
