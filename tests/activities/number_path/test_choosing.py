"""What the path asks next, tried on simulated children and with no widget."""

from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardwidgets.activities.counting.model.check_questions import questions
from boardwidgets.activities.counting.model.record import CountingRecord
from boardwidgets.activities.counting.model.tasks import Task
from boardwidgets.activities.number_path.model.journey import LANDS, STOPS, Place
from boardwidgets.activities.number_path.model.knowledge import Knowledge
from boardwidgets.activities.number_path.model.questions import COMPARE, TEACH
from boardwidgets.activities.number_path.model.sitting import Sitting, hold_step, set_step
from boardwidgets.activities.number_path.model.steps import LAST_STEP, STEPS, numerals_before
from tests.simulated_children import Child, RandomTapper, attend, sit_on_path

DAY = "2026-09-07"


def note(record, day, numeral, tapped, kind="find"):
    record.note_answer(day, Task(kind, 10, numeral, ()), tapped)


def placed_on(step):
    set_step(record := CountingRecord(), step)
    return record


def test_the_steps_have_each_numeral_to_a_hundred_once():
    assert sorted(numerals_before(len(STEPS))) == list(range(1, 101))


@settings(max_examples=25)
@given(
    seed=st.integers(0, 9999),
    step=st.integers(0, LAST_STEP),
    knows_to=st.sampled_from([0, 3, 10, 20, 100]),
    is_heard=st.booleans(),
)
def test_a_new_numeral_is_taught_before_it_is_asked(seed, step, knows_to, is_heard):
    def sit(child, record, today):
        return sit_on_path(child, record, today, is_heard)

    met = set(numerals_before(step))
    for _, record, done in attend(Child(seed, knows_to), 4, sit, placed_on(step)):
        for task, is_right in done:
            if task.kind == TEACH:
                met.add(task.number)
            assert task.number in met
            assert is_right is None or (task.answer in task.options and len(set(task.options)) > 1)
            assert is_heard or task.kind != "find"
        assert CountingRecord.from_text(record.to_text()) == record


@pytest.mark.parametrize("knows_to", [0, 3, 10, 20])
def test_about_three_first_tries_in_four_are_right_whatever_the_start(knows_to):
    _, *later = (done for _, _, done in attend(Child(1, knows_to), 15))
    rights = [is_right for done in later for _, is_right in done if is_right is not None]
    assert 0.7 <= fmean(rights) <= 0.85


@pytest.mark.parametrize("seed", range(5))
def test_the_level_is_found_and_a_random_tapper_is_flagged(seed):
    *_, (_, record, _) = attend(Child(seed, 20), 2)
    assert 20 in numerals_before(record.path.step)
    week = [task for _, _, done in attend(Child(seed, 3), 5) for task, _ in done]
    assert max(task.number for task in week) <= 10
    *_, (today, record, _) = attend(RandomTapper(seed), 10)
    knowledge = Knowledge(record, today)
    assert (record.path.step, knowledge.is_guessing, knowledge.known) == (0, True, set())


@pytest.mark.parametrize(("top", "step"), [(10, 3), (20, 5), (100, 7)])
def test_a_check_that_was_all_right_skips_the_steps_that_it_covers(top, step):
    record = CountingRecord()
    record.note_check(DAY, questions(top), [task.answer for task in questions(top)])
    Sitting(record, DAY, is_heard=True).begin(1)
    assert record.path.step == step


def test_a_taught_numeral_is_known_once_it_has_lasted_and_until_it_may_have_faded():
    def known_on(*days):
        return [7 in Knowledge(record, f"2026-09-{day}").known for day in days]

    record = placed_on(2)
    record.path.taught = [7]
    for day in (10, 10, 11, 11):
        note(record, f"2026-09-{day}", 7, 7)
    assert (Knowledge(record, "2026-09-11").has_learned(7), known_on(11)) == (True, [False])
    note(record, "2026-09-17", 7, 7)
    assert known_on(17, 24, 25) == [True, True, False]
    note(record, "2026-09-18", 7, 1)
    assert known_on(18) == [False]


def up_to_the_race(record, child):
    sitting = Sitting(record, DAY, is_heard=True)
    sitting.begin(1)
    while task := sitting.state.due:
        if task.kind not in (TEACH, COMPARE):
            sitting.answer(child.tap(task))
        sitting.go_on()
    return sitting


def test_a_step_that_is_set_during_the_first_race_stands():
    sitting = up_to_the_race(record := CountingRecord(), Child(1, 10))
    set_step(record, 0)
    sitting.finish()
    assert (record.path.step, record.path.is_placed) == (0, True)


def test_a_race_left_from_yesterday_earns_its_move_and_leaves_todays_turn():
    up_to_the_race(record := placed_on(2), Child(1, 10))
    Sitting(record, "2026-09-08", is_heard=True).begin(2)
    assert (record.path.finished, record.path.sitting.stage) == (1, "warm-up")


def test_a_pair_that_was_confused_comes_back_side_by_side_once():
    record = placed_on(3)
    record.path.taught = [6, 9]
    note(record, DAY, 6, 9)
    note(record, DAY, 9, 6)
    child = Child(1, 20)
    child.slips = 0
    first, second = ([task for task, _ in done] for _, _, done in attend(child, 2, record=record))
    at = [task.kind for task in first].index(COMPARE)
    assert [task.options for task in first[at : at + 3]] == [(6, 9)] * 3
    assert {task.number for task in first[at + 1 : at + 3]} == {6, 9}
    assert COMPARE not in [task.kind for task in second]


@pytest.mark.parametrize("is_held", [False, True])
def test_a_child_who_is_held_stays_however_well_they_do(is_held):
    record = placed_on(0)
    hold_step(record, is_held)
    *_, (_, record, _) = attend(Child(1, 20), 8, record=record)
    assert (record.path.step == 0) == is_held


def test_a_check_that_is_removed_leaves_no_trace_in_what_is_known():
    with_check, without = CountingRecord(), CountingRecord()
    with_check.note_check(DAY, questions(10), [task.answer for task in questions(10)])
    for record in (with_check, without):
        for _ in range(250):
            note(record, DAY, 3, 3)
    with_check.remove_check(0)
    assert with_check.pupil.tries == without.pupil.tries


def test_the_path_lasts_a_school_year_and_keeps_every_sticker():
    assert len(LANDS) * len(STOPS) >= 195
    earlier = {}
    for finished in range(1, 220):
        place = Place(finished)
        lands = range(place.land_number + 1)
        now = {(n, at): it for n in lands for at, it in place.stickers_in(n, "fox").items()}
        assert len(now) == finished
        assert [now[key] for key in now.keys() - earlier.keys()] == [place.latest_sticker("fox")]
        assert earlier.items() <= now.items()
        earlier = now
