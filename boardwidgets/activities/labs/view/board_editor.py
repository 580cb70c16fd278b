"""The designer's board, with a button on each square."""

from typing import Any

import ipywidgets as ipw

from boardwidgets.activities.play.view.square_reader import square_buttons, square_keys
from boardwidgets.catalogue import numbered_layout
from boardwidgets.drawing.shapes import GOLD, INK, Path, box
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.canvas import CanvasGroup
from boardwidgets.ui.parts import entry, fit_board, form, group, show, styled


class EditableBoard(ipw.Box):
    """Its owner places `tools` and `naming`, and has a model with `rules` and an `editor`."""

    def __init__(self, owner: ActivityView[Any]) -> None:
        self._owner = owner
        editor = owner.model.editor
        self._canvas_group = CanvasGroup()
        self._art = self._canvas_group.layer(1, 1)
        self._mark = self._canvas_group.layer(1, 1)
        self._squares = owner.focusable["squares"] = square_buttons(owner.act(editor.tap))
        self.painted: object = None
        self._picked: int | None = None
        self.tools = group(
            "bw-steps",
            owner.button("Remove it", editor.remove),
            owner.button("Move its start", editor.move_start),
        )
        self._name = entry("Its name")
        self.naming = form(
            "", self._name, owner.button("Name it", lambda: editor.rename(self._name.value))
        )
        super().__init__([group("bw-layers", self._art.canvas, self._mark.canvas), self._squares])
        styled(self, "bw-editor")

    def draw(self) -> None:
        rules = self._owner.model.rules
        picked = self._owner.model.editor.picked
        layout = numbered_layout(rules)
        pixels = self._owner.bridge.board_pixels
        if picked != self._picked:
            self._picked = picked
            self._name.value = rules.board.labels.get(picked or 0, "")
        show(self.naming, picked is not None)
        show(self.tools, picked in rules.board.jumps)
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
