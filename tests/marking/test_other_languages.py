"""Answers as they are typed on pages in other languages."""

# ruff: noqa: RUF001

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardwidgets.activities.authoring.forms import Spot
from boardwidgets.activities.authoring.options import Answer, Answers
from boardwidgets.activities.workshop.model.workshop import Workshop
from boardwidgets.checks import read_counts
from boardwidgets.errors import RulesError
from boardwidgets.language import ENGLISH, in_language
from boardwidgets.marking.marker import Rubric, mark, meaning
from boardwidgets.marking.quantities import read_number
from boardwidgets.marking.results import Verdict
from boardwidgets.marking.translated import key_in_english, mark_typed, number_in_english
from boardwidgets.phrases import in_figures
from boardwidgets.translations.languages import languages, open_language
from boardwidgets.translations.number_words import in_words

RIGHT, WRONG, AGAIN = Verdict.RIGHT, Verdict.WRONG, Verdict.ASK_AGAIN
LATIN = "0123456789"
SCRIPTS = [
    str.maketrans(LATIN, "०१२३४५६७८९"),
    str.maketrans(LATIN + ".%,", "٠١٢٣٤٥٦٧٨٩٫٪٬"),
    str.maketrans(LATIN + ",", "۰۱۲۳۴۵۶۷۸۹،"),
]
codes = st.sampled_from(list(languages()))
answers = st.from_regex(r"-?[0-9]{1,4}([.,/ ][0-9]{1,3}){0,2}(%| cm|, [0-9])?", fullmatch=True)


def marked(code, key, typed, ask="What is it?", **more):
    with in_language(languages()[code]):
        return mark_typed(Rubric(ask, [key]), typed, **more)


@settings(max_examples=80)
@given(codes, answers, answers | st.none(), st.sampled_from(SCRIPTS))
def test_any_answer_marks_the_same_in_any_digits(code, key, other, script):
    typed = other or key
    plain, in_script = (marked(code, key, each) for each in (typed, typed.translate(script)))
    assert in_script.mark.verdict == plain.mark.verdict
    assert meaning(in_script.english) == meaning(plain.english)


@settings(max_examples=80)
@given(codes, codes, answers, answers)
def test_what_is_stored_marks_the_same_again_on_any_page(code, later, key, typed):
    english, result = marked(code, key, typed)
    with in_language(languages()[later]):
        assert result.verdict == AGAIN or mark(Rubric("What is it?", [key]), english) == result


@given(st.text(max_size=30), codes)
def test_no_typing_breaks_the_marker_or_marks_otherwise_on_an_english_page(typed, code):
    assert marked(code, "1/6", typed).mark.verdict in Verdict
    stored, result = marked("en", "1/6", typed)
    assert result == mark(Rubric("What is it?", ["1/6"]), typed)
    assert stored == typed or not typed.isascii()


@pytest.mark.parametrize(
    ("typed", "stored"), [("५", "5"), ("١٥", "15"), ("٢/٣٦", "2/36"), ("पासा ५", "पासा ५")]
)
def test_an_english_page_stores_a_number_in_the_digits_that_the_teacher_reads(typed, stored):
    assert marked("en", "1/6", typed).english == stored


@given(codes, st.integers(0, 10**9))
def test_a_number_reads_back_as_its_page_shows_it(code, number):
    with in_language(languages()[code]):
        assert read_number(number_in_english(in_figures(number))).value == number


@pytest.mark.parametrize(
    ("code", "key", "typed", "verdict", "english"),
    [
        ("es", "1/2", "0,5", RIGHT, "0.5"),
        ("es", "1/2", "0.5", RIGHT, "0.5"),
        ("es", "1/6", "16,667 %", RIGHT, "16.667 %"),
        ("es", "1000", "1.000", RIGHT, "1000"),
        ("es", "1000", "2.500", WRONG, "2500"),
        ("es", "1", "1.000", AGAIN, "1000"),
        ("es", "1000", "1,000", AGAIN, "1.000"),
        ("es", "1.5", "1,500", RIGHT, "1.500"),
        ("es", "25/8", "3.125", RIGHT, "3.125"),
        ("es", "25/8", "3.126", WRONG, "3.126"),
        ("es", "1234.5", "1.234,5", RIGHT, "1234.5"),
        ("es", "1, 2, 3", "1,2,3", RIGHT, "1,2,3"),
        ("es", "2, 3", "2,3", RIGHT, "2,3"),
        ("es", "0.5 and 0.25", "0,25 y 0,5", RIGHT, "0.25 and 0.5"),
        ("es", "16", "Dieciseis", RIGHT, "16"),
        ("es", "5", "cinco mil", WRONG, "5 thousand"),
        ("es", "2", "dos tercios", WRONG, "2 thirds"),
        ("es", "3", "3 o 4", AGAIN, "3 o 4"),
        ("es", "1/6", "una de cada seis", RIGHT, "1 out of 6"),
        ("es", "1/2", "la mitad", RIGHT, "1 half"),
        ("es", "9", "9 saltos", RIGHT, "9 saltos"),
        ("es", "5 cm", "5 centímetros", RIGHT, "5 cm"),
        ("es", "5 cm", "5 metros", WRONG, "5 m"),
        ("es", "yes", "Sí.", RIGHT, "yes."),
        ("es", "snake", "un árbol", WRONG, "un árbol"),
        ("hi", "100000", "१,००,०००", RIGHT, "1,00,000"),
        ("hi", "1/6", "छह में से एक", RIGHT, "1 out of 6"),
        ("hi", "1.5", "डेढ़", RIGHT, "1 and 1 half"),
        ("hi", "9", "९ छलाँग", RIGHT, "9 छलाँग"),
        ("hi", "no", "नहीं", RIGHT, "no"),
        ("ar", "1/2", "٠،٥", RIGHT, "0,5"),
        ("ar", "1/4", "٢٥٪", RIGHT, "25%"),
        ("ar", "1, 2, 3", "١، ٢، ٣", RIGHT, "1, 2, 3"),
        ("ar", "3/4", "ثلاثة ارباع", RIGHT, "3 quarters"),
        ("ar", "25", "خمسة وعشرون", RIGHT, "25"),
        ("ar", "no", "لا", RIGHT, "no"),
    ],
)
def test_an_answer_is_read_as_its_language_reads_it(code, key, typed, verdict, english):
    found = marked(code, key, typed)
    assert (found.mark.verdict, found.english) == (verdict, english)


@pytest.mark.parametrize("code", ["es", "hi", "ar"])
def test_numbers_are_read_in_words(code):
    with in_language(languages()[code]):
        for number in (*range(101), 120, 365, 999, 1000):
            assert read_number(number_in_english(in_words(number, code))).value == number


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("es", ["mil", "docenas", "décimas", "centenas", "al cuadrado", "negativo", "no"]),
        ("hi", ["सौ", "हज़ार", "करोड़", "दहाई", "चौथाई", "से अधिक", "का वर्ग", "नहीं"]),
        ("ar", ["ونصف", "آلاف", "عشرات", "مئات", "أرباع", "تربيع"]),
    ],
)
def test_a_word_that_changes_a_number_is_not_taken_for_what_is_counted(code, words):
    assert [each for each in words if marked(code, "5", f"5 {each}").mark.is_right] == []


@pytest.mark.parametrize(
    ("code", "ask", "key", "typed"),
    [
        ("es", "How many tens are in 30?", "3", "3 decenas"),
        ("es", "How many hundreds are in 100?", "1", "1 centena"),
        ("es", "¿Cuántas decenas hay en 10?", "1", "1 decena"),
        ("es", "¿Cuántos cuartos tiene la casa?", "3", "3 cuartos"),
        ("es", "¿Qué hay en el cajón?", "4 medias", "4 Medias."),
        ("es", "How long does it take?", "3", "3 días"),
        ("hi", "30 में कितनी दहाइयाँ हैं?", "3", "3 दहाई"),
        ("ar", "How many quarters make a whole?", "4", "4 أرباع"),
    ],
)
def test_such_a_word_may_be_what_the_question_counts(code, ask, key, typed):
    assert marked(code, key, typed, ask).mark.is_right


def test_words_are_no_answer_where_digits_are_asked_for():
    assert not marked("es", "12", "doce", ask="Write twelve in digits.").mark.is_right


@pytest.mark.parametrize(
    ("code", "shown", "typed"), [("es", "Árbol", "el arbol."), ("ar", "أفعى | ثعبان", "الثعبان")]
)
def test_a_translated_key_is_stored_as_the_key(code, shown, typed):
    found = marked(code, "key", typed, shown=lambda _english: shown)
    assert (found.english, found.mark.verdict) == ("key", RIGHT)


def test_accents_still_count_in_a_teachers_own_key():
    assert marked("es", "árbol", "arbol", shown=str).mark.verdict == WRONG


def test_a_prediction_with_a_point_is_in_the_thousands_only_if_it_can_be():
    with in_language(languages()["es"]):
        assert number_in_english("1.250", most=5000) == "1250"
        assert read_number(number_in_english("39.225", most=1000)).value == Fraction("39.225")
        assert number_in_english("16.667%") == "16.667%"


def test_thousands_have_no_comma_where_that_is_a_decimal_mark():
    with in_language(languages()["es"]):
        assert [in_figures(1000), in_figures(12345.5, ".2f")] == ["1000", "12\u00a0345.50"]
    with in_language(ENGLISH):
        assert in_figures(12345.5, ".2f") == "12,345.50"


def test_a_list_of_counts_may_be_in_any_digits():
    assert read_counts("٣، ٧ १२", 1, 20) == [3, 7, 12]


def test_a_count_of_a_thousand_is_not_taken_for_one():
    with pytest.raises(RulesError, match=r"1\.000"):
        read_counts("1.000", 0, 5000)


decimals = st.from_regex(r"(0|[1-9][0-9]{0,3})\.[0-9]{0,3}[1-9]", fullmatch=True)


@given(codes, decimals)
def test_a_right_decimal_is_never_wrong_with_either_mark(code, key):
    with_point, with_comma = (marked(code, key, key.replace(".", mark)).mark for mark in ".,")
    assert with_point.verdict == RIGHT
    assert with_comma.verdict in ((RIGHT,) if code == "es" else (RIGHT, AGAIN))


@given(codes, decimals, st.sampled_from(".,"))
def test_a_decimal_without_its_mark_is_never_right(code, key, decimal_mark):
    assert not marked(code, key, key.replace(".", "")).mark.is_right
    assert not marked(code, key, "1" + key.replace(".", decimal_mark)).mark.is_right


@given(codes, decimals)
def test_a_teachers_decimal_comma_means_the_same_on_every_page(code, number):
    with in_language(languages()["es"]):
        key = key_in_english(number.replace(".", ","))
    assert marked(code, key, number).mark.verdict == RIGHT


def test_the_editor_asks_about_a_new_answer_that_may_be_in_the_thousands():
    def filled(entry, stored, typed):
        return entry("Answer").field(Spot("answer", stored, lambda new: new, None, {})).fill(typed)

    with in_language(languages()["es"]):
        assert filled(Answer, "", "3,125") == filled(Answer, "3.125", "3.125") == "3.125"
        assert filled(Answers, ["1,000"], "1,000\n2,500 m\n0,5") == ["1,000", "2.500 m", "0,5"]
        with pytest.raises(RulesError, match="1296"):
            filled(Answer, "", "1.296")
    assert filled(Answer, "", "3,125") == "3,125"


def test_the_workshop_reads_a_decimal_comma_and_leaves_choices_as_written():
    deck = Workshop().questions
    with in_language(languages()["es"]):
        deck.save_question("25/8", "3,125", "", "")
        deck.save_question("9/8", "1,125", "1,25", "")
    assert [card.answer for card in deck.cards] == ["3.125", "1,125"]


@pytest.mark.parametrize("code", ["es", "hi", "ar"])
@pytest.mark.parametrize("unit", ["inches", "feet", "miles", "euros", "tonnes", "hours", "volts"])
def test_a_unit_is_understood_as_our_advice_names_it(code, unit):
    assert marked(code, f"5 {unit}", f"5 {open_language(code).gettext(unit)}").mark.is_right
    assert not marked(code, "5 kg", f"5 {open_language(code).gettext(unit)}").mark.is_right
