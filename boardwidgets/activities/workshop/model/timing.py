"""How long a game will take, and a board that takes about as long as is wanted."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from boardwidgets.analysis.exact import analyse
from boardwidgets.engine.board import Board
from boardwidgets.errors import RulesError
from boardwidgets.games.snakes.rules import SnakesAndLadders
from boardwidgets.language import _

# Guesses, and not measurements. The page says so.
SECONDS_FOR_A_TURN = 8
SECONDS_FOR_A_QUESTION = 15
_COLUMNS = {12: 4, 20: 5, 25: 5, 30: 6, 36: 6, 42: 7, 49: 7, 56: 8, 64: 8, 81: 9, 100: 10, 144: 12}


class Timing(NamedTuple):
    alone: float  # one player's turns
    winner: float  # the turns of the first to finish
    questions: float  # in all, roughly
    minutes: float


@lru_cache(maxsize=32)
def timing(rules: SnakesAndLadders, right: float, players: int) -> Timing:
    exact = analyse(rules, right=right if rules.deck else None)
    going = np.clip(1 - np.cumsum(exact.turns.shares), 0, 1)  # after each number of turns
    # A player gets a turn if all who come earlier have had theirs, and nobody has finished.
    turns = sum(float(going[1:] ** at @ going[:-1] ** (players - at)) for at in range(players))
    questions = turns * exact.questions / exact.turns.mean
    seconds = turns * SECONDS_FOR_A_TURN + questions * SECONDS_FOR_A_QUESTION
    return Timing(exact.turns.mean, float((going**players).sum()), questions, seconds / 60)


def suggest(
    rules: SnakesAndLadders, right: float, players: int, minutes: float, seed: int
) -> Board:
    """Return whichever of some new boards comes nearest to taking this long."""
    plain = replace(rules, tokens=1, short_game=None)
    luck = Random(seed)
    found = {}
    for size in [*_COLUMNS] * 2:
        with suppress(RulesError):  # this die might never finish on it
            board = _random_board(size, luck)
            found[board] = abs(timing(plain.on(board), right, players).minutes - minutes)
    if not found:
        raise RulesError(
            _("No board that was tried can be finished. Choose another die or finish.")
        )
    return min(found, key=found.__getitem__)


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
