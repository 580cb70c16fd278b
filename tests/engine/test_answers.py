from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets.activities.kit.model.questions import quizzes
from boardwidgets.engine.answers import read_counts, read_number

SIXTH = Fraction(1, 6)


@pytest.mark.parametrize(
    "typed",
    [
        "1/6",
        "0.167",
        "0,167",
        "16.7%",
        "1 in 6",
        " 6 / 36 ",
        "1 Out Of 6",
        ".17",
        "0.166",
        "16,67 %",
        "⅙",
        "17 per cent",
    ],
)
def test_all_the_ways_of_writing_a_sixth(typed):
    assert read_number(typed).matches(SIXTH)


@pytest.mark.parametrize("typed", ["0.2", "0", "1/5", "6", "0.168", "16.7", "-1/6", "0.18", "0.16"])
def test_things_that_are_not_a_sixth(typed):
    assert not read_number(typed).matches(SIXTH)


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("1½", 1.5),
        ("1 1/2", 1.5),
        ("39 turns", 39),
        ("10,000", 10_000),
        ("1,234,567", 1_234_567),
        ("3,5", 3.5),
        ("4.", 4),
        ("E = 3", 3),
        ("P(6) = 1/2", 0.5),
        ("about 39", 39),
        ("10 000", 10_000),
        ("1 in 1\u202f000", Fraction(1, 1000)),
        ("1 234,5", 1234.5),
        ("1 100/200", 1.5),
    ],
)
def test_other_numbers_as_people_write_them(typed, value):
    assert read_number(typed).value == value


def test_a_figure_on_the_screen_can_be_rounded_again():
    assert all(
        read_number(typed).matches(Fraction("41.9487")) for typed in ("41.95", "42.0", "41.9")
    )


def test_a_whole_answer_must_be_exact():
    assert [read_number(typed).matches(Fraction(36)) for typed in ("36.0", "35.9", "35")] == [
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "Type a number"),
        ("six", "'six' is not"),
        ("1/0", "0 underneath"),
        ("1,667", "1667 or 1.667"),
        ("9" * 61, "too long"),
    ],
)
def test_what_cannot_be_read_is_explained(typed, cause):
    with pytest.raises(bw.RulesError, match=cause):
        read_number(typed)


@given(st.integers(1, 999), st.integers(1000, 9999))
def test_any_chance_matches_itself_in_every_form(top, bottom):
    exact, decimal = Fraction(top, bottom), f"{top / bottom:.6f}"
    forms = [
        f"{top}/{bottom}",
        f"{top} in {bottom}",
        decimal,
        decimal.replace(".", ","),
        f"{top / bottom:.4%}",
    ]
    assert all(read_number(form).matches(exact) for form in forms)


@given(st.text("0123456789.,/% -in½", max_size=12) | st.text(max_size=8))
def test_anything_typed_is_read_or_refused(typed):
    try:
        assert isinstance(read_number(typed).value, Fraction)
    except bw.RulesError:
        return


def test_a_list_of_results_takes_any_separator():
    assert read_counts("3, 7;1\t12\n4.0,", 1, 99) == [3, 7, 1, 12, 4]
    with pytest.raises(bw.RulesError, match=r"'2\.5' is not a whole number from 1 to 99"):
        read_counts("3 2.5", 1, 99)


@pytest.mark.parametrize(
    ("quiz", "wrong", "right"),
    [("game-length/first", ["50%", "0.50"], "51%"), ("game-length/new", ["35"], "36")],
)
def test_a_near_miss_is_not_passed_as_rounding(quiz, wrong, right):
    (question,) = quizzes()[quiz]
    assert [each for each in (*wrong, right) if question.check(each).right] == [right]


def test_in_every_lesson_no_known_mistake_is_right_and_the_answer_rounded_is():
    for question in (each for quiz in quizzes().values() for each in quiz if not each.options):
        for answer in (question.answer, *question.hints):
            value = float(read_number(answer).value)
            for typed in (answer, f"{value:.3f}", f"{value:.1%}"):
                assert question.check(typed).right == (answer == question.answer), typed
