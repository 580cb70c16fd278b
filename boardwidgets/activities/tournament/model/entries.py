"""Who is playing, and what: all that is on the host's form."""

from dataclasses import dataclass, field, replace
from typing import Any

from boardwidgets.activities.tournament.model.contest import Contest
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RefusalError
from boardwidgets.files.imports import Import
from boardwidgets.language import _, ngettext
from boardwidgets.phrases import listed
from boardwidgets.room.class_lists import NamesReader, as_lines


@dataclass
class Entries:
    rules: dict[str, Any]  # encoded
    minutes: float = 10  # or 0 for no limit
    names: str = ""
    checked: list[str] = field(default_factory=list)  # names that a person has seen in a preview
    knockout: bool = False
    team_size: int = 1
    table_size: int = 4

    @property
    def checked_names(self) -> list[str]:
        return self.checked if as_lines(self.checked) == self.names else []

    def use_list(self, names: list[str]) -> None:
        self.names = as_lines(names)
        self.checked = names

    def dealt(
        self, names: list[str], rules: Rules, by_code: bool = True, game_name: str = ""
    ) -> Contest:
        # Only one can go through, but in a league a tie just shares the points.
        tie: Any = "roll" if self.knockout else "share"
        rules = replace(rules, timed=False, minutes=self.minutes or None, tie=tie)
        seats = rules.seats or min(self.table_size, rules.most_players)
        contest = Contest.begin(
            names,
            rules,
            knockout=self.knockout,
            team_size=self.team_size,
            table_size=seats,
            by_code=by_code,
        )
        contest.game_name = game_name
        return contest

    def plan(self, rules: Rules) -> str:
        """Return how the names would be seated, or why they cannot be."""
        if not self.names.strip():
            return ""
        try:
            table = Import(self.names, NamesReader())
            names = self.checked_names or table.certain()
            contest = replace(self, minutes=0).dealt(names, rules)
        except RefusalError as refusal:
            return refusal.plain_words
        plan = _in_words(contest)
        if bots := len(contest.entrants) - len(contest.players):
            filled = ngettext("A bot fills the spare seat.", "Bots fill the spare seats.", bots)
            plan = f"{plan} {filled}"
        if not self.checked_names and (left_out := table.left_out()):
            return f"{plan} " + _("Left out: %(rows)s.", rows="; ".join(left_out[:4]))
        return plan


def _in_words(contest: Contest) -> str:
    count = len(contest.pupils)
    sizes = listed(sorted({len(game.seated) for game in contest.games}), "or")
    # Translators: sizes is how many sit at each, as in "5 tables of 3 or 4".
    tables = ngettext(
        "%(num)s table of %(sizes)s",
        "%(num)s tables of %(sizes)s",
        len(contest.rounds[0]),
        sizes=sizes,
    )
    if not contest.is_in_teams:
        # Translators: tables is such as "5 tables of 4".
        return ngettext(
            "%(num)s pupil: %(tables)s.", "%(num)s pupils: %(tables)s.", count, tables=tables
        )
    teams = ngettext("%(num)s team", "%(num)s teams", len(contest.players))
    # Translators: as in "24 pupils in 8 teams: 2 tables of 4."
    return ngettext(
        "%(num)s pupil in %(teams)s: %(tables)s.",
        "%(num)s pupils in %(teams)s: %(tables)s.",
        count,
        teams=teams,
        tables=tables,
    )
