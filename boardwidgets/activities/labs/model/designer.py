"""The board designer: change a board, and see at once what that does to the game."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from gettext import NullTranslations

from boardwidgets.activities.labs.model.board_editor import BoardEditor
from boardwidgets.activities.labs.model.lab import Lab
from boardwidgets.activities.labs.model.predictions import Ask, LabWork, Predictions
from boardwidgets.activities.play.model.board_files import open_board
from boardwidgets.analysis.distribution import Distribution
from boardwidgets.analysis.exact import analyse
from boardwidgets.analysis.histograms import Trial
from boardwidgets.catalogue import game_of
from boardwidgets.engine.board import Board
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.errors import RulesError, StepError
from boardwidgets.language import _, current_language, gettext
from boardwidgets.printing.pages import board_page
from boardwidgets.saving.encoding import unusual_options
from boardwidgets.ui.classroom import Reply

MOST_UNDOS = 100
CLOSE_ENOUGH = 0.5  # turns either side of the challenge
_MEAN = "mean"  # what the prediction is kept under


@dataclass(kw_only=True)
class DesignWork(LabWork):
    board_codes: list[str]  # each that Undo goes back through, and last the present one
    playing: str = ""  # the code of the board that is being played


class Designer(Lab[DesignWork]):
    kind = "designer"
    drawers = "more", "findings"  # a phone has no room for the findings beside the board

    def __init__(self, rules: NumberedRace, challenge: float | None = None) -> None:
        self._first_rules = rules
        self._challenge = challenge
        super().__init__([unusual_options(rules), challenge])
        self.predictions = Predictions(self, _asks)
        self.editor = BoardEditor(self)
        self.load()

    def blank(self) -> DesignWork:
        return DesignWork(board_codes=[self._first_rules.board.code])

    def load(self) -> None:
        *self._before, self.rules = map(self.rules_for, self.work.board_codes[-2:])
        self.editor.let_go()
        self.message = _("Tap a square to name it, or to start or change a snake or ladder there.")

    def replies_to_store(self) -> Iterable[Reply]:
        return self.predictions.replies()

    def toggle_drawer(self, name: str) -> None:
        super().toggle_drawer(name)
        if self.drawer == "findings":
            self.move_focus("after predicting" if self.predictions.recorded else "prediction")

    def rules_for(self, code: str) -> NumberedRace:
        return self._first_rules.on(Board.from_code(code))

    def findings(self) -> tuple[list[str], list[Trial]]:
        """Return what to say about the board, and once the answer is shown, what to chart."""
        target = self._challenge
        guess = self.work.predictions.get(_MEAN)
        lines = []
        if target:
            lines = [_("Challenge: make the average %(turns)s turns.", turns=f"{target:g}")]
        if not self.predictions.recorded:
            return lines, []
        if not self.predictions.revealed:
            return [*lines, _("Your prediction: %(turns)s turns.", turns=f"{guess:,.6g}")], []
        if isinstance(now := _turns(self.rules, current_language()), str):
            return [now], []
        earlier = (_turns(rules, current_language()) for rules in self._before)
        before = [turns for turns in earlier if not isinstance(turns, str)]
        if target and abs(now.mean - target) <= CLOSE_ENOUGH:
            met = _("Challenge met! That is within half a turn of %(turns)s.", turns=f"{target:g}")
            lines = [met]
        mean = f"{now.mean:,.2f}"
        average = _("Average: %(turns)s turns.", turns=mean)
        for turns in before:
            was = f"{turns.mean:,.2f}"
            average = _("Average: %(turns)s turns, was %(before)s.", turns=mean, before=was)
        trials = [
            Trial(_("Now"), exact=now, prediction=guess),
            *(Trial(_("Before"), exact=turns) for turns in before),
        ]
        return [average, *lines], trials

    @property
    def starts(self) -> dict[str, str]:
        """The boards to start from, each with its name as it is shown."""
        names = game_of(self.rules).designer_boards
        return {"": _("Choose a board"), **{name: gettext(name) for name in names}}

    def start_from(self, name: str) -> None:
        if board := game_of(self.rules).designer_boards.get(name):
            self.open(board)

    def accept(self, board: Board) -> None:
        self._before, self.rules = [self.rules], self._first_rules.on(board)
        self.work.board_codes = [*self.work.board_codes[-MOST_UNDOS:], board.code]

    def undo(self) -> None:
        if len(self.work.board_codes) == 1:
            raise StepError(_("There is nothing to undo."))
        self.work.board_codes.pop()
        self.load()
        self.message = _("Undone.")

    def open(self, board: Board) -> None:
        self.accept(board)
        self.editor.let_go()
        self.loads += 1
        self.drawer = ""
        self.move_focus("squares")
        self.message = _("Here is that board. Undo brings yours back.")

    def open_file(self, content: bytes | str) -> None:
        open_board(content, self.rules.board.size, self.open)

    def play(self) -> None:
        self.work.playing = self.rules.board.code
        self.message = _("Your board is ready to play, just below.")

    def note_copying(self) -> None:
        self.message = _("Copied.")

    def download(self) -> None:
        self.device.download("board.txt", self.rules.board.code + "\n")

    def print(self) -> None:
        self.device.print_page(board_page(self.rules))


def _asks() -> list[Ask]:
    return [Ask(_MEAN, _("How many turns will a game on your board take, on average?"), 1, 100_000)]


@lru_cache(maxsize=4)
def _turns(rules: NumberedRace, language: NullTranslations) -> Distribution | str:
    """Return the exact lengths, or why they cannot be had, which is in that language."""
    try:
        return analyse(rules).turns
    except RulesError as refusal:
        return refusal.plain_words
