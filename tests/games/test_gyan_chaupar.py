import pytest
from pytest import approx

import boardwidgets as bw
from tests.helpers import match_at, roll

RULES, LOSING = bw.GyanChaupar(), bw.GyanChaupar(overshoot="lost")


def after(square, score, rules=RULES):
    return roll(match_at(rules, square, 1), score)


def test_the_board_is_nine_by_eight_with_ten_of_each_and_every_square_named():
    board = RULES.board
    rises = sorted(end > start for start, end in board.jumps.items())
    assert (board.size, board.columns, rises, len(board.labels)) == (
        72,
        9,
        [False] * 10 + [True] * 10,
        72,
    )
    assert board.labels[12] == "īrṣyā: envy"
    assert bw.Match(RULES).positions == ((1,), (1,))


def test_the_mouths_up_are_the_move_and_none_is_no_move():
    assert (RULES.die, after(1, 7).positions[0]) == (bw.Cowries(7), (8,))
    assert (after(5, 0).positions[0], after(5, 0).turn) == ((5,), 1)


def test_landing_on_68_wins_directly_or_by_the_ladder():
    assert after(64, 4).winners == after(51, 3).winners == (0,)


def test_passing_68_does_not_win_and_the_ladder_from_17_is_told_in_words():
    assert (after(66, 4).positions[0], after(66, 4).over) == ((70,), False)
    assert "(dayā: compassion). From compassion up to Brahma's world!" in after(14, 3).message


@pytest.mark.parametrize(("score", "stopping", "losing"), [(2, 51, 51), (5, 51, 70), (1, 71, 71)])
def test_both_rules_for_reaching_or_passing_72(score, stopping, losing):
    assert (after(70, score).positions[0], after(70, score, LOSING).positions[0]) == (
        (stopping,),
        (losing,),
    )


@pytest.mark.parametrize(
    ("die", "stopping", "losing"),
    [
        (bw.Cowries(7), 29.8489, 46.0379),
        (bw.Cowries(7, mouth_up=0.45), 30.3732, 40.1743),
        (bw.Die(6), 33.7821, 41.4186),
    ],
)
def test_the_six_means_exactly_and_by_simulation(die, stopping, losing):
    for overshoot, mean in (("stop", stopping), ("lost", losing)):
        rules = bw.GyanChaupar(die=die, overshoot=overshoot)
        assert bw.analyse(rules).turns.mean == approx(mean, abs=5e-5)
        assert bw.simulate(rules, 50_000, seed=1).turns.mean == approx(mean, rel=0.02)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: bw.GyanChaupar(bw.Board()), "72 squares, not 100"),
        (lambda: bw.GyanChaupar(bw.Board(size=72)), "square 72.*could never reach 68"),
        (lambda: bw.GyanChaupar(bw.Board({72: 51, 51: 72}, size=72)), "loop"),
        (lambda: match_at(RULES, 0, 1), "from 1 to 72, not 0"),
    ],
)
def test_refusals_name_the_cause(make, cause):
    with pytest.raises(bw.RulesError, match=cause):
        make()
