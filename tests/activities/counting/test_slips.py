from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets.activities.counting.model import numerals, script, slips, tasks
from boardwidgets.activities.counting.model.confusions import look_alikes
from boardwidgets.activities.counting.model.game import Choices, CountingGame
from boardwidgets.activities.counting.model.slips import Slip
from boardwidgets.activities.counting.model.stages import rules_for


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (0, "zero"),
        (13, "thirteen"),
        (40, "forty"),
        (61, "sixty-one"),
        (100, "one hundred"),
        (215, "two hundred and fifteen"),
        (1000, "one thousand"),
    ],
)
def test_names(number, words):
    assert numerals.name(number) == words


def test_every_square_has_a_name_of_its_own():
    assert len({numerals.name(number) for number in range(1001)}) == 1001


@given(st.integers(1, 100))
def test_looking_alike_goes_both_ways(number):
    assert all(number in look_alikes(other) for other in look_alikes(number))
    assert number not in look_alikes(number)


@pytest.mark.parametrize(
    ("at", "ahead", "tapped", "slip"),
    [
        (5, [6, 7], 5, Slip.COUNTED_START),
        (0, [1], 0, Slip.COUNTED_START),
        (5, [6, 7], 7, Slip.SKIPPED),
        (5, [6], 7, Slip.SKIPPED),
        (5, [6, 7, 8, 9], 9, Slip.SKIPPED),  # the landing square, though it is also an upturned 6
        (5, [6, 7], 4, Slip.WRONG_WAY),
        (30, [31, 32], 40, Slip.WRONG_WAY),
        (100, [99, 98], 98, Slip.SKIPPED),
        (99, [98], 100, Slip.WRONG_WAY),  # on the way back from a bounce
        (15, [16], 61, Slip.SWAPPED),
        (20, [21], 12, Slip.SWAPPED),
        (12, [13], 30, Slip.TEEN),
        (29, [30], 13, Slip.TEEN),
        (5, [6, 7], 9, Slip.UPTURNED),
        (8, [9], 6, Slip.UPTURNED),
        (25, [26], 29, Slip.UPTURNED),
        (5, [6], 47, Slip.OTHER),
        (0, [1, 2], 10, Slip.OTHER),  # the goal, and not the wrong end of a new row
        (100, [99], 92, Slip.OTHER),
        (99, [100, 99, 98], 98, Slip.WRONG_WAY),
    ],
)
def test_a_wrong_hop_is_named(at, ahead, tapped, slip):
    assert slips.in_hop(at, ahead, tapped, 10) is slip


@pytest.mark.parametrize(
    ("start", "throw", "tapped", "slip"),
    [
        (23, 4, 26, Slip.SHORT),
        (23, 4, 24, Slip.SHORT),
        (23, 4, 23, Slip.SHORT),
        (23, 4, 28, Slip.TOO_FAR),
        (23, 4, 19, Slip.WRONG_WAY),
        (28, 4, 39, Slip.WRONG_WAY),
        (23, 4, 72, Slip.SWAPPED),
        (9, 4, 30, Slip.TEEN),
        (4, 2, 9, Slip.TOO_FAR),  # an upturned 6, or a count that ran on
        (6, 3, 6, Slip.SHORT),
        (8, 1, 6, Slip.UPTURNED),
        (23, 4, 50, Slip.OTHER),
    ],
)
def test_a_wrong_landing_is_named(start, throw, tapped, slip):
    assert slips.in_landing(start, range(start + 1, start + throw + 1), tapped, 10) is slip


@pytest.mark.parametrize(
    ("taps", "slip"),
    [
        ([6, 7, 8], Slip.TOO_FAR),
        ([6, 7, 8, 9, 10], Slip.TOO_FAR),
        ([5, 6, 7, 8], Slip.TOO_FAR),
        ([8], Slip.TOO_FAR),
        ([7, 8], Slip.TOO_FAR),
        ([6, 8], Slip.SKIPPED),
        ([5, 6, 8], Slip.SKIPPED),
        ([5, 6], Slip.COUNTED_START),
        ([6], Slip.SHORT),
        ([5], Slip.SHORT),
        ([6, 7, 6], Slip.SHORT),
        ([4, 3], Slip.WRONG_WAY),
    ],
)
def test_two_hops_from_five_are_named_by_all_of_their_taps(taps, slip):
    assert slips.in_count(5, [6, 7], taps) is slip


@pytest.mark.parametrize("hops", [2, 3, 4])
def test_whatever_is_tapped_in_a_count_its_name_is_true_of_the_taps(hops):
    start = 3
    path = range(start + 1, start + hops + 1)
    for length in range(1, 6):
        for taps in product(range(1, 11), repeat=length):
            end = taps[-1]
            if end == path[-1]:
                continue
            untouched = set(range(start + 1, end)) - set(taps)
            is_true = {
                Slip.COUNTED_START: taps[0] == start and len(taps) == hops,
                Slip.SKIPPED: untouched and len(set(taps) - {start}) == hops,
                Slip.SHORT: start <= end < path[-1],
                Slip.TOO_FAR: end > path[-1],
                Slip.WRONG_WAY: end < start,
                Slip.OTHER: True,
            }
            assert is_true[slips.in_count(start, path, taps)], taps


@pytest.mark.parametrize(
    ("kind", "number", "tapped", "slip"),
    [
        ("find", 6, 9, Slip.UPTURNED),
        ("match", 16, 61, Slip.SWAPPED),
        ("hidden", 30, 13, Slip.TEEN),
        ("tens", 16, 61, Slip.SWAPPED),
        ("dots", 6, 9, None),  # may be a miscount
        ("match", 19, 16, None),
        ("hidden", 6, 9, None),  # may be the number that follows the row
        ("tens", 32, 23, None),  # may be one more than 22
    ],
)
def test_numerals_are_called_mixed_up_only_if_nothing_else_fits(kind, number, tapped, slip):
    assert tasks.make(kind, number, 100, Random(0)).slip(tapped) is slip


@pytest.mark.parametrize("pair", [(6, 9), (17, 71), (13, 30)])
def test_the_wrong_one_of_two_cards_is_no_sign_of_a_mix_up(pair):
    assert tasks.Task("ahead", 100, pair[0], pair).slip(min(pair)) is None


@given(
    st.sampled_from(["exact", "bounce", "reach"]),
    st.integers(0, 99),
    st.integers(1, 6),
    st.lists(st.integers(0, 100), max_size=4),
    st.booleans(),
)
def test_any_tap_gets_words_and_the_count_ends_where_the_match_does(
    finish, start, throw, taps, straight
):
    game = CountingGame.new(bw.SnakesAndLadders(finish=finish), Choices("alone"), squares=[start])
    turn = game.roll(throw)
    for tapped in taps:
        if slip := turn.slip(tapped, straight, 10):
            turn.miss(tapped)
            assert "{" not in script.help_with(slip, turn, straight)
    while not turn.finished:
        turn.advance()
        if not turn.ahead:
            left, right = turn.sum().replace("\N{MINUS SIGN}", "-").split(" = ")
            assert (
                sum(map(int, left.replace("+ ", "+").replace("- ", "-").split()))
                == int(right)
                == turn.at
            )
    assert turn.positions() == game.match.positions


@pytest.mark.parametrize(
    ("board", "size", "top_throw", "finish"),
    [
        ("ten", 10, 2, "reach"),
        (" Twenty", 20, 3, "reach"),
        ("hundred", 100, 6, "exact"),
        (bw.Board.named("gentle-30"), 30, 6, "reach"),
    ],
)
def test_a_board_gets_rules_that_suit_its_size(board, size, top_throw, finish):
    rules = rules_for(board)
    assert (rules.home, rules.die, rules.finish) == (size, bw.Die(top_throw), finish)
