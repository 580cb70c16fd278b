"""`heat_map`."""

import ipywidgets as ipw

from boardwidgets.activities.labs.model.heat_map import HeatMap
from boardwidgets.activities.labs.pictures import heat_ground, heat_writing
from boardwidgets.activities.labs.view.prediction_box import PredictionBox
from boardwidgets.analysis.chain import without_choices
from boardwidgets.catalogue import numbered_layout, rules_or_classic
from boardwidgets.engine.board import Board
from boardwidgets.engine.rules import Rules
from boardwidgets.files.tables import Table
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.canvas import CanvasGroup
from boardwidgets.ui.chart_view import NumberTable
from boardwidgets.ui.marks import mark, selector
from boardwidgets.ui.parts import (
    fit_board,
    full_screen_button,
    group,
    on_change,
    show,
    styled,
    words,
)


def heat_map(rules: Rules | Board | None = None, *, turn: int = 3) -> "HeatMapView":
    """Return a board with a slider, which shows where a token is likely to be after each turn.

    Args:
        rules: Some rules with one token, or a board. By default, the classic game.
        turn: The turn that pupils make their prediction for.

    Example:
        bw.heat_map(turn=5)
    """
    return HeatMapView(HeatMap(without_choices(rules_or_classic(rules)), turn))


class HeatMapView(ActivityView[HeatMap]):
    def __init__(self, model: HeatMap) -> None:
        super().__init__(model)
        self._layout = (layout := numbered_layout(model.rules))
        self._canvas_group = CanvasGroup()
        self._layers = [self._canvas_group.layer(layout.width, layout.height) for _ in range(3)]
        self._layers[1].canvas.add_class("bw-faded")
        self._box = box = PredictionBox(self, model.predictions)
        self._numbers = NumberTable()
        self._caption = words("bw-caption")
        self._slider = ipw.IntSlider(
            0, 0, model.last_turn, description="Turn", continuous_update=True
        )
        mark(styled(self._slider, "bw-slider"), '[role="slider"]', aria_label="Turn")
        on_change(self._slider, self.act(lambda: model.go_to(self._slider.value)))
        later = self.focusable["after predicting"] = self.button(
            "Next turn", lambda: model.go_to(model.work.turn + 1)
        )
        steps = group(
            "bw-steps", self.button("Turn before", lambda: model.go_to(model.work.turn - 1)), later
        )
        again = group(
            "bw-steps", box.change_button, self.button("Start again", model.ask_to_start_again)
        )
        self._controls = group(
            "bw-form", self._slider, steps, box.reveal_button, again, full_screen_button()
        )
        board = fit_board(group("bw-layers", *(layer.canvas for layer in self._layers)), layout)
        panel = group("bw-panel", box, self._controls, self._caption, self.message)
        bench = group("bw-bench", group("bw-view", board), panel)
        mark(box.reveal_button, data_shows=selector(bench))
        self.lay_out(group("bw-lab", bench, self._numbers))

    def load(self) -> None:
        self._painted_at = 0

    def draw(self) -> None:
        lab = self.model
        layout = self._layout
        pixels = self.bridge.board_pixels
        self._box.draw()
        self._slider.value = lab.work.turn
        for part in (self._controls, self._numbers, self._caption):
            show(part, lab.predictions.recorded)
        ground, jumps, writing = self._layers
        with self._canvas_group.batch():
            if pixels != self._painted_at:
                self._painted_at = pixels
                for layer in self._layers:
                    layer.set_width(pixels)
                jumps.replace(layout.jump_shapes(lab.rules.jumps))
            ground.replace(heat_ground(layout, lab.chances))
            writing.replace(heat_writing(layout, lab.chances, lab.guess))
        ring = f"The ring is your prediction for turn {lab.asked_turn}: square {lab.guess}."
        self._caption.value = f"<b>{lab.heading}.</b> {ring}"
        rows = [[at, f"{share:.2%}"] for at, share in lab.chances.items()]
        self._numbers.fill(Table(["Square", "Chance"], rows), lab.heading)

    def retire(self) -> None:
        super().retire()
        self._canvas_group.close()
