"""The designer's board, with a button on each square."""

from typing import Any

import ipywidgets as ipw

from boardwidgets.activities.labs.model.board_editor import BoardEditor
from boardwidgets.activities.play.view.square_reader import square_buttons, square_keys
from boardwidgets.catalogue import numbered_layout
from boardwidgets.drawing.shapes import GOLD, INK, Path, box
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.canvas import CanvasGroup
from boardwidgets.ui.form import Form
from boardwidgets.ui.panel import Actions
from boardwidgets.ui.parts import fit_board, group, styled

SQUARES = ".bw-board-editor .bw-squares"  # where the focus goes when an editor asks for "squares"


def editing(editor: BoardEditor) -> Actions:
    """Return the actions of `board_tools.html`."""
    return {"remove_jump": editor.remove, "move_start": editor.move_start, "rename": editor.rename}


def board_tools(owner: ActivityView[Any]) -> Form:
    """Return what can be done to the square that is picked, as a form of its own."""
    return Form(owner, __package__, "board_tools.html", editing(owner.model.editor))


class EditableBoard(ipw.Box):
    """Its owner has a model with `rules` and an `editor`."""

    def __init__(self, owner: ActivityView[Any]) -> None:
        self._owner = owner
        editor = owner.model.editor
        self._canvas_group = CanvasGroup()
        self._art = self._canvas_group.layer(1, 1)
        self._mark = self._canvas_group.layer(1, 1)
        self._squares = square_buttons(owner.act(editor.tap))
        self.painted: object = None
        super().__init__([group("bw-layers", self._art.canvas, self._mark.canvas), self._squares])
        styled(self, "bw-board-editor")

    def draw(self) -> None:
        rules = self._owner.model.rules
        picked = self._owner.model.editor.picked
        layout = numbered_layout(rules)
        pixels = self._owner.bridge.board_pixels
        with self._canvas_group.batch():
            if self.painted != (rules, pixels):
                self.painted = rules, pixels
                fit_board(self, layout)
                for layer in (self._art, self._mark):
                    layer.size = layout.width, layout.height
                    layer.set_width(pixels)
                self._art.replace(layout.board().shapes)
                self._squares.items = square_keys(rules, layout)
            ring = box(layout.cell(picked), 8) * 2 if picked else []
            self._mark.replace([Path(ring, None, INK, 13), Path(ring, None, GOLD, 7)])

    def close(self) -> None:
        self._canvas_group.close()
        super().close()
