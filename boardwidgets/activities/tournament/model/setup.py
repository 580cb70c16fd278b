"""What every form that sets up a tournament asks: the game, its rules, and how it is played."""

from collections.abc import Callable, Iterable
from math import ceil

from boardwidgets.activities.play.model.game_choice import GameChoice
from boardwidgets.activities.tournament.model.contest import LARGEST_TEAM
from boardwidgets.activities.tournament.model.entries import Entries
from boardwidgets.engine.rules import Rules
from boardwidgets.language import _, ngettext

_CLOCK_OPTIONS = ("minutes", "tie")  # which a tournament sets for itself
_TIME_LIMITS = (5, 8, 10, 12, 15, 20, 25, 30, 40, 45, 60, 90)


class TournamentSetup:
    """`_setup.html` draws it. Each list of choices maps a value to its words."""

    def __init__(self, entries: Entries, rules: Rules, kinds: Iterable[str]) -> None:
        self.entries = entries
        self.choice = GameChoice(rules, kinds, without=_CLOCK_OPTIONS)
        self._limits = sorted({*_TIME_LIMITS, *filter(None, [rules.minutes])})

    def actions(self) -> dict[str, Callable[..., object]]:
        return self.choice.actions() | {
            "choose_format": self.choose_format,
            "choose_team_size": self.choose_team_size,
            "choose_table_size": self.choose_table_size,
            "choose_time_limit": self.choose_time_limit,
        }

    @property
    def team_sizes(self) -> dict[int, str]:
        teams = {size: _("Teams of %(size)s", size=size) for size in range(2, LARGEST_TEAM + 1)}
        return {1: _("Each plays alone")} | teams

    @property
    def table_sizes(self) -> range:
        return range(2, self.choice.game.rules.most_players + 1)

    @property
    def table_size(self) -> int:
        """The one that was chosen is remembered, through a game that has fewer seats."""
        return min(self.entries.table_size, self.table_sizes[-1])

    @property
    def time_limits(self) -> dict[float, str]:
        limits = sorted({*self._limits, *filter(None, [self.entries.minutes])})
        return {minutes: _in_minutes(minutes) for minutes in limits} | {0: _("None")}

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
