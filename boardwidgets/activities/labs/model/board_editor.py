"""Tap where a jump starts and then where it ends, to add, move and remove snakes and ladders."""

from collections.abc import Mapping
from typing import Protocol

from boardwidgets import checks
from boardwidgets.engine.board import LONGEST_LABEL, Board
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.errors import RulesError
from boardwidgets.narration import describe_jump


class BoardOwner(Protocol):
    message: str

    @property
    def rules(self) -> NumberedRace: ...

    def accept(self, board: Board) -> None: ...

    def move_focus(self, part: str) -> None: ...


class BoardEditor:
    def __init__(self, designer: BoardOwner) -> None:
        self._designer = designer
        self.picked: int | None = None
        self._moving_start = False

    def let_go(self) -> None:
        self.picked = None
        self._moving_start = False

    def tap(self, square: int) -> None:
        jumps = dict(self._board.jumps)
        picked = self.picked
        if picked is None:
            self.picked = square
            self._designer.message = self._invitation(square)
        elif square == picked:
            self.let_go()
            self._designer.message = "Nothing changed."
        elif self._moving_start:
            self._check_start(square)
            if square in jumps:
                taken = self._numeral(square)
                raise RulesError(f"Something starts on {taken} already. Tap another square.")
            jumps[square] = jumps.pop(picked)
            self._change(jumps, f"Now there is a {self._describe(square, jumps[square])}.")
        else:
            self._check_start(picked)
            self._change(
                jumps | {picked: square}, f"Now there is a {self._describe(picked, square)}."
            )

    def rename(self, name: str) -> None:
        if (square := self.picked) is not None:
            labels = {at: text for at, text in self._board.labels.items() if at != square}
            if name := name.strip():
                labels[square] = checks.short_text("A square's name", name, LONGEST_LABEL)
            news = f"Square {self._numeral(square)} is now {name or 'nameless'}."
            self._change(self._board.jumps, news, labels)
            self._designer.move_focus("squares")

    def move_start(self) -> None:
        self._moving_start = True
        self._designer.message = "Tap the square where it should start."
        self._designer.move_focus("squares")

    def remove(self) -> None:
        jumps = dict(self._board.jumps)
        if self.picked in jumps:
            gone = self._describe(self.picked, jumps.pop(self.picked))
            self._change(jumps, f"The {gone} is gone.")
            self._designer.move_focus("squares")

    @property
    def _board(self) -> Board:
        return self._designer.rules.board

    def _numeral(self, square: int) -> str:
        return self._designer.rules.numeral(square)

    def _describe(self, start: int, end: int) -> str:
        return describe_jump(self._designer.rules, start, end)

    def _invitation(self, square: int) -> str:
        number = self._numeral(square)
        if square == self._designer.rules.home:
            return f"Square {number} is the finish. You can name it, or tap it again to let go."
        if end := self._board.jumps.get(square):
            return f"You have the {self._describe(square, end)}. Name it, or tap a new end."
        if square in self._board.jumps.values():
            return f"A jump ends on {number}. Name this square, or tap another to join them."
        return f"From {number} to where? Up is a ladder, and down a snake. Or name it."

    def _check_start(self, square: int) -> None:
        if square == self._designer.rules.home:
            number = self._numeral(square)
            raise RulesError(f"Square {number} is the finish, so nothing can start there.")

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
