import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

import boardwidgets as bw


def test_a_board_keeps_its_own_copy_of_what_it_was_given():
    jumps = {4: 14, 16: 6}
    board = bw.Board(jumps, size=20, columns=4, zigzag=False, labels={4: " kindness "})
    jumps[5] = 9
    assert (board.jumps, board.labels) == ({4: 14, 16: 6}, {4: "kindness"})
    assert (board.size, board.columns, board.zigzag) == (20, 4, False)
    with pytest.raises(TypeError):
        board.jumps[5] = 9


def test_boards_are_values():
    board = bw.Board({4: 14, 16: 6})
    assert {board, bw.Board({16: 6, 4: 14}), copy.deepcopy(board)} == {board}
    assert board != bw.Board({4: 14, 16: 6}, zigzag=False)
    assert eval(repr(board), vars(bw)) == board


def test_the_two_classic_boards_differ_by_one_snake():
    classic, copied = bw.Board.named("classic").jumps, bw.Board.named("Classic-48").jumps
    assert classic.items() ^ copied.items() == {(47, 26), (48, 26)}
    assert sum(end > start for start, end in classic.items()) == 9
    assert sum(end < start for start, end in classic.items()) == 10


@pytest.mark.parametrize(("size", "columns"), [(5, 5), (10, 10), (30, 6), (100, 10), (1000, 32)])
def test_rows_make_a_strip_or_nearly_a_square_unless_columns_are_given(size, columns):
    assert bw.Board(size=size).columns == columns


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: bw.Board({2: 4, 4: 14, 14: 30, 30: 4}), "loop: 4 to 14 to 30 to 4"),
        (lambda: bw.Board({7: 7}), "loop: 7 to 7"),
        (lambda: bw.Board({4: 101, 0: 5, 8: 9}), "1 to 100.*4 to 101 and 0 to 5"),
        (lambda: bw.Board({"four": 14}), "'four' to 14"),
        (lambda: bw.Board({4.5: 14}), "4.5 to 14"),
        (lambda: bw.Board([4, 14]), "like {4: 14"),
        (lambda: bw.Board(size=4), "5 to 1,000, not 4"),
        (lambda: bw.Board(size=10**9), "5 to 1,000, not 1000000000"),
        (lambda: bw.Board(columns=0), "columns"),
        (lambda: bw.Board(labels={101: "far"}), "not 101"),
        (lambda: bw.Board(labels={4: "x" * 61}), "square 4"),
        (lambda: bw.Board.named("modern"), "'classic', 'classic-48', .*, not 'modern'"),
    ],
)
def test_a_bad_board_is_refused_with_the_squares_named(make, cause):
    with pytest.raises(bw.RulesError, match=cause):
        make()


@given(st.dictionaries(st.integers(1, 12), st.integers(1, 12)))
def test_a_board_is_refused_exactly_when_following_its_jumps_never_ends(jumps):
    def endless(square):
        for _ in range(13):
            if square == 12 or square not in jumps:
                return False
            square = jumps[square]
        return True

    if any(map(endless, jumps)):
        with pytest.raises(bw.RulesError, match="loop"):
            bw.Board(jumps, size=12)
    else:
        assert bw.Board(jumps, size=12).jumps == jumps
