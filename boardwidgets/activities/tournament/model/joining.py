"""A table's form: its code, and the host's own board if the code calls for one."""

from collections.abc import Callable

from boardwidgets.activities.play.model.board_files import open_board
from boardwidgets.activities.tournament.model.table_codes import BoardNeededError, Fixture
from boardwidgets.engine.board import Board
from boardwidgets.errors import SaveError
from boardwidgets.language import _

_USUAL_SQUARES = 100


class Joining:
    def __init__(self, last_board: Board | None, join: Callable[[Fixture], None]) -> None:
        self._board = last_board
        self._join = join
        self._code = ""
        self.needs_board = False

    def enter_code(self, code: str) -> None:
        self._code = code
        try:
            fixture = Fixture.from_code(code, self._board)
        except BoardNeededError:
            self.needs_board = True
            raise
        self._join(fixture)

    def open_board(self, content: bytes | str) -> None:
        open_board(content, self._board.size if self._board else _USUAL_SQUARES, self._play_on)

    def _play_on(self, board: Board) -> None:
        try:
            fixture = Fixture.from_code(self._code, board)
        except BoardNeededError:
            refusal = _("That is not this tournament's board. Ask the host for its code or file.")
            raise SaveError(refusal) from None
        self._board = board
        self._join(fixture)
