import numpy as np
import pytest

import boardwidgets as bw
from boardwidgets.analysis import throws

RUN = np.array([1, 6, 6, 2, 3, 4, 5, 1, 2, 6, 6, 6, 3, 6])


def test_waits_streaks_and_throws_after_five_misses_as_counted_by_hand():
    assert throws.waits(RUN, 6).tolist() == [2, 1, 7, 1, 1, 2]
    assert throws.streaks(RUN, 6).tolist() == [2, 3]
    assert throws.after_misses(RUN, 6).tolist() == [2, 6]


@pytest.mark.parametrize("length", range(7))
def test_a_run_too_short_to_hold_anything(length):
    short = np.ones(length, dtype=np.int64)
    assert len(throws.after_misses(short, 6)) == max(0, length - 5)
    assert throws.sample_of(throws.waits(short, 6)) is None


def test_a_run_is_the_same_however_it_is_split_and_agrees_with_the_exact_answers():
    whole, parts = throws.Throws(bw.Dice(2), 1), throws.Throws(bw.Dice(2), 1)
    whole.throw(60_000)
    for count in (1, 9, 59_990):
        parts.throw(count)
    assert whole.scores.tolist() == parts.scores.tolist()
    for counted, chance in ((throws.waits, 1 / 6), (throws.streaks, 5 / 6)):
        sample = throws.sample_of(counted(whole.scores, 7))
        assert abs(sample.mean - throws.exact_wait(chance).mean) < 2 * sample.margin
