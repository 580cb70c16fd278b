"""What the games' host can do, beyond a visit. A tournament's rounds are run from its `desk`."""

from collections.abc import Callable
from functools import partial
from math import ceil

from boardwidgets.activities.hosting.model.gallery_page import GalleryPage
from boardwidgets.activities.tables.model.games_room import GAMES_HOST, GamesRoom
from boardwidgets.activities.tables.model.kept_tournaments import KeptTournament, TournamentWork
from boardwidgets.activities.tables.model.live_tournament import LiveTournament
from boardwidgets.activities.tables.model.table import LiveTable
from boardwidgets.activities.tables.model.tables import LOBBY
from boardwidgets.activities.tables.model.visit import Visit
from boardwidgets.activities.tournament.model import document
from boardwidgets.activities.tournament.model.contest import Contest
from boardwidgets.activities.tournament.model.desk import Desk
from boardwidgets.activities.tournament.model.entries import Entries
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import NeedsYesError, StepError
from boardwidgets.language import _, gettext_noop
from boardwidgets.mark_book.names import tidy_name
from boardwidgets.ui.device import Device

TABS = {
    # Translators: places where some players meet for one game.
    "tables": gettext_noop("Tables"),
    # Translators: the players of a tournament, in order of their points.
    "standings": gettext_noop("Standings"),
    "lengths": gettext_noop("Game lengths"),
    "gallery": gettext_noop("Gallery"),
    # Translators: a tab, where a tournament or a team game is prepared.
    "setup": gettext_noop("Set up"),
    "players": gettext_noop("Players"),
}
BOARDS_ON_A_PAGE = 12


class GamesHost(Visit):
    def __init__(self, games: GamesRoom, is_pupil: bool = False) -> None:
        """A pupil who runs the games can bring in no words of their own: no file, link or name."""
        super().__init__(games, GAMES_HOST)
        self.is_pupil = is_pupil
        self.device = Device()
        self.desk = Desk(self)
        # In a class this page is for the projector, and the teacher decides on their own.
        self.gallery = GalleryPage(self.room, may_decide=self.room.is_club)
        self._tab = "tables"
        self._page = 0
        self._without_device: set[str] = set()  # until there is a tournament to keep them

    def actions(self) -> list[Callable[..., object]]:
        return [
            *super().actions(),
            *self.desk.actions(),
            self.show_tab,
            self.turn_page,
            self.close_table,
            self.use_cardboard,
            self.start_round,
            self.pause_round,
            self.reveal_curve,
            self.show_chances,
            self.reopen,
            self.erase_tournament,
            self.download_tournament,
            self.desk.download_standings,
            self.add_without_device,
            self.drop_without_device,
        ]

    @property
    def tournament(self) -> LiveTournament | None:
        return self.games.tournament

    @property
    def without_device(self) -> set[str]:
        return self.tournament.work.without_device if self.tournament else self._without_device

    @property
    def tabs(self) -> list[str]:
        results = ["standings", "lengths"] if self.tournament else []
        players = ["players"] if self.room.is_club else []
        gallery = ["gallery"] if self.room.is_club or self.gallery.entries else []
        return ["tables", *results, *gallery, "setup", *players]

    @property
    def tab(self) -> str:
        return self._tab if self._tab in self.tabs else "tables"

    @property
    def page_count(self) -> int:
        return max(1, ceil(len(self.games.tables) / BOARDS_ON_A_PAGE))

    @property
    def page(self) -> int:
        return min(self._page, self.page_count - 1)

    @property
    def tables_on_page(self) -> list[LiveTable]:
        start = self.page * BOARDS_ON_A_PAGE
        return list(self.games.tables.values())[start : start + BOARDS_ON_A_PAGE]

    def say(self, text: str) -> None:
        """Results arrive by themselves here, so the page has a live line in place of a message."""

    def show_tables(self) -> None:
        """The tables can be seen from two tabs, so the page stays where it is."""

    def show_tab(self, tab: str) -> None:
        self._tab = tab
        self.gallery.show_all_games()
        self.desk.forget_choices()

    def turn_page(self, page: str) -> None:
        self._page = int(page) if page.isdecimal() else 0

    def begin_tournament(self, entries: Entries, rules: Rules, gallery_game: str = "") -> None:
        players = self.games.players
        entrants = {*players.present, *filter(players.is_member, self.without_device)}
        if len(entrants) < 2:
            raise StepError(_("A tournament needs two players. Wait for them to join."))
        contest = entries.dealt(sorted(entrants), rules, by_code=False)
        self.games.kept_tournaments.check_space()

        def begin() -> None:
            if gallery_game:
                contest.game_name = self.room.gallery.to_begin(gallery_game).title
            self._open_new(contest, gallery_game).seat()

        self._ask_before_switching(_("Yes, go on"), begin)

    def check_may_open_files(self) -> None:
        if self.is_pupil:
            raise StepError(_("Only your teacher can open a file or a link here."))

    def open_tournament(self, content: bytes) -> None:
        """Carry on with a saved tournament. Its players are found in the register by name."""
        self.check_may_open_files()
        contest = document.from_text(content, by_code=False)
        self.games.kept_tournaments.check_space()
        with self.room.book.database.together():
            ids = {name: self._id_of(name) for name in contest.pupils}
            if len(set(ids.values())) < len(contest.pupils):
                raise StepError(_("Two players in that tournament have the same name."))
        contest.entrants = [entrant.renamed(ids) for entrant in contest.entrants]
        self._ask_before_switching(_("Yes, go on"), partial(self._open_new, contest))

    def reopen(self, tournament_id: str) -> None:
        if self.tournament and self.tournament.id == tournament_id:
            return
        for kept in self.games.kept_tournaments.read():
            if kept.id == tournament_id:
                self._ask_before_switching(_("Yes, reopen it"), partial(self._switch_to, kept))

    def erase_tournament(self, tournament_id: str) -> None:
        def erase() -> None:
            self.games.kept_tournaments.erase(tournament_id)
            self.room.keep()

        self.desk.ask_first([_("Its results cannot be brought back.")], _("Yes, erase it"), erase)

    def download_tournament(self) -> None:
        if self.room.state.hides_names:
            raise StepError(_("Names are hidden just now, and a saved tournament needs them."))
        self.desk.download_tournament()

    def start_round(self, deal_id: str) -> None:
        tournament = self.tournament
        if tournament and deal_id == self.desk.deal_id and tournament.contest.waiting_for:
            tournament.start_round()

    def pause_round(self) -> None:
        self.room.state.is_round_on = False

    def reveal_curve(self) -> None:
        if tournament := self.tournament:
            warnings = [] if tournament.predictions.by_pupil else [_("Nobody has predicted yet.")]
            self.desk.ask_first(warnings, _("Yes, show it"), tournament.reveal_curve)

    def show_chances(self, answer: str) -> None:
        self.room.state.shows_chances = answer == "yes"
        self.room.keep_quietly()

    def use_cardboard(self, table_id: str, answer: str) -> None:
        if (table := self.games.tables.get(table_id)) and table.kind == "tournament":
            table.plan.is_cardboard = answer == "yes" and not table.game

    def add_without_device(self, name: str) -> None:
        self.without_device.add(self._id_of(name))
        if self.tournament:
            self.tournament.keep()

    def drop_without_device(self, pupil: str) -> None:
        self.without_device.discard(pupil)
        if self.tournament:
            self.tournament.keep()

    def begin_team_game(self, rules: Rules, teams: int, gallery_game: str = "") -> None:
        def begin() -> None:
            if gallery_game:
                self.room.gallery.to_begin(gallery_game)
            self.go(self.games.begin_team_game(rules, teams, gallery_game).id)
            self.show_tab("tables")

        if any(table.is_under_way for table in self.games.tables.of_kind("teams")):
            raise NeedsYesError(_("This will end the team game. Go on?"), _("Yes, end it"), begin)
        begin()

    def close_table(self, table_id: str) -> None:
        if (table := self.games.tables.get(table_id)) and table.kind != "tournament":
            question = (
                _("Close the team game? Its game cannot be carried on.")
                if table.kind == "teams"
                else _("Close table %(table)s? Its game cannot be carried on.", table=table.number)
            )
            close = partial(self.games.tables.close, [table])
            raise NeedsYesError(question, _("Yes, close it"), close)

    def _id_of(self, name: str) -> str:
        register = self.room.book.register
        class_id = self.room.state.class_id
        if known := register.named(class_id, tidy_name(name)):
            return known.id
        if self.is_pupil:
            raise StepError(_("That name is not in this class. Only your teacher can add one."))
        return register.add_pupil(class_id, name).id

    def _ask_before_switching(self, yes: str, switch: Callable[[], object]) -> None:
        warnings = []
        if any(table.is_under_way for table in self.games.tables.of_kind("tournament")):
            warnings.append(_("The games under way will wait until you reopen their tournament."))
        self.desk.ask_first(warnings, yes, switch)

    def _open_new(self, contest: Contest, gallery_game: str = "") -> LiveTournament:
        work = TournamentWork("", set(self.without_device), gallery_game=gallery_game)
        return self._switch_to(KeptTournament(self.room.state.class_id, contest, work))

    def _switch_to(self, kept: KeptTournament) -> LiveTournament:
        tournament = self.games.switch_tournament(kept)
        self.go(LOBBY)
        self.show_tab("tables")
        return tournament
