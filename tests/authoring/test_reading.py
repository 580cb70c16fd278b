"""Our own lessons, read as documents and copied."""

import json
import re

import nbformat
import pytest

from boardwidgets.activities.authoring import library
from boardwidgets.activities.authoring.document import read_document
from boardwidgets.activities.authoring.draft import Draft
from boardwidgets.activities.authoring.editing import OpenLesson
from boardwidgets.activities.authoring.store import Store
from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.errors import RefusalError, SaveError
from boardwidgets.hosts import folders
from boardwidgets.room.editions import layout_of
from boardwidgets.room.lessons import read_lesson
from tests.authoring.lessons import (
    OURS,
    TAUGHT,
    add_code,
    blank,
    blocks_of,
    copied,
    file_of,
    fill,
    ours,
    run,
)


@pytest.mark.parametrize("path", OURS)
def test_each_of_our_lessons_opens_and_saves_unchanged(path):
    document = read_document(SHIPPED, path)
    draft = Draft(document)
    draft.arrange(list(document.screens))
    for block in document.blocks.values():
        if block.kind == "piece":
            draft.set_values(block, json_like(block.values))
    files = Store(SHIPPED / path).read()
    assert draft.finished().contents.files(files) == files
    sections = read_lesson(SHIPPED, path).sections
    assert [each.number for each in document.screens] == list(range(len(sections)))
    assert [it.is_for_teacher for it in document.screens] == [it.is_for_teacher for it in sections]


def json_like(values):
    """Return the same values in new containers, so that none is skipped as untouched."""
    return {name: list(it) if isinstance(it, list) else it for name, it in values.items()}


def test_only_cells_about_programming_are_left_as_code():
    blocks = [it for path in TAUGHT for it in read_document(SHIPPED, path).blocks.values()]
    showing = (re.search(r"^bw\.(\w+)\(", it.source, re.M) for it in blocks if it.kind == "code")
    assert {found[1] for found in showing if found} == {"bot_lab", "check_matrix", "review"}
    assert sum(it.kind == "piece" for it in blocks) > 200


@pytest.mark.parametrize("path", TAUGHT)
def test_a_copy_has_forms_and_no_problems_and_takes_nothing_from_ours(path, tmp_path):
    lesson = copied(tmp_path, path)
    document = lesson.document
    assert document.name != read_document(SHIPPED, path).name
    assert {it.part.partition("/")[0] for it in document.blocks.values()} <= {"", document.name}
    assert all((file_of(lesson, name)).is_file() for name in document.pictures)
    assert all(lesson.form(it.id) for it in document.blocks.values() if it.values)
    assert lesson.problems() == []


def test_a_copy_runs_with_its_own_questions_and_prints_its_own_worksheet(tmp_path):
    lesson = copied(tmp_path, "is-a-six")
    ticket = blocks_of(lesson, "quiz")[-1].id
    fill(lesson, ticket, "1-ask", "Reworded?")
    sheets = blocks_of(lesson, "printables")[0].id
    widgets = run(lesson, ticket, sheets)
    assert widgets[ticket].model.questions[0].ask == "Reworded?"
    assert widgets[sheets].model.sheets[0][1] == file_of(lesson, "worksheet.html").resolve()
    nbformat.validate(nbformat.read(file_of(lesson), 4))


def test_rewording_changes_one_line_and_keeps_comments(tmp_path):
    lesson = copied(tmp_path, "how-long")
    file = file_of(lesson, "questions.toml")
    file.write_text(file.read_text("utf-8").replace("id = 2\n", "id = 2  # hard\n"), "utf-8")
    lesson.refresh()
    notebook = file_of(lesson).read_bytes()
    before = file.read_text("utf-8").split("\n")
    fill(lesson, "ticket", "2-ask", "Mean?")
    after = file.read_text("utf-8").split("\n")
    assert [new for old, new in zip(before, after, strict=True) if old != new] == ['ask = "Mean?"']
    assert file_of(lesson).read_bytes() == notebook


def test_code_that_is_not_understood_is_kept_exactly(tmp_path):
    lesson, words = blank(tmp_path, "words")
    odd = ["%time x = 1\r\n", "for i in range(3):\n\tprint( i )  # é", 'bw.quiz("no/such")']
    add_code(lesson, *odd)
    before = json.loads(file_of(lesson).read_bytes())["cells"][-3:]
    fill(lesson, words, "text", "Hello")
    lesson.move_screen(lesson.add_screen(), 0)
    assert [it.source for it in lesson.document.blocks.values() if it.kind == "code"] == odd
    assert json.loads(file_of(lesson).read_bytes())["cells"][-3:] == before


def test_a_taught_notebook_with_no_cell_ids_keeps_its_screens_when_it_is_edited(tmp_path):
    lesson = copied(tmp_path, "how-long")
    notebook = json.loads(file_of(lesson).read_bytes()) | {"nbformat_minor": 4}
    for cell in notebook["cells"]:
        del cell["id"]
    file_of(lesson).write_text(json.dumps(notebook, indent=1), "utf-8-sig", newline="\r\n")
    before = layout_of(read_lesson(tmp_path, lesson.path))
    lesson.refresh()
    lesson.move_screen(lesson.document.screens[2].id, 1)
    after = layout_of(read_lesson(tmp_path, lesson.path))
    before.insert(1, before.pop(2))
    assert all(set(old) <= set(new) for old, new in zip(before, after, strict=True))


def test_updating_our_lessons_never_touches_a_teachers(tmp_path):
    root = folders.working_folder(tmp_path)
    lesson = OpenLesson(root, library.copy_lesson(root, ours("how-long")))
    fill(lesson, "guess", "ask", "Mine?")
    assert lesson.document.title == "How long is a game? (my copy)"

    def own_files():
        return {it: it.read_bytes() for it in (root / "my-lessons").rglob("*") if it.is_file()}

    before = own_files()
    folders.copied_lessons(root, update=True)
    assert own_files() == before
    assert read_document(root, ours("how-long")).block("guess").values["ask"] != "Mine?"


@pytest.mark.parametrize("path", [TAUGHT[0], "my-lessons/../a.ipynb", "my-lessons/.a.ipynb"])
def test_only_a_teachers_lesson_can_be_changed(path, tmp_path):
    for attempt in (OpenLesson, library.remove_lesson, library.restore_lesson):
        with pytest.raises(RefusalError, match="Only your own"):
            attempt(tmp_path, path)


def test_a_removed_lesson_comes_back_whole(tmp_path):
    first = library.new_lesson(tmp_path, "Coins")
    second = library.new_lesson(tmp_path, "Coins")
    library.remove_lesson(tmp_path, first)
    assert library.own_lessons(tmp_path) == {second: "Coins 2"}
    assert library.removed_lessons(tmp_path) == {first: "Coins"}
    library.restore_lesson(tmp_path, first)
    assert read_document(tmp_path, first).name.startswith("coins-")
    assert library.removed_lessons(tmp_path) == {}


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("", b"{", "damaged"),
        ("", b'{"cells": [3]}', "damaged"),
        ("", b'{"cells": [{"cell_type": "code", "source": "", "metadata": 3}]}', "damaged"),
        ("", b'{"cells": [], "nbformat_minor": "five"}', "damaged"),
        ("questions.toml", b"[[", "questions.toml: It is not TOML"),
        ("lesson.toml", b"\xff", "lesson.toml: It is not in UTF-8"),
    ],
)
def test_a_damaged_file_is_named_and_left_alone(name, content, said, tmp_path):
    lesson, _quiz = blank(tmp_path, "quiz")
    file_of(lesson, name).write_bytes(content)
    with pytest.raises(SaveError, match=said):
        lesson.add_screen()
    assert file_of(lesson, name).read_bytes() == content
