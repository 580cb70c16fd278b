"""Who is playing, and with which animal."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace

from boardwidgets.errors import RulesError
from boardwidgets.games import checks
from boardwidgets.games.rules import Rules

ANIMALS = ("fox", "owl", "frog", "lion", "rabbit", "mouse")
LONGEST_NAME = 40
LARGEST_TEAM = 100


@dataclass(frozen=True)
class Player:
    """A named player, who may pick an animal for their tokens."""

    name: str
    _: KW_ONLY
    token: str | None = None

    def __post_init__(self) -> None:
        checks.settle(self, name=checks.short_text("A name", self.name, LONGEST_NAME))
        if self.token is not None:
            token = self.token.lower() if isinstance(self.token, str) else self.token
            checks.settle(self, token=checks.one_of("A token", token, ANIMALS))

    def name_on_turn(self, turns_taken: int) -> str:
        """Return who throws the die after this many of the player's turns."""
        return self.name


@dataclass(frozen=True)
class Team(Player):
    """One player with one set of tokens, whose members take its turns in rotation."""

    members: Sequence[str]

    def __post_init__(self) -> None:
        super().__post_init__()
        given = checks.items(f"The members of {self.name}", self.members, 1, LARGEST_TEAM)
        members = tuple(checks.short_text("A name", name, LONGEST_NAME) for name in given)
        checks.settle(self, members=members)

    def name_on_turn(self, turns_taken: int) -> str:
        return f"{self.members[turns_taken % len(self.members)]} ({self.name})"


def seat_players(rules: Rules, given: object) -> tuple[Player, ...]:
    """Return the players, each with an animal of their own."""
    fewest, most = rules.fewest_players, rules.most_players
    players = [
        entry if isinstance(entry, Player) else Player(entry)
        for entry in checks.items(f"The players of {rules.title}", given, fewest, most)
    ]
    free = list(ANIMALS)
    for animal in (player.token for player in players if player.token):
        if animal not in free:
            rivals = checks.listed(player.name for player in players if player.token == animal)
            raise RulesError(f"{rivals} have the same token, the {animal}. Give each their own.")
        free.remove(animal)
    # A player called Owl should get the owl, so namesakes are served first.
    for seat in sorted(range(len(players)), key=lambda at: players[at].name.lower() not in free):
        if players[seat].token is None:
            namesake = players[seat].name.lower()
            token = free.pop(free.index(namesake) if namesake in free else 0)
            players[seat] = replace(players[seat], token=token)
    return tuple(players)
