"""The answers on the two forms that choose a game in a room: a table's, and the host's."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import wraps

from boardwidgets.activities.play.model.game_choice import GameChoice
from boardwidgets.activities.tables.model.games_host import GamesHost
from boardwidgets.activities.tables.model.visit import Visit
from boardwidgets.activities.tournament.model.entries import Entries
from boardwidgets.activities.tournament.model.setup import TournamentSetup
from boardwidgets.catalogue import GAMES, rules_or_classic
from boardwidgets.engine.rules import Rules

TEAM_COUNTS = range(2, 7)


class TableSetup:
    """Each change goes to the table at once, so that everybody there can read it."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._in_form: Rules = rules_or_classic(None)
        self.choice = GameChoice(self._in_form, GAMES)

    def actions(self) -> dict[str, Callable[..., object]]:
        choosing = self.choice.actions()
        del choosing["open_game"]  # a pupil's own words must not reach other screens
        own = {name: self._told_to_table(action) for name, action in choosing.items()}
        return own | {"start": self.start}

    def follow_table(self) -> None:
        """Take up rules that somebody else has chosen."""
        table = self._visit.table
        if table and table.is_open and not table.made and table.rules != self._in_form:
            self._in_form = table.rules
            self.choice.fill(table.rules)

    def start(self) -> None:
        self._tell_table()  # which refuses a form that cannot be played
        self._visit.start()

    def _told_to_table(self, action: Callable[..., object]) -> Callable[..., None]:
        @wraps(action)
        def told(*arguments: object) -> None:
            action(*arguments)
            self._tell_table()

        return told

    def _tell_table(self) -> None:
        self._in_form = self.choice.rules()
        self._visit.choose_rules(self._in_form)


class GamesSetup(TournamentSetup):
    """The host's form can begin a team game too."""

    def __init__(self, host: GamesHost) -> None:
        boards = host.room.boards.get(host.room.state.lesson, {}).values()
        super().__init__(Entries({}), rules_or_classic(next(iter(boards), None)), GAMES)
        self._host = host
        self._teams = TEAM_COUNTS[0]
        self._digest = ""  # of the game that was last chosen in the gallery

    def actions(self) -> dict[str, Callable[..., object]]:
        return super().actions() | {
            "open_game": self.open_game,
            "choose_teams": self.choose_teams,
            "deal": self.deal,
            "start_team_game": self.start_team_game,
        }

    @property
    def team_counts(self) -> Sequence[int]:
        seats = self.seating.seats
        return [seats] if seats else TEAM_COUNTS

    @property
    def teams(self) -> int:
        return self.seating.seats or self._teams

    def open_game(self, content: bytes | str) -> None:
        self._host.check_may_open_files()
        self.choice.open_game(content)

    def choose_teams(self, count: int) -> None:
        if count in TEAM_COUNTS:
            self._teams = count

    def choose_from_gallery(self, digest: str) -> None:
        gallery = self._host.room.gallery
        self.made = gallery.game(gallery.to_begin(digest))
        self._digest = digest
        self._host.show_tab("setup")

    def follow_gallery(self) -> None:
        """Let go of a game that has been taken out."""
        if self.made and not self._host.room.gallery.to_go_on(self._digest):
            self.made = None

    def deal(self) -> None:
        if self._host.tab == "setup":  # a second tap finds another tab showing
            self._host.begin_tournament(self.entries, self.rules(), self._gallery_game)

    def start_team_game(self) -> None:
        rules = replace(self.rules(), timed=False, minutes=self.entries.minutes or None)
        self._host.begin_team_game(rules, self.teams, self._gallery_game)

    @property
    def _gallery_game(self) -> str:
        return self._digest if self.made else ""
