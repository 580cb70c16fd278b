"""Every game, by the name that saved files know it by. A game's folder registers it, once."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from boardwidgets.drawing.layout import Layout
from boardwidgets.drawing.numbered_layout import NumberedLayout
from boardwidgets.engine.board import NAMED_BOARDS, Board
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.players import Bot, Player
from boardwidgets.engine.rules import Rules, checked_rules
from boardwidgets.engine.state import State
from boardwidgets.errors import RulesError

if TYPE_CHECKING:  # a board opens without NumPy
    import numpy as np
    from numpy.typing import NDArray

# A bot is given the rules, the position and luck of its own for breaking ties. Never the dice.
Chooser = Callable[[Any, State, Random], int | None]  # None declines to move


class Variation(NamedTuple):
    """A change of rules that the game lab offers for comparison. Results are kept under `id`."""

    id: str
    words: str
    options: Mapping[str, object]


class Working(NamedTuple):
    """The chance that a token is hit, and how that is worked out."""

    chance: float
    words: str


class Forecaster(Protocol):
    """Each player's chance of winning, for some rules and a number of players."""

    @property
    def is_exact(self) -> bool: ...

    def prepare(self) -> Iterator[None]:
        """Do any long work, a little for each step, that the first `chances` would do at once."""

    def chances(self, states: Sequence[State]) -> "NDArray[np.float64]":
        """Return a row for each state, which must not be waiting for a choice of token."""


@dataclass(frozen=True, kw_only=True)
class Game:
    """All that the rest of the package knows of a game. Each function takes its rules first."""

    rules: type[Rules]
    layout: Callable[[Any, Sequence[Player]], Layout]
    skilled_bots: Callable[[Bot], Chooser] | None = None  # Medium and Hard
    # Many games at once, given also the bots' policies, who has each seat, and some luck.
    play_batch: Callable[[Any, Any, Any, Any], Any] | None = None
    forecaster: Callable[[Any, int], Forecaster | None] | None = None  # given how many play
    danger: Callable[[Any, State, int, int], float] | None = None  # to a player's token
    danger_working: Callable[[Any, State, int, int, Sequence[str]], Working | None] | None = None
    boards: Mapping[str, Board] = field(default_factory=dict)  # for `Board.named`
    designer_boards: Mapping[str, Board] = field(default_factory=dict)  # by their words
    variations: Sequence[Variation] = ()


GAMES: dict[str, Game] = {}  # the first is the one played on a bare board


def register(game: Game) -> None:
    GAMES[game.rules.kind] = game
    NAMED_BOARDS.update(game.boards)


def game_of(rules: Rules) -> Game:
    """Return the game that some rules belong to. A subclass belongs to its parent's."""
    by_class = {game.rules: game for game in GAMES.values()}
    for parent in type(rules).__mro__:
        if parent in by_class:
            return by_class[parent]
    raise RulesError(f"{type(rules).__name__} is not one of the games, so it has no board or bots.")


def forecaster_for(rules: Rules, players: int) -> Forecaster | None:
    """Return None where the chances cannot be trusted, as for a subclass with rules of its own."""
    for game in GAMES.values():
        if type(rules) is game.rules and game.forecaster:
            return game.forecaster(rules, players)
    return None


def layout_for(rules: Rules, players: Sequence[Player] = ()) -> Layout:
    return game_of(rules).layout(rules, players)


def numbered_layout(rules: NumberedRace) -> NumberedLayout:
    layout = layout_for(rules)
    assert isinstance(layout, NumberedLayout)
    return layout


def as_rules(given: object) -> Rules:
    """Return rules as they are, and the usual rules for a board."""
    return _usual(board=given) if isinstance(given, Board) else checked_rules(given)


def rules_or_classic(given: Rules | Board | None) -> Rules:
    return _usual() if given is None else as_rules(given)


def _usual(**options: Any) -> Rules:
    return next(iter(GAMES.values())).rules(**options)
