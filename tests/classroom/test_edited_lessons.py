"""A lesson that is edited after it has been taught, or while it is being taught."""

import json
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardwidgets.activities.authoring.editing import OpenLesson
from boardwidgets.activities.authoring.library import copy_lesson
from boardwidgets.activities.dashboard.model.answers import ClassAnswers
from boardwidgets.activities.dashboard.model.homework_returns import Returns
from boardwidgets.mark_book.book import MarkBook
from boardwidgets.mark_book.hand_ins import HandIn
from boardwidgets.mark_book.homework import add_hand_in
from boardwidgets.mark_book.plans import LessonPlan
from boardwidgets.mark_book.screen_numbers import GONE, _fitted
from boardwidgets.room.room import Room
from boardwidgets.ui.classroom import Prompt, Reply
from tests.books import copy_of, merge
from tests.classroom.test_sittings import give

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("quick_disk")]
PATH = "sums.ipynb"
ASKS = {"a": "2 + 2?", "b": "1 + 3?", "c": "5 - 1?", "d": "8 / 2?"}
DUE = date.today() + timedelta(days=2)


def write(folder, screens, **reworded):
    """Each letter is a screen, with one question whose answer is 4."""
    cells = [("title", "markdown", "# Sums"), ("import", "code", "import boardwidgets as bw")]
    for each in screens:
        cells.append((f"{each}-text", "markdown", f"## Screen {each}"))
        cells.append((each, "code", f'bw.quiz("sums/{each}")'))
    written = [{"id": id_, "cell_type": kind, "source": source} for id_, kind, source in cells]
    (folder / "sums").mkdir(exist_ok=True, parents=True)
    (folder / PATH).write_text(json.dumps({"cells": written}))
    asks = ASKS | reworded
    quizzes = (f'[[{each}]]\nid = 1\nask = "{asks[each]}"\nanswer = 4\n' for each in screens)
    (folder / "sums/questions.toml").write_text("".join(quizzes))


async def teach(school, screens, **reworded):
    write(school.folder, screens, **reworded)
    school.room.choose_lesson(PATH)
    await school.finish_jobs()


def titles(room, numbers):
    screens = room.lesson(PATH).screens
    return "".join(sorted(screens[at].title[-1] if at < GONE else "-" for at in numbers))


def grid(room, sitting, path=PATH):
    answers = ClassAnswers(room.book, sitting, path, room.pupils())
    return [(each.words, len(answers.given(each))) for each in answers.columns]


async def test_a_pupil_keeps_their_place_and_work_through_every_kind_of_edit(school):
    room = school.room
    await teach(school, "abc")
    asha = await school.pupil("Asha")
    await asha.go(2)
    await give(asha, "5")
    await teach(school, "dcab", b="One and three?")
    await asha.sees("One and three?")
    assert room.whereabouts(school.id_of("Asha")).screen == 4
    await give(asha, "4")
    ((first, second),) = room.book.attempts(room.sitting(PATH)).values()
    assert [(first.given, first.words), (second.given, second.words)] == [
        ("5", "1 + 3?"),
        ("4", "One and three?"),
    ]
    assert [column.screen for column in room.book.columns(PATH)] == [1, 2, 3, 4]
    assert room.faults == {}


async def test_a_class_sees_no_edit_until_the_lesson_is_taught_again(school):
    await teach(school, "ab")
    asha = await school.pupil("Asha")
    write(school.folder, "b", b="Half writ")
    await asha.go(1)
    await asha.sees("2 + 2?")
    await asha.go(2)
    await asha.sees("1 + 3?")


async def test_a_pupil_on_a_removed_screen_goes_to_the_one_that_followed(school):
    await teach(school, "abc")
    asha = await school.pupil("Asha")
    await asha.go(1)
    await teach(school, "cb")
    await asha.sees("1 + 3?")


async def test_a_removed_question_keeps_its_marks_and_is_not_in_the_next_sitting(school):
    room = school.room
    await teach(school, "abc")
    asha = await school.pupil("Asha")
    await asha.go(1)
    await give(asha, "4")
    earlier = room.sitting(PATH)
    room.open_sittings.start_afresh(PATH, earlier)
    await teach(school, "cd")
    assert len(room.book.scores.questions_set(earlier, PATH, ())) == 3
    assert {("2 + 2?", 1), ("1 + 3?", 0)} < set(grid(room, earlier))
    assert grid(room, room.sitting(PATH)) == [("5 - 1?", 0), ("8 / 2?", 0)]
    assert len(room.book.scores.questions_set(room.sitting(PATH), PATH, ())) == 2


@pytest.fixture
def taught(tmp_path):
    """A room in which everything that is stored by a screen's number has been used."""
    write(tmp_path, "abc")
    (tmp_path / "start-here.ipynb").write_text('{"cells": []}')
    room = Room(tmp_path, MarkBook(tmp_path))
    room.choose_lesson(PATH)
    book = room.book
    pupil = book.register.add_pupil(room.state.class_id, "Asha").id
    room.state.plans[PATH] = LessonPlan(2, left_out={3}, released={1}, voting_again={1, 2})
    room.keep()
    book.reach(pupil, room.sitting(PATH), 2)
    room.open_sittings.keep_plans()
    book.comments.send(pupil, room.sitting(PATH), "", 1, "Well done")
    book.homework.add(room.state.class_id, PATH, [1, 3], DUE, True)
    yield room
    book.database.close()


def by_title(room):
    book = room.book
    (class_id,) = (each.id for each in book.register.classes() if book.register.pupils(each.id))
    (pupil,) = book.register.pupils(class_id)
    (sitting,) = book.sittings.with_work(class_id, PATH)
    plan = LessonPlan.from_text(book.sittings.plan(sitting.id))
    numbers = {
        "pace": [plan.screen],
        "left out": plan.left_out,
        "released": plan.released,
        "voting again": plan.voting_again,
        "pupil": [book.reached(pupil.id, sitting.id).screen],
        "comment": [each.screen for each in book.comments.of_pupil(pupil.id, sitting.id)],
        "homework": book.homework.of_class(class_id)[0].screens,
    }
    return {name: titles(room, each) for name, each in numbers.items()}


def test_all_that_is_stored_by_number_follows_its_screen(taught):
    before = by_title(taught)
    assert list(before.values()) == ["b", "c", "a", "ab", "b", "a", "ac"]
    write(taught.folder, "cdba")
    taught.choose_lesson(PATH)
    assert by_title(taught) == before
    assert taught.plan(PATH) == LessonPlan(3, left_out={1}, released={4}, voting_again={3, 4})


def test_an_edit_made_while_the_room_was_stopped_is_followed(taught):
    before = by_title(taught)
    write(taught.folder, "cba")
    again = Room(taught.folder, taught.book)
    assert by_title(again) == before
    assert again.plan(PATH).released == {3}


def test_a_screen_that_is_removed_and_put_back_has_all_that_it_had(taught):
    before = by_title(taught)
    write(taught.folder, "dbc")
    taught.choose_lesson(PATH)
    gone = {"released": "-", "voting again": "-b", "comment": "-", "homework": "-c"}
    assert by_title(taught) == before | gone
    (homework,) = taught.book.homework.of_class(taught.state.class_id)
    assert Returns(taught.book, homework, []).screens_in_words == "Screen 4"
    write(taught.folder, "bca")
    taught.choose_lesson(PATH)
    assert by_title(taught) == before


@pytest.mark.parametrize("has_read_it", [True, False])
def test_a_copy_from_before_an_edit_merges_onto_the_right_screens(taught, tmp_path, has_read_it):
    folder = tmp_path / "other"
    write(folder, "dcab")
    (folder / "start-here.ipynb").write_text('{"cells": []}')
    other = Room(folder, MarkBook(folder))
    if has_read_it:
        other.lesson(PATH)
    merge(other.book, copy_of(taught.book))
    other.lesson(PATH)
    assert by_title(other) == by_title(taught)
    other.book.database.close()


def test_an_exit_ticket_stays_the_last_screen(taught):
    taught.plan(PATH).released = {4}
    write(taught.folder, "abcd")
    taught.choose_lesson(PATH)
    assert taught.plan(PATH).released == {5}


@given(*[st.lists(st.sampled_from("abcdef"), unique=True)] * 2)
def test_no_two_screens_ever_get_one_number(before, after):
    layout = {at: [each] for at, each in enumerate(after)}
    new = _fitted({at: [each] for at, each in enumerate(before)}, into=layout).new
    assert [layout[new[at]] for at in range(len(before))] == [[each] for each in before]


def test_a_screen_whose_heading_was_typed_again_is_known_by_its_other_cells():
    new = _fitted({0: ["old", "quiz"]}, into={0: ["other"], 1: ["new", "quiz"]}).new
    assert new == {0: 1}


async def test_work_follows_the_first_screen_when_the_editor_moves_it(school):
    room = school.room
    path = copy_lesson(school.folder, "probability/3-how-long-is-a-game.ipynb")
    room.choose_lesson(path)
    asha = await school.pupil("Asha")
    await asha.press("Over 50")
    lesson = OpenLesson(school.folder, path)
    lesson.fill("guess", "ask", "How long will it take?")
    lesson.move_screen(lesson.document.screens[0].id, 2)
    room.choose_lesson(path)
    await asha.sees("How long will it take?")
    assert room.whereabouts(school.id_of("Asha")).screen == 2
    assert ("How long will it take?", 1) in grid(room, room.sitting(path), path)


def test_the_next_class_chooses_afresh_if_the_lesson_has_been_removed(taught):
    (taught.folder / PATH).unlink()
    taught.end()
    assert taught.state.lesson == ""


async def test_a_hand_in_from_before_an_edit_counts_for_the_questions_that_were_set(school):
    room = school.room
    book = room.book
    await teach(school, "abc")
    pupil = book.register.add_pupil(room.state.class_id, "Asha").id
    id_ = book.homework.add(room.state.class_id, PATH, [1, 2], DUE, False)
    slot, _slash, question = book.columns(PATH)[0].id.partition("/")
    work = HandIn(PATH, "Sums", name="Asha", homework=id_)
    work.note(slot, 1, 1, Reply(Prompt(question, "question", "2 + 2?"), "4", True))
    add_hand_in(book, pupil, work)
    for screens in ("cdba", "da"):
        await teach(school, screens)
        add_hand_in(book, pupil, work)
        returns = Returns(book, book.homework.find(id_), room.pupils())
        assert (returns.rows[0].answered, returns.questions) == (1, 2)


async def test_a_comment_follows_its_question_to_another_screen(school):
    room = school.room
    await teach(school, "ab")
    pupil = room.book.register.add_pupil(room.state.class_id, "Asha").id
    sitting = room.sitting(PATH)
    room.book.comments.send(pupil, sitting, room.book.columns(PATH)[0].id, 1, "Count again")
    notebook = json.loads((school.folder / PATH).read_text())
    notebook["cells"].append(notebook["cells"].pop(3))
    (school.folder / PATH).write_text(json.dumps(notebook))
    room.choose_lesson(PATH)
    await school.finish_jobs()
    assert [each.screen for each in room.book.comments.of_pupil(pupil, sitting)] == [2]
