"""`designer`."""

from html import escape

import ipywidgets as ipw

from boardwidgets import checks
from boardwidgets.activities.labs.model.designer import Designer
from boardwidgets.activities.labs.view.board_editor import EditableBoard
from boardwidgets.activities.labs.view.prediction_box import PredictionBox
from boardwidgets.activities.play.view.game import GameView
from boardwidgets.analysis.chain import without_choices
from boardwidgets.analysis.histograms import TURNS, chart_key, histogram
from boardwidgets.catalogue import game_of, rules_or_classic
from boardwidgets.engine.board import Board
from boardwidgets.engine.rules import Rules
from boardwidgets.match import Match
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.chart_view import ChartView
from boardwidgets.ui.marks import mark, selector, taking_files
from boardwidgets.ui.parts import (
    choice,
    code_to_copy,
    entry,
    form,
    full_screen_button,
    group,
    on_change,
    open_button,
    show,
    status,
)


def designer(start: Rules | Board | None = None, *, challenge: float | None = 25) -> ipw.Box:
    """Return a board on which pupils move snakes and ladders, and see what that does to the game.

    Args:
        start: Some rules with one token, or a board. By default, the classic game.
        challenge: A mean number of turns to aim for, or None.

    Example:
        bw.designer(bw.Board(size=50), challenge=10)
    """
    if challenge is not None:
        challenge = checks.number("challenge", challenge, 1, 10_000)
    return DesignerView(Designer(without_choices(rules_or_classic(start)), challenge)).with_game


class DesignerView(ActivityView[Designer]):
    def __init__(self, model: Designer) -> None:
        super().__init__(model)
        self._game: GameView | None = None
        self.with_game = ipw.VBox([self])  # the game is a shell of its own, so it goes beside this
        self._board = EditableBoard(self)
        self._chart = ChartView()
        self._verdict = status("bw-mean")
        self._box = box = PredictionBox(self, model.predictions)
        self._starts = choice(
            "Start from", {"Choose a board": 0, **game_of(model.rules).designer_boards}
        )
        on_change(
            self._starts,
            self.act(lambda: model.open(self._starts.value) if self._starts.value else None),
        )
        self._code, copying = code_to_copy(
            "This board's code", self.act(lambda: self.say("Copied."))
        )
        self._pasted = taking_files(entry("Paste a code"), self.act(model.open_file))
        undo = self.button("Undo", model.undo)
        play = self.button("Play it", model.play)
        mark(play, data_shows="next")
        steps = group("bw-steps", undo, play, box.reveal_button, box.change_button)
        panel = group(
            "bw-panel",
            self.message,
            self._board.tools,
            self._board.naming,
            steps,
            box,
            self._verdict,
            self._chart,
        )
        files = group(
            "bw-exits",
            self.button("Download board", model.download),
            open_button("Open a board", self.act(model.open_file)),
            self.button("Print board", model.print),
            self.button("Start again", model.ask_to_start_again),
            full_screen_button(),
        )
        pasting = form("", self._pasted, self.button("Open the code", self._open_code))
        bench = group("bw-bench bw-even", group("bw-view", self._board), panel)
        self.focusable["after predicting"] = mark(box.reveal_button, data_shows=selector(bench))
        sharing = group("bw-settings", self._starts, copying, pasting)
        self.lay_out(group("bw-lab", bench, self._chart.numbers, sharing, files))

    def load(self) -> None:
        self._board.painted = None
        self._pasted.value = ""

    def draw(self) -> None:
        lines, trials = self.model.findings()
        self._box.draw()
        self._board.draw()
        self._code.value = self.model.rules.board.code
        self._starts.index = 0
        self._show_game(self.model.work.playing)
        for part in (self._chart, self._chart.numbers):
            show(part, bool(trials))
        if trials:
            chart = histogram(TURNS, trials)
            self._chart.show(chart, chart_key(chart, TURNS, trials), self.bridge.board_pixels)
        self._verdict.value = "<br>".join(map(escape, lines))

    def retire(self) -> None:
        self._show_game("")
        super().retire()

    def _open_code(self) -> None:
        self.model.move_focus("squares")  # up to where the news will be
        self.model.open_file(self._pasted.value)

    def _show_game(self, code: str) -> None:
        slot = self.slot.within(code[-4:])
        if self._game and self._game.slot != slot:
            self.with_game.children = [self]
            self._game.retire()
            self._game = None
        if code and not self._game:
            self._game = GameView(Match(self.model.rules_for(code)), slot)
            self.with_game.children = [self, self._game]
