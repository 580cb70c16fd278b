"""The answers on the part of the set-up form that asks who is playing."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice

from boardwidgets.engine.players import ANIMALS, CHARACTERS, LEVELS, Bot, Player, Team
from boardwidgets.errors import RulesError
from boardwidgets.language import _, gettext, gettext_noop

_BOTS = {
    "easy": gettext_noop("Easy bot"),
    "medium": gettext_noop("Medium bot"),
    "hard": gettext_noop("Hard bot"),
    "random": gettext_noop("Random bot"),
}


class Seat:
    """A person, and any bot that is sitting in their place."""

    def __init__(self, person: Player, bot: Bot | None) -> None:
        self.animal = str(person.token)
        self.level = bot.level if bot else None
        # An animal's name is only a placeholder, so there is nothing to delete before typing.
        self.name = "" if person.name.lower() == person.token else person.name
        self._given_members = person.members if isinstance(person, Team) else ()
        self.members = ", ".join(self._given_members)
        self._given_bot = bot

    @property
    def token(self) -> str:
        return self.level or self.animal

    @property
    def picture(self) -> str:
        _name, animal = CHARACTERS.get(self.token, ("", self.animal))
        return animal

    @property
    def usual_name(self) -> str:
        if self.level in CHARACTERS:
            name, _animal = CHARACTERS[self.level]
            return gettext(name)
        return _("The computer") if self.level else gettext(self.animal.title())

    @property
    def levels(self) -> list[str]:
        given = [self._given_bot.level] if self._given_bot else []
        return list(dict.fromkeys([*CHARACTERS, *given]))

    def player(self, as_team: bool) -> Player:
        if self.level:
            given = self._given_bot
            without = given.without if given and given.level == self.level else ()
            return Bot(self.level, without=without)
        name = self.name.strip() or self.animal.title()
        members = self._given_members  # as they were unless retyped, since a name may hold a comma
        if self.members != ", ".join(members):
            members = [each for each in re.split(r"[,;\t]", self.members) if each.strip()]
        if as_team and members:
            return Team(name, members, token=self.animal)
        return Player(name, token=self.animal)


class Seats:
    """A seat for every animal. Those not in use keep what was typed in them."""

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
        taken = {each.token for each in players if not isinstance(each, Bot)}
        spare = (other for animal, other in others.items() if animal not in taken)
        # Behind each bot waits a person, should the seat be given back to one.
        self._seats = [
            Seat(next(spare), each) if isinstance(each, Bot) else Seat(each, None)
            for each in players
        ]
        self._seats += [Seat(other, None) for other in islice(spare, len(ANIMALS) - len(players))]
        in_use = (seat.animal for seat in self._seats)
        self._animals = list(dict.fromkeys([own_picture or ANIMALS[0], *ANIMALS, *in_use]))
        self.wanted = len(players)
        self.in_teams = any(isinstance(player, Team) for player in players)

    def actions(self) -> dict[str, Callable[..., object]]:
        own = self.want, self.use_teams, self.write_name, self.write_members, self.choose_token
        return {each.__name__: each for each in own}

    def in_use(self, allowed: range) -> list[Seat]:
        """Return as many seats as are wanted, or the nearest number that the game allows."""
        return self._seats[: min(max(self.wanted, allowed[0]), allowed[-1])]

    def players(self, allowed: range) -> list[Player]:
        return [seat.player(self.in_teams) for seat in self.in_use(allowed)]

    def everybody(self, allowed: range) -> list[Player]:
        """Return those playing, then the rest as far as their seats can be read."""
        players = self.players(allowed)
        for seat in self._seats[len(players) :]:
            with suppress(RulesError):
                players.append(seat.player(as_team=True))
        return players

    def tokens_for(self, seat: Seat) -> dict[str, str]:
        animals = {animal: gettext(animal.title()) for animal in self._animals}
        return animals | {level: gettext(_BOTS[level]) for level in seat.levels}

    def want(self, count: int) -> None:
        self.wanted = min(max(count, 1), len(self._seats))

    def use_teams(self, in_teams: bool) -> None:
        self.in_teams = in_teams

    def write_name(self, index: int, name: str) -> None:
        self._seats[index % len(self._seats)].name = name

    def write_members(self, index: int, members: str) -> None:
        self._seats[index % len(self._seats)].members = members

    def choose_token(self, index: int, token: str) -> None:
        """Choose a bot's level or an animal. Whoever had that animal gets this seat's."""
        seat = self._seats[index % len(self._seats)]
        if token in LEVELS:
            seat.level = token
        elif token in self._animals:
            for other in self._seats:
                if other is not seat and other.animal == token:
                    other.animal = seat.animal
            seat.animal = token
            seat.level = None
