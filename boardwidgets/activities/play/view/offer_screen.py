"""Asks whether to carry on with the game that the browser kept."""

from functools import partial

from markupsafe import Markup

from boardwidgets.activities.play.view.board_shell import BoardShell
from boardwidgets.activities.play.view.screen import PACKAGE, FormScreen
from boardwidgets.drawing.svg import to_svg
from boardwidgets.match import Match
from boardwidgets.phrases import listed
from boardwidgets.stills import picture_of
from boardwidgets.ui.panel import Actions


class OfferScreen(FormScreen):
    def __init__(self, owner: BoardShell, saved: Match) -> None:
        self._saved = saved
        picture = picture_of(saved)
        self._picture = Markup(to_svg(picture) if picture else "")
        actions: Actions = {"carry_on": partial(owner.put_on, saved), "start_afresh": owner.go_back}
        super().__init__(owner, PACKAGE, "offer_game.html", actions)

    def values(self) -> dict[str, object]:
        names = listed(player.shown_name for player in self._saved.players)
        return {"saved": self._saved, "names": names, "picture": self._picture}
