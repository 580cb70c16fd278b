"""A lesson's words are shown from its own catalogue, and stored in English."""

import json
from contextlib import chdir

import pytest
from babel.messages.catalog import Catalog
from hypothesis import given
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets.activities.authoring.document import read_document
from boardwidgets.activities.authoring.editing import OpenLesson
from boardwidgets.activities.authoring.library import copy_lesson, new_lesson
from boardwidgets.activities.sharing.contents import gathered
from boardwidgets.content.details import details_from
from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.content.passages import reworded_html, reworded_markdown
from boardwidgets.content.wording import Wording
from boardwidgets.hosts.screens.prose import prose_html
from boardwidgets.language import _, in_language
from boardwidgets.room.editions import edition_of, read_edition
from boardwidgets.translations.catalogues import open_catalogue
from boardwidgets.translations.languages import open_language
from boardwidgets.translations.updating import save
from boardwidgets.ui.page import Page, on_page

SIX = "probability/1-is-a-six-harder.ipynb"
HARDER = "Which is harder to roll?"
LINES = {
    "Which colour?": "De qué color?",
    "Green": "Verde",
    "Pink": "Rosa",
    "Look again.": "Mira otra vez.",
    "Which shape?": "Qué figura?",
    "square": "cuadrado",
    "Up": "Arriba",
    "Down": "Abajo",
    "It is": "Es",
    "chance": "azar",
}
CODE = """bw.vote("Which colour?", ["Green", "Red"])
bw.diagram("tree", branches={"Up": "1/2", "Up, Down": "1", "Down": "1/2"})"""


@pytest.fixture
def spanish():
    return open_language("es")


@pytest.fixture
def notebook(tmp_path, run_cell):
    """A lesson that has some lines in Spanish, and is open in JupyterLab."""
    file = tmp_path / "colours.ipynb"
    file.write_text(json.dumps({"cells": [{"cell_type": "code", "source": CODE}]}))
    catalogue = Catalog(locale="es", fuzzy=False)
    for english, translated in LINES.items():
        catalogue.add(english, translated)
    save(tmp_path / "colours/translations/es.po", catalogue)
    run_cell(f"somewhere/{file.name}")
    with chdir(tmp_path):
        yield file


def colour_question():
    return bw.question(
        "Which colour?", "Green", options=["Green", "Pink", "Red"], hint="Look again."
    )


def test_a_choice_is_stored_in_english_and_outlasts_a_change_of_language(notebook, show, spanish):
    with on_page(Page(language=spanish)):
        page = show(make=colour_question)
        page.press("Rosa")
        assert "De qué color?" in page.words
        assert "Mira otra vez." in page.words
    (reply,) = page.shell.model.replies()
    assert (reply.prompt.words, reply.given) == ("Which colour?", "Pink")
    with on_page(Page()):
        again = show(make=colour_question, stored=page.stored)
        assert "Not yet. Look again." in again.words


def test_words_that_its_catalogue_lacks_are_not_sought_in_the_packages(notebook, show, spanish):
    with on_page(Page(language=spanish)):
        assert _("Red") != "Red"
        assert show(make=colour_question).shell.model.questions[0].labels == [
            "Verde",
            "Rosa",
            "Red",
        ]


@pytest.mark.parametrize(
    ("answer", "typed", "stored"),
    [("square", "Cuadrado", "square"), ("square", "square", "square"), ("1/2", "0,5", "0.5")],
)
def test_typing_is_read_in_the_pages_language(notebook, show, spanish, answer, typed, stored):
    with on_page(Page(language=spanish)):
        quiz = show("Which shape?", answer, make=bw.question).shell.model
        quiz.give(quiz.questions[0], typed)
    (reply,) = quiz.replies()
    assert (reply.given, reply.right) == (stored, True)


def test_a_diagram_takes_a_decimal_comma_and_names_its_fault_in_english(notebook, show, spanish):
    branches = {"Up": "1/2", "Up, Down": "1", "Down": "1/2"}
    with on_page(Page(language=spanish)):
        page = show("tree", branches=branches, make=bw.diagram)
        assert "Arriba" in page.words
        building = page.shell.model
        for id_, typed in enumerate(["0,25", "1", "0,5"]):
            building.write(str(id_), typed)
        building.check()
    fault = next(building.replies()).given
    assert building.verdict("2")
    assert fault == "Branch Up: 0.25"
    with in_language(spanish):
        label = _("Branch %(route)s", route="Arriba")
        assert read_edition(notebook.parent, notebook.name).shown(fault) == f"{label}: 0.25"


def test_a_word_is_ticked_in_either_language_and_an_opening_alone_is_no_answer(notebook, spanish):
    with on_page(Page(language=spanish)):
        model = bw.explain("Why?", start="It is", words=["chance"]).model
        with pytest.raises(ValueError, match=_("Write what you think first.")):
            model.hand_in("Es ")
        for text, is_used in {"Es el azar": True, "By chance": True, "Un bazar": False}.items():
            model.write(text)
            assert model.uses("chance") == is_used


def test_the_teacher_reads_stored_words_in_their_own_language(notebook, spanish):
    lesson = read_edition(notebook.parent, notebook.name)
    card = bw.Deck.for_skill("likelihood", seed=1)[0]
    with in_language(spanish):
        assert list(map(lesson.shown, ["Green", "Red"])) == ["Verde", "Red"]
        assert lesson.shown("Label each branch.") == _("Label each branch.")
        assert lesson.shown("Why? Which colour?") == _("Why?") + " De qué color?"
        assert lesson.shown(card.ask) != card.ask
    assert lesson.shown("Green") == "Green"


def test_a_generated_question_is_shown_translated_and_recorded_in_english(show, spanish):
    deck = bw.Deck.for_skill("likelihood", seed=1)
    with on_page(Page(language=spanish)):
        page = show(deck, most=20, make=bw.quiz)
        quiz = page.shell.model
        assert deck[0].ask not in page.words
        page.press(quiz.questions[0].shown(deck[0].answer))
    reply = next(quiz.replies())
    assert (reply.prompt.words, reply.given, reply.right) == (deck[0].ask, deck[0].answer, True)


def in_spanish(path, english):
    return open_catalogue((SHIPPED / path).with_suffix("") / "translations/es.po").gettext(english)


def test_a_copy_and_its_lesson_file_keep_the_translations_of_unchanged_lines(tmp_path, spanish):
    path = copy_lesson(tmp_path, SIX, source_root=SHIPPED)
    gathered(tmp_path, path).write(tmp_path / "sent")
    assert not list(tmp_path.rglob("*.po"))
    for root in (tmp_path, tmp_path / "sent"):
        wording = Wording.of(root / path)
        assert (SHIPPED / SIX).with_suffix("") in wording.folders
        with in_language(spanish):
            assert wording(HARDER) == in_spanish(SIX, HARDER)
            assert wording("Which is harder to throw?") == "Which is harder to throw?"


def test_a_borrowed_screen_brings_its_translations(tmp_path):
    path = new_lesson(tmp_path, "Mine")
    assert len(Wording.of(tmp_path / path).folders) == 1
    other = read_document(SHIPPED, SIX)
    OpenLesson(tmp_path, path).borrow_screen(other, other.screens[1].id)
    assert Wording.of(tmp_path / path).folders[1:] == ((SHIPPED / SIX).with_suffix(""),)


@pytest.mark.parametrize("path", ["../private", "/etc", "a/../..", "a/b/c", "C:\\a", 3])
def test_translations_come_only_from_among_our_lessons(path):
    with pytest.raises(ValueError, match="translations_from"):
        details_from({"translations_from": [path]})


def test_an_edition_is_the_same_in_every_language(spanish):
    with in_language(spanish):
        edition = edition_of(read_edition(SHIPPED, "start-here.ipynb"))
    assert edition == edition_of(read_edition(SHIPPED, "start-here.ipynb"))


def test_untranslated_prose_keeps_its_own_direction(notebook):
    lesson = read_edition(notebook.parent, notebook.name)
    with in_language(open_language("ar")):
        assert prose_html(lesson, "Red") == '<div class="bw-prose" dir="auto"><p>Red</p>\n</div>'


def test_markdown_is_taken_a_passage_at_a_time():
    source = "## One\ntwo\nthree\n\n1. four\n- five\n\n|six| `x` |\n|-|-|\n```\ncode\n```\n"
    wanted = (
        "## (One)\n(two three)\n\n1. (four)\n- (five)\n\n|(six)| `x` |\n|-|-|\n```\ncode\n```\n"
    )
    assert reworded_markdown(source, lambda it: f"({it})" if it[0].isalpha() else it) == wanted


def test_a_worksheets_translation_can_move_a_gap_but_add_no_tag():
    html = '<li>Won: <span class="blank"></span></li>'
    wanted = '<li><span class="blank"></span> <b>a</b> &lt;img&gt;</li>'
    assert reworded_html(html, {"Won: ___": "___ <b>a</b> <img>"}.__getitem__) == wanted


@given(st.lists(st.sampled_from([*"#|<>`$-*\\ \n&", "ab", "1.", "<p>", "```", "<b>"])).map("".join))
def test_text_with_no_translation_is_left_exactly_as_it_was(source):
    assert reworded_markdown(source, str) == reworded_html(source, str) == source
