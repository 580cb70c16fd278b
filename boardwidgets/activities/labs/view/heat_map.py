"""`heat_map`."""

from boardwidgets.activities.labs.model.heat_map import HeatMap
from boardwidgets.activities.labs.pictures import heat_ground, heat_writing
from boardwidgets.activities.labs.view.results import gives_results
from boardwidgets.activities.labs.view.stage import Stage, predicting
from boardwidgets.analysis.chain import without_choices
from boardwidgets.catalogue import numbered_layout, rules_or_classic
from boardwidgets.engine.board import Board
from boardwidgets.engine.rules import Rules
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.canvas import CanvasGroup
from boardwidgets.ui.chart_view import NumberTable
from boardwidgets.ui.parts import fit_board, group, show


def heat_map(rules: Rules | Board | None = None, *, turn: int = 3) -> "HeatMapView":
    """Return a board with a slider, which shows where a token is likely to be after each turn.

    Args:
        rules: Some rules with one token, or a board. By default, the classic game.
        turn: The turn that pupils make their prediction for.

    Example:
        bw.heat_map(turn=5)
    """
    return HeatMapView(HeatMap(without_choices(rules_or_classic(rules)), turn))


@gives_results
class HeatMapView(ActivityView[HeatMap]):
    def __init__(self, model: HeatMap) -> None:
        actions = {**predicting(model.predictions), "go_to": model.go_to, "go_on": model.go_on}
        super().__init__(model)
        self._layout = layout = numbered_layout(model.rules)
        self._canvas_group = CanvasGroup()
        self._layers = [self._canvas_group.layer(layout.width, layout.height) for _ in range(3)]
        self._layers[1].canvas.add_class("bw-faded")
        self._numbers = NumberTable()
        board = fit_board(group("bw-layers", *(layer.canvas for layer in self._layers)), layout)
        pictures = group("bw-board-room", board), self._numbers
        self._stage = Stage(self, "heat_map.html", actions, pictures)
        self.lay_out(self._stage)

    def load(self) -> None:
        self._painted_at = 0
        self._painted: object = None

    def draw(self) -> None:
        lab = self.model
        self._paint(self.bridge.board_pixels)
        show(self._numbers, lab.predictions.recorded)
        if lab.predictions.recorded:
            self._numbers.fill(lab.table(), lab.heading)
        self._stage.form.draw()

    def _paint(self, pixels: int) -> None:
        lab = self.model
        if self._painted == (wanted := (pixels, lab.chances, lab.guess)):
            return
        self._painted = wanted
        ground, jumps, writing = self._layers
        with self._canvas_group.batch():
            if pixels != self._painted_at:
                self._painted_at = pixels
                for layer in self._layers:
                    layer.set_width(pixels)
                jumps.replace(self._layout.jump_shapes(lab.rules.jumps))
            ground.replace(heat_ground(self._layout, lab.chances))
            writing.replace(heat_writing(self._layout, lab.chances, lab.guess))

    def retire(self) -> None:
        super().retire()
        self._canvas_group.close()
