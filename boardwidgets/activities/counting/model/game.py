"""A game of count-on play: the adult's choices, the match, and the turn being counted."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from boardwidgets import checks
from boardwidgets.activities.counting.model.slips import Slip
from boardwidgets.activities.counting.model.turn import Turn
from boardwidgets.drawing.animals import Mood
from boardwidgets.engine.players import ANIMALS, Player
from boardwidgets.engine.state import Positions
from boardwidgets.files.work import store_as
from boardwidgets.games.snakes.rules import SnakesAndLadders
from boardwidgets.language import gettext_noop
from boardwidgets.match import Match
from boardwidgets.saving import saves


class LineUp(NamedTuple):
    title: str
    seats: tuple[str, ...]  # only a "child" has a record


COMPANIES = {
    "computer": LineUp(gettext_noop("A child and the computer"), ("child", "computer")),
    "pair": LineUp(gettext_noop("Two children"), ("child", "child")),
    "class": LineUp(gettext_noop("The class and the teacher"), ("class", "teacher")),
    "alone": LineUp(gettext_noop("One child alone"), ("child",)),
}


@dataclass(frozen=True)
class Choices:
    players: str = "computer"
    animals: Sequence[str] = ("fox", "owl")
    landing: bool = False
    how_far: bool = False
    sums: bool | None = None  # None leaves them out on the smallest boards
    dots: bool = True

    def __post_init__(self) -> None:
        checks.settle(self, animals=tuple(self.animals))
        checks.one_of("players", self.players, list(COMPANIES))
        for option in ("landing", "how_far", "dots"):
            checks.flag(option, getattr(self, option))


class Help(NamedTuple):
    """What the board is doing for a child who has slipped or stopped."""

    slip: Slip | None = None
    tapped: int = 0
    ghost: int | None = None  # hops made so far in a demonstration
    stalled: bool = False


class Landing(NamedTuple):
    """Where a count has just ended. A next tap one square on is too far, however late it comes."""

    player: int
    square: int
    hops: int


@dataclass
class CountingGame:
    choices: Choices
    match: Match
    turn: Turn | None = None  # from the roll until the next player is invited
    mover: str | None = None  # the child who has made all of the latest counted move, if one has
    landing: Landing | None = None

    @classmethod
    def new(
        cls,
        rules: SnakesAndLadders,
        choices: Choices,
        seed: int | None = None,
        squares: Sequence[int] | None = None,
        first: int = 0,
    ) -> "CountingGame":
        animals = choices.animals[: len(COMPANIES[choices.players].seats)]
        players = [Player(animal.title(), token=animal) for animal in animals]
        positions = None if squares is None else [[square] for square in squares]
        return cls(choices, Match(rules, players, seed=seed, first=first, positions=positions))

    @property
    def rules(self) -> SnakesAndLadders:
        assert isinstance(self.match.rules, SnakesAndLadders)
        return self.match.rules

    @property
    def player(self) -> int:
        """Whose turn is on the screen; the match itself has moved on already."""
        if self.turn:
            return self.turn.player
        return self.match.winners[0] if self.match.over else self.match.turn

    @property
    def positions(self) -> Positions:
        return self.turn.positions() if self.turn else self.match.positions

    @property
    def won(self) -> bool:
        return self.match.over and not self.turn

    @property
    def straight(self) -> bool:
        """Whether the landing square is asked for. The computer always counts aloud."""
        return self.choices.landing and self.role() != "computer"

    @property
    def asks_how_far(self) -> bool:
        return (
            bool(self.turn and self.turn.jump and self.choices.how_far)
            and self.role() != "computer"
        )

    @property
    def invites_a_roll(self) -> bool:
        return not self.turn and (self.won or self.role() != "computer")

    @property
    def shows_sums(self) -> bool:
        return self.rules.home > 10 if self.choices.sums is None else self.choices.sums

    def role(self, player: int | None = None) -> str:
        return COMPANIES[self.choices.players].seats[self.player if player is None else player]

    def use_pictures(self, pictures: Sequence[str | None]) -> None:
        """Let each child play as their own picture. A seat with none keeps its animal if it can."""
        own = [None if each in pictures[:seat] else each for seat, each in enumerate(pictures)]
        tokens: list[str] = []
        for seat, picture in enumerate(own):
            wanted = (self.choices.animals[seat], *self.choices.animals, *ANIMALS)
            tokens.append(picture or next(each for each in wanted if each not in (*own, *tokens)))
        self.match.record.players = tuple(Player(each.title(), token=each) for each in tokens)

    def mood(self, player: int) -> Mood | None:
        if self.won:
            return "happy" if player in self.match.winners else None
        turn = self.turn
        if not turn or turn.player != player or not turn.jumps or turn.ahead:
            return None
        jump = turn.jump or turn.jumps[-1]
        return "happy" if jump.end > jump.start else "sad"

    def roll(self, score: int | None = None) -> Turn:
        self.match.roll(score)
        self.turn = Turn.latest(self.match.record)
        return self.turn

    def is_one_too_far(self, tapped: int) -> bool:
        if not self.landing or tapped != self.landing.square + 1:
            return False
        # It may be meant for the player whose turn has come.
        (at,) = self.positions[self.player]
        ahead = self.turn.ahead if self.turn else ()
        return self.player == self.landing.player or tapped not in (at, at + 1, *ahead)

    def as_kept(self) -> dict[str, object]:
        return {
            "choices": vars(self.choices),
            "match": saves.to_text(self.match.record),
            "turn": self.turn and [self.turn.steps, self.turn.helped],
            "mover": self.mover,
            "landing": self.landing,
        }

    @classmethod
    def from_kept(cls, kept: dict[str, Any]) -> "CountingGame":
        match = Match.from_record(saves.from_text(kept["match"]))
        game = cls(Choices(**kept["choices"]), match, mover=kept.get("mover"))
        checks.one_of("The game", type(match.rules), [SnakesAndLadders])
        if kept["turn"] and match.can_undo:
            game.turn = turn = Turn.latest(match.record)
            steps, helped = kept["turn"]
            turn.steps = min(steps, len(turn.route) - 1)
            turn.helped = bool(helped)
        if kept.get("landing"):
            game.landing = Landing(*kept["landing"])
        return game


store_as(CountingGame, CountingGame.as_kept, CountingGame.from_kept)
