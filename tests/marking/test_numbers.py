from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets.checks import read_counts
from boardwidgets.marking.quantities import read_number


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
        ("1,667", 1667),
        ("1,00,000", 100_000),
        ("1.234,5", 1234.5),
        ("0,125", 0.125),
        ("\u00b9\u2044\u2088", 0.125),
        ("minus two and a half", -2.5),
        ("three quarters", 0.75),
        ("nought point two five", 0.25),
        ("a hundred and one", 101),
        ("two million, three thousand and forty-five", 2_003_045),
        ("2.5 million", 2_500_000),
        ("one in six", Fraction(1, 6)),
        ("33 1/3%", Fraction(1, 3)),
        ("-\u00a35", -5),
    ],
)
def test_other_numbers_as_people_write_them(typed, value):
    assert read_number(typed).value == value


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "Type a number"),
        ("sixish", "'sixish' is not"),
        ("1/0", "'1/0' is not"),
        ("3 or 4", "'3 or 4' is not"),
        ("9" * 101, "too long"),
    ],
)
def test_what_cannot_be_read_is_explained(typed, cause):
    with pytest.raises(bw.RulesError, match=cause):
        read_number(typed)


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
