"""The board designer: change a board, and see at once what that does to the game."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from boardwidgets.activities.labs.model.board_editor import BoardEditor
from boardwidgets.activities.labs.model.predictions import Ask, LabWork, Predictions
from boardwidgets.activities.play.model.board_files import open_board
from boardwidgets.analysis.distribution import Distribution
from boardwidgets.analysis.exact import analyse
from boardwidgets.analysis.histograms import Trial
from boardwidgets.engine.board import Board
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.errors import RulesError, StepError
from boardwidgets.printing.pages import board_page
from boardwidgets.saving.encoding import unusual_options
from boardwidgets.ui.activity import Activity
from boardwidgets.ui.classroom import Reply

MOST_UNDOS = 100
CLOSE_ENOUGH = 0.5  # turns either side of the challenge
_ASK = Ask("mean", "How many turns will a game on your board take, on average?", 1, 100_000)


@dataclass(kw_only=True)
class DesignWork(LabWork):
    board_codes: list[str]  # each that Undo goes back through, and last the present one
    playing: str = ""  # the code of the board that is being played


class Designer(Activity[DesignWork]):
    kind = "designer"

    def __init__(self, rules: NumberedRace, challenge: float | None = None) -> None:
        self._first_rules = rules
        self._challenge = challenge
        super().__init__([unusual_options(rules), challenge])
        self.predictions = Predictions(self, lambda: [_ASK])
        self.editor = BoardEditor(self)
        self.load()

    def blank(self) -> DesignWork:
        return DesignWork(board_codes=[self._first_rules.board.code])

    def load(self) -> None:
        *self._before, self.rules = map(self.rules_for, self.work.board_codes[-2:])
        self.editor.let_go()
        self.message = "Tap a square to name it, or to start or change a snake or ladder there."

    def replies(self) -> Iterable[Reply]:
        return self.predictions.replies()

    def rules_for(self, code: str) -> NumberedRace:
        return self._first_rules.on(Board.from_code(code))

    def findings(self) -> tuple[list[str], list[Trial]]:
        """Return what to say about the board, and once the answer is shown, what to chart."""
        target = self._challenge
        guess = self.work.predictions.get(_ASK.key)
        lines = [f"Challenge: make the average {target:g} turns."] if target else []
        if not self.predictions.recorded:
            return lines, []
        if not self.predictions.revealed:
            return [*lines, f"Your prediction: {guess:,.6g} turns."], []
        if isinstance(now := _turns(self.rules), str):
            return [now], []
        before = [turns for turns in map(_turns, self._before) if not isinstance(turns, str)]
        if target and abs(now.mean - target) <= CLOSE_ENOUGH:
            lines = [f"Challenge met! That is within half a turn of {target:g}."]
        was = "".join(f", was {turns.mean:,.2f}" for turns in before)
        trials = [
            Trial("Now", exact=now, prediction=guess),
            *(Trial("Before", exact=turns) for turns in before),
        ]
        return [f"Average: {now.mean:,.2f} turns{was}.", *lines], trials

    def accept(self, board: Board) -> None:
        self._before, self.rules = [self.rules], self._first_rules.on(board)
        self.work.board_codes = [*self.work.board_codes[-MOST_UNDOS:], board.code]

    def undo(self) -> None:
        if len(self.work.board_codes) == 1:
            raise StepError("There is nothing to undo.")
        self.work.board_codes.pop()
        self.load()
        self.message = "Undone."

    def open(self, board: Board) -> None:
        self.accept(board)
        self.editor.let_go()
        self.loads += 1
        self.message = "Here is that board. Undo brings yours back."

    def open_file(self, content: bytes | str) -> None:
        open_board(content, self.rules.board.size, self.open)

    def play(self) -> None:
        self.work.playing = self.rules.board.code
        self.message = "Your board is ready to play, just below."

    def download(self) -> None:
        self.device.download("board.txt", self.rules.board.code + "\n")

    def print(self) -> None:
        self.device.print_page(board_page(self.rules))


@lru_cache(maxsize=4)
def _turns(rules: NumberedRace) -> Distribution | str:
    """Return the exact lengths, or why they cannot be had."""
    try:
        return analyse(rules).turns
    except RulesError as refusal:
        return refusal.plain_words
