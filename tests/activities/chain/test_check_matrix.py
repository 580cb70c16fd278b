"""The checker accepts every right matrix, and names each usual mistake without giving the row."""

import re
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets.activities.chain.model.check import MatrixCheck
from boardwidgets.activities.chain.model.mistakes import Reason
from boardwidgets.activities.chain.view import check_matrix
from boardwidgets.language import in_language
from tests.pseudo_language import Brackets, english_in

CLASSIC = bw.SnakesAndLadders()
JUMPS = CLASSIC.jumps
RESTING = bw.analyse(CLASSIC).squares


def written(end=None, rolls=range(1, 7), chance=1 / 6, adds=True, dtype=float):
    """Return the classic matrix as a pupil's loop would write it."""
    end = end or (lambda at, to: JUMPS.get(to, to) if to <= 100 else at)
    matrix = np.zeros((101, 101), dtype)
    for at in range(100):
        for roll in rolls:
            to = end(at, at + roll)
            if to is not None:
                matrix[at, to] = chance + adds * matrix[at, to]
    matrix[100, 100] = 1
    return matrix


def with_rows(rows, matrix=None):
    matrix = written() if matrix is None else matrix
    for at, entries in rows.items():
        matrix[at] = 0
        matrix[at, list(entries)] = list(entries.values())
    return matrix


@pytest.mark.parametrize(
    "matrix",
    [
        written(),
        written().tolist(),
        list(written()),
        written(dtype=np.float32),
        written(chance=Fraction(1, 6), dtype=object),
        pd.DataFrame(written()),
        with_rows({start: {} for start in JUMPS}),
        with_rows({start: {end: 1} for start, end in JUMPS.items()}),
        written()[np.ix_(RESTING, RESTING)],
        bw.analyse(CLASSIC).matrix,
    ],
)
def test_every_usual_way_of_writing_it_is_right(matrix):
    check = MatrixCheck(matrix, CLASSIC)
    assert (check.heading, check.hint, check.is_finished) == ("Every row is right.", "", True)


def test_a_right_matrix_that_could_not_be_solved_comes_with_a_warning():
    check = MatrixCheck(with_rows({16: {16: 1}}), CLASSIC)
    assert check.is_finished
    assert "No token rests on 16" in check.hint


def snakeless(at, to):
    return max(to, JUMPS.get(to, to)) if to <= 100 else at


def passing(at, to):
    return min(JUMPS.get(to, to), 100)


@pytest.mark.parametrize(
    ("matrix", "square", "reason"),
    [
        (written().T, 0, Reason.TRANSPOSED),
        (np.zeros((101, 101)), 0, Reason.EMPTY),
        (written(dtype=int), 0, Reason.WHOLE_NUMBERS),
        (written(chance=1), 0, Reason.NOT_PROBABILITIES),
        (written(chance=0.1667), 0, Reason.ROUNDED),
        (written(chance=0.17), 0, Reason.ROUNDED),
        (written(rolls=range(6)), 0, Reason.SCORE_OF_ZERO),
        (written(rolls=range(1, 6)), 0, Reason.TOTAL),
        (written(adds=False), 50, Reason.OVERWRITTEN),
        (written(lambda at, to: to if to <= 100 else at), 0, Reason.LADDER),
        (written(snakeless), 10, Reason.SNAKE),
        (written(passing), 96, Reason.OVERSHOOT),
        (written(lambda at, to: JUMPS.get(to, to) if to <= 100 else None), 96, Reason.OVERSHOOT),
        (with_rows({100: {}}), 100, Reason.FINISH),
        (with_rows({7: {8: np.nan}}), 7, Reason.NOT_A_NUMBER),
        (with_rows({16: {8: np.inf}}), 16, Reason.NOT_A_NUMBER),
        (with_rows({7: {8: -1, 10: 2}}), 7, Reason.NEGATIVE),
        (with_rows({10: dict.fromkeys([11, 12, 13, 14, 15, 7], 1 / 6)}), 10, Reason.WRONG_END),
        (with_rows({37: {38: 0.5, 90: 0.5}}), 37, Reason.OUT_OF_REACH),
        (with_rows({37: {38: 0.5, 39: 0.5}}), 37, Reason.WRONG_CHANCES),
        (with_rows({37: {38: 1e308, 39: 1e308}}), 37, Reason.TOTAL),
    ],
)
def test_each_mistake_is_named_at_its_first_row(matrix, square, reason):
    check = MatrixCheck(matrix, CLASSIC)
    assert check.mistake[:2] == (square, reason)
    assert check.heading == f"Row {square} is wrong."
    with in_language(Brackets()):
        assert english_in(f"{check.heading} {check.hint} {check.own_row} {check.tally}") == []


def test_a_hint_names_the_snake_but_not_where_it_leads():
    check = MatrixCheck(written(snakeless), CLASSIC)
    assert re.findall(r"\d+", check.hint) == ["16"]


def test_with_only_the_resting_squares_a_row_is_told_from_its_square():
    check = MatrixCheck(with_rows({10: {}})[np.ix_(RESTING, RESTING)], CLASSIC)
    assert check.heading == "Row 7, for square 10, is wrong."


@pytest.mark.parametrize(
    ("matrix", "words"),
    [
        (None, "end with a return"),
        ("C", "rows and columns"),
        (7, "rows and columns"),
        ([], "rows and columns"),
        ([0.5] * 101, "rows and columns"),
        ({0: {1: 1}}, "rows and columns"),
        (np.zeros, "rows and columns"),
        (np.zeros((101, 101, 1)), "rows and columns"),
        (np.zeros((100, 100)), "100 by 100. This board needs 101 by 101"),
        (np.zeros((101, 6)), "101 by 6"),
        (np.broadcast_to(0, (10**6, 10**6)), "1000000 by"),
        ([[0, 1], [1]], "Row 1 has a length of 1"),
        ([["1/6"] * 101] * 101, "Row 0, column 0 does not hold a real number"),
        (written() * 1j, "does not hold a real number"),
        (bw.analyse(CLASSIC), "exact.matrix"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_what_is_no_matrix_gets_a_sentence_and_no_traceback(matrix, words):
    check = MatrixCheck(matrix, CLASSIC)
    assert words in check.hint
    assert not check.is_finished


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    rules=st.sampled_from(
        [
            bw.GyanChaupar(),
            bw.SnakesAndLadders(bw.Board({2: 9, 9: 5, 11: 3}, size=12), finish="bounce"),
            bw.SnakesAndLadders(bw.Board({4: 7}, size=9), die=bw.Dice(2), finish="reach"),
        ]
    ),
    row=st.integers(0, 99),
    column=st.integers(0, 99),
    change=st.floats().filter(lambda it: not abs(it) < 1e-6),
)
def test_one_changed_entry_is_found_in_its_own_row_and_no_other(rules, row, column, change):
    exact = bw.analyse(rules)
    matrix = np.array(exact.matrix)
    assert MatrixCheck(matrix, rules).is_finished
    matrix[row % len(matrix), column % len(matrix)] += change
    check = MatrixCheck(matrix, rules)
    assert [each.square for each in check.mistakes] == [exact.squares[row % len(matrix)]]
    assert check.hint


@pytest.mark.parametrize("rules", [bw.Ludo(), bw.SnakesAndLadders(squares={5: "miss a turn"})])
def test_a_game_that_is_not_one_row_to_a_square_is_refused(rules):
    with pytest.raises(bw.RulesError):
        check_matrix(written(), rules)


def test_the_card_steps_through_the_wrong_rows_and_rings_each_square(show):
    card = show(written(passing), make=check_matrix)
    assert "3 rows are wrong" in card.words
    for square in (96, 97, 99, 96):
        assert f"Row {square} is wrong" in card.words
        assert f"with a ring round square {square}" in card.html
        card.press("Next wrong row")


def test_a_matrix_with_no_row_for_a_square_where_tokens_rest_is_refused():
    rules = bw.SnakesAndLadders(bw.Board({2: 5, 5: 9}, size=10), chain=False)
    assert "Your matrix is 9 by 9" in MatrixCheck(np.eye(9), rules).hint
