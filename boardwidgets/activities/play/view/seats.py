"""The part of the set-up screen that asks who is playing."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import islice

import ipywidgets as ipw

from boardwidgets.engine.players import ANIMALS, CHARACTERS, LEVELS, Bot, Player, Team
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RulesError
from boardwidgets.templates import portrait_html
from boardwidgets.ui.parts import group, on_change, show, styled, words


class Seats(ipw.Box):
    """A row for every animal. Rows not in use are hidden, and keep what was typed in them."""

    def __init__(
        self,
        players: Sequence[Player],
        remembered: Sequence[Player],
        own_picture: str | None = None,
    ) -> None:
        others = {animal: Player(animal.title(), token=animal) for animal in ANIMALS}
        others |= {
            str(each.token): each
            for each in remembered
            if each.token in ANIMALS and not isinstance(each, Bot)
        }
        people = [player for player in players if not isinstance(player, Bot)]
        spare = (
            other for animal, other in others.items() if all(p.token != animal for p in people)
        )
        # Behind each bot waits a person, should the seat be given back to one.
        seats = [(next(spare), each) if isinstance(each, Bot) else (each, None) for each in players]
        seats += [(other, None) for other in islice(spare, len(ANIMALS) - len(seats))]
        in_use = (str(person.token) for person, _ in seats)
        tokens = list(dict.fromkeys([own_picture or ANIMALS[0], *ANIMALS, *in_use]))
        self._rows = [
            _Row(number, person, bot, tokens) for number, (person, bot) in enumerate(seats, 1)
        ]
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
            show(row.members, self._teams.value and row.token.value not in LEVELS)

    def _swap_tokens(self, changed: "_Row", change: dict[str, str]) -> None:
        if change["new"] not in LEVELS:
            given_up = changed.animal
            changed.animal = change["new"]
            for row in self._rows:
                if row is not changed and row.animal == change["new"]:
                    row.take(given_up)
        self._arrange()


class _Row(ipw.Box):
    def __init__(self, number: int, player: Player, bot: Bot | None, tokens: Sequence[str]) -> None:
        self.animal = str(player.token)
        self._bot = bot
        levels = dict.fromkeys([*CHARACTERS, *([bot.level] if bot else [])])
        self._character = words("bw-character")
        self._portrait = words("bw-seat-portrait", portrait_html(player.token))
        # An animal's name is only a placeholder, so there is nothing to delete before typing.
        typed = "" if player.name.lower() == player.token else player.name
        self._name = ipw.Text(typed, description=f"Name of player {number}")
        self.token = ipw.Dropdown(
            description=f"Token of player {number}",
            options={animal.title(): animal for animal in tokens}
            | {f"{level.title()} bot": level for level in levels},
            value=bot.level if bot else player.token,
        )
        self._given = player.members if isinstance(player, Team) else ()
        self.members = ipw.Text(
            ", ".join(self._given),
            description=f"Members of team {number}",
            placeholder="Members, with commas between",
        )
        super().__init__(
            [
                self._portrait,
                self._name,
                self._character,
                self.token,
                styled(self.members, "bw-members"),
            ]
        )
        styled(self, "bw-seat")
        on_change(self.token, self._show_token)
        self._show_token()

    def take(self, animal: str) -> None:
        """Swap to another animal, which a bot's seat keeps for later."""
        self.animal = animal
        if self.token.value not in LEVELS:
            self.token.value = self.animal

    def player(self, as_team: bool) -> Player:
        if (level := self.token.value) in LEVELS:
            return Bot(
                level, without=self._bot.without if self._bot and self._bot.level == level else ()
            )
        name = self._name.value.strip() or self._name.placeholder
        members = self._given  # as they were unless retyped, since a name may hold a comma
        if self.members.value != ", ".join(members):
            members = [each for each in re.split(r"[,;\t]", self.members.value) if each.strip()]
        if as_team and members:
            return Team(name, members, token=self.token.value)
        return Player(name, token=self.token.value)

    def _show_token(self) -> None:
        chosen = self.token.value
        is_bot = chosen in LEVELS
        name, animal = CHARACTERS.get(chosen, ("The computer", self.animal if is_bot else chosen))
        self._portrait.value = portrait_html(animal)
        self._character.value = name
        self._name.placeholder = animal.title()
        show(self._name, not is_bot)
        show(self._character, is_bot)
