from collections import Counter
from fractions import Fraction

import pytest

import boardwidgets as bw
from boardwidgets.engine.cup import Cup


def test_chances_are_exact():
    assert bw.Die(6, weights=[1, 1, 1, 1, 1, 3]).chances[6] == Fraction(3, 8)
    assert [chance * 36 for chance in bw.Dice(2).chances.values()] == [
        1,
        2,
        3,
        4,
        5,
        6,
        5,
        4,
        3,
        2,
        1,
    ]
    assert [chance * 64 for chance in bw.Cowries(6).chances.values()] == [1, 6, 15, 20, 15, 6, 1]
    assert bw.Cowries(1, mouth_up=0.45).chances[1] == Fraction(9, 20)
    assert bw.Cowries(1, mouth_up=1 / 3).chances[1] == Fraction(1, 3)


def test_a_face_of_no_weight_is_no_score():
    assert bw.Die(6, weights=[1, 1, 0, 0, 1, 1]).scores == (1, 2, 5, 6)


@pytest.mark.parametrize(
    "die", [bw.Die(6), bw.Die(4, weights=[1, 0, 2, 5]), bw.Dice(2), bw.Cowries(6, mouth_up=0.4)]
)
def test_seeded_throws_follow_the_chances(die):
    throws = [Cup(die, seed=1).throw(0, n) for n in range(6000)]
    assert all(map(die.can_give, throws))
    counts = Counter(throw.score for throw in throws)
    for score, chance in die.chances.items():
        assert abs(counts[score] - 6000 * chance) < 4 * (6000 * chance * (1 - chance)) ** 0.5


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: bw.Die(0), "1 to 1,000, not 0"),
        (lambda: bw.Die(6, weights=[1, 2]), "must number 6, not 2"),
        (lambda: bw.Die(2, weights=[0, 0]), "all 0"),
        (lambda: bw.Die(2, weights=[1, -1]), "not -1"),
        (lambda: bw.Die(2, weights=[1, float("inf")]), "not inf"),
        (lambda: bw.Dice(21), "1 to 20, not 21"),
        (lambda: bw.Cowries(6, mouth_up=45), "0 to 1, not 45"),
    ],
)
def test_a_bad_die_is_refused(make, cause):
    with pytest.raises(bw.RulesError, match=cause):
        make()
