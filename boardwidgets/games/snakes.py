"""Snakes and Ladders.

Rulings: a jump that ends on the start of another goes on, unless chain=False. Bouncing back to
the same square is a move, and no bounce goes below square 1. With two tokens a player who can
move must, and either token may start a short game's final round.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Literal

from boardwidgets.errors import RulesError
from boardwidgets.games import checks, events
from boardwidgets.games.board import Board
from boardwidgets.games.dice import AnyDie, Die
from boardwidgets.games.events import Event
from boardwidgets.games.numbered import NumberedRace
from boardwidgets.games.rules import Rules, checked_rules
from boardwidgets.games.state import Positions, State

Finish = Literal["exact", "bounce", "reach"]


@dataclass(frozen=True)
class SnakesAndLadders(NumberedRace):
    """The rules of Snakes and Ladders on a board: the classic one unless another is given."""

    board: Board = field(default_factory=lambda: Board.named("classic"))
    finish: Finish = field(default="exact", kw_only=True)
    die: AnyDie = field(default=Die(6), kw_only=True)
    chain: bool = field(default=True, kw_only=True)
    tokens: int = field(default=1, kw_only=True)
    short_game: int | None = field(default=None, kw_only=True)

    kind = "snakes-and-ladders"
    title = "Snakes and Ladders"
    fewest_players = 1
    most_players = 6

    def __post_init__(self) -> None:
        super().__post_init__()
        board = Board.named("classic") if self.board is None else self.board
        checks.instance("The board", board, Board, 'Board({4: 14}) or Board.named("classic")')
        checks.instance("die", self.die, AnyDie, "Die(6), Dice(2) or Cowries(6)")  # type: ignore[type-abstract]
        checks.settle(
            self,
            board=board,
            finish=checks.one_of("finish", self.finish, ("exact", "bounce", "reach")),
            chain=checks.flag("chain", self.chain),
            tokens=checks.whole_number("tokens", self.tokens, 1, 2),
        )
        if self.short_game is not None:
            square = checks.whole_number(
                "The square that a short game goes to", self.short_game, 1, self.home
            )
            checks.settle(self, short_game=square)
        self._refuse_traps([0])

    @cached_property
    def home(self) -> int:
        return self.board.size

    def landing(self, square: int, score: int) -> int | None:
        return self._landing(square, score, self.finish)

    def why_stuck(self, state: State, score: int) -> Event:
        gaps = {self.home - square for square in state.positions[state.turn]} - {0}
        return events.Stuck(state.turn, needs_exactly=tuple(sorted(gaps)) if score else ())

    def check_positions(self, positions: Positions) -> None:
        if squares := {square for tokens in positions for square in tokens} - {0}:
            self._refuse_traps(squares)

    def _landing(self, square: int, score: int, finish: Finish) -> int | None:
        home = self.home
        if score == 0 or square == home:
            return None
        spare = square + score - home
        if spare <= 0:
            return square + score
        if finish == "bounce":
            return max(1, home - spare)
        return home if finish == "reach" else None

    def _refuse_traps(self, starts: Iterable[int]) -> None:
        traps = self._traps(starts, self.landing)
        if not traps:
            return
        furthest, in_code = traps[-1], ""
        if self._traps(starts, partial(self._landing, finish="reach")):
            ahead = [furthest + score for score in self.die.scores]
            snakes = [square for square in ahead if self.jumps.get(square, square) < square]
            cure = (
                f"Move one of the snakes on {checks.listed(snakes)}, or use another die."
                if snakes
                else "Move a snake or ladder, or use another die."
            )
        else:
            cure = 'Change the finish to "Reach or pass the end".'
            in_code = 'In code, that is finish="reach".'
        where = f"square {furthest}" if furthest else "the start"
        others = f" The same goes for {checks.listed(traps[-2::-1])}." if traps[1:] else ""
        raise RulesError(f"A token on {where} could never finish.{others} {cure}", in_code=in_code)


def as_rules(given: object) -> Rules:
    """Return rules as they are, and the usual rules for a board."""
    return SnakesAndLadders(given) if isinstance(given, Board) else checked_rules(given)


def rules_or_classic(given: Rules | Board | None) -> Rules:
    return SnakesAndLadders() if given is None else as_rules(given)
