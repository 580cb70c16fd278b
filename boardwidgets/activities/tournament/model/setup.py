"""What every form that sets up a tournament asks: the game, its rules, and how it is played."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from math import ceil

from boardwidgets.activities.play.model.game_choice import GameChoice
from boardwidgets.activities.tournament.model.contest import LARGEST_TEAM
from boardwidgets.activities.tournament.model.entries import Entries
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RefusalError
from boardwidgets.language import _, ngettext
from boardwidgets.saving.game_files import MadeGame

_CLOCK_OPTIONS = ("minutes", "tie")  # which a tournament sets for itself
_TIME_LIMITS = (5, 8, 10, 12, 15, 20, 25, 30, 40, 45, 60, 90)


class TournamentSetup:
    """`_setup.html` draws it. Each list of choices maps a value to its words."""

    def __init__(self, entries: Entries, rules: Rules, kinds: Iterable[str]) -> None:
        self.entries = entries
        self.choice = GameChoice(rules, kinds, without=_CLOCK_OPTIONS)
        self.made: MadeGame | None = None  # which is played as it is, in place of the choice
        self._limits = sorted({*_TIME_LIMITS, *filter(None, [rules.minutes])})

    def actions(self) -> dict[str, Callable[..., object]]:
        return self.choice.actions() | {
            "choose_game": self.choose_game,
            "choose_format": self.choose_format,
            "choose_team_size": self.choose_team_size,
            "choose_table_size": self.choose_table_size,
            "choose_time_limit": self.choose_time_limit,
        }

    def rules(self) -> Rules:
        return self.made.rules if self.made else self.choice.rules()

    @property
    def game_name(self) -> str:
        return self.made.title if self.made else ""

    @property
    def seating(self) -> Rules:
        """Rules that have the game's seats, even while its form has a mistake in it."""
        with suppress(RefusalError):
            return self.rules()
        return self.choice.game.rules()

    @property
    def team_sizes(self) -> dict[int, str]:
        teams = {size: _("Teams of %(size)s", size=size) for size in range(2, LARGEST_TEAM + 1)}
        return {1: _("Each plays alone")} | teams

    @property
    def table_sizes(self) -> range:
        rules = self.seating
        return range(max(2, rules.fewest_players), max(2, rules.most_players) + 1)

    @property
    def table_size(self) -> int:
        """The one that was chosen is remembered, through a game that has fewer seats."""
        sizes = self.table_sizes
        return min(max(self.entries.table_size, sizes[0]), sizes[-1])

    @property
    def time_limits(self) -> dict[float, str]:
        limits = sorted({*self._limits, *filter(None, [self.entries.minutes])})
        return {minutes: _in_minutes(minutes) for minutes in limits} | {0: _("None")}

    def choose_game(self, kind: str) -> None:
        self.made = None
        self.choice.choose_game(kind)

    def choose_format(self, chosen: str) -> None:
        self.entries.knockout = chosen == "knockout"

    def choose_team_size(self, size: int) -> None:
        if size in self.team_sizes:
            self.entries.team_size = size

    def choose_table_size(self, size: int) -> None:
        if size in self.table_sizes:
            self.entries.table_size = size

    def choose_time_limit(self, chosen: str) -> None:
        for minutes in self.time_limits:
            if str(minutes) == chosen:
                self.entries.minutes = minutes


def _in_minutes(minutes: float) -> str:
    return ngettext("%(amount)s minute", "%(amount)s minutes", ceil(minutes), amount=f"{minutes:g}")
