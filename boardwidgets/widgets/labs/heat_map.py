"""Where will I be? The chance of each square, turn by turn."""

import ipywidgets as ipw
import numpy as np

from boardwidgets.analysis.chain import Chain, without_choices
from boardwidgets.analysis.solo_games import SoloGames
from boardwidgets.drawing.heat import heat_ground, heat_writing
from boardwidgets.drawing.layouts import numbered_layout
from boardwidgets.games import checks
from boardwidgets.games.board import Board
from boardwidgets.games.numbered import NumberedRace
from boardwidgets.games.rules import Rules
from boardwidgets.games.snakes import rules_or_classic
from boardwidgets.tables import Table
from boardwidgets.widgets.canvas import Easel
from boardwidgets.widgets.labs.chart_view import NumberTable
from boardwidgets.widgets.labs.prediction_box import Ask, PredictionBox
from boardwidgets.widgets.lesson_widget import LessonWidget
from boardwidgets.widgets.parts import fit_board, group, on_change, show, styled, words
from boardwidgets.widgets.save_slots import unusual_options

TOKENS = 1000
MOST_TURNS = 200


def heat_map(rules: Rules | Board | None = None, *, turn: int = 3) -> "HeatMap":
    """Return a board with a slider. Pupils first predict the likeliest square after `turn`."""
    return HeatMap(
        without_choices(rules_or_classic(rules)), checks.whole_number("turn", turn, 1, MOST_TURNS)
    )


class HeatMap(LessonWidget):
    def __init__(self, rules: NumberedRace, turn: int) -> None:
        super().__init__(unusual_options(rules), turn)
        self._chain, self._asked_turn = Chain(rules), turn
        self._ask = Ask(
            "square",
            f"Which square is a token most likely to be on after turn {turn}?",
            1,
            rules.last,
            "whole",
        )
        self._layout = layout = numbered_layout(rules)
        self._easel = Easel()
        self._layers = [self._easel.layer(layout.width, layout.height) for _ in range(3)]
        self._layers[1].canvas.add_class("bw-faded")
        self._box, self._numbers, self._caption = (
            PredictionBox(self, ".bw-later"),
            NumberTable(),
            words("bw-caption"),
        )
        self._slider = ipw.IntSlider(
            turn, 0, min(MOST_TURNS, max(60, turn)), description="Turn", continuous_update=True
        )
        self.bridge.mark({'[role="slider"]': {"aria-label": "Turn"}})
        on_change(self._slider, self.act(lambda: self._go_to(self._slider.value)))
        steps = group(
            "bw-steps",
            self.button("Turn before", lambda: self._go_to(self._turn - 1)),
            self.button("Next turn", lambda: self._go_to(self._turn + 1), "bw-later"),
        )
        again = self.wiping_button("Start again", self.start_again)
        self._controls = group(
            "bw-form",
            styled(self._slider, "bw-slider"),
            steps,
            self._box.reveal_button,
            group("bw-steps", self._box.change_button, again),
        )
        board = fit_board(group("bw-layers", *(layer.canvas for layer in self._layers)), layout)
        panel = group("bw-panel", self._box, self._controls, self._caption, self.message)
        self.lay_out(
            group("bw-lab", group("bw-bench", group("bw-view", board), panel), self._numbers)
        )

    def load(self) -> None:
        games = SoloGames(self._chain, np.random.default_rng(self.work.seed))
        self._tokens = games.whereabouts(TOKENS, self._slider.max)
        self._painted_at = 0

    def greet(self, first_time: bool) -> None:
        self._painted_at = 0
        super().greet(first_time)

    def draw(self) -> None:
        self._box.ask([self._ask])
        self._slider.value = self._turn
        for part in (self._controls, self._numbers, self._caption):
            show(part, self._box.recorded)
        chances, guess = self._chances(), int(self.work.predictions.get(self._ask.key, 0))
        ground, jumps, writing = self._layers
        layout, pixels = self._layout, self.bridge.board_pixels
        with self._easel.batch():
            if pixels != self._painted_at:
                self._painted_at = pixels
                for layer in self._layers:
                    layer.set_width(pixels)
                jumps.replace(layout.jump_shapes(self._chain.rules.jumps))
            ground.replace(heat_ground(layout, chances))
            writing.replace(heat_writing(layout, chances, guess))
        if chances and guess:
            self._describe(chances, guess)

    def retire(self) -> None:
        super().retire()
        self._easel.close()

    @property
    def _turn(self) -> int:
        return int(self.work.settings.get("turn", self._asked_turn))

    def _go_to(self, turn: int) -> None:
        self.work.settings["turn"] = min(max(turn, 0), self._slider.max)

    def _chances(self) -> dict[int, float]:
        if not self._box.recorded:
            return {}
        shares = (
            self._chain.after(self._turn)
            if self._box.revealed
            else self._tokens[self._turn] / TOKENS
        )
        return {
            square: share
            for square, share in sorted(zip(self._chain.squares, shares.tolist(), strict=True))
            if share
        }

    def _describe(self, chances: dict[int, float], guess: int) -> None:
        source = "Exact chances" if self._box.revealed else f"Where {TOKENS:,} simulated tokens are"
        heading = f"{source} after turn {self._turn}"
        top = max(chances.values())
        best = [square for square, chance in chances.items() if chance > top * (1 - 1e-9)]
        prediction = f"The ring is your prediction for turn {self._asked_turn}: square {guess}."
        self._caption.value = f"<b>{heading}.</b> {prediction}"
        squares = checks.listed(best, "or", 6)
        self.say(f"Likeliest after turn {self._turn}: square {squares}, at {top:.1%}.")
        self._numbers.fill(
            Table(["Square", "Chance"], [[at, f"{share:.2%}"] for at, share in chances.items()]),
            heading,
        )
