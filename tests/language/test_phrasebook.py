"""Sentences that are translated after their blanks are filled in: into a language, and back."""

import re
from random import Random

import pytest

import boardwidgets as bw
from boardwidgets.decks.deck import card_words, english_answer
from boardwidgets.decks.fresh.cards import GENERATORS
from boardwidgets.decks.ready import READY_DECKS
from boardwidgets.language import _, in_language, ngettext
from boardwidgets.translations.languages import open_language
from boardwidgets.translations.phrasebook import english_for, translated
from boardwidgets.translations.thousands import regrouped
from boardwidgets.translations.vocabulary import as_seen
from tests.language.test_lessons_catalogues import numbers_in

pytestmark = pytest.mark.parametrize("code", ["es", "hi", "ar"])


def generated_texts():
    texts = []
    for generators in GENERATORS.values():
        for generate in generators:
            for seed in range(2):
                draft = generate(Random(seed))
                slips = (part for slip in draft.slips for part in slip)
                texts += map(str, [draft.ask, draft.answer, draft.hint, *slips])
    for _title, questions in READY_DECKS.values():
        texts += [text for ask, _answer, _wrong, hint in questions() for text in (ask, hint)]
    return texts


def test_a_stored_question_reads_as_if_it_had_been_made_in_the_pages_language(code):
    english = generated_texts()
    with in_language(open_language(code)):
        pairs = set(zip(english, generated_texts(), strict=True))
        found = {
            (as_seen(translated(text)), as_seen(regrouped(own)))
            for text, own in pairs
            if as_seen(own) != text
        }
    assert [pair for pair in found if pair[0] != pair[1]] == []


def test_a_questions_english_is_found_from_its_translation(code):
    asks = {card.ask for skill in GENERATORS for card in list(bw.Deck.for_skill(skill, seed=1))[:3]}
    with in_language(open_language(code)):
        shown = {ask: translated(ask) for ask in asks if translated(ask) != ask}
        found = {ask: next(english_for([words])) for ask, words in shown.items()}
    assert len(found) > 50
    # Two English phrases may share a translation, and then either may come back.
    with in_language(open_language(code)):
        assert [
            ask
            for ask, english in found.items()
            if as_seen(translated(english)) != as_seen(shown[ask])
        ] == []
    assert sum(ask == english for ask, english in found.items()) > 0.9 * len(found)


def fresh_cards():
    return [card for skill in GENERATORS for card in list(bw.Deck.for_skill(skill, seed=2))[:8]]


def test_a_generated_question_keeps_its_numbers_and_its_choices_stay_distinct(code):
    with in_language(open_language(code)):
        for card in fresh_cards():
            for text in (card.ask, card.hint, *card.options, *card.hints):
                assert numbers_in(as_seen(card_words(card, text))) == numbers_in(text), text
            assert len({card_words(card, each) for each in card.options}) == len(card.options)


def test_a_generated_answer_is_marked_as_in_english_when_typed_as_its_page_would(code):
    language = open_language(code)
    own_digits = str.maketrans("0123456789", language.digits)
    with in_language(language):
        for card in fresh_cards():
            for choice in (card.answer, *card.wrong):
                shown = as_seen(card_words(card, choice))
                typed = re.sub(r"(?<=\d)\.(?=\d)", language.decimal_mark, shown)
                stored = english_answer(card, typed.translate(own_digits))
                assert card.is_right(stored) == (choice == card.answer), (card.ask, typed)


def test_cards_are_the_same_on_any_page_and_a_teachers_own_are_left_alone(code):
    decks = bw.Deck.for_skill("likelihood", seed=1), bw.Deck.named("probabilities")
    (own,) = bw.Deck([("Certain", "Likely")])
    with in_language(open_language(code)):
        assert (bw.Deck.for_skill("likelihood", seed=1), bw.Deck.named("probabilities")) == decks
        assert card_words(decks[0][0], "Certain") == _("Certain") != "Certain"
        assert card_words(own, own.ask) == "Certain"
        assert english_answer(own, _("Likely")) == _("Likely")


@pytest.mark.parametrize("count", [1, 2, 3, 11, 100])
def test_the_english_has_its_own_plural_and_keeps_a_name(code, count):
    def message():
        forms = "%(name)s has %(num)s token here.", "%(name)s has %(num)s tokens here."
        return " ".join([ngettext(*forms, count, name="Zoë"), _("Type your answer first.")])

    with in_language(open_language(code)):
        found = list(english_for([message(), "Zoë", "Voy a casa y como"]))
    assert found == [message(), "", ""]
