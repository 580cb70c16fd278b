"""A game of count-on play: the adult's choices, the match, and the turn being counted."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from boardwidgets.classroom.counting.turn import Turn
from boardwidgets.classroom.work import Work
from boardwidgets.games import checks
from boardwidgets.games.players import Player
from boardwidgets.games.snakes import SnakesAndLadders
from boardwidgets.games.state import Positions
from boardwidgets.matches import saves
from boardwidgets.matches.match import Match


class Company(NamedTuple):
    title: str
    seats: tuple[str, ...]  # only a "child" has a record


COMPANIES = {
    "computer": Company("A child and the computer", ("child", "computer")),
    "pair": Company("Two children", ("child", "child")),
    "class": Company("The class and the teacher", ("class", "teacher")),
    "alone": Company("One child alone", ("child",)),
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
    def shows_sums(self) -> bool:
        return self.rules.home > 10 if self.choices.sums is None else self.choices.sums

    def role(self, player: int | None = None) -> str:
        return COMPANIES[self.choices.players].seats[self.player if player is None else player]

    def roll(self, score: int | None = None) -> Turn:
        self.match.roll(score)
        self.turn = Turn.latest(self.match.record)
        return self.turn

    def is_one_too_far(self, tapped: int) -> bool:
        if not self.landing or tapped != self.landing.square + 1:
            return False
        # It may be meant for the player whose turn has come.
        (at,), ahead = self.positions[self.player], self.turn.ahead if self.turn else ()
        return self.player == self.landing.player or tapped not in (at, at + 1, *ahead)

    def write(self, work: Work) -> None:
        turn = self.turn
        work.settings = vars(self.choices)
        work.answers = {"match": [saves.to_text(self.match.record)]}
        work.counts = {"turn": [turn.steps, int(turn.helped)]} if turn else {}
        if self.mover:
            work.answers["mover"] = [self.mover]
        if self.landing:
            work.counts["landing"] = list(self.landing)

    @classmethod
    def read(cls, work: Work) -> "CountingGame":
        game = cls(
            Choices(**work.settings), Match.from_record(saves.from_text(work.answers["match"][0]))
        )
        if "turn" in work.counts and game.match.can_undo:
            game.turn = turn = Turn.latest(game.match.record)
            steps, helped = work.counts["turn"]
            turn.steps, turn.helped = min(steps, len(turn.route) - 1), bool(helped)
        (game.mover,) = work.answers.get("mover", [None])
        if "landing" in work.counts:
            game.landing = Landing(*work.counts["landing"])
        return game
