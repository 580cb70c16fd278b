"""What Python tells a page that asks for the English, or for a word's picture."""

import re

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po

import boardwidgets as bw
from boardwidgets.content.wording import Wording
from boardwidgets.decks.fresh.cards import GENERATORS
from boardwidgets.drawing.shapes import Text, span
from boardwidgets.drawing.word_pictures.terms import PICTURES, word_picture
from boardwidgets.language import _
from boardwidgets.translations.languages import FOLDER, GLOSSARY, open_language
from boardwidgets.translations.patterns import Index
from boardwidgets.translations.updating import save
from boardwidgets.ui.assets import page_assets
from boardwidgets.ui.english_beside import LONGEST_TEXT, MOST_TEXTS, english_html
from boardwidgets.ui.page import Page, on_page
from boardwidgets.ui.word_help import picture_words

LESSON = {
    "The **mean** is in [the guide](guide.ipynb).": "La **media** está en [la guía](guide.ipynb).",
    "So $x^2$ grows.": "Así, $x^2$ crece.",
    "It is 1/6, as 1 < 2.": "Es 1/6, porque 1 < 2.",
}


@pytest.fixture
def spanish_lesson(tmp_path):
    catalogue = Catalog("es", fuzzy=False)
    for english, spanish in LESSON.items():
        catalogue.add(english, spanish)
    save(tmp_path / "translations" / "es.po", catalogue)
    with on_page(Page(language=open_language("es"))):
        yield Wording((tmp_path,))


@pytest.fixture(scope="module")
def fresh_cards():
    decks = (bw.Deck.for_skill(skill, seed=seed) for skill in GENERATORS for seed in range(4))
    return [card for deck in decks for card in deck]


def test_a_lessons_words_are_found_as_the_page_shows_them(spanish_lesson):
    reason = _("Right. %(reason)s", reason="Es 1/6, porque 1 < 2.")
    prose, formula, feedback = english_html(
        ["La media está en la guía.", "Así, x2 crece.", reason], spanish_lesson
    )
    assert prose == "The <strong>mean</strong> is in the guide."
    assert formula.startswith("So <math")
    assert feedback.startswith('Right. It is <span class="bw-fraction">')
    assert feedback.endswith("as 1 &lt; 2.")


def test_the_start_of_a_line_does_not_bring_the_rest_of_it(spanish_lesson):
    assert english_html(["Es", "Es 1/6", "Es 1/5, porque 1 < 2.", ""], spanish_lesson) == [""] * 4


def test_what_a_pupil_typed_stays_text_and_a_long_request_is_cut(spanish_lesson):
    (vote,) = english_html([_("Your vote: %(option)s", option="<img src=x>")], spanish_lesson)
    assert vote == "Your vote: &lt;img src=x&gt;"
    assert (
        english_html([None, "a. " * LONGEST_TEXT, *[""] * 999], spanish_lesson) == [""] * MOST_TEXTS
    )


@pytest.mark.parametrize("between", [" y ", ", ", ": ", ". "])
def test_a_request_of_endless_lists_is_searched_only_so_far(spanish_lesson, between, monkeypatch):
    searched = []
    patterns_for = Index.patterns_for

    def noting(index, text):
        searched.append(text)
        return patterns_for(index, text)

    monkeypatch.setattr(Index, "patterns_for", noting)
    for length in (600, LONGEST_TEXT):
        texts = [(f"z{at}" + f"{between}z" * length)[:length] for at in range(MOST_TEXTS)]
        searched.clear()
        assert len(english_html(texts, spanish_lesson)) == MOST_TEXTS
        assert sum(map(len, searched)) < 100_000


def test_a_request_is_answered_only_for_as_many_words_as_a_screen_could_have(spanish_lesson):
    padded = _("Done").ljust(LONGEST_TEXT)
    first, *_others, last = english_html([padded] * MOST_TEXTS, spanish_lesson)
    assert (first, last) == ("Done", "")


def test_a_teachers_own_spanish_is_not_taken_for_a_line_of_ours(spanish_lesson):
    theirs = _("%(name)s to roll", name="dos dados")
    assert english_html([theirs], spanish_lesson) == ["dos dados to roll"]
    assert spanish_lesson(theirs) == theirs
    texts = [theirs, _("Your vote: %(option)s", option=theirs)]
    assert english_html(texts, spanish_lesson) == ["", f"Your vote: {theirs}"]


def test_our_own_words_are_found_after_a_tick_or_a_pass_through_the_lesson(spanish_lesson):
    hint = spanish_lesson(_("Have another go."))
    texts = [f"\u2713 {hint}", "La media está en la guía"]
    assert english_html(texts, spanish_lesson) == [
        "Have another go.",
        "The <strong>mean</strong> is in the guide",
    ]


def test_a_cards_letter_and_a_places_number_are_kept(spanish_lesson):
    card, place = english_html(["B Es 1/6, porque 1 < 2.", f"{_('Certain')} 1"], spanish_lesson)
    assert card.startswith("B It is ")
    assert place == "Certain 1"


def test_an_english_page_is_sent_no_glossary():
    with on_page(Page()):
        assert page_assets().picture_words == {}


def test_every_mathematical_term_has_a_picture_that_fits_and_needs_no_translating():
    with (FOLDER / "es" / GLOSSARY).open("rb") as file:
        terms = [message.id for message in read_po(file) if message.id]
    assert set(PICTURES) == set(terms[: terms.index("Snakes and Ladders")])
    for term in PICTURES:
        picture, description = word_picture(term)
        left, right = span(picture.shapes)
        assert 0 <= left < right <= picture.width, term
        assert description.endswith("."), term
        labels = (shape.text for shape in picture.shapes if isinstance(shape, Text))
        assert all(sum(map(str.isalpha, label)) <= 1 for label in labels), term


def test_arabic_words_are_known_with_what_is_joined_to_them():
    found = picture_words("ar")
    assert {"", "ال", "وبال", "لل"} <= set(found["prefixes"])
    assert all(found["forms"].values())
    assert picture_words("es")["prefixes"] == [""]


def numbers_in(text):
    return set(re.findall(r"\d+(?:[./]\d+)?", text))


@pytest.mark.parametrize("term", ["double", "odd", "even", "decimal"])
def test_a_pictures_example_is_not_a_question_that_uses_its_word(term, fresh_cards):
    picture, description = word_picture(term)
    labels = (shape.text for shape in picture.shapes if isinstance(shape, Text))
    shown = numbers_in(" ".join([description, *labels]))
    asking = [card for card in fresh_cards if re.search(rf"\b{term}\b", card.ask)]
    assert asking
    for card in asking:
        assert not set() < numbers_in(f"{card.ask} {card.answer}") <= shown, card.ask


def test_the_pictures_of_multiple_and_certain_leave_our_questions_open(fresh_cards):
    assert word_picture("multiple")[1].startswith("Multiples of 5")
    assert not any("multiple of 5" in card.ask for card in fresh_cards)
    assert not any(isinstance(shape, Text) for shape in word_picture("certain")[0].shapes)
