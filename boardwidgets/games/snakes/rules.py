"""Snakes and Ladders.

Rulings: a jump that ends on the start of another goes on, unless chain=False. Bouncing back to
the same square is a move, and no bounce goes below square 1. With two tokens a player who can
move must, and either token may start a short game's final round. With a deck, each jump of a chain
asks afresh. Asked on every turn, a wrong answer on a plain square takes the move back.
"""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from functools import cached_property, partial
from typing import Literal

from boardwidgets import checks
from boardwidgets.decks.deck import Deck, ready_decks
from boardwidgets.engine import events, numerals
from boardwidgets.engine.board import Board
from boardwidgets.engine.dice import AnyDie, Cowries, Dice, Die, checked_die
from boardwidgets.engine.events import Event
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.options import Amount, Pick, Switch
from boardwidgets.engine.state import Positions, State
from boardwidgets.errors import RulesError
from boardwidgets.games.snakes.boards import BOARDS, BY_TITLE
from boardwidgets.language import _, gettext_noop
from boardwidgets.phrases import listed

LONGEST_CHAIN = 20  # of questions in one turn
Finish = Literal["exact", "bounce", "reach"]
FINISHES = {
    gettext_noop("Exact roll needed"): "exact",
    gettext_noop("Bounce back"): "bounce",
    gettext_noop("Reach or pass the end"): "reach",
}
_DICE = {
    gettext_noop("One die"): Die(6),
    gettext_noop("Two dice"): Dice(2),
    gettext_noop("Only 1 or 2"): Die(2),
    gettext_noop("Only 1, 2 or 3"): Die(3),
    gettext_noop("Six cowrie shells"): Cowries(6),
}


def _checked_board(given: object) -> Board:
    board = BOARDS["classic"] if given is None else given
    return checks.instance("The board", board, Board, 'Board({4: 14}) or Board.named("classic")')


def _checked_deck(given: object) -> Deck | None:
    example = 'Deck([("3 + 4", "7")]) or Deck.named("times-7")'
    return None if given is None else checks.instance("The deck", given, Deck, example)


def _to_square(square: int) -> str:
    return _("to square %(square)s", square=square)


def _first_square(number: object) -> str:
    return _("first square %(number)s", number=number)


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
        deck: Questions, to be answered at each ladder and snake.
        every_turn: Whether a question is asked on every turn.
        count_in: The step from one square's number to the next, such as 5, 0.1 or "1/4".
        count_from: The first square's number. By default, one step from 0.
        play_on: Play on for second and third place.
        timed: A timed round of the usual 20 minutes.
        minutes: The length of a timed round.
        tie: "share" a tie at the bell, or "roll" it off.

    Example:
        bw.play(bw.SnakesAndLadders(finish="bounce"))
    """

    board: Board = Pick(gettext_noop("Board"), BY_TITLE, check=_checked_board).default(
        BOARDS["classic"]
    )
    _: KW_ONLY
    die: AnyDie = Pick(gettext_noop("Die"), _DICE, check=checked_die).default(Die(6))
    finish: Finish = Pick(gettext_noop("Finish"), FINISHES).default("exact")
    tokens: int = Switch(
        gettext_noop("Two tokens each"),
        2,
        1,
        check=lambda value: checks.whole_number("tokens", value, 1, 2),
    ).default(1)
    chain: bool = Switch(gettext_noop("One snake or ladder can lead into another")).default(True)
    short_game: int | None = Amount(
        gettext_noop("Short game"),
        gettext_noop("To square"),
        lambda chosen: chosen["board"].size // 2,
        _to_square,
    ).default(None)
    deck: Deck | None = Pick(
        gettext_noop("Questions"),
        {gettext_noop("None"): None} | ready_decks(),
        check=_checked_deck,
        added_later=True,
    ).default(None)
    every_turn: bool = Switch(
        gettext_noop("Ask on every turn"), needs="deck", added_later=True
    ).default(False)
    count_in: int | float | str = Pick(
        gettext_noop("Count in"), numerals.STEPS, check=numerals.checked_step, added_later=True
    ).default(1)
    count_from: int | float | str | None = Amount(
        gettext_noop("Count from another number"),
        gettext_noop("First square"),
        lambda _chosen: 0,
        _first_square,
        check=numerals.checked_first,
        added_later=True,
    ).default(None)

    kind = "snakes-and-ladders"
    title = gettext_noop("Snakes and Ladders")
    fewest_players = 1
    most_players = 6

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.short_game is not None:
            square = checks.whole_number(
                _("The square that a short game goes to"), self.short_game, 1, self.home
            )
            checks.settle(self, short_game=square)
        if self.deck and any(len(list(self.jumps_from(at))) > LONGEST_CHAIN for at in self.jumps):
            raise RulesError(
                _("With questions, a chain can have %(most)s jumps at most.", most=LONGEST_CHAIN)
            )
        self._refuse_traps([0])

    @cached_property
    def home(self) -> int:
        return self.board.size

    def number_on(self, square: int) -> numerals.SquareNumber:
        return numerals.numeral(square, self.count_from, self.count_in)

    def numeral(self, position: int) -> str:
        is_usual = (self.count_in, self.count_from) == (1, None)
        return str(position if is_usual else self.number_on(position))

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
        furthest = traps[-1]
        in_code = ""
        if self._traps(starts, partial(self._landing, finish="reach")):
            ahead = [furthest + score for score in self.die.scores]
            snakes = [self.numeral(at) for at in ahead if self.jumps.get(at, at) < at]
            cure = (
                _(
                    "Move one of the snakes on %(squares)s, or use another die.",
                    squares=listed(snakes),
                )
                if snakes
                else _("Move a snake or ladder, or use another die.")
            )
        else:
            cure = _('Change the finish to "Reach or pass the end".')
            in_code = 'In code, that is finish="reach".'
        if furthest:
            said = [
                _("A token on square %(square)s could never finish.", square=self.numeral(furthest))
            ]
        else:
            said = [_("A token on the start could never finish.")]
        if others := listed(map(self.numeral, traps[-2::-1])):
            said.append(_("The same goes for %(squares)s.", squares=others))
        raise RulesError(" ".join([*said, cure]), in_code=in_code)
