"""The part of the set-up screen that asks who is playing."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import ipywidgets as ipw

from boardwidgets.errors import RulesError
from boardwidgets.games.players import ANIMALS, Player, Team
from boardwidgets.games.rules import Rules
from boardwidgets.widgets.parts import group, on_change, portrait_html, show, styled, words


class Seats(ipw.Box):
    """A row for every animal. Rows not in use are hidden, and keep what was typed in them."""

    def __init__(self, players: Sequence[Player], remembered: Sequence[Player]) -> None:
        others = {animal: Player(animal.title(), token=animal) for animal in ANIMALS}
        others |= {str(player.token): player for player in remembered}
        spare = [
            other for animal, other in others.items() if all(p.token != animal for p in players)
        ]
        self._rows = [_Row(number, player) for number, player in enumerate([*players, *spare], 1)]
        self._count = ipw.Dropdown(description="How many", options=[len(players)])
        in_teams = any(isinstance(player, Team) for player in players)
        self._teams = ipw.Checkbox(in_teams, description="Teams", indent=False)
        top = group("bw-amount", styled(self._count, "bw-inline"), self._teams)
        super().__init__([top, *self._rows])
        styled(self, "bw-form")
        for control in (self._count, self._teams):
            on_change(control, self._arrange)
        for row in self._rows:
            row.token.observe(partial(self._swap_tokens, row), "value")
        self._arrange()

    def suit(self, game: type[Rules]) -> bool:
        """Offer the numbers of players that this game allows. Return whether any were left out."""
        wanted: int = self._count.value
        count = min(max(wanted, game.fewest_players), game.most_players)
        self._count.options = range(game.fewest_players, game.most_players + 1)
        self._count.value = count
        return count < wanted

    def everybody(self) -> list[Player]:
        """Return those playing, then the rest as far as their rows can be read."""
        players = self.players()
        for row in self._rows[len(players) :]:
            with suppress(RulesError):
                players.append(row.player(as_team=True))
        return players

    def players(self) -> list[Player]:
        return [row.player(self._teams.value) for row in self._rows[: self._count.value]]

    def _arrange(self) -> None:
        for index, row in enumerate(self._rows):
            show(row, index < (self._count.value or 0))
            show(row.members, self._teams.value)

    def _swap_tokens(self, changed: "_Row", change: dict[str, str]) -> None:
        for row in self._rows:
            if row is not changed and row.token.value == change["new"]:
                row.token.value = change["old"]


class _Row(ipw.Box):
    def __init__(self, number: int, player: Player) -> None:
        self._portrait = words("bw-seat-portrait", portrait_html(player.token))
        # An animal's name is only a placeholder, so there is nothing to delete before typing.
        typed = "" if player.name.lower() == player.token else player.name
        self._name = ipw.Text(typed, description=f"Name of player {number}")
        self.token = ipw.Dropdown(
            description=f"Token of player {number}",
            options={animal.title(): animal for animal in ANIMALS},
            value=player.token,
        )
        self._given = player.members if isinstance(player, Team) else ()
        self.members = ipw.Text(
            ", ".join(self._given),
            description=f"Members of team {number}",
            placeholder="Members, with commas between",
        )
        super().__init__(
            [self._portrait, self._name, self.token, styled(self.members, "bw-members")]
        )
        styled(self, "bw-seat")
        on_change(self.token, self._show_token)
        self._show_token()

    def player(self, as_team: bool) -> Player:
        name = self._name.value.strip() or self._name.placeholder
        members = self._given  # as they were unless retyped, since a name may hold a comma
        if self.members.value != ", ".join(members):
            members = [each for each in re.split(r"[,;\t]", self.members.value) if each.strip()]
        if as_team and members:
            return Team(name, members, token=self.token.value)
        return Player(name, token=self.token.value)

    def _show_token(self) -> None:
        self._portrait.value = portrait_html(self.token.value)
        self._name.placeholder = self.token.value.title()
