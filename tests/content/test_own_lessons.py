"""A lesson is its own files, and everything finds it from those."""

import shutil
from html import unescape

import nbformat
import pytest

import boardwidgets as bw
from boardwidgets import cli
from boardwidgets.activities.kit.model import worksheets
from boardwidgets.content.lesson_folders import DIAGRAMS, QUESTIONS
from boardwidgets.content.lists import fill_in_lists
from boardwidgets.content.notebooks import FRONT_PAGE, SHIPPED
from boardwidgets.files.markdown import markdown_html
from boardwidgets.hosts.screens.builder import widget_in
from boardwidgets.hosts.screens.cells import CellRunner
from boardwidgets.hosts.site_builder import notebooks, pages, printouts
from boardwidgets.room.lessons import lessons_in, read_lesson
from boardwidgets.ui.host import START_VARIABLE, Host
from tests import lesson_parts
from tests.own_lesson import NOTEBOOK, add_lesson, cell, write_notebook
from tests.panels import words_in

SIX = "probability/1-is-a-six-harder"


@pytest.fixture
def lessons(tmp_path):
    return shutil.copytree(SHIPPED, tmp_path / "lessons")


@pytest.fixture
def folder(lessons, monkeypatch, page_context):
    folder = add_lesson(lessons)
    monkeypatch.chdir(folder.parent)
    return folder


def html_of(lessons, path):
    cells = (it for each in read_lesson(lessons, path).sections for it in each.cells)
    return "".join(markdown_html(it.source) for it in cells if not it.is_code)


def run_all(lessons, path):
    lesson = read_lesson(lessons, path)
    runner = CellRunner(lesson)
    cells = (it for each in lesson.sections for it in each.cells if it.is_code)
    return [widget_in(output) for it in cells for output in runner.run(it.source)]


def test_a_lesson_is_added_with_no_other_file_edited(lessons, folder, tmp_path):
    assert len(run_all(lessons, NOTEBOOK)) == 4
    assert lessons_in(lessons)[NOTEBOOK] == "Two coins"

    assert NOTEBOOK in read_lesson(lessons, FRONT_PAGE).links
    card = html_of(lessons, FRONT_PAGE).partition("Class 7B")[2].partition("</p></div>")[0]
    assert 'src="ours/1-two%20coins/card.png"' in card
    assert "Ages 11 to 12 30 minutes" in words_in(card)
    assert 'href="teachers/two%20coins.ipynb"' in card
    row = '7 (11\xa0to\xa012)</td>\n  <td><a href="two%20coins.ipynb">Two coins</a>'
    assert row in html_of(lessons, "teachers/overview.ipynb")

    cli.main(["print", "coins", "--folder", str(lessons), "--out", str(tmp_path)])
    assert "<h1>Tossing two coins</h1>" in (tmp_path / "coins-a4.html").read_text("utf-8")

    assert "coins/ticket" in lesson_parts.parts(QUESTIONS, list)
    assert "coins/tree" in lesson_parts.parts(DIAGRAMS, dict)
    assert lessons / "teachers/two coins.ipynb" in lesson_parts.guides(lessons).values()


def test_the_site_has_it_and_nothing_else_from_its_folder(lessons, folder):
    for private in ("class list.csv", "class photo.png", "questions (old 1).toml"):
        (folder / private).write_text("Zelda")
    packed = [name for name, _ in notebooks.published_files(lessons) if "coins/" in name]
    assert [name.rpartition("/")[2] for name in packed] == [
        *("lesson.toml", "questions.toml", "diagrams.toml", "worksheet.html")
    ]
    served = [name for name, _ in pages.shown_pictures(lessons) if "coins/" in name]
    assert served == ["ours/1-two coins/card.png"]
    assert "Tossing two coins" in [each.title for each in printouts.printouts(lessons)]


def test_a_notebook_shows_the_same_lists(lessons, folder, monkeypatch):
    monkeypatch.chdir(lessons)
    assert markdown_html(bw.list_lessons()._repr_markdown_()) in html_of(lessons, FRONT_PAGE)


def test_the_command_saves_the_cards_in_the_front_page_for_jupyterlab_to_show(lessons, capsys):
    def saved_cards():
        cli.main(["--copy-only", "--folder", str(lessons)])
        notebook = nbformat.read(lessons / FRONT_PAGE, 4)
        nbformat.validate(notebook)
        (output,) = (each for it in notebook.cells for each in it.get("outputs", ()))
        return output.data["text/markdown"]

    assert 'href="play/ludo.ipynb"' in saved_cards()
    add_lesson(lessons)
    assert "Two coins" in saved_cards()
    assert "newer editions" not in capsys.readouterr().out
    written = (lessons / FRONT_PAGE).stat().st_mtime_ns
    fill_in_lists(lessons)
    assert (lessons / FRONT_PAGE).stat().st_mtime_ns == written


def test_what_a_lesson_says_of_itself_stays_text(lessons, folder):
    html = html_of(lessons, FRONT_PAGE)
    assert "<b>tails" not in html
    assert "Heads & <b>tails</b> | [both]" in unescape(words_in(html))


def test_questions_need_no_other_file_and_no_front_page(tmp_path, monkeypatch, page_context):
    folder = add_lesson(tmp_path)
    (folder / "lesson.toml").unlink()
    monkeypatch.chdir(folder.parent)
    assert bw.quiz("two coins/ticket").model.questions[0].answer == "4"
    assert bw.predict("Which?", answer="two coins/vote").model.answer.startswith("One of each")


def test_a_guide_in_another_folder_finds_the_worksheet(lessons, folder, monkeypatch, tmp_path):
    monkeypatch.chdir(lessons / "teachers")
    ((label, sheet),) = bw.printables("coins").model.sheets
    monkeypatch.chdir(tmp_path)  # as a room has, by the time that the button is pressed
    assert label == "Print worksheet"
    assert "Tossing two coins" in worksheets.page(sheet)


def test_a_notebook_with_no_folder_beside_it_runs_and_keeps_its_work_in_the_same_place(
    lessons, tmp_path, page_context
):
    (tmp_path / "alone").mkdir()
    shutil.copy(lessons / f"{SIX}.ipynb", tmp_path / "alone/mine.ipynb")
    alone = run_all(tmp_path / "alone", "mine.ipynb")
    whole = run_all(lessons, f"{SIX}.ipynb")
    assert len(alone) == 12
    assert [it.model.request for it in alone] == [it.model.request for it in whole]


def test_a_teachers_edit_to_our_questions_is_used_at_once(lessons, folder):
    assert bw.predict("Which?", answer="six/vote").model.answer.startswith("They are just")
    (lessons / SIX / "questions.toml").write_text('\ufeffvote = "Reworded"\r\n', "utf-8")
    assert bw.predict("Which?", answer="six/vote").model.answer == "Reworded"


def test_two_lessons_of_one_name_are_refused(folder):
    shutil.copytree(folder, folder.with_name("copy"))
    write_notebook(folder.with_name("copy.ipynb"))
    with pytest.raises(ValueError, match=r"coins.ipynb and copy.ipynb share the name 'coins'"):
        bw.quiz("coins/ticket")


@pytest.mark.parametrize(
    "name",
    [
        *("fiar/vote", "fair/vtoe", "fiar/vtoe", "Fair/Vote", "fair/answer", "fair/ticket"),
        *("cions/vote", "absent/vote"),
    ],
)
@pytest.mark.parametrize("make", [bw.vote, bw.predict])
def test_a_mistyped_name_for_an_answer_is_refused(folder, make, name):
    with pytest.raises(ValueError, match=f"'{name}'.*(Did you mean|Choose)"):
        make("Which?", ["A", "B"], answer=name)


@pytest.mark.parametrize(
    "words",
    [
        "1/6",
        "red/blue",
        "yes/no",
        "km/h",
        "snakes/ladders",
        "fair / unfair",
        "six/two",
        "It is 1/6",
    ],
)
def test_other_answers_are_words(folder, words):
    assert bw.vote("Which?", ["A", "six/two"], answer=words).model.answer == words


@pytest.mark.parametrize(
    ("make", "name", "told"),
    [
        (bw.quiz, "cions/ticket", "Did you mean coins"),
        (bw.quiz, "coins/vote", "Choose 'coins/ticket' or 'coins/later'"),
        (bw.quiz, "../ours/ticket", "needs a lesson called"),
        (bw.quiz, 7, "not 7"),
        (bw.diagram, "coins/venn", "Choose 'coins/tree'"),
        (bw.printables, "cions", "'coins'.*not 'cions'"),
    ],
)
def test_any_other_mistyped_name_is_refused(folder, make, name, told):
    with pytest.raises(ValueError, match=told):
        make(name)


QUESTION = '[[ticket]]\nid = 1\nask = "Why?"\nanswer = "So"\n'


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("[[ticket]\n", "not TOML.*line 1"),
        (QUESTION + 'hnit = "Look"', "Did you mean hint"),
        (QUESTION.replace("id = 1", ""), "needs id"),
        (QUESTION * 2, "an id of its own"),
        (QUESTION + 'options = ["A", "B"]', "not 'So'"),
        (QUESTION + "also = 3", "must be a list"),
        (QUESTION + 'evidence = ["A board"]', "must number 3"),
        ("ticket = []", "must number 1 to 50"),
        ("ticket = [1]", "not 1"),
    ],
)
def test_a_mistake_in_the_questions_is_explained(folder, text, told):
    (folder / "questions.toml").write_text(text)
    with pytest.raises(ValueError, match=f"1-two coins/questions.toml.*{told}"):
        bw.quiz("coins/ticket")


@pytest.mark.parametrize(
    "text", ["ages = [", 'ages = "ten"', "agse = [1]", 'picture = "../x.png"', "[[sequence]]"]
)
def test_a_mistake_in_one_lessons_details_is_told_and_stops_no_other(lessons, folder, text):
    (folder / "lesson.toml").write_text(text)
    assert "missing from this list. 1-two coins/lesson.toml" in html_of(lessons, FRONT_PAGE)
    assert f"{SIX}.ipynb" in read_lesson(lessons, FRONT_PAGE).links
    bw.quiz("six/waiting")
    with pytest.raises(ValueError, match=r"coins/lesson\.toml"):
        bw.quiz("coins/ticket")


@pytest.mark.parametrize(
    "attempt",
    [
        "{{ range.__globals__ }}",
        "{{ Board.__init__.__globals__ }}",
        "{{ Board.read('board.csv') }}",
        "{{ Board.from_code(named_board('classic').code) }}",
        "{% include '../../__init__.py' %}",
        "{{ 1 / 0 }}",
        "{% if %}",
    ],
)
def test_a_worksheet_can_call_only_its_helpers(folder, attempt):
    (folder / "worksheet.html").write_text(f"{{% block tasks %}}{attempt}{{% endblock %}}")
    with pytest.raises(ValueError, match=r"coins/worksheet\.html.*mistake"):
        worksheets.page("coins")


def test_a_tag_or_the_heading_keeps_cells_from_pupils(tmp_path):
    write_notebook(
        tmp_path / "a.ipynb",
        cell("# Answers", "for-the-teacher"),
        cell("# Title"),
        cell("## Plan\nOne\n## Kit\nTwo", "for-the-teacher"),
        cell("Three"),
        cell("## For the teacher, too\nFour"),
        cell("## Play"),
        cell("bw.five", "for-the-teacher"),
        cell("Roll"),
    )
    lesson = read_lesson(tmp_path, "a.ipynb")
    seen = [it.source for each in lesson.sections if not each.is_for_teacher for it in each.cells]
    assert lesson.title == "Title"
    assert seen == ["# Title", "## Play", "Roll"]
    assert [it.source for it in lesson.sections[-1].cells] == ["# Answers", "bw.five"]


@pytest.mark.parametrize(("inside", "address"), [("", "./rooms.html"), ("play", "../rooms.html")])
def test_on_the_site_the_way_to_a_room_is_linked_from_any_folder(
    lessons, monkeypatch, page_context, inside, address
):
    monkeypatch.chdir(lessons / inside)
    monkeypatch.setattr(Host, "is_on_site", True)
    monkeypatch.delenv(START_VARIABLE, raising=False)
    assert f'href="{address}"' in bw.start_class().html
