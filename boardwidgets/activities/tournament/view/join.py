"""`join_tournament`: a table types its code, plays, and is shown its result code."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from boardwidgets import templates
from boardwidgets.activities.play.view.board_shell import BoardShell
from boardwidgets.activities.play.view.presenter import Presenter
from boardwidgets.activities.play.view.screen import FormScreen, Screen
from boardwidgets.activities.tournament.model.joining import Joining
from boardwidgets.activities.tournament.model.results import Result, result_code
from boardwidgets.activities.tournament.model.table_codes import BoardNeededError, Fixture
from boardwidgets.activities.tournament.view.sheets import PACKAGE, spelled
from boardwidgets.engine.players import ANIMALS
from boardwidgets.language import _
from boardwidgets.match import Match
from boardwidgets.ui.panel import Actions
from boardwidgets.ui.slots import Request, new_slot


def join_tournament() -> "JoinedTable":
    """Return the screen for one table of a class tournament.

    Example:
        bw.join_tournament()
    """
    return JoinedTable(new_slot(Request("table", [])), None)


class JoinedTable(BoardShell):
    def new_setup(self) -> Screen:
        return CodeScreen(self, self._join)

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
            return _(
                "This will replace the result code of %(game)s. Do you want that?",
                game=old.in_a_sentence,
            )
        return super().question_before(coming)

    def _join(self, fixture: Fixture) -> None:
        if self.match and Fixture.of_match(self.match) == fixture:
            self.go_back()
        else:
            self.start(fixture.match())


class CodeScreen(FormScreen):
    def __init__(self, owner: BoardShell, join: Callable[[Fixture], None]) -> None:
        self._last = last = owner.match
        self._joining = joining = Joining(last.rules if last else None, join)
        actions: Actions = {
            "enter_code": self._enter_code,
            "open_board": joining.open_board,
            "go_back": owner.go_back,
        }
        super().__init__(owner, PACKAGE, "join.html", actions, {"open_board": joining.open_board})

    def values(self) -> dict[str, object]:
        last = self._last
        return {
            "joining": self._joining,
            "animals": ANIMALS[:4],
            "last_game": Markup(_caption(Fixture.of_match(last), last)) if last else "",
        }

    def _enter_code(self, code: str) -> None:
        try:
            self._joining.enter_code(code)
        except BoardNeededError:
            self._bridge.move_focus(".bw-own-board")
            raise


def _caption(fixture: Fixture, match: Match) -> str:
    code = spelled(result_code(fixture, Result.of_match(match))) if match.over else ""
    return templates.render("caption.html", PACKAGE, fixture=fixture, code=code)
