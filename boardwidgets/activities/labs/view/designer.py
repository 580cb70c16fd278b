"""`designer`."""

import ipywidgets as ipw

from boardwidgets import checks
from boardwidgets.activities.labs.model.designer import Designer
from boardwidgets.activities.labs.view.board_editor import SQUARES, EditableBoard, editing
from boardwidgets.activities.labs.view.stage import Stage, predicting
from boardwidgets.activities.play.view.game import GameView
from boardwidgets.analysis.chain import without_choices
from boardwidgets.analysis.histograms import TURNS, chart_key, histogram
from boardwidgets.catalogue import rules_or_classic
from boardwidgets.engine.board import Board
from boardwidgets.engine.rules import Rules
from boardwidgets.match import Match
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.chart_view import ChartView
from boardwidgets.ui.panel import Actions
from boardwidgets.ui.parts import group, show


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
        actions: Actions = {
            **predicting(model.predictions),
            **editing(model.editor),
            "undo": model.undo,
            "play": model.play,
            "start_from": model.start_from,
            "copied": model.note_copying,
            "open_code": model.open_file,
            "download": model.download,
            "print": model.print,
        }
        super().__init__(model)
        self._game: GameView | None = None
        # The game is a shell of its own, so it goes beside this one.
        self.with_game = group("bw-with-game", self)
        self._board = EditableBoard(self)
        self._chart = ChartView()
        board = group("bw-board-room", self._board)
        opening = {"open_board": model.open_file}
        self._stage = Stage(self, "designer.html", actions, [board], self._chart, opening)
        self.lay_out(self._stage)

    def load(self) -> None:
        self._board.painted = None

    def draw(self) -> None:
        lines, trials = self.model.findings()
        self._board.draw()
        self._show_game(self.model.work.playing)
        show(self._chart, bool(trials))
        if trials:
            chart = histogram(TURNS, trials)
            self._chart.show(chart, chart_key(chart, TURNS, trials))
        self._stage.form.draw(findings=lines, has_chart=bool(trials))

    def move_focus(self, part: str, value: int | None) -> None:
        if part == "squares":
            self.bridge.move_focus(SQUARES, value)
        else:
            super().move_focus(part, value)

    def retire(self) -> None:
        self._show_game("")
        super().retire()

    def _show_game(self, code: str) -> None:
        slot = self.slot.within(code[-4:])
        if self._game and self._game.slot != slot:
            self.with_game.children = [self]
            self._game.retire()
            self._game = None
        if code and not self._game:
            self._game = GameView(Match(self.model.rules_for(code)), slot)
            self.with_game.children = [self, self._game]
