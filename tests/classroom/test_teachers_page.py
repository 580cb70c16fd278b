"""Choosing a lesson, its small screens, and the mark book's pages."""

import pytest

from boardwidgets.content.notebooks import WITH_OTHERS
from boardwidgets.mark_book.scores import Score
from tests.books import answer, begin_class

pytestmark = pytest.mark.anyio


async def test_the_page_opens_on_the_cards_and_any_lesson_can_be_chosen(school):
    (school.folder / "my own.ipynb").write_bytes((school.folder / "play/ludo.ipynb").read_bytes())
    teacher = await school.teacher()
    await school.pupil("Asha")
    await teacher.sees("Here: 1")
    assert "Race to tenAges 4 to 6 20 minutes" in teacher.words
    assert "teachers/" not in teacher.html
    await teacher.press("Snakes and Ladders")
    assert school.room.state.lesson == "play/snakes-and-ladders.ipynb"
    assert "Race to ten" not in teacher.words
    await teacher.press("Snakes and Ladders")  # which now opens the cards
    await teacher.press("Ludo", nth=1)
    assert school.room.state.lesson == "my own.ipynb"


async def test_small_screens_lead_the_class_or_are_switched_off(school):
    school.teach("## Two", "## Three")
    teacher = await school.teacher()
    plan = school.room.plan("ours.ipynb")
    await teacher.press("3. Three")
    assert (plan.screen, plan.left_out) == (2, set())
    await teacher.press("Leave screens out")
    await teacher.press("2. Two")
    await teacher.press("Done")
    assert (plan.screen, plan.left_out) == (2, {1})
    assert teacher.called("2. Three")
    await teacher.press("Two")
    assert (plan.screen, plan.left_out) == (2, set())


async def test_a_row_of_the_mark_book_opens_that_child_and_nobody_else(school):
    book = school.room.book
    first, mia, other_mia = begin_class(book, "Mia", "Mia (2)")
    class_id = book.register.class_of(mia)
    second = book.sittings.begin(class_id, "ours.ipynb")
    for pupil, sitting, given in [(mia, first, "5"), (mia, second, "4"), (other_mia, first, "77")]:
        answer(book, pupil, sitting, given)
    teacher = await school.teacher()
    await teacher.press("Mark book")
    await teacher.type("Class", "5B")
    assert "Mia1 of 10 of 150% Mia (2)0 of 10%" in teacher.words.replace(" 0%", "0%")
    await teacher.press("Mia")
    assert "2 + 2 4 Right first time" in teacher.words
    await teacher.do("look_at_pupil", mia, first)
    assert "2 + 2 5 Not right yet" in teacher.words
    assert "Mia (2)" not in teacher.words
    book.register.erase_pupil(mia)
    await teacher.do("look_at_pupil", mia)
    assert teacher.called("Mia (2)")


@pytest.mark.parametrize(
    ("right", "tried", "band"), [(4, 5, "most"), (3, 4, "half"), (1, 2, "half"), (1, 3, "few")]
)
def test_a_score_has_a_band(right, tried, band):
    assert Score(right, tried - right).band == band


async def test_the_card_for_playing_with_others_leads_to_the_rooms_tables(school):
    asha = await school.pupil("Asha")
    assert WITH_OTHERS in asha.html
    await asha.do("open", WITH_OTHERS)
    await asha.until(lambda: 'data-screen="games"' in asha.html)
    assert school.room.state.choices == {}
