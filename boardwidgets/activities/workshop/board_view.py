"""The workshop's board, with a button on each square, and the dragging of things over it."""

import ipywidgets as ipw

from boardwidgets.activities.play.view.square_reader import square_buttons, square_keys
from boardwidgets.activities.workshop.model.workshop import Workshop
from boardwidgets.catalogue import numbered_layout
from boardwidgets.drawing.shapes import GOLD, INK, Path, box
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.canvas import CanvasGroup
from boardwidgets.ui.panel import Actions, Panel, from_page
from boardwidgets.ui.parts import fit_board, group, styled

SQUARES = ".bw-board-editor .bw-squares"  # where the focus goes when an editor asks for "squares"


def dragging(owner: ActivityView[Workshop]) -> Panel:
    """Return what follows a drag, from a card or a square in the same box as itself."""
    editor = owner.model.editor
    actions: Actions = {
        "hold": editor.hold,
        "drop": editor.drop,
        "drag": editor.drag,
        "drag_off": editor.drag_off,
    }
    guarded = {name: owner.act(from_page(action)) for name, action in actions.items()}
    panel: Panel = styled(Panel(guarded, module="dragging.js"), "bw-drag-layer")
    return panel


class EditableBoard(ipw.Box):
    def __init__(self, owner: ActivityView[Workshop]) -> None:
        self._owner = owner
        self._canvas_group = CanvasGroup()
        self._art = self._canvas_group.layer(1, 1)
        self._mark = self._canvas_group.layer(1, 1)
        self._squares = square_buttons(owner.act(owner.model.editor.tap))
        self.painted: object = None
        self._marked: int | None = None
        super().__init__([group("bw-layers", self._art.canvas, self._mark.canvas), self._squares])
        styled(self, "bw-board-editor")

    def draw(self) -> None:
        rules = self._owner.model.draft.rules
        picked = self._owner.model.editor.picked
        pixels = self._owner.bridge.board_pixels
        is_new = self.painted != (rules, pixels)
        if not is_new and picked == self._marked:
            return
        self.painted = rules, pixels
        self._marked = picked
        layout = numbered_layout(rules)
        with self._canvas_group.batch():
            if is_new:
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
