"""The host's form for changing who is playing: latecomers, leavers and new names."""

from collections.abc import Callable

from boardwidgets.activities.tournament.model.desk import Desk
from boardwidgets.language import _


class Changes:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._chosen = ""

    def actions(self) -> list[Callable[..., object]]:
        return [self.add_latecomer, self.choose_player, self.leave_or_return, self.rename]

    @property
    def names(self) -> dict[str, str]:
        """Every team and pupil, by stored name."""
        names = {}
        contest = self._desk.contest
        for entrant in (contest.entrants[at] for at in contest.players):
            names[entrant.name] = entrant.shown_name
            for member in entrant.members:
                names[member] = _("%(name)s, of %(team)s", name=member, team=entrant.shown_name)
        return names

    @property
    def chosen(self) -> str:
        names = self.names
        return self._chosen if self._chosen in names else next(iter(names))

    @property
    def has_teammates(self) -> bool:
        return self._desk.contest.has_teammates(self.chosen)

    @property
    def is_away(self) -> bool:
        contest = self._desk.contest
        return contest.entrant_of(self.chosen) in contest.away

    def add_latecomer(self, name: str) -> None:
        self._desk.add_latecomer(name.strip())

    def choose_player(self, name: str) -> None:
        self._chosen = name

    def leave_or_return(self) -> None:
        entrant = self._desk.contest.entrant_of(self.chosen)
        if self.has_teammates:
            self._desk.leave_team(self.chosen)
        elif self.is_away:
            self._desk.bring_back(entrant)
        else:
            self._desk.leave_out(entrant)

    def rename(self, new_name: str) -> None:
        at = list(self.names).index(self.chosen)
        self._desk.rename(self.chosen, new_name)
        self._chosen = list(self.names)[at]
