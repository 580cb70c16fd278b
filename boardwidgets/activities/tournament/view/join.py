"""`join_tournament`: a table types its code, plays, and is shown its result code."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from html import escape

from boardwidgets.activities.play.model.board_files import open_board
from boardwidgets.activities.play.view.board_shell import BoardShell
from boardwidgets.activities.play.view.presenter import Presenter
from boardwidgets.activities.play.view.screen import Screen
from boardwidgets.activities.tournament.model.results import Result, result_code
from boardwidgets.activities.tournament.model.table_codes import BoardNeededError, Fixture, board_of
from boardwidgets.activities.tournament.view.sheets import spelled
from boardwidgets.engine.board import Board
from boardwidgets.errors import SaveError
from boardwidgets.match import Match
from boardwidgets.ui.marks import mark, taking_files
from boardwidgets.ui.parts import (
    button,
    entry,
    form,
    group,
    open_button,
    show,
    status,
    styled,
    words,
)
from boardwidgets.ui.slots import Request, new_slot
from boardwidgets.ui.timers import Action


def join_tournament() -> "JoinedTable":
    """Return the screen for one table of a class tournament.

    Example:
        bw.join_tournament()
    """
    return JoinedTable(new_slot(Request("table", [])), None)


class JoinedTable(BoardShell):
    def new_setup(self) -> Screen:
        return CodeScreen(self, self.match, self._join, self.go_back)

    def new_presenter(self, match: Match) -> Presenter:
        caption = partial(_caption, Fixture.of_match(match), match)
        return Presenter(match, self, caption)

    def offer(self, saved: Match) -> None:
        Fixture.of_match(saved)  # refuses any other saved game
        self.put_on(saved)

    def question_before(self, coming: Match) -> str:
        new = Fixture.of_match(coming)
        match = self.match
        # A later round is dealt only once the host has this one's result.
        if match and match.over and (old := Fixture.of_match(match)).round >= new.round:
            return f"This will replace the result code of {old.title.lower()}. Do you want that?"
        return super().question_before(coming)

    def _join(self, fixture: Fixture) -> None:
        if self.match and Fixture.of_match(self.match) == fixture:
            self.go_back()
        else:
            self.start(fixture.match())


class CodeScreen(Screen):
    def __init__(
        self,
        owner: BoardShell,
        last: Match | None,
        join: Callable[[Fixture], None],
        go_back: Action,
    ) -> None:
        self._join = join
        self._bridge = owner.bridge
        act = owner.act
        self._board = board_of(last.rules) if last else None
        self._code = styled(entry("Table code"), "bw-big-code")
        self._pasted = entry("Board's code")
        self._message = status("bw-warning")
        use = button("Use it", act(lambda: self._use(self._pasted.value)))
        opening = open_button("Open the board's file", act(self._use))
        self._board_form = taking_files(
            form("bw-own-board", self._pasted, use, opening), act(self._use)
        )
        show(self._board_form, False)
        mark(self._code, "input", autocomplete="off", autocapitalize="characters", spellcheck=False)
        play = button("Play", act(self._open), "bw-primary")
        parts = [
            words("bw-title", "Find your table on the host's screen, and type its code."),
            form("", self._code, play),
            self._message,
            self._board_form,
        ]
        if last:
            back = button("Back to that game", act(go_back))
            parts.append(
                group("bw-card", words("bw-caption", _caption(Fixture.of_match(last), last)), back)
            )
        super().__init__(parts)
        styled(self, "bw-lab bw-join")

    def say(self, text: str) -> None:
        self._message.value = escape(text)

    def focus_next(self) -> None:
        self._bridge.move_focus(self._code)

    def _open(self) -> None:
        try:
            self._join(Fixture.from_code(self._code.value, self._board))
        except BoardNeededError:
            show(self._board_form, True)
            self._bridge.move_focus(self._pasted)
            raise

    def _use(self, content: bytes | str) -> None:
        open_board(content, self._board.size if self._board else 100, self._play_on)

    def _play_on(self, board: Board) -> None:
        with suppress(BoardNeededError):
            fixture = Fixture.from_code(self._code.value, board)
            self._board = board
            return self._join(fixture)
        raise SaveError("That is not this tournament's board. Ask the host for its code or file.")


def _caption(fixture: Fixture, match: Match) -> str:
    if not match.over:
        return fixture.title
    code = spelled(result_code(fixture, Result.of_match(match)))
    return f'<div class="bw-result">{fixture.title}. Tell the host:{code}</div>'
