import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

import boardwidgets as bw
from tests.helpers import any_snakes_and_ladders

BOARD = bw.Board({3: 11, 15: 9}, size=24, columns=4, zigzag=False, labels={3: "dayā"})
VERSION_1 = "BW1-RM3DFUJR2FEUXTBJJ3KYSNWWGE2NIMJU2WYYYBNRSVJBEK4PGQVMLRQCAA-73C1"


def test_a_version_1_code_opens_whole():
    assert bw.Board.from_code(VERSION_1) == BOARD


@given(any_snakes_and_ladders())
def test_any_board_comes_back_from_its_code_however_it_is_pasted(rules):
    code = rules.board.code
    for pasted in (code, code.lower(), f'Try ours: "{textwrap.fill(code, 7)}" Bye!'):
        assert bw.Board.from_code(pasted) == rules.board


@given(st.integers(0, len(VERSION_1) - 1), st.sampled_from(["", "A", "7", "0", "é"]))
def test_a_slip_never_gives_another_board(at, letter):
    try:
        assert bw.Board.from_code(VERSION_1[:at] + letter + VERSION_1[at + 1 :]) == BOARD
    except bw.SaveError:
        return


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "begins with BW1"),
        (VERSION_1[:30], "incomplete"),
        ("BW2-AA-0000", "newer"),
        (7, "must be text"),
    ],
)
def test_a_bad_code_is_explained(text, cause):
    with pytest.raises(bw.SaveError, match=cause):
        bw.Board.from_code(text)
