"""Who is playing, and with which animal."""

from collections.abc import Collection, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace

from boardwidgets import checks
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RulesError
from boardwidgets.language import _, gettext, gettext_noop
from boardwidgets.phrases import listed

# A pupil's picture is kept as its place here, so this order never changes.
TOKEN_NAMES = {
    "fox": gettext_noop("Fox"),
    "owl": gettext_noop("Owl"),
    # Translators: this and the names below are pictures on tokens, and also name their players.
    "frog": gettext_noop("Frog"),
    "lion": gettext_noop("Lion"),
    "rabbit": gettext_noop("Rabbit"),
    "mouse": gettext_noop("Mouse"),
    "bear": gettext_noop("Bear"),
    "cat": gettext_noop("Cat"),
    "elephant": gettext_noop("Elephant"),
    "penguin": gettext_noop("Penguin"),
    "rocket": gettext_noop("Rocket"),
    "turtle": gettext_noop("Turtle"),
    "star": gettext_noop("Star"),
    "octopus": gettext_noop("Octopus"),
    "boat": gettext_noop("Boat"),
    "giraffe": gettext_noop("Giraffe"),
    "robot": gettext_noop("Robot"),
    "fish": gettext_noop("Fish"),
    "tree": gettext_noop("Tree"),
    "butterfly": gettext_noop("Butterfly"),
    "car": gettext_noop("Car"),
    "dinosaur": gettext_noop("Dinosaur"),
    "moon": gettext_noop("Moon"),
    "bee": gettext_noop("Bee"),
    "castle": gettext_noop("Castle"),
    "dolphin": gettext_noop("Dolphin"),
    "strawberry": gettext_noop("Strawberry"),
    "hedgehog": gettext_noop("Hedgehog"),
    "train": gettext_noop("Train"),
    "duck": gettext_noop("Duck"),
    # Translators: the toy.
    "kite": gettext_noop("Kite"),
    "ladybird": gettext_noop("Ladybird"),
    "plane": gettext_noop("Plane"),
    "deer": gettext_noop("Deer"),
    "flower": gettext_noop("Flower"),
    "umbrella": gettext_noop("Umbrella"),
}
TOKENS = tuple(TOKEN_NAMES)
ANIMALS = TOKENS[:6]  # for players who have not chosen
LEVEL_NAMES = {
    # Translators: this and the next three say how well a bot plays.
    "easy": gettext_noop("Easy"),
    "medium": gettext_noop("Medium"),
    "hard": gettext_noop("Hard"),
    "random": gettext_noop("Random"),
}
LEVELS = tuple(LEVEL_NAMES)
SHARES_RIGHT = {"easy": 0.5, "medium": 0.7, "hard": 0.9, "random": 0.5}  # of a deck's questions
CHARACTERS = {
    # Translators: the name of a bot, which is a bear.
    "easy": (gettext_noop("Bumble"), "bear"),
    # Translators: the name of a bot, which is a cat.
    "medium": (gettext_noop("Miso"), "cat"),
    # Translators: the name of a bot, which is an elephant.
    "hard": (gettext_noop("Tembo"), "elephant"),
}
TIPS = {
    "enter": gettext_noop("Bring tokens out early"),
    "distance": gettext_noop("Stay out of a rival's reach"),
    "shelter": gettext_noop("Use safe squares"),
    # Translators: a tip for Ludo: of the tokens that can be captured, take the one that has gone
    # furthest.
    "capture": gettext_noop("Capture, and take the furthest"),
    "track": gettext_noop("Move tokens on the track, not in the lane"),
}
_NUMBERED_NAMES = {
    "Team": gettext_noop("Team %(number)s"),
    "Player": gettext_noop("Player %(number)s"),
    "Former player": gettext_noop("Former player %(number)s"),
}
BETWEEN_PARTNERS = " & "  # in the name of two who share a seat, which every language can read
LONGEST_NAME = 40
LARGEST_TEAM = 100


def token_name(token: str | None) -> str:
    """Return what the page's language calls a token, such as "Fox"."""
    return gettext(TOKEN_NAMES.get(token or "", ""))


def shown_name(stored: str) -> str:
    """Return a name as it is, unless it is one that we give out, such as "Team 3"."""
    if BETWEEN_PARTNERS in stored:
        return BETWEEN_PARTNERS.join(map(shown_name, stored.split(BETWEEN_PARTNERS)))
    kind, _space, number = stored.rpartition(" ")
    if kind in _NUMBERED_NAMES and number.isdecimal():
        return _(_NUMBERED_NAMES[kind], number=number)
    return stored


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
        checks.settle(self, name=checks.short_text(_("A name"), self.name, LONGEST_NAME))
        self._check_token()

    def _check_token(self) -> None:
        if self.token is not None:
            token = self.token.lower() if isinstance(self.token, str) else self.token
            checks.settle(self, token=checks.one_of("A token", token, TOKENS))

    @property
    def shown_name(self) -> str:
        """`name`, which is what is stored; or if we chose it, the same in the page's language."""
        animal = str(self.token).title()
        if self.name == f"Team {animal}":
            # Translators: as in "Team Fox".
            return _("Team %(animal)s", animal=token_name(self.token))
        return token_name(self.token) if self.name == animal else shown_name(self.name)

    def name_on_turn(self, turns_taken: int) -> str:
        """Return who throws the die after this many of the player's turns."""
        return self.shown_name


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
        given = checks.items(
            _("The members of %(team)s", team=self.name), self.members, 1, LARGEST_TEAM
        )
        members = tuple(checks.short_text(_("A name"), name, LONGEST_NAME) for name in given)
        checks.settle(self, members=members)

    def name_on_turn(self, turns_taken: int) -> str:
        return f"{self.members[turns_taken % len(self.members)]} ({self.shown_name})"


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
    def shown_name(self) -> str:
        if (self.name, self.token) == CHARACTERS.get(self.level):
            return gettext(self.name)
        if self.name == _level_and_token(self):
            level = gettext(LEVEL_NAMES[self.level])
            # Translators: the name of a bot, such as "Easy owl".
            return _("%(level)s %(animal)s", level=level, animal=token_name(self.token).lower())
        return super().shown_name

    @property
    def share_right(self) -> float:
        """The chance that it gets a question right."""
        return SHARES_RIGHT[self.level]

    @property
    def title(self) -> str:
        """What its results are kept under, in any language."""
        missing = f" without {listed(self.without)}" if self.without else ""
        return self.name or self.level.title() + missing


def seat_players(rules: Rules, given: object) -> tuple[Player, ...]:
    """Return the players, each with an animal of their own."""
    fewest = rules.fewest_players
    most = rules.most_players
    players = [
        entry if isinstance(entry, Player) else Player(entry)
        for entry in checks.items(
            _("The players of %(game)s", game=gettext(rules.title)), given, fewest, most
        )
    ]
    free = list(TOKENS)
    for animal in (player.token for player in players if player.token):
        if animal not in free:
            rivals = listed(each.name or _("A bot") for each in players if each.token == animal)
            raise RulesError(
                _(
                    "%(players)s have the same token, the %(animal)s. Give each their own.",
                    players=rivals,
                    animal=token_name(animal).lower(),
                )
            )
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
    return replace(player, name=_level_and_token(player))


def _level_and_token(bot: Bot) -> str:
    return f"{bot.level.title()} {bot.token}"
