"""Snakes and Ladders.

Rulings: a jump that ends on the start of another goes on, unless chain=False. Bouncing back to
the same square is a move, and no bounce goes below square 1. With two tokens a player who can
move must, and either token may start a short game's final round. With a deck, each jump of a chain
asks afresh. Asked on every turn, a wrong answer on a plain square takes the move back.

Pupils' own rules: "back" and "forward" are jumps in every way, so they chain and ask questions. A
token that a swap or a head start puts on a "wait for" square is not held there.
"""

from dataclasses import KW_ONLY, dataclass
from functools import cached_property, partial
from typing import Literal

from boardwidgets import checks
from boardwidgets.decks.deck import Deck, ready_decks
from boardwidgets.engine import events, numerals
from boardwidgets.engine.board import LARGEST, Board, refuse_loops
from boardwidgets.engine.dice import Cowries, Dice, Die, DieOrDice, checked_die
from boardwidgets.engine.events import Event
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.options import Amount, Designed, Pick, Switch
from boardwidgets.engine.palettes import PALETTES, USUAL_PALETTE
from boardwidgets.engine.square_rules import SquareRules
from boardwidgets.engine.state import Positions, State
from boardwidgets.errors import RulesError
from boardwidgets.games.snakes.boards import BOARDS, BY_TITLE
from boardwidgets.games.snakes.endless import refuse_endless
from boardwidgets.language import _, gettext, gettext_noop
from boardwidgets.phrases import listed

MOST_PLAYERS = 6
# These two keep the search for traps quick.
MOST_SCORES = 40  # on a seat's own die
MOST_SWAPS = 100
LONGEST_CHAIN = 20  # of questions in one turn
Finish = Literal["exact", "bounce", "reach"]
FINISHES = {
    gettext_noop("Exact roll needed"): "exact",
    # Translators: a throw that is too big goes to the last square, and then backwards.
    gettext_noop("Bounce back"): "bounce",
    gettext_noop("Reach or pass the end"): "reach",
}
_HOW_TO_FINISH = {
    "exact": gettext_noop("You need the exact score: with too much, you stay where you are."),
    "bounce": gettext_noop("If your score is too much, count to the end and bounce back."),
    "reach": gettext_noop("You do not need the exact score."),
}
_DICE = {
    gettext_noop("One die"): Die(6),
    gettext_noop("Two dice"): Dice(2),
    # Translators: a die that has only these scores.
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


def _checked_dice(given: object) -> DieOrDice:
    if not isinstance(given, list | tuple):
        return checked_die(given)
    if given and all(isinstance(each, int) for each in given):
        raise RulesError(
            "A list of dice has a die for each player. For a spinner, use Spinner([0, 1, 1, 5])."
        )
    # Translators: begins a refusal, and is followed by such words as "must be a list".
    name = _("The dice, one for each player,")
    dice = tuple(map(checked_die, checks.items(name, given, 1, MOST_PLAYERS)))
    if any(len(die.scores) > MOST_SCORES for die in dice):
        raise RulesError(
            _("A player's own die can have %(most)s different scores at most.", most=MOST_SCORES)
        )
    return dice


def _checked_head_start(given: object) -> tuple[int, ...] | None:
    if given is None:
        return None
    # Translators: begins a refusal, and is followed by such words as "must be a list".
    squares = checks.items(_("The head starts, one for each player,"), given, 1, MOST_PLAYERS)
    return tuple(checks.whole_number(_("A head start"), at, 0, LARGEST - 1) for at in squares)


def _to_square(square: int) -> str:
    # Translators: follows "Short game:", to say where it ends.
    return _("to square %(square)s", square=square)


def _first_square(number: object) -> str:
    return _("first square %(number)s", number=number)


@dataclass(frozen=True)
class SnakesAndLadders(NumberedRace):
    """The rules of Snakes and Ladders on a board: the classic one unless another is given.

    Args:
        board: The snakes and ladders.
        die: What is thrown, or a list with one for each player.
        squares: Rules by square: "miss a turn", "roll again", "back 3", "forward 2", "swap" or
            "wait for 6".
        head_start: Each player's first square.
        colours: "classic", "sea", "forest", "sunset", "sweets", "night" or "space".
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
    die: DieOrDice = Pick(gettext_noop("Die"), _DICE, check=_checked_dice).default(Die(6))
    squares: SquareRules = Designed(
        gettext_noop("Squares with rules"), listed, check=SquareRules, added_later=True
    ).default(SquareRules())
    head_start: tuple[int, ...] | None = Designed(
        # Translators: squares further on, where some players begin.
        gettext_noop("Head starts"),
        listed,
        check=_checked_head_start,
        added_later=True,
    ).default(None)
    colours: str = Designed(
        gettext_noop("Colours"),
        lambda palette: gettext(PALETTES[palette]),
        check=lambda value: checks.one_of("colours", value, list(PALETTES)),
        added_later=True,
    ).default(USUAL_PALETTE)
    # Translators: a noun. It labels the rule for reaching the last square.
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
        # Translators: followed by a step to count in, such as "Twos" or "Tenths".
        gettext_noop("Count in"),
        numerals.STEPS,
        check=numerals.checked_step,
        added_later=True,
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
    most_players = MOST_PLAYERS

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.short_game is not None:
            square = checks.whole_number(
                _("The square that a short game goes to"), self.short_game, 1, self.home
            )
            checks.settle(self, short_game=square)
        self._check_squares()
        self._check_seats()
        if self.seats:
            checks.settle(self, fewest_players=self.seats, most_players=self.seats)
        chains = (list(self.jumps_from(square)) for square in self.all_jumps)
        if self.deck and any(len(chain) > LONGEST_CHAIN for chain in chains):
            raise RulesError(
                _("With questions, a chain can have %(most)s jumps at most.", most=LONGEST_CHAIN)
            )
        self._refuse_endless(self.start(self.fewest_players))

    @cached_property
    def home(self) -> int:
        return self.board.size

    def number_on(self, square: int) -> numerals.SquareNumber:
        return numerals.numeral(square, self.count_from, self.count_in)

    def numeral(self, position: int) -> str:
        is_usual = (self.count_in, self.count_from) == (1, None)
        return str(position if is_usual else self.number_on(position))

    def counted_to(self, square: int, score: int) -> int | None:
        return self._counted_to(square, score, self.finish)

    @property
    def how_to_finish(self) -> str:
        return gettext(_HOW_TO_FINISH[self.finish])

    def why_stuck(self, state: State, score: int) -> Event:
        gaps = set()
        awaited = set()
        for token, square in enumerate(state.positions[state.turn]):
            wanted = self.awaited(state, state.turn, token)
            if wanted and wanted != score:
                awaited.add(wanted)
            elif score and square != self.home:
                gaps.add(self.home - square)
        return events.Stuck(state.turn, tuple(sorted(gaps)), waits_for=tuple(sorted(awaited)))

    def check_positions(self, positions: Positions) -> None:
        self._refuse_endless(State(positions, 0))

    def check_state(self, state: State) -> None:
        can_miss = any(rule.kind == "miss a turn" for rule in self.squares.values())
        if (state.missing and not can_miss) or (state.free and not self.waits):
            super().check_state(state)
        if not state.over:
            self._refuse_endless(state)

    def _counted_to(self, square: int, score: int, finish: Finish) -> int | None:
        home = self.home
        if score == 0 or square == home:
            return None
        spare = square + score - home
        if spare <= 0:
            return square + score
        if finish == "bounce":
            return max(1, home - spare)
        return home if finish == "reach" else None

    def _refuse_endless(self, state: State) -> None:
        refuse_endless(self, state, partial(self._counted_to, finish="reach"))

    def _check_squares(self) -> None:
        for square, rule in self.squares.items():
            if square > self.home:
                fault = _(
                    "Square %(square)s is not on the board, so it cannot have a rule.",
                    square=square,
                )
            elif square == self.home:
                fault = _(
                    "Square %(square)s is the finish, so it cannot have a rule.",
                    square=self.numeral(square),
                )
            elif square in self.jumps:
                fault = _(
                    "A snake or ladder starts on square %(square)s, so it cannot have a rule too.",
                    square=self.numeral(square),
                )
            elif rule.sends_to(square, self.home) == square:
                fault = _(
                    "Square %(square)s is the first, so it cannot send a token back.",
                    square=self.numeral(square),
                )
            elif rule.kind == "swap" and self.tokens > 1:
                fault = _(
                    "The swap on square %(square)s needs one token each, not two.",
                    square=self.numeral(square),
                )
            else:
                continue
            raise RulesError(fault)
        refuse_loops(self.all_jumps)
        if len(self.swaps) > MOST_SWAPS:
            raise RulesError(_("A board can have %(most)s swaps at most.", most=MOST_SWAPS))

    def _check_seats(self) -> None:
        if not self.head_start:
            return
        if isinstance(self.die, tuple) and len(self.dice) != len(self.head_start):
            raise RulesError(
                _(
                    "Each player needs one die and one head start. "
                    "Dice: %(dice)s. Head starts: %(starts)s.",
                    dice=len(self.dice),
                    starts=len(self.head_start),
                )
            )
        for square in self.head_start:
            checks.whole_number(_("A head start"), square, 0, (self.short_game or self.home) - 1)
            if square in self.waits and self.tokens > 1:
                raise RulesError(
                    _(
                        "With two tokens each, nobody can start on square %(square)s, "
                        "where tokens wait.",
                        square=self.numeral(square),
                    )
                )
