"""Tap where a jump starts and then where it ends, to add, move and remove snakes and ladders."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from boardwidgets.engine import checks
from boardwidgets.engine.board import LONGEST_LABEL, Board
from boardwidgets.engine.narration import describe_jump
from boardwidgets.errors import RulesError

if TYPE_CHECKING:
    from boardwidgets.activities.labs.model.designer import Designer


class BoardEditor:
    def __init__(self, designer: "Designer") -> None:
        self._designer = designer
        self.picked: int | None = None
        self._moving_start = False

    def let_go(self) -> None:
        self.picked, self._moving_start = None, False

    def tap(self, square: int) -> None:
        jumps, picked = dict(self._board.jumps), self.picked
        if picked is None:
            self.picked, self._designer.message = square, self._invitation(square)
        elif square == picked:
            self.let_go()
            self._designer.message = "Nothing changed."
        elif self._moving_start:
            self._check_start(square)
            if square in jumps:
                raise RulesError(f"Something starts on {square} already. Tap another square.")
            jumps[square] = jumps.pop(picked)
            self._change(jumps, f"Now there is a {describe_jump(square, jumps[square])}.")
        else:
            self._check_start(picked)
            self._change(
                jumps | {picked: square}, f"Now there is a {describe_jump(picked, square)}."
            )

    def rename(self, name: str) -> None:
        if (square := self.picked) is not None:
            labels = {at: text for at, text in self._board.labels.items() if at != square}
            if name := name.strip():
                labels[square] = checks.short_text("A square's name", name, LONGEST_LABEL)
            self._change(self._board.jumps, f"Square {square} is now {name or 'nameless'}.", labels)
            self._designer.move_focus("squares")

    def move_start(self) -> None:
        self._moving_start, self._designer.message = True, "Tap the square where it should start."
        self._designer.move_focus("squares")

    def remove(self) -> None:
        jumps = dict(self._board.jumps)
        if self.picked in jumps:
            gone = describe_jump(self.picked, jumps.pop(self.picked))
            self._change(jumps, f"The {gone} is gone.")
            self._designer.move_focus("squares")

    @property
    def _board(self) -> Board:
        return self._designer.rules.board

    def _invitation(self, square: int) -> str:
        if square == self._designer.rules.home:
            return f"Square {square} is the finish. You can name it, or tap it again to let go."
        if end := self._board.jumps.get(square):
            return f"You have the {describe_jump(square, end)}. Name it, or tap a new end."
        return f"From {square} to where? Up is a ladder, and down a snake. Or name it."

    def _check_start(self, square: int) -> None:
        if square == self._designer.rules.home:
            raise RulesError(f"Square {square} is the finish, so nothing can start there.")

    def _change(
        self, jumps: Mapping[int, int], news: str, labels: Mapping[int, str] | None = None
    ) -> None:
        old = self._board
        self.let_go()
        try:
            labels = old.labels if labels is None else labels
            self._designer.accept(
                Board(jumps, size=old.size, columns=old.columns, zigzag=old.zigzag, labels=labels)
            )
        except RulesError as refusal:
            raise RulesError(
                f"That board is impossible, so nothing changed. {refusal.plain_words}"
            ) from None
        self._designer.message = news
