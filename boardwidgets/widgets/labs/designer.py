"""The board designer: change a board, and see at once what that does to the game."""

from functools import lru_cache
from html import escape

import ipywidgets as ipw

from boardwidgets.analysis.chain import without_choices
from boardwidgets.analysis.distribution import Distribution
from boardwidgets.analysis.exact import analyse
from boardwidgets.classroom.printing import page
from boardwidgets.drawing.histograms import Trial, captions, histogram
from boardwidgets.drawing.results import TURNS
from boardwidgets.errors import RulesError, StepError
from boardwidgets.games import checks
from boardwidgets.games.board import Board
from boardwidgets.games.gyan_chaupar import GyanChaupar
from boardwidgets.games.numbered import NumberedRace
from boardwidgets.games.rules import Rules
from boardwidgets.games.snakes import rules_or_classic
from boardwidgets.matches.match import Match
from boardwidgets.widgets.board_files import open_board
from boardwidgets.widgets.game import GameWidget
from boardwidgets.widgets.house_rules import BOARDS
from boardwidgets.widgets.labs.board_editor import BoardEditor
from boardwidgets.widgets.labs.chart_view import ChartView
from boardwidgets.widgets.labs.prediction_box import Ask, PredictionBox
from boardwidgets.widgets.lesson_widget import LessonWidget
from boardwidgets.widgets.parts import button, entry, group, on_change, show, styled, words
from boardwidgets.widgets.save_slots import unusual_options

MOST_UNDOS = 100
CLOSE_ENOUGH = 0.5  # turns either side of the challenge
_STARTS = (
    {"Choose a board": None}
    | BOARDS
    | {f"Empty, {n} squares": Board(size=n) for n in (20, 50, 100)}
)
_OLD = GyanChaupar().board
_GYAN_STARTS = {
    "Choose a board": None,
    "The old board": _OLD,
    "The old board, with no names": Board(_OLD.jumps, size=_OLD.size),
    "Empty, but for the last snake": Board({_OLD.size: _OLD.jumps[_OLD.size]}, size=_OLD.size),
}
_ASK = Ask("mean", "How many turns will a game on your board take, on average?", 1, 100_000)


def designer(start: Rules | Board | None = None, *, challenge: float | None = 25) -> ipw.Box:
    """Return the designer. The challenge is a mean number of turns to aim for."""
    if challenge is not None:
        challenge = checks.number("challenge", challenge, 1, 10_000)
    return Designer(without_choices(rules_or_classic(start)), challenge).with_game


class Designer(LessonWidget):
    def __init__(self, rules: NumberedRace, challenge: float | None) -> None:
        super().__init__(unusual_options(rules), challenge)
        self._first_rules, self._challenge = rules, challenge
        self._game: GameWidget | None = None
        self.with_game = ipw.VBox([self])  # the game is a shell of its own, so it goes beside this
        self._editor, self._chart = BoardEditor(self, self._accept), ChartView()
        self._box, self._verdict = PredictionBox(self, ".bw-reveal"), words("bw-message bw-mean")
        self._boards = _GYAN_STARTS if isinstance(rules, GyanChaupar) else _STARTS
        self._starts = ipw.Dropdown(description="Start from", options=list(self._boards))
        on_change(self._starts, self.act(self._start_from))
        self._code, self._pasted = (
            styled(entry("This board's code"), "bw-code"),
            styled(entry("Paste a code"), "bw-takes-cells"),
        )
        self.bridge.listen(file=self.act(self._open_file))
        self.bridge.mark({".bw-code input": {"readonly": ""}})
        steps = group(
            "bw-steps",
            self.button("Undo", self._undo),
            self.button("Play it", self._play),
            self._box.reveal_button,
            self._box.change_button,
        )
        panel = group(
            "bw-panel",
            self.message,
            self._editor.tools,
            self._editor.naming,
            steps,
            self._box,
            self._verdict,
            self._chart,
        )
        files = group(
            "bw-exits",
            self.button(
                "Download board", lambda: self.bridge.download("board.txt", self._board.code + "\n")
            ),
            button("Open a board", None, "bw-open"),
            self.button(
                "Print board", lambda: self.bridge.print_page(page(self._recent[-1], None))
            ),
            self.wiping_button("Start again", self.start_again),
        )
        sharing = group(
            "bw-settings",
            styled(self._starts, "bw-inline"),
            group(
                "bw-entry", self._code, self.button("Copy", lambda: self.say("Copied."), "bw-copy")
            ),
            group(
                "bw-entry", self._pasted, self.button("Open the code", self._open_code, "bw-submit")
            ),
        )
        bench = group("bw-bench bw-even", group("bw-view", self._editor), panel)
        self.lay_out(group("bw-lab", bench, self._chart.numbers, sharing, files))

    def load(self) -> None:
        codes = self.work.answers.setdefault("boards", [self._first_rules.board.code])
        self._recent = [self._first_rules.on(Board.from_code(code)) for code in codes[-2:]]
        self._editor.forget()
        self.say("Tap a square to name it, or to start or change a snake or ladder there.")

    def greet(self, first_time: bool) -> None:
        self._editor.forget()
        super().greet(first_time)

    def draw(self) -> None:
        self._box.ask([_ASK])
        self._editor.show(self._recent[-1])
        self._code.value, self._starts.index = self._board.code, 0
        self._show_game()
        for part in (self._chart, self._chart.numbers):
            show(part, self._box.revealed)
        lines = (
            [f"Challenge: make the average {self._challenge:g} turns."] if self._challenge else []
        )
        if self._box.revealed:
            lines = self._draw_answer(lines)
        elif self._box.recorded:
            lines.append(f"Your prediction: {self.work.predictions[_ASK.key]:,.6g} turns.")
        self._verdict.value = "<br>".join(map(escape, lines))

    def retire(self) -> None:
        self._close_game()
        super().retire()

    @property
    def _board(self) -> Board:
        return self._recent[-1].board

    def _draw_answer(self, challenge: list[str]) -> list[str]:
        *before, now = (_turns(rules) for rules in self._recent)
        if isinstance(now, str):
            show(self._chart, False)
            return [now]
        trials = [Trial("Now", exact=now, prediction=self.work.predictions[_ASK.key])]
        trials += [Trial("Before", exact=turns) for turns in before if not isinstance(turns, str)]
        self._chart.show(
            histogram(TURNS, trials), captions(TURNS, trials), self.bridge.board_pixels
        )
        was = "".join(f", was {trial.exact.mean:,.2f}" for trial in trials[1:] if trial.exact)
        if self._challenge and abs(now.mean - self._challenge) <= CLOSE_ENOUGH:
            challenge = [f"Challenge met! That is within half a turn of {self._challenge:g}."]
        return [f"Average: {now.mean:,.2f} turns{was}.", *challenge]

    def _accept(self, board: Board) -> None:
        rules = self._first_rules.on(board)
        self._recent = [self._recent[-1], rules]
        self.work.answers["boards"] = [*self.work.answers["boards"][-MOST_UNDOS:], board.code]

    def _undo(self) -> None:
        if len(self.work.answers["boards"]) == 1:
            raise StepError("There is nothing to undo.")
        self.work.answers["boards"].pop()
        self.load()
        self.say("Undone.")

    def _open(self, board: Board) -> None:
        self._accept(board)
        self._pasted.value = ""
        self._editor.forget()
        self.say("Here is that board. Undo brings yours back.")

    def _start_from(self) -> None:
        if board := self._boards[self._starts.value]:
            self._open(board)

    def _open_code(self) -> None:
        self.bridge.move_focus('.bw-squares [tabindex="0"]')  # up to where the news will be
        self._open_file(self._pasted.value)

    def _open_file(self, content: bytes | str = b"") -> None:
        open_board(self, content, self._board.size, self.act(self._open))

    def _play(self) -> None:
        self.work.settings["playing"] = self._board.code
        self.say("Your board is ready to play, just below.")

    def _show_game(self) -> None:
        code = self.work.settings.get("playing")
        slot = self.slot.within(str(code)[-4:])
        if self._game and self._game.slot != slot:
            self._close_game()
        if code and not self._game:
            self._game = GameWidget(Match(self._first_rules.on(Board.from_code(code))), slot)
            self.with_game.children = [self, self._game]

    def _close_game(self) -> None:
        if self._game:
            self.with_game.children = [self]
            self._game.retire()
            self._game = None


@lru_cache(maxsize=4)
def _turns(rules: Rules) -> Distribution | str:
    """Return the exact lengths, or why they cannot be had."""
    try:
        return analyse(rules).turns
    except RulesError as refusal:
        return refusal.plain_words
