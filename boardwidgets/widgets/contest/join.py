"""`join_tournament`: a table types its code, plays, and is shown its result code."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from html import escape

from boardwidgets.classroom.contest.results import Result, result_code
from boardwidgets.classroom.contest.table_codes import BoardNeededError, Fixture
from boardwidgets.errors import SaveError
from boardwidgets.games.board import Board
from boardwidgets.matches.match import Match
from boardwidgets.widgets.board_files import open_board
from boardwidgets.widgets.board_shell import BoardShell
from boardwidgets.widgets.contest.cards import spelled
from boardwidgets.widgets.parts import Screen, button, entry, group, show, styled, words
from boardwidgets.widgets.save_slots import new_slot
from boardwidgets.widgets.shell import Shell
from boardwidgets.widgets.table import Table
from boardwidgets.widgets.timers import Action


def join_tournament() -> "JoinedTable":
    """Return the screen for one table of a class tournament."""
    return JoinedTable(new_slot(["JoinedTable"]), None)


class JoinedTable(BoardShell):
    def _new_setup(self) -> Screen:
        return CodeScreen(self, self.match, self._join, self._go_back)

    def _new_table(self, match: Match) -> Table:
        caption = partial(_caption, Fixture.of_match(match), match)
        return Table(match, self.bridge, self.keeper, self._settings, self._set_up, caption)

    def _offer(self, saved: Match) -> None:
        Fixture.of_match(saved)  # refuses any other saved game
        self._put_on(saved)

    def _at_stake(self, coming: Match) -> str:
        new, match = Fixture.of_match(coming), self.match
        # A later round is dealt only once the host has this one's result.
        if match and match.over and (old := Fixture.of_match(match)).round >= new.round:
            return f"the result code of {old.title.lower()}"
        return super()._at_stake(coming)

    def _join(self, fixture: Fixture) -> None:
        if self.match and Fixture.of_match(self.match) == fixture:
            self._go_back()
        else:
            self._start(fixture.match())


class CodeScreen(Screen):
    def __init__(
        self, owner: Shell, last: Match | None, join: Callable[[Fixture], None], go_back: Action
    ) -> None:
        self._owner, self._join = owner, join
        self._bridge = bridge = owner.bridge
        self._board: Board | None = getattr(last and last.rules, "board", None)
        self._code = styled(entry("Table code"), "bw-big-code")
        self._pasted = entry("Board's code")
        self._message = words("bw-message bw-warning")
        self._board_form = group(
            "bw-entry bw-own-board bw-takes-cells",
            self._pasted,
            button("Use it", bridge.guarded(lambda: self._use(self._pasted.value)), "bw-submit"),
            button("Open the board's file", None, "bw-open"),
        )
        show(self._board_form, False)
        bridge.take_files(".bw-own-board", self._use)
        plain = {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
        bridge.mark({".bw-big-code input": plain})
        play = button("Play", bridge.guarded(self._open), "bw-primary bw-submit")
        parts = [
            words("bw-title", "Find your table on the host's screen, and type its code."),
            group("bw-entry", self._code, play),
            self._message,
            self._board_form,
        ]
        if last:
            back = button("Back to that game", bridge.guarded(go_back))
            parts.append(
                group("bw-card", words("bw-caption", _caption(Fixture.of_match(last), last)), back)
            )
        super().__init__(parts)
        styled(self, "bw-lab bw-join")

    def say(self, text: str) -> None:
        self._message.value = escape(text)

    def _open(self) -> None:
        try:
            self._join(Fixture.from_code(self._code.value, self._board))
        except BoardNeededError:
            show(self._board_form, True)
            self._bridge.move_focus(".bw-own-board input")
            raise

    def _use(self, content: bytes | str = b"") -> None:
        open_board(self._owner, content, getattr(self._board, "size", 100), self._play_on)

    def _play_on(self, board: Board) -> None:
        with suppress(BoardNeededError):
            fixture, self._board = Fixture.from_code(self._code.value, board), board
            return self._join(fixture)
        raise SaveError("That is not this tournament's board. Ask the host for its code or file.")


def _caption(fixture: Fixture, match: Match) -> str:
    if not match.over:
        return fixture.title
    code = spelled(result_code(fixture, Result.of_match(match)))
    return f'<div class="bw-result">{fixture.title}. Tell the host:{code}</div>'
