"""The host's widget, which shows the entry form or the projector."""

from collections.abc import Callable

from boardwidgets.activities.kit.model import worksheets
from boardwidgets.activities.tournament.model.contest import Contest
from boardwidgets.activities.tournament.model.hosting import FORM_PARTS, Hosting
from boardwidgets.activities.tournament.model.table_codes import check_game, own_board
from boardwidgets.activities.tournament.view.projector import Projector
from boardwidgets.activities.tournament.view.sheets import FOR_TEMPLATES, PACKAGES, seating_table
from boardwidgets.catalogue import rules_or_classic
from boardwidgets.engine.board import Board
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import SaveError
from boardwidgets.language import _, gettext_noop
from boardwidgets.printing.pages import report
from boardwidgets.room.class_lists import MOST_NAMES
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.form import Form
from boardwidgets.ui.panel import LONGEST_TYPING, Actions
from boardwidgets.ui.parts import close_all, group, show
from boardwidgets.ui.slots import Slot


def host_tournament(game: Rules | Board | None = None) -> "HostView":
    """Return the host's screen for a class tournament.

    Args:
        game: Rules, or a board, to fill the form in from.

    Example:
        bw.host_tournament(bw.Ludo(minutes=10))
    """
    return HostView(Hosting(check_game(rules_or_classic(game))))


class HostView(ActivityView[Hosting]):
    if_not_kept = gettext_noop(
        "This browser will not keep the tournament. Press More, then Download tournament."
    )
    if_may_be_erased = gettext_noop(
        "To be sure of this tournament another day, download it under More."
    )

    def __init__(
        self, model: Hosting, slot: Slot | None = None, leave: Callable[[], None] | None = None
    ) -> None:
        """`leave` goes back to whatever opened it, if a cell did not."""
        super().__init__(model, slot)
        self._leave = leave
        self._projector = Projector(self, self._projector_actions())
        self._entry_form = self._new_entry_form()
        self._screens = group("bw-host", self._entry_form, self._projector)
        self.lay_out(self._screens)

    @property
    def contest(self) -> Contest | None:
        return self.model.work.contest

    def template_values(self) -> dict[str, object]:
        return super().template_values() | FOR_TEMPLATES | {"desk": self.model.desk}

    def draw(self) -> None:
        model = self.model
        if self._setup is not model.setup:  # it comes with the work, which has been replaced
            old = self._entry_form
            self._entry_form = self._new_entry_form()
            self._screens.children = [self._entry_form, self._projector]
            close_all(old)
        show(self._entry_form, model.setting_up)
        show(self._projector, not model.setting_up)
        if model.setting_up:
            self._entry_form.draw(
                setup=model.setup,
                form_parts=FORM_PARTS,
                most_names=MOST_NAMES,
                may_leave=bool(self._leave),
            )
        else:
            self._projector.draw()

    def _new_entry_form(self) -> Form:
        model = self.model
        self._setup = model.setup
        actions: Actions = {
            **model.setup.actions(),
            "type_names": self._type_names,
            "show_form_part": model.show_form_part,
            "deal": model.deal,
            "go_back": model.go_back,
            "reopen_previous": model.reopen_previous,
            "print_hosts_page": self._print_hosts_page,
            **({"leave": self._ask_to_leave} if self._leave else {}),
        }
        files = {
            "open_list": model.open_list,
            "open_game": model.setup.choice.open_game,
            "open_tournament": model.open_file,
        }
        return Form(self, PACKAGES, "entry.html", actions, files)

    def _projector_actions(self) -> Actions:
        model = self.model
        desk = model.desk
        named = [
            *desk.actions(),
            *model.changes.actions(),
            desk.take_back_round,
            desk.download_tournament,
            desk.download_standings,
            desk.download_standings_as_csv,
            model.show_tab,
            model.enter_code,
            model.set_up,
        ]
        return {each.__name__: each for each in named} | {
            "copied": lambda: model.say(_("Copied.")),
            "download_board": self._download_board,
            "download_game": self._download_game,
            "print_tables": self._print_tables,
            "print_hosts_page": self._print_hosts_page,
        }

    def _type_names(self, typed: str) -> None:
        if len(typed) >= LONGEST_TYPING:  # it has been cut short, and may have lost names
            raise SaveError(_("That is too long for the box. Press Open a class list."))
        self.model.type_names(typed)

    def _download_board(self) -> None:
        if board := own_board(self.model.desk.contest.rules):
            self.device.download("board.txt", board.code + "\n")

    def _download_game(self) -> None:
        if game := self.model.own_game:
            self.device.download("tournament.game.json", game.text)

    def _ask_to_leave(self) -> None:
        if self._leave:  # not at once, as this view has yet to draw and keep its work
            self.bridge.timers.after("leave", 0, self._leave)

    def _print_tables(self) -> None:
        contest = self.model.desk.contest
        title = _("Round %(round)s", round=len(contest.rounds))
        self.device.print_page(report(title, seating_table(contest, contest.rounds[-1])))

    def _print_hosts_page(self) -> None:
        self.device.print_page(worksheets.page(worksheets.HOSTS_PAGE, None))
