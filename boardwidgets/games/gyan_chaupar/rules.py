"""Gyan Chaupar, also called Moksha Patam, on its board of 72 squares.

Ruling: a throw that reaches or passes 72 stops there and takes its snake, unless
overshoot="lost". At the bell the highest square wins, even one past the goal.
"""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, Literal

from boardwidgets import checks
from boardwidgets.engine import events
from boardwidgets.engine.board import Board, refuse_loops
from boardwidgets.engine.dice import AnyDie, Cowries, Die, checked_die
from boardwidgets.engine.events import Event
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.options import Pick
from boardwidgets.engine.state import Positions, State
from boardwidgets.engine.traps import find_trap
from boardwidgets.errors import RulesError
from boardwidgets.games.gyan_chaupar.squares import OLD_BOARD
from boardwidgets.language import _, gettext_noop
from boardwidgets.phrases import listed

BIRTH = 1
VAIKUNTHA = 68
SQUARES = 72
_THROWS = {
    gettext_noop("Seven cowrie shells"): Cowries(7),
    # Translators: each shell lands with its opening upwards 45 times in 100.
    gettext_noop("Seven shells, mouth up 45%"): Cowries(7, mouth_up=0.45),
    gettext_noop("One die"): Die(6),
}


@dataclass(frozen=True)
class GyanChaupar(NumberedRace):
    """The rules on the traditional board, or on one with a class's own names and jumps.

    Args:
        board: A board, with names for its squares.
        die: What is thrown.
        overshoot: What a token does past the goal: "stop" or be "lost".
        play_on: Play on for second and third place.
        timed: A timed round of the usual 20 minutes.
        minutes: The length of a timed round.
        tie: "share" a tie at the bell, or "roll" it off.

    Example:
        bw.play(bw.GyanChaupar(die=bw.Die(6)))
    """

    board: Board = Pick(
        gettext_noop("Board"),
        {gettext_noop("The old board, 72 squares"): OLD_BOARD},
        check=lambda value: checks.instance(
            "The board", value, Board, 'Board.named("gyan-chaupar")'
        ),
    ).default(OLD_BOARD)
    _: KW_ONLY
    die: AnyDie = Pick(gettext_noop("Throw"), _THROWS, check=checked_die).default(Cowries(7))
    overshoot: Literal["stop", "lost"] = Pick(
        # Translators: labels the rule for a throw that would go beyond square 72.
        gettext_noop("Past 72"),
        {gettext_noop("Stop on 72, and slide"): "stop", gettext_noop("The throw is lost"): "lost"},
    ).default("stop")

    kind = "gyan-chaupar"
    title = gettext_noop("Moksha Patam")
    fewest_players = 1
    most_players = 6
    origin = BIRTH
    words: ClassVar[Mapping[str, str]] = {
        "edge": gettext_noop("No move: %(name)s would go past the last square.")
    }
    tokens: ClassVar[int] = 1
    home: ClassVar[int] = VAIKUNTHA
    chain: ClassVar[bool] = True
    short_game: ClassVar[None] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.board.size != SQUARES:
            raise RulesError(
                _(
                    "Moksha Patam needs %(needed)s squares, not %(given)s.",
                    needed=SQUARES,
                    given=self.board.size,
                )
            )
        refuse_loops(self.jumps)
        self._refuse_traps(self.start(1))

    def counted_to(self, square: int, score: int) -> int | None:
        lost = square + score > SQUARES and self.overshoot == "lost"
        return (
            None
            if lost or not score or square in (VAIKUNTHA, SQUARES)
            else min(square + score, SQUARES)
        )

    @property
    def how_to_finish(self) -> str:
        if self.overshoot == "lost":
            return _("Passing it does not win, and a throw that would go off the board is lost.")
        return _("Passing it does not win, and a throw stops at the end of the board.")

    def why_stuck(self, state: State, score: int) -> Event:
        return events.Stuck(state.turn, obstacle="edge" if score else None)

    def check_positions(self, positions: Positions) -> None:
        if (SQUARES,) in positions:
            raise RulesError(_("No token can rest on %(square)s, the last square.", square=SQUARES))
        self._refuse_traps(State(positions, 0))

    def _refuse_traps(self, state: State) -> None:
        if trap := find_trap(self, state):
            raise RulesError(
                _(
                    "A token on square %(squares)s could never reach %(goal)s. "
                    "It needs a way back, such as a snake from %(last)s.",
                    squares=listed(trap.squares[::-1], "or", 4),
                    goal=VAIKUNTHA,
                    last=SQUARES,
                )
            )
