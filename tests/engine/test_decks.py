"""Decks: the ones that come ready, and teachers' own tables."""

import io
import re
from datetime import datetime
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

import boardwidgets as bw
from boardwidgets.decks.reading.tables import DeckReader
from boardwidgets.decks.ready import READY_DECKS
from boardwidgets.drawing.maths_text import spoken, stacked
from boardwidgets.errors import RefusalError
from boardwidgets.files.imports import Import
from boardwidgets.marking.quantities import read_number

CLEAN = bw.Deck([("3 + 4", "7"), ("Half of 1", "1/2"), ("Say hello, in French", "bonjour")])


def read(content):
    return bw.Deck(Import(content, DeckReader()).certain())


def xlsx(*rows):
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def test_a_wrong_choice_is_wrong_even_if_it_has_the_same_value():
    (card,) = bw.Deck([("Simplify 4/8", "1/2", ["2/4", "1/4"], "Halve both.")])
    assert sorted(card.options) == ["1/2", "1/4", "2/4"]
    assert [each for each in card.options if card.is_right(each)] == ["1/2"]


@pytest.mark.parametrize(
    ("questions", "cause"),
    [
        ([], "1 to 500"),
        ([("1 + 1", 2)] * 501, "1 to 500"),
        (iter(lambda: ("1 + 1", 2), None), "1 to 500"),
        ("times-7", "A deck is a list"),
        ([("1 + 1", 2), ("2 + 2",)], "Question 2: It must be like"),
        ([("1 + 1", " ")], "has no answer"),
        ([("", 2)], "A question cannot be empty"),
        ([("x" * 301, 2)], "1 to 300 letters"),
        ([("1 + 1", 2, ["2"])], "both right and wrong"),
        ([("1 + 1", 2, list("abcdef"))], "5 at most"),
    ],
)
def test_a_bad_deck_is_refused_by_its_cause(questions, cause):
    with pytest.raises(bw.RulesError, match=cause):
        bw.Deck(questions)


def worked_out(ask):
    """Return the answer to a question of arithmetic, by another route than the deck's."""
    ask = ask.translate({0xD7: "*", 0xF7: "/", 0x2212: "-"}).replace("Half of", "1/2 *")
    ask = re.sub(" as a .*", "", ask.replace("Double", "2 *").replace(" of ", " * "))
    if "=" in ask:
        part, total = map(int, re.findall(r"\d+", ask))
        return total - part
    return eval(re.sub(r"\d+", r"Fraction(\g<0>)", ask), {"Fraction": Fraction})


@pytest.mark.parametrize("name", READY_DECKS)
def test_every_ready_deck_has_right_answers_and_no_question_twice(name):
    deck = bw.Deck.named(name)
    assert len({card.ask for card in deck}) == len(deck) >= 6
    for card in deck:
        value = read_number(card.answer).value
        assert value == worked_out(card.ask) if name != "probabilities" else 0 <= value <= 1
        assert all(read_number(each).value != value for each in card.wrong)


def test_the_probabilities():
    answers = [card.answer for card in bw.Deck.named("probabilities")]
    assert answers[:10] == ["1/6", "5/6", "1/2", "1/3", "2/3", "1/2", "0", "1", "1/4", "3/4"]


@pytest.mark.parametrize(
    "content",
    [
        'question,answer\n3 + 4,7\nHalf of 1,1/2\n"Say hello, in French",bonjour\n',
        "Week 3\n\nANSWER;Question\n7;3 + 4\n;\n1/2;Half of 1\nbonjour;Say hello, in French",
        "No.\tQ\tA\n1\t3 + 4\t7\n2\tHalf of 1\t1/2\n3\tSay hello, in French\tbonjour",
        "Week 3\n3 + 4\t7\nHalf of 1\t1/2\nSay hello, in French\tbonjour",
        "1. 3 + 4 = 7\n2) Half of 1=1/2\nSay hello, in French = bonjour\n",
        xlsx(["Term", "Definition"], ["3 + 4", 7], ["Half of 1", "1/2"], [CLEAN[2].ask, "bonjour"]),
    ],
    ids=range(6),
)
def test_a_table_as_people_save_it_reads_as_the_clean_one(content):
    assert read(content) == CLEAN


def test_choices_other_answers_and_hints_are_read_from_their_columns(tmp_path):
    file = tmp_path / "ours.csv"
    file.write_text(
        "Question,Option A,Option B,Option C,Correct answer,Also accept,Hint\n"
        "Capital of Peru,Quito,Lima,La Paz,Lima,,On the coast\nA colour,,,,grey,gray,\n"
    )
    rows = [
        ("Capital of Peru", "Lima", ["Quito", "La Paz"], "On the coast"),
        ("A colour", "grey|gray"),
    ]
    assert bw.Deck.read(file) == bw.Deck(rows)
    bare = Import("2 + 2,4,3,5\n3 + 3,6,,\n", DeckReader())
    assert bw.Deck(bare.found()) == bw.Deck([("2 + 2", 4, [3, 5]), ("3 + 3", 6)])


def test_a_spreadsheets_long_decimals_become_what_was_typed():
    deck = read(xlsx(["question", "answer"], ["A third", 1 / 3], ["0.1 + 0.2", 0.1 + 0.2]))
    assert [card.answer for card in deck] == ["1/3", "0.3"]
    assert read("A dozen,1.20E+01")[0].answer == "12"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (xlsx(["question", "answer"], ["1/2 + 1/4", datetime(2026, 3, 4)]), "Row 2.*become a date"),
        *(
            (f"question,answer\n1 + 1,2\n1/2 + 1/4,{spoilt}", "Row 3.*become a date")
            for spoilt in (
                "04-Mar",
                "3-Apr",
                "03/04/2026",
                "3/4/26",
                "04. Mär",
                "Jan-50",
                "03:04:00",
            )
        ),
        ("question,answer\n1 + 1,2\n2 + 2,", "Row 3.*has no answer"),
        ("question,answer\nSay hello, in French,bonjour", "Row 2.*under no heading"),
        ("question,option 1,option 2,answer\n2 + 2,4,5,C", "'C' is none of the options"),
        ("question,A,B,answer\nPeru,Lima,Quito,Lyma", "'Lyma' is none of the options"),
        ("question,answer,French\nCat,gato,chat", "the column 'French'"),
        ("2 + 2,4,3,5\n3 + 3,6,,", "column B is taken for the answers"),
        ("Basic\tTables\t6 x 7\t42", "column B is taken for the answers"),
        ("Country,Capital\nPeru,Lima", "headings are not known"),
        ("Element,Symbol\nIron,Fe", "'Element' may be a heading"),
        ("1,What is 2 + 2?\n2,Peru", "may be the question"),
        ("Question,Answer\n1,12\n2,15", "may only number them"),
        ("Capital of Peru,\nCapital of Chile,Santiago", "Row 1: this has no answer"),
        ("1 + 1,2\nQuestion,Answer\n2 + 2,4", "Row 1: '1 . 1' is above the headings"),
        ("question,answer,image link\nWhat is it?,a cat,cat.png", "Row 2: this has a picture"),
        ("#html:true\nWhat is it?<img src=a.png>\ta cat", "Row 2: this has a picture"),
        ("#html:false\n{{c1::Lima}} is in Peru\tx", "Row 2: this has a picture"),
        ("#separator:tab\ncat\tchat\tle chat dort", "the column 'Field 3'"),
        ("question,type,option 1,option 2,answer\nPick,Poll,a,b,", "Row 2: 'Pick' has no answer"),
        ('q,type,option 1,option 2,answer\nEven,Checkbox,20,40,"1,2"', "several answers at once"),
        ("question,A,B,answer number\nPeru,Lima,Quito,1\nChile,x,y,3", "'3' is not the number"),
        ("question,answer,answer\n1 + 1,2,3", "more than one column of answers"),
        ("Frage;Antwort\n1 + 1;2\n2 + 2;4", "headings are not known"),
        ("1,1 + 1,2\n2,2 + 2,4", "only number the questions"),
        ("question,answer\n1 + 1,#NAME?", "error from a formula"),
        ("2 + 2,\n3 + 3,6", "Row 1: this has no answer"),
        ("2 + 2,4\n3 + 3,6\nTotal,10", "Row 3: this may be a total"),
        ("question,answer\n", "no questions"),
        ("one\ntwo", "one column of questions, and one of answers"),
        ("question,answer\n" + "1 + 1,2\n" * 501, "The limit is 500"),
    ],
    ids=lambda value: "xlsx" if isinstance(value, bytes) else value[-30:],
)
def test_a_table_that_leaves_a_doubt_names_it(content, cause):
    with pytest.raises(bw.SaveError, match=cause):
        read(content)


def test_an_equals_sign_in_a_table_is_part_of_its_question():
    assert read("? + 3 = 10,7\n3 + 4 =,7") == bw.Deck([("? + 3 = 10", 7), ("3 + 4 =", 7)])
    assert read("1,000 + 1 = 1001") == bw.Deck([("1,000 + 1", 1001)])


def test_typed_sums_keep_their_commas_and_a_gap_needs_its_answer():
    assert [card.answer for card in read("500 + 500 = 1,000\nHalf of 1 = 0,5")] == ["1,000", "0,5"]
    assert read("3 + ? = 10 = 7") == bw.Deck([("3 + ? = 10", 7)])
    for line in ("3 + ? = 10", "__ + 4 = 9", "5 + 5 = ?"):
        with pytest.raises(bw.SaveError, match="Row 2: this has a gap"):
            read(f"1 + 1 = 2\n{line}")


def test_choices_can_differ_by_a_capital_or_a_full_stop():
    (card,) = read("Question\tAnswer\tWrong 1\tWrong 2\nWhich is right?\tI ran.\ti ran\tI ran")
    assert {each: card.is_right(each) for each in card.options} == {
        "I ran.": True,
        "i ran": False,
        "I ran": False,
    }
    assert read("Question,Option 1,Option 2,Answer\nPeru,lima,Quito,Lima")[0].wrong == ("Quito",)


def test_a_real_date_in_history_is_an_answer():
    assert read("question,answer\nHastings,14/10/1066\nBonfire night,5 Nov")[1].answer == "5 Nov"


@given(
    st.lists(st.lists(st.text("aA1/.,=|# \u00bd\u0661\u00b2?", max_size=5), max_size=4), max_size=5)
)
def test_any_table_is_read_or_refused(rows):
    try:
        deck = read("\n".join(map("\t".join, rows)))
    except RefusalError as refusal:
        cause = str(refusal)
    else:
        cause = all(card.is_right(form) for card in deck for form in card.answers)
    assert cause


def test_powers_and_roots_are_set_as_they_are_in_a_screens_words():
    assert stacked("x^2, 10^-3, 2^n, sqrt(49)") == "x\u00b2, 10\u207b\u00b3, 2\u207f, \u221a49"
    for unclear in ("2^0.5", "2^3^2", "sqrt(1 + 3)", "e^x"):
        assert stacked(unclear) == unclear


def test_fractions_are_stacked_and_all_else_stays_text():
    html = stacked("<b>1/2 + 3/4</b>, on 14/10/1066, at 1.5/2 km/h")
    assert html.count("bw-fraction") == 2
    assert (
        re.sub("<[^>]+>", "", str(html))
        == "&lt;b&gt;1/2 + 3/4&lt;/b&gt;, on 14/10/1066, at 1.5/2 km/h"
    )


def test_signs_are_read_aloud_as_words():
    assert spoken("? + 3/4 = 2 \u00d7 -1") == "what plus 3 over 4 equals 2 times minus 1"
    assert spoken("Is 12 \u00f7 3 even?") == "Is 12 divided by 3 even?"
