"""Who is playing, and with which animal."""

from collections.abc import Collection, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace

from boardwidgets import checks
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RulesError
from boardwidgets.phrases import listed

ANIMALS = ("fox", "owl", "frog", "lion", "rabbit", "mouse")
LEVELS = ("easy", "medium", "hard", "random")
SHARES_RIGHT = {"easy": 0.5, "medium": 0.7, "hard": 0.9, "random": 0.5}  # of a deck's questions
CHARACTERS = {"easy": ("Bumble", "bear"), "medium": ("Miso", "cat"), "hard": ("Tembo", "elephant")}
# A pupil's picture is kept as its place here, so this order never changes.
TOKENS = (
    *ANIMALS,
    *(animal for _, animal in CHARACTERS.values()),
    *("penguin", "rocket", "turtle", "star", "octopus", "boat", "giraffe", "robot", "fish"),
    *("tree", "butterfly", "car", "dinosaur", "moon", "bee", "castle", "dolphin", "strawberry"),
    *("hedgehog", "train", "duck", "kite", "ladybird", "plane", "deer", "flower", "umbrella"),
)
TIPS = {
    "enter": "Bring tokens out early",
    "distance": "Stay out of a rival's reach",
    "shelter": "Use safe squares",
    "capture": "Capture, and take the furthest",
    "track": "Move tokens on the track, not in the lane",
}
LONGEST_NAME = 40
LARGEST_TEAM = 100


@dataclass(frozen=True)
class Player:
    """A named player, who may pick an animal for their tokens.

    Args:
        name: What to call them.
        token: An animal, such as "fox". By default, the next that is free.

    Example:
        bw.Player("Asha", token="owl")
    """

    name: str
    _: KW_ONLY
    token: str | None = None

    def __post_init__(self) -> None:
        checks.settle(self, name=checks.short_text("A name", self.name, LONGEST_NAME))
        self._check_token()

    def _check_token(self) -> None:
        if self.token is not None:
            token = self.token.lower() if isinstance(self.token, str) else self.token
            checks.settle(self, token=checks.one_of("A token", token, TOKENS))

    def name_on_turn(self, turns_taken: int) -> str:
        """Return who throws the die after this many of the player's turns."""
        return self.name


@dataclass(frozen=True)
class Team(Player):
    """One player with one set of tokens, whose members take its turns in rotation.

    Args:
        name: What to call it.
        members: Their names, in the order in which they play.
        token: An animal, such as "fox". By default, the next that is free.

    Example:
        bw.Team("Reds", ["Asha", "Ben"])
    """

    members: Sequence[str]

    def __post_init__(self) -> None:
        super().__post_init__()
        given = checks.items(f"The members of {self.name}", self.members, 1, LARGEST_TEAM)
        members = tuple(checks.short_text("A name", name, LONGEST_NAME) for name in given)
        checks.settle(self, members=members)

    def name_on_turn(self, turns_taken: int) -> str:
        return f"{self.members[turns_taken % len(self.members)]} ({self.name})"


@dataclass(frozen=True)
class Bot(Player):
    """The computer as a player. Medium's tips can be switched off with `without`.

    Args:
        level: "random", "easy", "medium" or "hard".
        name: What to call it.
        token: An animal, such as "fox". By default, the next that is free.
        without: Tips for Medium to ignore.

    Example:
        bw.play(bw.Ludo(), ["Asha", bw.Bot("hard")])
    """

    name: str = field(default="", kw_only=True)  # a match fills in an empty one
    level: str = "medium"
    _: KW_ONLY
    without: Collection[str] = ()

    def __post_init__(self) -> None:
        if self.name != "":
            super().__post_init__()
        self._check_token()
        level = self.level.strip().lower() if isinstance(self.level, str) else self.level
        given = [self.without] if isinstance(self.without, str) else self.without
        off = [
            checks.one_of("A tip", tip, list(TIPS)) for tip in checks.items("without", given, 0, 99)
        ]
        level = checks.one_of("A bot's level", level, LEVELS)
        if off and level != "medium":
            raise RulesError(f"Only the medium bot has tips to switch off, not the {level} one.")
        checks.settle(self, level=level, without=tuple(tip for tip in TIPS if tip in off))

    @property
    def share_right(self) -> float:
        """The chance that it gets a question right."""
        return SHARES_RIGHT[self.level]

    @property
    def title(self) -> str:
        """What results call it."""
        missing = f" without {listed(self.without)}" if self.without else ""
        return self.name or self.level.title() + missing


def seat_players(rules: Rules, given: object) -> tuple[Player, ...]:
    """Return the players, each with an animal of their own."""
    fewest = rules.fewest_players
    most = rules.most_players
    players = [
        entry if isinstance(entry, Player) else Player(entry)
        for entry in checks.items(f"The players of {rules.title}", given, fewest, most)
    ]
    free = list(TOKENS)
    for animal in (player.token for player in players if player.token):
        if animal not in free:
            rivals = listed(each.name or "A bot" for each in players if each.token == animal)
            raise RulesError(f"{rivals} have the same token, the {animal}. Give each their own.")
        free.remove(animal)
    # A player called Owl should get the owl, so those with a claim are served first.
    for claims_only in (True, False):
        for seat, player in enumerate(players):
            if (
                player.token is None
                and (token := _claim(player) if claims_only else free[0]) in free
            ):
                free.remove(token)
                players[seat] = replace(player, token=token)
    return tuple(map(_named, players))


def _claim(player: Player) -> str:
    if isinstance(player, Bot) and player.level in CHARACTERS:
        return CHARACTERS[player.level][1]
    return player.name.lower() if player.name.lower() in ANIMALS else ""


def _named(player: Player) -> Player:
    if player.name or not isinstance(player, Bot):
        return player
    if player.token == _claim(player):
        return replace(player, name=CHARACTERS[player.level][0])
    return replace(player, name=f"{player.level.title()} {player.token}")
