"""Whatever is typed stays text, in Python, TOML and Markdown, and comes back as it was typed."""

import ast
import re
import tomllib

import pytest
from bs4 import BeautifulSoup
from hypothesis import example, given, settings
from hypothesis import strategies as st

from boardwidgets.activities.authoring import words
from boardwidgets.activities.authoring.options import one_line, typed_text
from boardwidgets.activities.authoring.python_text import in_lines
from boardwidgets.activities.authoring.safety import unsafe_cells
from boardwidgets.activities.authoring.toml_text import toml_text
from boardwidgets.content.notebooks import FENCE_OR_HEADING
from boardwidgets.files.markdown import _MARKDOWN
from boardwidgets.room.lessons import read_lesson
from tests.authoring.lessons import blank, field, fill, run

AWKWARD = [
    *"\"'\\`$<>&#*_-+=|~[]()!{}%:.^/ \n\t\u2028\x0c\xa0é1a",
    *('"""', "```", "## ", "<b>", "**a**", "1/2", "x^2", "sqrt(4)", "![a](b)", "&lt;", "- ", "1. "),
    *("---", "===", "\n\n", "    ", "{{ a }}", "12."),
]
texts = st.lists(st.sampled_from(AWKWARD) | st.characters(), max_size=12).map("".join)
lines = texts.map(one_line)
plain_values = st.recursive(
    texts | st.integers(-999, 999) | st.none() | st.booleans(),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(texts, inner, max_size=5),
    max_leaves=12,
)
questions = st.fixed_dictionaries(
    {"id": st.integers(1, 4), "ask": lines},
    optional={
        "options": st.lists(lines, max_size=3),
        "hints": st.dictionaries(lines, lines, max_size=3),
    },
)
tables = st.dictionaries(
    st.sampled_from("abcd"),
    lines | questions | st.lists(questions, min_size=1, max_size=3),
    max_size=3,
)


@given(plain_values)
@example({"a" * 60: [["b" * 60, {"c": "d" * 99}], -1, None]})  # which is broken at every depth
def test_python_holds_just_the_value(value):
    assert ast.literal_eval(in_lines(value)) == value


@settings(max_examples=40)
@given(tables, tables)
def test_toml_holds_just_the_values_after_any_change(first, second):
    before = toml_text("# Ours\n", {}, first)
    assert tomllib.loads(before) == first
    assert tomllib.loads(toml_text(before, first, second)) == second


@settings(max_examples=250)
@given(texts)
@example("It costs $5, or $6 * 2 * 3")
@example("a\n===\n[a]: b")
def test_words_are_shown_as_typed(typed):
    typed = typed_text(typed, 1000)
    markdown = words.as_markdown(typed)
    page = BeautifulSoup(str(_MARKDOWN(markdown)), "html.parser")
    has_maths = bool(page.find("math"))
    for formula in page.find_all("math"):
        formula.decompose()
    assert {tag.name for tag in page.find_all()} <= {"p", "br", "strong", "ul", "ol", "li"}
    assert not FENCE_OR_HEADING.search(markdown)
    assert words.as_typed(markdown).split() == typed.split()
    if not (has_maths or page.find(["strong", "li"])):
        assert page.get_text().split() == typed.split()


def test_fractions_powers_bold_and_lists_are_drawn():
    html = _MARKDOWN(words.as_markdown("Is **3/4** over x^2 on 1/2/2026?\n- sqrt(9)\n- two"))
    page = BeautifulSoup(html, "html.parser")
    assert [len(page.select(it)) for it in ("strong mfrac", "msup", "li msqrt", "li")] == [
        1,
        1,
        1,
        2,
    ]
    assert "1/2/2026" in page.get_text()


@settings(max_examples=200)
@given(texts)
def test_editing_words_that_have_a_link_adds_no_html_picture_or_screen(typed):
    before = "[A guide](guide.ipynb)"
    markdown = words.kept_as_markdown(typed_text(f"{before}\n{typed}", 1000), before)
    assert not re.search("<(b|img|h2)[ >]", str(_MARKDOWN(markdown)).replace("<h2>", ""))
    assert not any(found[2] is not None for found in FENCE_OR_HEADING.finditer(markdown))


@settings(max_examples=6)
@given(lines.filter(bool).filter(lambda text: len(text) < 80))
@example('"); import os # \\')
@example("six/vote")
def test_typed_text_reaches_the_widget_as_it_was_typed(tmp_path_factory, typed):
    root = tmp_path_factory.mktemp("lessons")
    lesson, vote, quiz = blank(root, "vote", "quiz")
    for block, ending in [(vote, "ask"), (vote, "answer"), (quiz, "-ask"), (quiz, "-answer")]:
        fill(lesson, block, ending, typed)
        assert field(lesson, block, ending).typed == typed
    lesson.set_title(typed)
    lesson.set_screen_title(lesson.document.screens[1].id, typed)
    assert [screen.title for screen in lesson.document.screens] == [typed, typed]
    assert len(read_lesson(root, lesson.path).sections) == 2
    widgets = run(lesson)
    assert (widgets[vote].model.ask, widgets[vote].model.answer) == (typed, typed)
    assert widgets[quiz].model.questions[0].ask == typed
    assert (
        unsafe_cells([it.source for it in lesson.document.contents.cells if it.kind == "code"])
        == []
    )


def test_too_much_text_is_refused(tmp_path):
    lesson, vote = blank(tmp_path, "vote")
    with pytest.raises(ValueError, match="room for 500 letters"):
        fill(lesson, vote, "ask", "a" * 10**6)
