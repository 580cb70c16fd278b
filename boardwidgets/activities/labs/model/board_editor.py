"""Tap where a jump starts and then where it ends, to add, move and remove snakes and ladders."""

from collections.abc import Mapping
from typing import Protocol

from boardwidgets import checks
from boardwidgets.engine.board import LONGEST_LABEL, Board
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.errors import RulesError
from boardwidgets.language import _, gettext_noop

# Each is said of a ladder, and of a snake.
_MADE = (
    gettext_noop("Now there is a ladder from %(start)s to %(end)s."),
    gettext_noop("Now there is a snake from %(start)s to %(end)s."),
)
_GONE = (
    gettext_noop("The ladder from %(start)s to %(end)s is gone."),
    gettext_noop("The snake from %(start)s to %(end)s is gone."),
)
_HELD = (
    gettext_noop("You have the ladder from %(start)s to %(end)s. Name it, or tap a new end."),
    gettext_noop("You have the snake from %(start)s to %(end)s. Name it, or tap a new end."),
)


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
        self.picks = 0  # so that each has a fresh box for its name
        self._moving_start = False

    def let_go(self) -> None:
        self.picked = None
        self._moving_start = False

    @property
    def has_jump(self) -> bool:
        return self.picked in self._board.jumps

    @property
    def picked_name(self) -> str:
        return self._board.labels.get(self.picked or 0, "")

    def tap(self, square: int) -> None:
        if not 1 <= square <= self._designer.rules.last:
            return
        jumps = dict(self._board.jumps)
        picked = self.picked
        if picked is None:
            self.picked = square
            self.picks += 1
            self._designer.message = self._invitation(square)
        elif square == picked:
            self.let_go()
            self._designer.message = _("Nothing changed.")
        elif self._moving_start:
            self._check_start(square)
            if square in jumps:
                raise RulesError(
                    _(
                        "Something starts on %(square)s already. Tap another square.",
                        square=self._numeral(square),
                    )
                )
            jumps[square] = jumps.pop(picked)
            self._change(jumps, self._about(_MADE, square, jumps[square]))
        else:
            self._check_start(picked)
            self._change(jumps | {picked: square}, self._about(_MADE, picked, square))

    def rename(self, name: str) -> None:
        if (square := self.picked) is not None:
            labels = {at: text for at, text in self._board.labels.items() if at != square}
            number = self._numeral(square)
            news = _("Square %(square)s is now nameless.", square=number)
            if name := name.strip():
                labels[square] = checks.short_text(_("A square's name"), name, LONGEST_LABEL)
                news = _("Square %(square)s is now %(name)s.", square=number, name=name)
            self._change(self._board.jumps, news, labels)
            self._designer.move_focus("squares")

    def move_start(self) -> None:
        if self.has_jump:
            self._moving_start = True
            self._designer.message = _("Tap the square where it should start.")
            self._designer.move_focus("squares")

    def remove(self) -> None:
        jumps = dict(self._board.jumps)
        if self.picked in jumps:
            news = self._about(_GONE, self.picked, jumps.pop(self.picked))
            self._change(jumps, news)
            self._designer.move_focus("squares")

    @property
    def _board(self) -> Board:
        return self._designer.rules.board

    def _numeral(self, square: int) -> str:
        return self._designer.rules.numeral(square)

    def _about(self, sentences: tuple[str, str], start: int, end: int) -> str:
        of_a_ladder, of_a_snake = sentences
        ends = {"start": self._numeral(start), "end": self._numeral(end)}
        return _(of_a_ladder if end > start else of_a_snake, **ends)

    def _invitation(self, square: int) -> str:
        number = self._numeral(square)
        if square == self._designer.rules.home:
            return _(
                "Square %(square)s is the finish. You can name it, or tap it again to let go.",
                square=number,
            )
        if end := self._board.jumps.get(square):
            return self._about(_HELD, square, end)
        if square in self._board.jumps.values():
            return _(
                "A jump ends on %(square)s. Name this square, or tap another to join them.",
                square=number,
            )
        return _(
            "From %(square)s to where? Up is a ladder, and down a snake. Or name it.", square=number
        )

    def _check_start(self, square: int) -> None:
        if square == self._designer.rules.home:
            number = self._numeral(square)
            raise RulesError(
                _("Square %(square)s is the finish, so nothing can start there.", square=number)
            )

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
            lead = _("That board is impossible, so nothing changed.")
            raise RulesError(f"{lead} {refusal.plain_words}") from None
        self._designer.message = news
