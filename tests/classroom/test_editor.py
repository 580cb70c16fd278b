"""The lesson editor, worked through a room's own protocol."""

import json
from urllib.parse import unquote

import pytest

from boardwidgets.activities.authoring import library
from boardwidgets.activities.authoring.document import read_document
from boardwidgets.activities.authoring.editing import OpenLesson
from boardwidgets.activities.authoring.pieces import menu
from boardwidgets.activities.sharing.lesson_file import pack
from boardwidgets.content.notebooks import notebooks_under
from boardwidgets.room.lessons import is_for_pupils
from boardwidgets.ui.bridge import SORRY
from tests.authoring.lessons import blank, fill, photograph

pytestmark = pytest.mark.anyio


async def follow(teacher, fragment):
    (address,) = (id_ for id_, it in teacher.widgets.items() if it.get("module") == "fragment.js")
    await teacher.tell(address, {"fragment": fragment})
    return teacher


async def new_lesson(school):
    teacher = await follow(await school.teacher(), "new")
    (path,) = library.own_lessons(school.folder)
    return teacher, path


def titles(teacher):
    return [each.get_text() for each in teacher.select(".bw-slide-title")]


def typed_in(teacher, label):
    return teacher._find(label)[0][1].value


def add_code(file, source):
    notebook = json.loads(file.read_text())
    cell = {"cell_type": "code", "id": "own", "metadata": {}, "source": source, "outputs": []}
    notebook["cells"].append(cell)
    file.write_text(json.dumps(notebook))


async def test_every_piece_can_be_added_and_has_a_form(school):
    teacher, path = await new_lesson(school)
    await teacher.press("Add a screen")
    for words in (words for group in menu().values() for words in group.values()):
        await teacher.press(words)
        assert teacher.select(".bw-block h3")[0].get_text() == words
        assert SORRY not in teacher.words
        await teacher.press("Remove")
    assert read_document(school.folder, path).screens[1].blocks == ()


@pytest.mark.slow
async def test_every_screen_of_every_lesson_has_a_form_with_distinct_ids(school):
    teacher = await school.teacher()
    for ours in filter(is_for_pupils, list(notebooks_under(school.folder))):
        path = library.copy_lesson(school.folder, ours)
        await follow(teacher, f"edit/{path}")
        for screen in read_document(school.folder, path).screens:
            await teacher.do_in("bw-slides", "choose", screen.id)
            ids = [each["id"] for each in teacher.select(".bw-sheet [id]")]
            assert len(teacher.select(".bw-block")) == len(screen.blocks), (ours, screen.title)
            assert len(ids) == len(set(ids)), (ours, screen.title)


async def test_a_question_shows_what_it_accepts_and_teaching_asks_while_it_has_no_answer(school):
    teacher, path = await new_lesson(school)
    await teacher.press("Question")
    await teacher.type("Answer", "3/4")
    assert "0.75" in teacher.select(".bw-examples-tick")[0].get_text()
    await teacher.type("Answer", "")
    assert "Question 1 has no answer." in teacher.words
    await teacher.press("Teach it")
    assert "has no answer" in teacher.asked("confirm")["question"]
    assert school.room.state.lesson == ""
    await teacher.type("Answer", "2")
    await teacher.press("Teach it")
    await school.until(lambda: school.room.state.lesson == path)


async def test_typing_that_is_refused_stays_in_its_box_and_is_not_called_saved(school):
    teacher, path = await new_lesson(school)
    await teacher.type("Lesson title", "<b>Coins</b>")
    assert "<b>Coins" not in teacher.html
    await teacher.type("Lesson title", "x" * 500)
    assert typed_in(teacher, "Lesson title") == "x" * 500
    assert "Saved" not in teacher.words
    assert read_document(school.folder, path).title == "<b>Coins</b>"
    await teacher.press("Undo")
    assert typed_in(teacher, "Lesson title") == "My lesson"


async def test_screens_are_borrowed_moved_and_removed_and_undo_goes_to_the_one_that_is_back(school):
    teacher, _path = await new_lesson(school)
    await teacher.press("Borrow a screen")
    await teacher.type("From the lesson", "How long is a game?")
    second = teacher.select(".bw-lenders-screens button")[1]
    await teacher.do_in("bw-lenders-screens", *json.loads(second["data-do"]))
    await teacher.press("Add this screen")
    await teacher.press("Add a screen")
    await teacher.press("Move this screen earlier")
    assert titles(teacher) == ["My lesson", "New screen", "Play one game"]
    await teacher.press("Remove this screen")
    assert typed_in(teacher, "Heading") == "Play one game"
    await teacher.press("Undo")
    assert typed_in(teacher, "Heading") == "New screen"
    await teacher.press("Redo")
    assert titles(teacher) == ["My lesson", "Play one game"]


async def test_another_tab_and_a_change_in_the_notebook_both_show(school):
    first, path = await new_lesson(school)
    second = await follow(await school.teacher(), f"edit/{path}")
    await first.press("Vote")
    await second.type("Lesson title", "Coins")
    add_code(school.folder / path, "print('<i>mine</i>')")
    await first.sees("print('<i>mine</i>')")
    assert typed_in(first, "Lesson title") == "Coins"
    assert [each.get_text() for each in first.select(".bw-block h3")] == ["Vote", "Code"]


async def test_the_editor_says_when_the_class_has_an_earlier_version(school):
    reminder = "Press Teach it to give your class the changes."
    teacher, path = await new_lesson(school)
    await teacher.press("Vote")
    assert reminder not in teacher.words
    await teacher.press("Teach it")
    await teacher.sees("Open the projector")
    school.room.set_ticket("times-7")
    await follow(teacher, f"edit/{path}")
    assert reminder not in teacher.words
    await teacher.type("Lesson title", "Coins")
    assert reminder in teacher.words
    await teacher.press("Undo")
    assert reminder not in teacher.words


@pytest.mark.parametrize("kind", ["Question", "Vote", "Prediction", "Explanation"])
async def test_every_kind_of_question_sets_its_mathematics(school, kind):
    teacher, path = await new_lesson(school)
    await teacher.press(kind)
    lesson = OpenLesson(school.folder, path)
    (block,) = lesson.document.screens[0].blocks
    fill(lesson, block.id, "ask", "Is 3/4 more than 1^2?")
    if kind == "Question":
        fill(lesson, block.id, "-answer", "No")
    school.room.choose_lesson(path)
    pupil = await school.pupil("Asha")
    (asked,) = pupil.select(".bw-ask")
    assert asked.select_one(".bw-fraction").get_text() == "3/4"
    assert "1\u00b2?" in asked.get_text()


async def test_a_lesson_is_removed_once_the_class_has_left_it_and_can_come_back(school):
    teacher, path = await new_lesson(school)
    await follow(teacher, "lessons")
    school.room.choose_lesson(path)
    await teacher.press("Remove My lesson")
    assert "It is the class's lesson" in teacher.words
    school.room.choose_lesson("")
    await teacher.press("Remove My lesson")
    await follow(teacher, f"edit/{path}")
    assert "It may have been removed." in teacher.words
    await teacher.press("Bring back My lesson")
    await follow(teacher, "home")
    assert unquote(teacher.select(".bw-own-shelf a")[0]["href"]) == f"#edit/{path}"


async def test_a_file_with_code_opens_only_once_that_code_is_agreed_to(school, tmp_path):
    colleague = tmp_path / "colleague"
    path = library.new_lesson(colleague, "Theirs")
    add_code(colleague / path, "print(6 * 7)")
    _name, content = pack(colleague, path)
    teacher = await follow(await school.teacher(), "lessons")
    await teacher.open_file("Open a lesson file", content)
    assert teacher.select(".bw-consent pre")[0].get_text() == "print(6 * 7)"
    await teacher.press("Do not open it")
    assert library.own_lessons(school.folder) == {}
    await teacher.open_file("Open a lesson file", content)
    await teacher.press("I trust this code: open it")
    assert [*library.own_lessons(school.folder).values()] == ["Theirs"]


async def test_a_file_with_pictures_is_checked_a_picture_at_a_time(school, tmp_path):
    lesson, *pictures = blank(tmp_path / "colleague", "picture", "picture")
    for picture, colour in zip(pictures, ("red", "blue"), strict=True):
        lesson.set_photo(picture, "file", photograph(colour))
    teacher = await follow(await school.teacher(), "lessons")
    await teacher.open_file("Open a lesson file", pack(tmp_path / "colleague", lesson.path)[1])
    await teacher.sees("is now one of your lessons")
    assert "Checking the file" in teacher.everything
    assert len(read_document(school.folder, lesson.path).pictures) == 2


async def test_only_the_teachers_page_leads_to_the_editor_and_only_to_their_own_lessons(school):
    for other in (await school.pupil("Asha"), await school.teacher("projector")):
        assert "fragment.js" not in other.everything
    teacher = await school.teacher()
    for path in ("play/ludo.ipynb", "my-lessons/../play/ludo.ipynb", ""):
        await follow(teacher, f"edit/{path}")
        assert "That lesson is not among yours." in teacher.words
