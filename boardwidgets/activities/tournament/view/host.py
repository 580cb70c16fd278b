"""The host's widget, which shows the entry form or the projector."""

from boardwidgets.activities.tournament.model.contest import Contest
from boardwidgets.activities.tournament.model.hosting import Hosting
from boardwidgets.activities.tournament.model.table_codes import check_game
from boardwidgets.activities.tournament.view.entry_form import EntryForm
from boardwidgets.activities.tournament.view.projector import Projector
from boardwidgets.catalogue import rules_or_classic
from boardwidgets.engine.board import Board
from boardwidgets.engine.rules import Rules
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.parts import close_all, group, show


def host_tournament(game: Rules | Board | None = None) -> "HostView":
    """Return the host's screen for a class tournament.

    Args:
        game: Rules, or a board, to fill the form in from.

    Example:
        bw.host_tournament(bw.Ludo(minutes=10))
    """
    return HostView(Hosting(check_game(rules_or_classic(game))))


class HostView(ActivityView[Hosting]):
    if_not_kept = "This browser will not keep the tournament. Press More, then Download tournament."
    if_may_be_erased = "To be sure of this tournament another day, download it under More."

    def __init__(self, model: Hosting) -> None:
        super().__init__(model)
        self._form = EntryForm(self)
        self._projector: Projector | None = None
        self._screens = group("bw-host", self._form)
        self.lay_out(self._screens)

    @property
    def contest(self) -> Contest | None:
        return self.model.work.contest

    def load(self) -> None:
        self._form.load()

    def draw(self) -> None:
        tournament = self.model.tournament
        old = self._projector
        setting_up = self.model.setting_up
        if (old and old.tournament) is not tournament:
            self._projector = Projector(self, tournament) if tournament else None
            self._screens.children = [self._form, *filter(None, [self._projector])]
            if old:
                close_all(old)
        show(self._form, setting_up)
        if setting_up:
            self._form.draw()
        self._form.message.value = ""
        self.message = self._form.message
        if self._projector:
            show(self._projector, not setting_up)
            self._projector.draw()
            if not setting_up:
                self.message = self._projector.message
