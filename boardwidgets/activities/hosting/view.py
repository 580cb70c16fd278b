"""What follows a press of Host this game."""

import os
from collections.abc import Callable
from functools import partial

import ipywidgets as ipw

from boardwidgets.activities.hosting.model.hosting import GameHosting
from boardwidgets.activities.tournament.model.hosting import Hosting
from boardwidgets.activities.tournament.view import made_games
from boardwidgets.activities.tournament.view.host import HostView
from boardwidgets.saving.game_files import MadeGame
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.form import Form
from boardwidgets.ui.host import START_VARIABLE
from boardwidgets.ui.page import current_page
from boardwidgets.ui.parts import show, styled
from boardwidgets.ui.slots import Slot


class HostThisGame(ipw.Box):
    """It holds shells of its own, so it goes beside the shell that makes it."""

    def __init__(self, game: MadeGame, slot: Slot) -> None:
        super().__init__()
        styled(self, "bw-host-this-game")
        self.game = game
        self._slot = slot
        self._tournament: HostView | None = None
        model = GameHosting(game, current_page().host.gallery)
        self._ways = WaysView(model, slot, self._show_tournament)
        self.children = [self._ways]

    def retire(self) -> None:
        self._show_tournament(False)
        self._ways.retire()
        self.close()

    def _show_tournament(self, is_wanted: bool) -> None:
        if is_wanted and not self._tournament:
            leave = self._ways.act(partial(self._ways.model.use_codes, False))
            hosting = Hosting(self.game.rules, self.game)
            self._tournament = HostView(hosting, self._slot.within("codes"), leave)
            self.children = [self._ways, self._tournament]
        elif self._tournament and not is_wanted:
            self.children = [self._ways]
            self._tournament.retire()
            self._tournament = None


class WaysView(ActivityView[GameHosting]):
    if_not_kept = ""  # only the choice of a way is kept

    def __init__(
        self, model: GameHosting, slot: Slot, show_tournament: Callable[[bool], None]
    ) -> None:
        super().__init__(model, slot)
        self._show_tournament = show_tournament
        self._board = styled(Form(self, __package__, "board.html"), "bw-spread")
        self._ways = styled(Form(self, __package__, "ways.html", model.actions()), "bw-spread")
        self._both = styled(ipw.Box([self._board, self._ways]), "bw-ways-to-host")
        self.lay_out(self._both)

    def draw(self) -> None:
        is_by_codes = self.model.work.is_by_codes
        self._show_tournament(is_by_codes)
        show(self._both, not is_by_codes)
        self._board.draw(made_games=made_games)
        # A guest of the room, as in homework, has no login with which to open a club.
        server = None if self.page.host.is_in_class else os.environ.get(START_VARIABLE)
        self._ways.draw(server=server)

    def follow_class(self, has_changed: bool) -> None:
        """The teacher's decision is no part of the pupil's work, so look for one every time."""
        self.redraw()
