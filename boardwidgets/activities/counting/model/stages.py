"""The four stages of count-on play, and the rules that suit any other board."""

from typing import NamedTuple

from boardwidgets import checks
from boardwidgets.engine.board import Board
from boardwidgets.engine.dice import Die, Spinner
from boardwidgets.errors import RulesError
from boardwidgets.games.snakes.rules import SnakesAndLadders
from boardwidgets.language import gettext_noop
from boardwidgets.saving.encoding import newer_options

LARGEST_SMALL_BOARD = 30


class Stage(NamedTuple):
    title: str
    board: Board


STAGES = {
    "ten": Stage(gettext_noop("1 to 10"), Board(size=10, zigzag=False)),
    "twenty": Stage(gettext_noop("1 to 20"), Board(size=20, columns=10, zigzag=False)),
    "hundred": Stage(gettext_noop("1 to 100"), Board(size=100, zigzag=False)),
    "snakes": Stage(gettext_noop("Zigzag with snakes"), Board.named("classic")),
}


def top_throw(squares: int) -> int:
    return 2 if squares <= 10 else 3 if squares <= 20 else 6


def rules_for(given: object) -> SnakesAndLadders:
    """Return the rules for a stage's name or a board, or check rules that were given whole."""
    if isinstance(given, str):
        given = STAGES[checks.one_of("A stage", given.strip().lower(), list(STAGES))].board
    if isinstance(given, Board):
        small = given.size <= LARGEST_SMALL_BOARD
        die = Die(top_throw(given.size))
        return SnakesAndLadders(given, die=die, finish="reach" if small else "exact")
    example = '"ten", Board({4: 14}, size=20) or SnakesAndLadders()'
    rules = checks.instance("The board to count on", given, SnakesAndLadders, example)
    if rules.tokens > 1 or rules.timed:
        raise RulesError("Counting on needs one token each and no clock. Leave out those options.")
    if rules.has_own_rules or isinstance(rules.die, Spinner):
        raise RulesError(
            "Counting on has one die, and no rules on squares or head starts. "
            "Use play for those rules."
        )
    if newer_options(rules):
        raise RulesError("Counting on goes 1, 2, 3, and has no deck. Use play for those rules.")
    return rules


def stage_of(board: Board) -> str:
    """Return the stage that a board is most like."""
    if board.size <= 20:
        return "ten" if board.size <= 10 else "twenty"
    return "snakes" if board.jumps_in_play or board.zigzag else "hundred"
