"""A table's form: its code, and the host's own board or game if the code calls for one."""

from collections.abc import Callable

from boardwidgets.activities.play.model.board_files import open_board
from boardwidgets.activities.tournament.model.table_codes import (
    BoardNeededError,
    Fixture,
    GameNeededError,
    board_of,
)
from boardwidgets.engine.board import Board
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import SaveError
from boardwidgets.language import _
from boardwidgets.saving.game_files import is_game, read_game

_USUAL_SQUARES = 100


class Joining:
    def __init__(self, last_game: Rules | None, join: Callable[[Fixture], None]) -> None:
        self._last_game = last_game
        self._join = join
        self._code = ""
        self.needs_board = False
        self.needs_game = False

    def enter_code(self, code: str) -> None:
        self._code = code
        try:
            fixture = Fixture.from_code(code, self._last_game)
        except BoardNeededError as needed:
            self.needs_board = True
            self.needs_game = isinstance(needed, GameNeededError)
            raise
        self._join(fixture)

    def open_board(self, content: bytes | str) -> None:
        """A game will do in place of its board."""
        if self.needs_game or is_game(content):
            self._play_with(read_game(content).rules)
        else:
            board = self._last_game and board_of(self._last_game)
            open_board(content, board.size if board else _USUAL_SQUARES, self._play_with)

    def _play_with(self, own: Board | Rules) -> None:
        try:
            fixture = Fixture.from_code(self._code, own)
        except GameNeededError:
            refusal = _("That is not this tournament's game. Ask the host for its code or file.")
            raise SaveError(refusal) from None
        except BoardNeededError:
            refusal = _("That is not this tournament's board. Ask the host for its code or file.")
            raise SaveError(refusal) from None
        self._join(fixture)
