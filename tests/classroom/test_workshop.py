"""The workshop in a live class: what waits for the teacher, and what the teacher is told."""

import json

import pytest

import boardwidgets as bw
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


async def test_what_the_designer_kept_in_a_mark_book_opens(school):
    school.teach("## Design", "bw.designer()")
    asha, teacher = await school.pupil("Asha"), await school.teacher()
    await teacher.do("release", 1, True)
    await asha.go(1)
    await asha.press("Board")
    await asha.go(0)
    room = school.room
    place = school.id_of("Asha"), room.sitting(room.state.lesson)
    (name,) = room.book.work(*place, ["work/"])
    classic = bw.Board.named("classic")
    codes = [classic.code, bw.Board(classic.jumps | {29: 27}).code]
    work = {"seed": 1, "predictions": {"mean": 40}, "revealed": ["mean"], "board_codes": codes}
    old = {"format": "boardwidgets-work", "version": 2, "kind": "designer", "work": work}
    room.book.put_work(*place, name, json.dumps(old))
    await asha.go(1)
    await asha.sees("Average: 38.05 turns, was 39.23.")


async def test_make_a_game_needs_no_teacher(school):
    school.room.choose_lesson("play/make-a-game.ipynb")
    asha = await school.pupil("Asha")
    await asha.press("Is it fair?")
    await asha.predict("60")
    await asha.tap("Show the exact answer")
    await asha.sees("Exact chances: 53.02% and 46.98%.")
