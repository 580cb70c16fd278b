import re
import shutil
from html import unescape
from itertools import combinations
from math import dist
from pathlib import Path
from xml.etree import ElementTree

import pytest

import boardwidgets as bw
from boardwidgets.content.exhibits import drawings_in, named_exhibits
from boardwidgets.content.lesson_folders import EXHIBITS
from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.hosts.site_builder.notebooks import published_files
from boardwidgets.ui.panel import Panel
from tests.lesson_parts import parts

OBJECTS = "toy-shop/objects"
LESSON = SHIPPED / "history" / "3-from-india-to-the-toy-shop"
SAMPLE = Path(__file__).parents[2] / "samples" / "v2-exhibits.json"
RIGHT = "The game existed by 1782"


def html_of(page):
    return "".join(panel.html for panel in page.find(Panel))


@pytest.fixture
def own_copy(tmp_path, monkeypatch):
    """Return the folder of a teacher's copy of the lesson, which is found before ours."""
    shutil.copy(LESSON.with_suffix(".ipynb"), tmp_path)
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(LESSON, tmp_path / LESSON.name)


def test_a_pupil_looks_then_reads_then_answers(show):
    page = show(OBJECTS, make=bw.exhibits)
    assert "Our drawing" in page.words
    page.press("Look closely: the top corner")
    assert "How far do the numbers go?" in page.words
    page.press("Look closely: the top corner")
    assert "How far" not in page.words
    page.press("Read the label")
    assert "Write what you notice first" in page.words
    assert "1780" not in html_of(page)
    page.fill({"I notice": "<b>72</b> squares"})
    page.press("Read the label")
    assert "Lucknow" in page.words
    assert "You noticed: &lt;b&gt;72" in page.words
    page.press("To the question")
    page.press("It had 100 squares by 1782")
    assert "Not yet. How far do its numbers go?" in page.words
    page.press(RIGHT)
    noticed, answered, *_ = page.shell.model.replies()
    assert (noticed.given, answered.right) == ("<b>72</b> squares", True)
    page.press("Next object")
    assert "Jain" not in html_of(page)
    page.press("I said it aloud")
    assert 'href="https://indiaboardgamesarchive.in/' in html_of(page)


@pytest.mark.parametrize("action", [["open_label", 1], ["give", 1, RIGHT]])
def test_neither_the_label_nor_the_answer_comes_before_a_look(show, action):
    page = show(OBJECTS, make=bw.exhibits)
    page.panel_controls()[0][0]._handle_custom_msg({"do": action}, [])
    assert "Say what you notice first." in page.words


def test_work_from_the_plain_quiz_opens_whole(show, run_cell):
    run_cell()
    quiz = show(OBJECTS, make=bw.quiz)
    quiz.press(RIGHT)
    run_cell()
    page = show(OBJECTS, make=bw.exhibits, shared=quiz.bridge.device.entries)
    page.press("Object 1, done")
    assert "Right." in page.words


def test_the_sample_opens(show):
    page = show(OBJECTS, make=bw.exhibits, stored=SAMPLE.read_text())
    assert "Why would a historian trust this board" in page.words
    page.press("Object 1, done")
    page.press("Label")
    assert "You noticed: It stops at 72." in page.words


@pytest.mark.parametrize("name", parts(EXHIBITS, list))
def test_our_drawings_say_what_they_are_and_have_room_for_fingers(name):
    for exhibit in named_exhibits(name):
        assert "impression" in exhibit.caption
        assert "made up" in exhibit.about_drawing
        assert ElementTree.parse(exhibit.drawing).getroot().get("viewBox") == "0 0 600 600"
        assert all(dist(a[:2], b[:2]) >= 25 for a, b in combinations(exhibit.details, 2))


def test_two_lessons_show_an_object_alike():
    by_title = {each.title: each for each in named_exhibits(OBJECTS)}
    for exhibit in named_exhibits("moksha/objects"):
        other = by_title[exhibit.title]
        assert exhibit.drawing.read_bytes() == other.drawing.read_bytes()
        assert exhibit._replace(question=other.question, drawing=other.drawing) == other


def test_a_drawing_reaches_the_page_only_as_an_image(show, own_copy):
    (own_copy / "lucknow.svg").write_text("<svg><script>document.title = 'ran'</script></svg>")
    html = html_of(show(OBJECTS, make=bw.exhibits))
    assert 'url("data:image/svg+xml;base64,' in html
    assert "<script" not in unescape(html)


def test_a_drawing_is_sent_when_it_is_turned_to_and_not_at_each_tap(show):
    page, sent = show(OBJECTS, make=bw.exhibits), []
    for panel in page.find(Panel):
        panel.observe(lambda change: sent.append("base64" in change.new), "html")
    for label in ("Look closely: the top corner", "I said it aloud", "To the question"):
        page.press(label)
    assert sent == [False] * 3
    page.press("Object 2")
    assert sent.count(True) == 1


@pytest.mark.parametrize(
    ("old", "new", "refusal"),
    [
        ('"lucknow.svg"', '"../lucknow.svg"', "no folder in it"),
        ('"lucknow.svg"', '"lesson.toml"', "must be an .svg file"),
        ('"lucknow.svg"', '"lost.svg"', "There is no lost.svg"),
        ('link = "https://', 'link = "file://', "must begin with https://"),
        ("x = 13", "x = 130", "from 0 to 100"),
        ("question = 4", "question = 3", "one exhibit for each"),
        ("title =", "tittle =", "no key called tittle"),
    ],
)
def test_a_mistake_in_the_file_is_named(own_copy, old, new, refusal):
    file = own_copy / EXHIBITS
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(ValueError, match=re.escape(refusal)):
        bw.exhibits(OBJECTS)


def test_the_site_has_the_named_drawings_and_no_others(own_copy):
    (own_copy / "seating plan.svg").write_text("<svg>Zelda</svg>")
    packed = {Path(name).name for name, _ in published_files(own_copy.parent)}
    assert {EXHIBITS, *(each.name for each in drawings_in(own_copy))} <= packed
    assert {name for name in packed if name.endswith(".svg")} == {
        *("lucknow.svg", "jain.svg", "sufi.svg", "kismet.svg")
    }
