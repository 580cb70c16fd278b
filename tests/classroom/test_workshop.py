"""The workshop in a live class: what waits for the teacher, and what the teacher is told."""

import pytest

from tests.classroom.test_question_games import first_answers

pytestmark = pytest.mark.anyio
FAIR = "bw.SnakesAndLadders(bw.Board(size=6), die=[bw.Spinner([3]), bw.Spinner([3, 6])])"


async def test_a_challenge_waits_for_the_teacher_and_is_then_in_the_mark_book(school):
    school.teach("## Fair", f"bw.designer({FAIR}, challenge='fair')")
    asha, teacher = await school.pupil("Asha"), await school.teacher()
    await asha.go(1)
    await asha.press("Is it fair?")
    await asha.predict("60")
    await asha.do_in("bw-step-test", "toggle_answer")
    assert "Exact chances" not in asha.everything
    await teacher.do("release", 1, True)
    await asha.do_in("bw-step-test", "toggle_answer")
    await asha.sees("Challenge met!")
    assert first_answers(school) == {
        ("Asha", "Out of 100 games, how many will Player 1 win?"): ("60", False),
        ("Asha", "Make going first worth nothing"): ("Met: 50.00% and 50.00%", False),
    }
    await teacher.sees("Met: 50.00% and 50.00%")


async def test_make_a_game_needs_no_teacher(school):
    school.room.choose_lesson("play/make-a-game.ipynb")
    asha = await school.pupil("Asha")
    await asha.press("Is it fair?")
    await asha.predict("60")
    await asha.tap("Show the exact answer")
    await asha.sees("Exact chances: 53.02% and 46.98%.")
