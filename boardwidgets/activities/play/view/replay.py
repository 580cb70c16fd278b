"""A game played again from one of its choices. Nothing of it is stored, reported or shared."""

from dataclasses import replace

from boardwidgets.activities.play.view.board_actions import BoardOwner
from boardwidgets.activities.play.view.board_screen import BoardScreen
from boardwidgets.activities.play.view.presenter import Presenter
from boardwidgets.language import _
from boardwidgets.match import Match
from boardwidgets.ui.timers import Action, Timers


class ReplayOwner:
    """Stands between the board and the real game's widget, whose game it must not replace."""

    def __init__(self, owner: BoardOwner, leave: Action) -> None:
        self._owner = owner
        self._leave = leave
        self.bridge = owner.bridge
        self.device = owner.device
        self.work_store = owner.work_store
        self.settings = replace(owner.settings, real_die=False)
        self.act = owner.act
        self.template_values = owner.template_values

    @property
    def is_seen(self) -> bool:
        return self._owner.is_seen

    def choose_settings(self, **choices: object) -> None:
        vars(self.settings).update(choices)

    def set_up(self) -> None:
        self._leave()

    def open_file(self, content: bytes) -> None:
        """No other game is opened from here."""

    def review(self, own_seat: int | None) -> None:
        self._leave()

    def end_review(self) -> None:
        """The review that this came from is of another game."""


class ReplayScreen(BoardScreen):
    def form_values(self) -> dict[str, object]:
        return super().form_values() | {"is_replay": True, "leaving": _("Back")}


class ReplayPresenter(Presenter):
    screen_kind = ReplayScreen

    def __init__(self, match: Match, owner: BoardOwner, leave: Action) -> None:
        super().__init__(match, ReplayOwner(owner, leave), caption=_caption)
        # The real game's presenter has timers of the same names.
        self._timers = Timers(self.attempt)

    def autosave(self) -> None:
        """The real game stays as it was."""


def _caption() -> str:
    return _("Just practice, with the same throws.")
