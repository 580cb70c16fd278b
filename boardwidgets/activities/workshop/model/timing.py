"""How long a game will take, and a board that takes about as long as is wanted."""

from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import NamedTuple

from boardwidgets.analysis.exact import analyse
from boardwidgets.analysis.fairness import Fairness, judging_fairness
from boardwidgets.analysis.slices import Slices
from boardwidgets.engine.board import Board
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.square_rules import SquareRules
from boardwidgets.errors import RulesError
from boardwidgets.games.snakes.rules import SnakesAndLadders
from boardwidgets.language import _

# Guesses, and not measurements. The page says so.
SECONDS_FOR_A_TURN = 8
SECONDS_FOR_A_QUESTION = 15
_COLUMNS = {12: 4, 20: 5, 25: 5, 30: 6, 36: 6, 42: 7, 49: 7, 56: 8, 64: 8, 81: 9, 100: 10, 144: 12}


class Timing(NamedTuple):
    alone: float | None  # one player's turns, unless the seats differ
    winner: float  # the turns of the first to finish
    is_exact: bool  # of those two
    questions: float  # in all, roughly
    minutes: float


def timing(rules: NumberedRace, right: float | None, players: int) -> Slices[Timing]:
    race = yield from judging_fairness(rules, players, right=right)
    alone = None
    if players > 1 and not rules.seats:
        alone = yield from judging_fairness(rules, 1, right=right)
    turns = _turns_in_all(race)
    questions = turns * _questions_in_a_turn(rules, right)
    minutes = _minutes(turns, questions)
    return Timing(
        alone.turns.mean if alone else None, race.turns.mean, race.is_exact, questions, minutes
    )


def suggesting(
    rules: SnakesAndLadders, right: float | None, players: int, minutes: float, seed: int
) -> Slices[Board]:
    """Find whichever of some new boards comes nearest to taking this long."""
    luck = Random(seed)
    found = {}
    for size in [*_COLUMNS] * 2:
        yield
        with suppress(RulesError):  # this die might never finish on it
            board = _random_board(size, luck)
            plain = replace(
                rules,
                board=board,
                tokens=1,
                short_game=None,
                squares=SquareRules({}),
                head_start=None,
            )
            turns = _turns_in_all((yield from judging_fairness(plain, players, right=right)))
            questions = turns * _questions_in_a_turn(plain, right)
            found[board] = abs(_minutes(turns, questions) - minutes)
    if not found:
        raise RulesError(
            _("No board that was tried can be finished. Choose another die or finish.")
        )
    return min(found, key=found.__getitem__)


def _turns_in_all(race: Fairness) -> float:
    """Everybody has each of the winner's turns but the last, which ends at the winner's seat."""
    in_last_round = sum(seat * chance for seat, chance in enumerate(race.win_chances, 1))
    return len(race.win_chances) * (race.turns.mean - 1) + in_last_round


def _questions_in_a_turn(rules: NumberedRace, right: float | None) -> float:
    """Return them as they come for the first player, alone and with one token."""
    if not (rules.deck and isinstance(rules, SnakesAndLadders)):
        return 0
    squares = {square: rule for square, rule in rules.squares.items() if rule.kind != "swap"}
    first_die = rules.die_of(0)
    alone = replace(rules, tokens=1, die=first_die, head_start=None, squares=SquareRules(squares))
    exact = analyse(alone, right=right)
    return exact.questions / exact.turns.mean


def _minutes(turns: float, questions: float) -> float:
    return (turns * SECONDS_FOR_A_TURN + questions * SECONDS_FOR_A_QUESTION) / 60


def _random_board(size: int, luck: Random) -> Board:
    """Each jump spans a row or two and leans only a little, so that the board is easy to read."""
    columns = _COLUMNS[size]
    jumps = dict[int, int]()

    def place(square: int) -> tuple[int, int]:
        row, along = divmod(square - 1, columns)
        return row, columns - 1 - along if row % 2 else along

    def is_clear(start: int, end: int) -> bool:
        (row, column) = place(start)
        (end_row, end_column) = place(end)
        is_free = not {start, end} & {*jumps, *jumps.values()}
        return is_free and 1 <= abs(row - end_row) <= 2 and abs(column - end_column) <= 1

    for at in range(max(2, size // 5)):
        for start in luck.sample(range(2, size), size - 2):
            ends = range(2, start) if at % 2 else range(start + 1, size)
            if fitting := [end for end in ends if is_clear(start, end)]:
                jumps[start] = luck.choice(fitting)
                break
    return Board(jumps, size=size, columns=columns)
