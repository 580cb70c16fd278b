"""Snakes and Ladders.

Rulings: a jump that ends on the start of another goes on, unless chain=False. Bouncing back to
the same square is a move, and no bounce goes below square 1. With two tokens a player who can
move must, and either token may start a short game's final round.
"""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from functools import cached_property, partial
from typing import Literal

from boardwidgets.engine import checks, events
from boardwidgets.engine.board import Board
from boardwidgets.engine.dice import AnyDie, Cowries, Dice, Die, checked_die
from boardwidgets.engine.events import Event
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.options import Amount, Pick, Switch
from boardwidgets.engine.state import Positions, State
from boardwidgets.errors import RulesError
from boardwidgets.games.snakes.boards import BOARDS, BY_TITLE

Finish = Literal["exact", "bounce", "reach"]
FINISHES = {"Exact roll needed": "exact", "Bounce back": "bounce", "Reach or pass the end": "reach"}
_DICE = {
    "One die": Die(6),
    "Two dice": Dice(2),
    "Only 1 or 2": Die(2),
    "Only 1, 2 or 3": Die(3),
    "Six cowrie shells": Cowries(6),
}


def _checked_board(given: object) -> Board:
    board = BOARDS["classic"] if given is None else given
    return checks.instance("The board", board, Board, 'Board({4: 14}) or Board.named("classic")')


@dataclass(frozen=True)
class SnakesAndLadders(NumberedRace):
    """The rules of Snakes and Ladders on a board: the classic one unless another is given.

    Args:
        board: The snakes and ladders.
        die: What is thrown.
        finish: "exact", "bounce" or "reach".
        tokens: How many each player has: 1 or 2.
        chain: Whether a jump that ends on another goes on.
        short_game: A square that ends the game, once everybody has had as many turns.
        play_on: Play on for second and third place.
        timed: A timed round of the usual 20 minutes.
        minutes: The length of a timed round.
        tie: "share" a tie at the bell, or "roll" it off.

    Example:
        bw.play(bw.SnakesAndLadders(finish="bounce"))
    """

    board: Board = Pick("Board", BY_TITLE, check=_checked_board).default(BOARDS["classic"])
    _: KW_ONLY
    die: AnyDie = Pick("Die", _DICE, check=checked_die).default(Die(6))
    finish: Finish = Pick("Finish", FINISHES).default("exact")
    tokens: int = Switch(
        "Two tokens each", 2, 1, check=lambda value: checks.whole_number("tokens", value, 1, 2)
    ).default(1)
    chain: bool = Switch("One snake or ladder can lead into another").default(True)
    short_game: int | None = Amount(
        "Short game", "To square", lambda chosen: chosen["board"].size // 2
    ).default(None)

    kind = "snakes-and-ladders"
    title = "Snakes and Ladders"
    fewest_players = 1
    most_players = 6

    def __post_init__(self) -> None:
        super().__post_init__()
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
