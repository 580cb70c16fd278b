"""What the games' host can do, beyond a visit: tournaments, and a game for the whole class."""

from collections.abc import Callable
from functools import partial

from boardwidgets.activities.tables.model.games_room import GAMES_HOST, LOBBY, GamesRoom
from boardwidgets.activities.tables.model.league import League
from boardwidgets.activities.tables.model.visit import Visit
from boardwidgets.activities.tournament.model import document
from boardwidgets.activities.tournament.model.contest import Contest, Entrant, TableGame
from boardwidgets.activities.tournament.model.entries import Entries
from boardwidgets.activities.tournament.model.standings import standings_table
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import NeedsYesError, StepError
from boardwidgets.mark_book.names import tidy_name
from boardwidgets.phrases import listed
from boardwidgets.ui.device import Device
from boardwidgets.ui.timers import Action

MOST_LEAGUES = 50  # for one class


class HostsDesk(Visit):
    def __init__(self, games: GamesRoom) -> None:
        super().__init__(games, GAMES_HOST)
        self.device = Device()
        self.tab = "Tables"
        self.page = 0
        self.round = 0  # the one whose results are showing, or 0 for the latest
        self.editing: TableGame | None = None
        self.without_device: set[str] = set()  # for a tournament that is being set up
        self._kept: list[League] = []
        self._edition: object = None

    def actions(self) -> list[Callable[..., object]]:
        return [
            *super().actions(),
            self.show_tab,
            self.turn_page,
            self.close_table,
            self.use_cardboard,
            self.edit,
            self.start_round,
            self.pause_round,
            self.next_round,
            self.deal_again,
            self.finish,
            self.reveal,
            self.reopen,
            self.erase_league,
            self.download,
            self.download_standings,
            self.show_round,
            self.add_without_device,
            self.drop_without_device,
        ]

    @property
    def league(self) -> League:
        if not self.games.league:
            raise StepError("There is no tournament yet. Press Set up.")
        return self.games.league

    @property
    def stage(self) -> str:
        """Names the round as it is dealt, so that a tap meant for an earlier one does nothing."""
        contest = self.league.contest
        return f"{self.league.id}/{len(contest.rounds)}/{contest.seed}"

    @property
    def unplugged(self) -> set[str]:
        league = self.games.league
        return league.work.without_device if league else self.without_device

    def show_tab(self, tab: str) -> None:
        self.tab = tab
        self.round = 0
        self.editing = None

    def show_round(self, number: str) -> None:
        self.round = int(number) if number.isdecimal() else 0

    def turn_page(self, page: str) -> None:
        self.page = int(page) if page.isdecimal() else 0

    def begin_tournament(self, entries: Entries, rules: Rules) -> None:
        players = {*self.games.present, *filter(self.games.has_member, self.unplugged)}
        if len(players) < 2:
            raise StepError("A tournament needs two players. Wait for them to join.")
        self._begin(entries.dealt(sorted(players), rules, by_code=False), is_new=True)

    def open_tournament(self, content: bytes) -> None:
        """Carry on with a saved tournament. Its players are found in the register by name."""
        contest = document.from_text(content, by_code=False)
        self._need_room()
        with self.room.book.database.together():
            contest.entrants = [
                Entrant(name if members else self._id_of(name), tuple(map(self._id_of, members)))
                for name, members in contest.entrants
            ]
            pupils = [pupil for entrant in contest.entrants for pupil in entrant.pupils]
            if len(set(pupils)) < len(pupils):
                raise StepError("Two players in that tournament have the same name.")
        self._begin(contest, is_new=False)

    def begin_team_game(self, rules: Rules, teams: int) -> None:
        def begin() -> None:
            self.go(self.games.begin_team_game(rules, teams).id)
            self.show_tab("Tables")

        if any(table.is_under_way for table in self.games.of_kind("teams")):
            raise NeedsYesError("This will end the team game. Go on?", "Yes, end it", begin)
        begin()

    def close_table(self, table_id: str) -> None:
        if (table := self.games.tables.get(table_id)) and table.kind != "tournament":
            question = f"Close {table.title.lower()}? Its game cannot be carried on."
            raise NeedsYesError(
                question, "Yes, close it", partial(self.games.close_tables, [table])
            )

    def use_cardboard(self, table_id: str, answer: str) -> None:
        if (table := self.games.tables.get(table_id)) and table.kind == "tournament":
            table.plan.is_cardboard = answer == "yes" and not table.game

    def start_round(self, stage: str) -> None:
        if stage == self.stage and self.league.contest.waiting_for:
            self.league.start_round()

    def pause_round(self) -> None:
        self.room.state.is_round_on = False

    def next_round(self, stage: str) -> None:
        if stage != self.stage:
            return
        league = self.league
        warnings = [self._unplayed()]
        if absent := league.missing_winners():
            warnings.append(f"Not here, and so out of the knockout: {listed(absent)}.")
        self._after_asking(warnings, "deal", league.deal)

    def deal_again(self, stage: str) -> None:
        if stage == self.stage:
            deal = partial(self.league.deal, is_again=True)
            self._after_asking([self._games_lost()], "deal again", deal)

    def finish(self) -> None:
        self._after_asking([self._unplayed()], "finish", self.league.finish)

    @property
    def games_showing(self) -> list[TableGame]:
        rounds = self.league.contest.rounds
        return rounds[min(self.round, len(rounds)) - 1]

    def edit(self, table: str) -> None:
        self.editing = next((g for g in self.games_showing if str(g.fixture.table) == table), None)

    def enter_by_hand(self, places: list[int | None], turns: int | None) -> None:
        if game := self.game_being_edited():
            is_current = game.fixture.round == len(self.league.contest.rounds)
            is_lost = is_current and game.fixture.table in self.league.unfinished_tables
            warning = "That table is still playing, and its game will end." if is_lost else ""
            self._after_asking(
                [warning], "save", partial(self.league.enter_by_hand, game, places, turns)
            )

    def remove_result(self) -> None:
        if game := self.game_being_edited():
            warning = f"{game.fixture.title} will have no result."
            self._after_asking([warning], "remove it", partial(self.league.remove_result, game))

    def reveal(self) -> None:
        league = self.league

        def reveal() -> None:
            league.work.is_revealed = True
            league.keep()

        warning = "" if league.work.predictions else "Nobody has predicted yet."
        self._after_asking([warning], "show it", reveal)

    def reopen(self, league_id: str) -> None:
        for league in League.kept(self.games):
            if league.id == league_id != self.league.id:
                self._after_asking([self._games_stopped()], "reopen it", partial(self._run, league))

    def erase_league(self, league_id: str) -> None:
        def erase() -> None:
            self.room.book.leagues.erase(league_id, self.room.state.class_id)
            self.room.keep()

        self._after_asking(["Its results cannot be brought back."], "erase it", erase)

    def download(self) -> None:
        self._insist_on_names()
        self.device.download("tournament.json", document.to_text(self.league.named))

    def download_standings(self) -> None:
        self.device.download("standings.xlsx", standings_table(self.league.named).xlsx())

    def add_without_device(self, name: str) -> None:
        self.unplugged.add(self._id_of(name))
        self._keep_league()

    def drop_without_device(self, pupil: str) -> None:
        self.unplugged.discard(pupil)
        self._keep_league()

    def _keep_league(self) -> None:
        if self.games.league:
            self.games.league.keep()

    def _insist_on_names(self) -> None:
        if self.room.state.hides_names:
            raise StepError("Names are hidden just now, and a saved tournament needs them.")

    def game_being_edited(self) -> TableGame | None:
        """Another page may have dealt meanwhile."""
        league = self.games.league
        if not (league and any(game is self.editing for game in league.contest.games)):
            self.editing = None
        return self.editing

    def kept_leagues(self) -> list[League]:
        if (edition := self.room.book.leagues.edition()) != self._edition:
            self._edition = edition
            self._kept = League.kept(self.games)
        return self._kept

    def _id_of(self, name: str) -> str:
        register = self.room.book.register
        class_id = self.room.state.class_id
        return (register.named(class_id, tidy_name(name)) or register.add_pupil(class_id, name)).id

    def _need_room(self) -> None:
        if self.room.book.leagues.count(self.room.state.class_id) >= MOST_LEAGUES:
            raise StepError(f"{MOST_LEAGUES} tournaments are kept already. Erase one first.")

    def _begin(self, contest: Contest, is_new: bool) -> None:
        self._need_room()

        def begin() -> None:
            self._run(league := League.of(self.games, contest, self.unplugged))
            if is_new:
                league.seat()

        self._after_asking([self._games_stopped()], "go on", begin)

    def _run(self, league: League) -> None:
        """The one that it replaces is kept, and can be reopened."""
        if self.games.league:
            self.games.league.keep_games()
        league.clear_tables()
        self.games.league = league
        league.keep()
        self.go(LOBBY)
        self.show_tab("Tables")

    def _games_stopped(self) -> str:
        if any(table.is_under_way for table in self.games.of_kind("tournament")):
            return "The games under way will wait until you reopen their tournament."
        return ""

    def _games_lost(self) -> str:
        playing = self.league.unfinished_tables
        return f"The games under way will be lost: table {listed(playing)}." if playing else ""

    def _unplayed(self) -> str:
        waiting = self.league.contest.waiting_for
        return f"With no result, table {listed(waiting)} will score nothing." if waiting else ""

    def _after_asking(self, warnings: list[str], verb: str, change: Action) -> None:
        league = self.games.league
        stage = league and self.stage

        def go_on() -> None:
            if league is self.games.league and stage == (league and self.stage):
                change()
            self.editing = None

        if any(warnings):
            raise NeedsYesError(f"{' '.join(warnings).strip()} Go on?", f"Yes, {verb}", go_on)
        go_on()
