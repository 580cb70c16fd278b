"""A board whose squares are tapped to add, move and remove snakes and ladders."""

from collections.abc import Callable

import ipywidgets as ipw

from boardwidgets.drawing.layouts import numbered_layout
from boardwidgets.drawing.shapes import GOLD, INK, Path, box
from boardwidgets.errors import RulesError
from boardwidgets.games import checks
from boardwidgets.games.board import LONGEST_LABEL, Board
from boardwidgets.games.numbered import NumberedRace
from boardwidgets.matches.narration import describe_jump
from boardwidgets.widgets.canvas import Easel
from boardwidgets.widgets.lesson_widget import LessonWidget
from boardwidgets.widgets.parts import entry, fit_board, group, show, styled
from boardwidgets.widgets.square_reader import square_buttons, square_keys


class BoardEditor(ipw.Box):
    """Tap where a jump starts, then where it ends. `propose` may refuse the new board."""

    def __init__(self, owner: LessonWidget, propose: Callable[[Board], None]) -> None:
        self._owner, self._propose = owner, propose
        self._easel = Easel()
        self._art, self._mark = self._easel.layer(1, 1), self._easel.layer(1, 1)
        self._squares = square_buttons(owner.act(self._tap))
        self._picked: int | None = None
        self._moving_start = False
        self._painted: tuple[NumberedRace, int] | None = None
        self.tools = group(  # for the owner to place
            "bw-steps",
            owner.button("Remove it", self._remove),
            owner.button("Move its start", self._move_start),
        )
        self._name = entry("Its name")
        self.naming = group(
            "bw-entry", self._name, owner.button("Name it", self._rename, "bw-submit")
        )
        super().__init__([group("bw-layers", self._art.canvas, self._mark.canvas), self._squares])
        styled(self, "bw-editor")

    def forget(self) -> None:
        """Drop the tap in progress, and paint afresh next time."""
        self._picked, self._moving_start, self._painted = None, False, None

    def show(self, rules: NumberedRace) -> None:
        self._rules, self._board = rules, (board := rules.board)
        layout, pixels = numbered_layout(rules), self._owner.bridge.board_pixels
        show(self.naming, self._picked is not None)
        show(self.tools, self._picked in board.jumps)
        with self._easel.batch():
            if self._painted != (rules, pixels):
                self._painted = rules, pixels
                fit_board(self, layout)
                for layer in (self._art, self._mark):
                    layer.size = layout.width, layout.height
                    layer.set_width(pixels)
                self._art.replace(layout.board().shapes)
                self._squares.items = square_keys(rules, layout)
            ring = box(layout.cell(self._picked), 8) * 2 if self._picked else []
            self._mark.replace([Path(ring, None, INK, 13), Path(ring, None, GOLD, 7)])

    def close(self) -> None:
        self._easel.close()
        super().close()

    def _tap(self, square: int) -> None:
        jumps, picked, say = dict(self._board.jumps), self._picked, self._owner.say
        if picked is None:
            self._picked, self._name.value = square, self._board.labels.get(square, "")
            if square == self._rules.home:
                say(f"Square {square} is the finish. You can name it, or tap it again to let go.")
            elif square in jumps:
                jump = describe_jump(square, jumps[square])
                say(f"You have the {jump}. Name it, or tap a new end.")
            else:
                say(f"From {square} to where? Up is a ladder, and down a snake. Or name it.")
        elif square == picked:
            self._picked, self._moving_start = None, False
            say("Nothing changed.")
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

    def _check_start(self, square: int) -> None:
        if square == self._rules.home:
            raise RulesError(f"Square {square} is the finish, so nothing can start there.")

    def _rename(self) -> None:
        if (square := self._picked) is None:
            return
        labels = {at: text for at, text in self._board.labels.items() if at != square}
        if name := self._name.value.strip():
            labels[square] = checks.short_text("A square's name", name, LONGEST_LABEL)
        self._change(
            dict(self._board.jumps), f"Square {square} is now {name or 'nameless'}.", labels
        )
        self._owner.bridge.move_focus('.bw-squares [tabindex="0"]')

    def _move_start(self) -> None:
        self._moving_start = True
        self._owner.say("Tap the square where it should start.")
        self._owner.bridge.move_focus('.bw-squares [tabindex="0"]')

    def _remove(self) -> None:
        jumps = dict(self._board.jumps)
        if self._picked in jumps:
            gone = describe_jump(self._picked, jumps.pop(self._picked))
            self._change(jumps, f"The {gone} is gone.")
            self._owner.bridge.move_focus('.bw-squares [tabindex="0"]')

    def _change(
        self, jumps: dict[int, int], news: str, labels: dict[int, str] | None = None
    ) -> None:
        old, self._picked, self._moving_start = self._board, None, False
        try:
            self._propose(
                Board(
                    jumps,
                    size=old.size,
                    columns=old.columns,
                    zigzag=old.zigzag,
                    labels=old.labels if labels is None else labels,
                )
            )
        except RulesError as refusal:
            raise RulesError(f"That board is impossible, so nothing changed. {refusal}") from None
        self._owner.say(news)
