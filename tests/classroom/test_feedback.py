"""The teacher answers pupils' work: comments, marks for explanations, and overruling."""

import pytest

from boardwidgets.mark_book.schema import LONGEST_COMMENT
from boardwidgets.room.lessons import lesson_named, lessons_in

pytestmark = pytest.mark.anyio
QUESTION = 'bw.question("What is 6 and 1?", 7)'
EXPLAIN = 'bw.explain("Why seven?", key="seven")'
COMMENT = "Count <b>both</b> dice & try again"


async def answer(pupil, typed):
    await pupil.type("Your answer", typed)
    await pupil.press("Check")


async def press(page, label):
    await page.until(lambda: page.called(label))
    await page.press(label)


async def send(teacher, box, text):
    await teacher.until(lambda: teacher.called(box))
    await teacher.type(box, text)
    await teacher.press("Send")


async def loses(page, words):
    await page.until(lambda: words not in page.words)


def sitting_of(school):
    return school.room.sitting(school.room.state.lesson)


def right_first_time(school):
    scores = school.room.book.scores.by_pupil(sitting_of(school), school.room.state.lesson, [])
    return {school.room.book.register.pupil(id_).name for id_, each in scores.items() if each.right}


def two_dice(school):
    school.room.choose_lesson(lesson_named("two-dice-and-six-cowries", lessons_in(school.folder)))


async def test_a_comment_waits_on_its_screen_for_one_pupil_until_it_is_withdrawn(school):
    school.teach(QUESTION, "## Two", EXPLAIN)
    teacher = await school.teacher()
    asha, ben = await school.pupils("Asha", "Ben")
    await asha.go(1)
    await press(teacher, "Asha")
    await teacher.do("watch_screen", 0)
    await teacher.settle()
    for _twice in range(2):
        await send(teacher, "Comment on this screen", COMMENT)
    await teacher.sees("They have that comment already.")
    await teacher.sees("Not seen yet")
    await asha.sees("Your teacher has left you a comment on \u201cOurs\u201d.")
    assert COMMENT not in asha.words
    await asha.press("Go there")
    await asha.sees(COMMENT)
    assert COMMENT in asha.select("#bw-comment-words[role=status]")[0].text
    (comment,) = school.room.book.comments.of_pupil(school.id_of("Asha"), sitting_of(school))

    await ben.settle()
    assert "comment" not in ben.words
    await asha.press("OK")
    await loses(teacher, "Not seen yet")
    await press(asha, "Your teacher's comment")
    await asha.sees(COMMENT)
    await teacher.press(f"Withdraw: {comment.text}")
    await loses(asha, "Your teacher")


async def test_a_comment_is_there_when_its_sitting_is_carried_on_and_not_in_a_fresh_one(school):
    school.teach(QUESTION)
    teacher = await school.teacher()
    await answer(await school.pupil("Asha"), "5")
    await press(teacher, "Asha")
    await send(teacher, "Comment on this screen", COMMENT)
    first = sitting_of(school)
    school.room.end()
    asha = await school.pupil("Asha")
    await asha.sees("What is 6 and 1?")
    assert COMMENT not in asha.words
    school.room.open_sittings.carry_on("ours.ipynb", first)
    await asha.sees(COMMENT)


async def test_a_pupil_who_is_being_paced_can_read_a_comment_from_another_screen(school):
    school.teach(QUESTION, "## Two", EXPLAIN)
    teacher = await school.teacher()
    asha = await school.pupil("Asha")
    await press(teacher, "Asha")
    await send(teacher, "Comment on this screen", COMMENT)
    await teacher.do("pace", True)
    await teacher.do("go", 1)
    await press(asha, "Show it")
    await asha.sees(COMMENT)


async def test_an_empty_or_overlong_comment_is_refused(school):
    school.teach(QUESTION)
    teacher = await school.teacher()
    await school.pupil("Asha")
    await press(teacher, "Asha")
    await send(teacher, "Comment on this screen", " ")
    await teacher.sees("A comment cannot be empty.")
    await send(teacher, "Comment on this screen", "a" * (LONGEST_COMMENT + 1))
    await teacher.sees("That is over 500 letters.")
    assert school.room.book.database.rows("SELECT * FROM comments") == []


async def test_only_the_teachers_page_has_these_actions(school):
    school.teach(QUESTION)
    asha, ben = await school.pupils("Asha", "Ben")
    projector = await school.teacher("projector")
    await answer(asha, "5")
    book, sitting, pupil = school.room.book, sitting_of(school), school.id_of("Asha")
    ((attempt,),) = book.attempts_of(pupil, sitting).values()
    book.comments.send(pupil, sitting, "", 0, COMMENT)
    (comment,) = book.comments.of_pupil(pupil, sitting)
    for page in (ben, projector):
        for panel in [id_ for id_, state in page.widgets.items() if "html" in state]:
            for action in (
                ["overrule", pupil, attempt.id, True],
                ["accept_from_everybody", pupil, attempt.id],
                ["grade", pupil, attempt.id, "got_it"],
                ["send_comment", "box", sitting, "", 0, pupil, "From Ben"],
                ["withdraw_comments", pupil, comment.id],
                ["open_comment", comment.id],
                ["close_comment", comment.id],
            ):
                await page.tell(panel, {"do": action})
        await page.settle()
        assert COMMENT not in page.words
    assert book.comments.of_pupil(pupil, sitting) == [comment]
    assert book.database.rows("SELECT id FROM rulings UNION SELECT id FROM grades") == []


async def test_a_mark_for_an_explanation_is_seen_and_does_not_pass_to_other_words(school):
    school.teach(EXPLAIN)
    teacher = await school.teacher()
    asha = await school.pupil("Asha")
    await asha.type("Your words", "It is lucky")
    await asha.press("Tell my teacher")
    await press(teacher, "Nearly")
    await asha.sees("Your teacher says: nearly.")
    await teacher.until(lambda: teacher.select(".bw-grades [aria-pressed=true]"))
    (read,) = next(iter(school.room.book.attempts(sitting_of(school)).values()))
    await asha.type("Your words", "It has six ways")
    await asha.press("Tell my teacher")
    await teacher.sees("It has six ways")
    assert not teacher.select(".bw-grades [aria-pressed=true]")
    await teacher.do("grade", school.id_of("Asha"), read.id, "not_yet")  # a tap that came late
    await school.finish_jobs()
    await asha.sees("Your teacher can read it.")
    await teacher.press("Got it")
    await asha.sees("you have got it!")
    await teacher.until(lambda: teacher.select(".bw-grades [aria-pressed=true]"))
    await teacher.press("Got it")
    await asha.sees("Your teacher can read it.")


async def test_overruling_one_pupil_changes_their_screen_and_the_marks_and_can_be_undone(school):
    school.teach(QUESTION)
    teacher = await school.teacher()
    asha, ben = await school.pupils("Asha", "Ben")
    for pupil in (asha, ben):
        await answer(pupil, "61")
    await press(teacher, "Asha")
    await press(teacher, "Mark right: 61")
    await asha.sees("Right. Your teacher has accepted your answer.")
    assert "Not yet" in ben.words
    assert right_first_time(school) == {"Asha"}
    await answer(asha, "8")
    await asha.sees("Your teacher has accepted your earlier answer: 61")
    await press(teacher, "Undo: 61")
    await asha.sees("Not yet.")
    assert right_first_time(school) == set()
    await answer(asha, "7")
    await press(teacher, "Mark wrong: 7")
    await asha.sees("Your teacher would like you to look at this again.")
    assert not asha.showing("bw-finished")


async def test_an_answer_is_accepted_from_everybody_even_later_until_that_is_undone(school):
    school.teach('bw.question("Which is simplest?", "1/2", options=["1/2", "2/4"])')
    teacher = await school.teacher()
    asha, ben, cy, dev = await school.pupils("Asha", "Ben", "Cy", "Dev")
    await asha.press("2/4")
    await ben.press("1/2")
    await press(teacher, "1 pupil answered 2/4")
    await press(teacher, "Accept from everybody: 2/4")
    await asha.sees("Your teacher has accepted your answer.")
    await cy.press("2/4")
    assert "Your teacher has accepted your answer." in cy.words
    assert right_first_time(school) == {"Asha", "Ben", "Cy"}
    await press(teacher, "Undo accepting 2/4")
    await cy.sees("Not yet.")
    await dev.press("1/2")
    assert right_first_time(school) == {"Ben", "Dev"}


async def test_a_diagrams_step_that_the_teacher_accepts_lets_the_pupil_go_on(school):
    two_dice(school)
    teacher = await school.teacher()
    asha = await school.pupil("Asha")
    await asha.go(6)
    for box in asha.select(".bw-box input"):
        await asha.type(box["aria-label"], "0.4")
    await asha.press("Check")
    await asha.sees("Not yet.")
    await press(teacher, "Asha")
    await press(teacher, "Mark right: Branch Up: 0.4")
    assert "Accept from everybody" not in teacher.words  # others' work may have other faults
    await asha.sees("Your teacher has accepted this step.")
    assert not asha.select(".bw-no")
    await asha.press("Check")
    await asha.sees("Step 1 is right!")
    await press(teacher, "Undo: Branch Up: 0.4")
    assert right_first_time(school) == set()


async def test_wrong_answers_are_grouped_by_mistake_to_project_and_to_comment_on(school):
    two_dice(school)
    teacher = await school.teacher()
    projector = await school.teacher("projector")
    pupils = await school.pupils("Asha", "Ben", "Cy", "Dev")
    for pupil, typed in zip(pupils, ["1/11", "0.09", "1/12", "1/5"], strict=True):
        await pupil.go(3)
        await pupil.press("Question 2")
        await answer(pupil, typed)
    mistake = "3 pupils counted totals, not outcomes"
    await press(teacher, f"Project: {mistake}")
    await projector.sees(mistake)
    assert "Asha" not in projector.select("#bw-showcase")[0].text
    await teacher.sees("1 pupil answered 1/5")
    await teacher.press(mistake)
    await send(teacher, "Comment to all 3", COMMENT)
    for pupil in pupils[:3]:
        await pupil.sees(COMMENT)
    await pupils[0].press("OK")
    await teacher.sees("Seen by 1 of 3")
    assert COMMENT not in pupils[3].words
    await teacher.press(f"Withdraw: {COMMENT}")
    await loses(pupils[1], COMMENT)


async def test_the_rarest_wrong_answers_are_one_tap_away(school):
    school.teach(QUESTION)
    teacher = await school.teacher()
    for typed, pupil in enumerate(await school.pupils(*"ABCDEF"), 11):
        await answer(pupil, str(typed))
    await teacher.sees("0 of 6")
    assert "1 pupil answered 16" not in teacher.words
    await teacher.press("1 other answer")
    await teacher.sees("1 pupil answered 16")


async def test_a_mark_can_be_overruled_from_the_mark_book_after_the_lesson(school):
    school.teach(QUESTION)
    await answer(await school.pupil("Asha"), "61")
    school.room.end()
    teacher = await school.teacher()
    await teacher.press("Mark book")
    await teacher.press("Asha")
    await teacher.press("Mark right: 61")
    await teacher.sees("Right first time: 1.")
    await teacher.press("Undo: 61")
    await teacher.sees("Right first time: 0.")
