from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardwidgets.activities.counting.model import check_questions as check
from boardwidgets.activities.counting.model import task_script, tasks
from boardwidgets.activities.counting.model.tasks import ACTIVITIES, Showing
from boardwidgets.activities.counting.pictures.tasks import TaskPicture
from boardwidgets.drawing.shapes import Area, span


@pytest.mark.parametrize("kind", ACTIVITIES)
@given(top=st.integers(5, 100), seed=st.integers(0, 999), upright=st.booleans())
def test_a_task_is_in_range_has_its_answer_and_can_be_told_and_drawn(kind, top, seed, upright):
    top, luck = min(max(top, ACTIVITIES[kind].least_top), ACTIVITIES[kind].most_top), Random(seed)
    task = tasks.make(kind, tasks.next_number(kind, top, {top, 1}, [], luck), top, luck)
    right = [option for option in task.options if task.is_right(option)]
    assert task.answer in right
    assert len(set(task.options)) == len(task.options) >= 2
    areas = TaskPicture(task, Showing(), upright).targets.values()
    if kind != "line":
        assert right == [task.answer]
        assert all(0 <= option <= top for option in task.options)
        assert not any(a.holds(b.centre) for a, b in combinations(areas, 2))
    wrong = luck.choice([option for option in task.options if option not in right])
    stages = [Showing(), Showing([wrong]), Showing([wrong] * 2), Showing(solved=True)]
    pictures = [TaskPicture(task, showing, upright).backdrop() for showing in stages]
    assert len(set(map(repr, pictures))) == 4
    for picture in pictures:
        left, right = span(picture.shapes)
        assert 0 <= left < right <= picture.width
        whole = Area(0, 0, picture.width, picture.height)
        assert all(whole.holds(a.centre) for a in areas)
    said = [task_script.question(task), *(task_script.help_with(task, [wrong] * n) for n in (1, 2))]
    assert not any(letter.isdigit() for letter in "".join(said))


def test_the_cards_include_the_usual_mix_ups():
    assert {13, 30, 31} <= set(tasks.make("find", 13, 100, Random(1)).options)


def test_the_right_card_has_no_favourite_place():
    made = [tasks.make("dots", 12, 20, Random(seed)) for seed in range(300)]
    places = [task.options.index(12) for task in made]
    assert max(map(places.count, range(5))) < 100


@given(st.integers(0, 999))
def test_a_missed_numeral_comes_back_twice_but_never_twice_running(seed):
    asked, luck = [], Random(seed)
    for _ in range(8):
        asked.append(tasks.next_number("find", 100, {61, 500}, asked, luck))
    assert (asked[0], asked[3], asked.count(61)) == (61, 61, 2)


def test_line_error_is_the_distance_over_the_length():
    assert tasks.make("line", 4, 20, Random()).line_error(45) == 0.25


@pytest.mark.parametrize("top", check.RANGES)
def test_the_check_has_the_questions_that_its_page_lists(top):
    kinds = [task.kind for task in check.questions(top)]
    assert kinds == ["find"] * 10 + ["ahead"] * 2 + ["land"] * 3 + ["line"] * 3
