"""What is right, what is wrong, and what is asked for again. A deck and a quiz must agree."""

# ruff: noqa: RUF001

import re
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import boardwidgets as bw
from boardwidgets.marking.advice import advice_for
from boardwidgets.marking.marker import Rubric, mark, meaning
from boardwidgets.marking.results import Mark, Reason, Verdict
from boardwidgets.marking.units import MEANINGS

# A question, its key, and then answers that are right, wrong and asked for again.
TYPOGRAPHY = [
    ("What?", "–3", "-3; −3; - 3; minus 3; negative three", "3", "3-"),
    ("What?", -3, "–3; —3; ‑3", "3", ""),
    ("What?", 12, "12.0; ١٢; १२; １２; 12.; +12; \u200f12; 1\u200b2", "21; 11.9", "; l2; 1 2"),
    ("What?", "l’été", "L'e\u0301te\u0301; l`été", "l'ete", ""),
    ("What?", "東京", "東京。", "京都", ""),
    ("What?", "2²", "2^2", "22; 4", ""),
    ("What?", "10⁻¹²", "10^-12", "10-12; 10^12", ""),
    ("What?", "H₂O", "h2o", "HO", ""),
    ("What?", "2 × 3²", "2x3^2; 2 * 3²", "18", ""),
    ("What?", "x ≤ 5", "x<=5", "x<5; y<=5", ""),
    ("What?", "1939–1945", "1939-1945; 1939 - 1945", "1939", ""),
    ("What?", "(2, –3)", "(2,-3)", "(3,2); (2,3)", ""),
    ("What?", "|x|", "|X|", "x", ""),
]
UNITS = [
    ("What?", "90°", "90 degrees; 90; 90º; 90 deg; ninety degrees", "9; 90 cm", "90°C"),
    ("What?", "20°C", "20 degrees; 20°; 20 degrees Celsius; 20℃; 20c; 20", "20°F", ""),
    ("5°C is 15 degrees warmer. What is it now?", "20°", "20°C", "", ""),
    ("What?", "24 cm²", "24cm2; 24 cm^2; 24 sq cm; 24 square centimetres; 24", "24 cm; 24 m²", ""),
    ("What?", "8 cm³", "8 cubic centimeters; 8 cm cubed", "8 cm²", "8 ml"),
    ("What?", "12 cm", "12 centimetres; 12CM; 12 cms; 12; 12 cm long", "12 m; 12 kg", "120 mm"),
    ("What?", "60 minutes", "60 mins; 60min; 60 min.; sixty minutes", "60 seconds", "1 hour"),
    (
        "What?",
        "£2.50",
        "250p; 2.50; £ 2.5; 250 pence; 2.50 pounds; £2.50p",
        "$2.50; 250; 2.50p",
        "",
    ),
    ("What?", "£2.50", "£2 and 50p; two pounds and fifty pence", "£2 and 5p", ""),
    ("What?", "75p", "£0.75; 75; 75 pence", "£75; 0.75p", ""),
    ("What?", "$1.20", "120 cents; 1.2 dollars", "£1.20", ""),
    ("What?", "2,50 €", "€2.50; 2.5 euros", "£2.50", ""),
    ("What?", "50%", "50; 50 %; 50 percent; fifty per cent; 0.5; 1/2", "5; 0.5%; 50 cm", ""),
    ("What?", "1500 m", "1,500 m; 1 500 metres; 1,500; 1500.0m", "1500 km; 150 m", "1.5 km"),
    ("What?", "2½ cm", "2.5 cm; 2 1/2cm; 5/2 cm; two and a half centimetres", "21/2 cm", ""),
    ("What?", "30 km/h", "30 kph; 30 kilometres per hour; 30 km / h", "30 mph; 30 km", ""),
    ("What?", "2 litres", "2l; 2 L; 2 liters", "2 ml", "2000 ml"),
    ("What?", "1 hour 30 minutes", "1 hr 30 mins; 1h and 30min; 90 minutes", "1 hour", ""),
    ("What?", "1/2 hour", "half an hour; 0.5 hours", "", "30 minutes"),
    ("3 cm + 9 cm", 12, "12 cm", "12 m", ""),
    ("£1.50 + £1", 2.5, "£2.50; 250p", "£250", ""),
    ("What percentage of 8 is 4?", 50, "50%; 50", "0.5; 5%", ""),
    ("What?", 0.5, "50%", "0.5%; 50", ""),
]
WORDS = [
    ("What?", "twenty-one", "twenty one; Twenty–One; 21", "twentyone; twenty; twelve", ""),
    ("What?", "forty", "Forty; 40", "fourty", ""),
    ("What?", "hexagon", "a hexagon; The hexagon.; it is a hexagon", "hexagons; octagon; 6", ""),
    ("What?", "an octagon", "octagon", "an", ""),
    ("What?", "Lima", "lima;  LIMA. ; 'Lima'; Lima?", "Lime; 4", ""),
    ("What?", "right-angled triangle", "a right angled triangle", "triangle", ""),
    ("What?", "St. Paul", "St Paul", "Paul", ""),
    ("What?", "a lot", "A  lot", "alot", ""),
    ("What?", "it's", "It’s", "its", ""),
    ("What?", "red, white and blue", "red white blue; red, white & blue", "red and blue", ""),
    ("What?", "2, 4, 6", "2,4,6; 2 4 6; 2, 4 and 6", "246; 2, 4", ""),
    ("What?", "quarter past three", "a quarter past 3", "quarter to three", ""),
    ("What?", "7 r 2", "7r2; 7 remainder 2", "72; 7", ""),
    ("What?", "3rd", "third; 3", "4th", ""),
    ("What?", "colour | color", "Colour; color", "colour | color", ""),
    ("What?", ["six", 6], "Six; 6.0", "sixty; 7", ""),
]
PLAIN = [
    ("What?", 9, "9 hops; nine; on 9; it is 9; x = 9; 9 big jumps", "8 hops", "lots; 9 or 10; 9q"),
    ("What is 3x divided by x?", 3, "3", "3x", ""),
    ("What?", 3, "3 sheep", "3 thousand; 3 tens", "3 below zero; 3 squared; 1 + 2; 3²"),
    ("What?", "9 hops", "9; 9 hop", "9 cm; 8", "lots; 9 squares"),
    ("Are there 3 apples or 3 pears?", "3 apples", "3 apples", "3 pears", ""),
    ("What?", "5 November", "5 Nov; 5th November", "5 March; Easter", "5"),
    ("What?", "1/2", "12 of 24; 1 in 2; 1 over 2; half; a 50% chance", "12", "1/0"),
    ("How many 6s in 60 rolls?", 10, "10 out of 60; 10 sixes", "10 out of 50", ""),
    ("How many tens are in 30?", 3, "3 tens", "30", ""),
    ("What is the 3 in 35 worth?", 30, "3 tens; thirty", "3", ""),
    ("What?", "1,250", "1250; 1 250", "1.25", ""),
    ("What?", 1.5, "1,5; 1,50", "15", "1,500"),
]
ROUNDING = [
    ("What?", "1/8", "0.125; 0.13; 12.5%; 13%", "0.1; 0.14", ""),
    ("What?", "1/6", "0.17; 0.167; 0,167; 16.7%; .17; 0.166; ⅙; 6/36", "0.2; 0; 0.16; 16.7", ""),
    ("What?", "3/4", "0.75; 75%; 6/8; ¾", "0.7; 0.8; 75; 4/3", ""),
    ("What?", "1 1/4", "1.25; 5/4", "1.2; 1.3; 11/4", ""),
    ("What?", "100/3", "33.3; 33 1/3", "34", "33"),
    ("What?", 0.1 + 0.2, "0.3", "0.31", ""),
    ("What?", 1 / 3, "1/3; 0.33; 0.333...", "0.3", ""),
    ("What?", "12.5", "25/2; 12.50", "13; 12", ""),
    ("What?", "2.75", "2 3/4", "2.8", ""),
    ("What?", 36, "36.0", "35.9; 36.1", ""),
    ("345 ÷ 1000", "0.345", "0.3450", "0.3", "0.35"),
    ("What?", "0.605", "208/344; 26/43", "0.606", "0.6047"),
    ("What?", "0.1921081", "0.19; 0.19210813", "0.2", ""),
    ("What?", 0, "0; 0/6; zero", "1; 0.004", ""),
]
FORMS = [
    ("Simplify 2/4", "1/2", "½; 1 / 2; a half", "2/4; 2 / 4; 3/6; 0.5; 50%", ""),
    ("Write 6/4 in its lowest terms", "1 1/2", "3/2", "6/4; 1 2/4; 1.5", ""),
    ("Simplify 8/4", 2, "2", "8/4; 2/1", ""),
    ("Write 3/4 as a decimal", "0.75", ".75; 0,75; 0.750", "3/4; 6/8; 75%", ""),
    ("Write 1/3 as a decimal", "0.333", "0.333", "1/3", ""),
    ("Write 3/4 as a percentage", "75%", "75; 75 per cent", "3/4; 0.75", ""),
    ("3/4 = ?%", "75", "75%; 75", "3/4; 0.75", ""),
    ("Write 25% as a decimal", "0.25", "0.25", "25%; 25; 1/4", ""),
    ("Write the decimal 0.5 as a fraction", "1/2", "5/10", "0.5; 0.50; 50%", ""),
    ("Give 1/4 + 1/4 as a fraction or a decimal", "1/2", "0.5; 2/4", "50%", ""),
    ("Write 7/4 as a mixed number", "1 3/4", "1¾", "7/4; 1.75", ""),
    ("Write 1 3/4 as an improper fraction", "7/4", "7/4", "1 3/4; 1.75", ""),
    ("Write 1/2 in eighths", "4/8", "four eighths", "1/2; 3/6", ""),
    ("1/2 = ?/8", "4/8", "4/8", "1/2", ""),
    ("Write a fraction equivalent to 1/2", "2/4", "3/6", "1/2; 0.5", ""),
    ("Write 21 in words", "twenty-one", "twenty one", "21", ""),
    ("Spell the number after six", "seven", "Seven", "7; sevn", ""),
    ("Write three hundred and five in digits", 305, "305", "three hundred and five", ""),
    ("Write 3 million in figures", "3,000,000", "3000000", "3 million", ""),
    ("Convert 1.5 km to metres", "1500 m", "1500; 1,500 metres", "1.5 km; 150000 cm", ""),
    ("How many minutes are in an hour?", 60, "60 mins", "1 hour; 60 seconds", ""),
    ("Write £2.50 in pence", "250p", "250", "£2.50", ""),
    ("250p = ?", "£2.50", "2.50", "250p", ""),
    ("Write 90 minutes in hours and minutes", "1 hour 30 minutes", "1h 30min", "90 minutes", ""),
    ("Round 3.146 to 2 decimal places", "3.15", "3.15", "3.146; 3.150; 3.1", ""),
    ("Round 2.98 to 1 d.p.", "3.0", "3.0", "3; 2.98", ""),
    ("Correct this: i ran", "I ran.", "I ran.", "i ran; I ran", ""),
    (
        "Add the hyphen: man eating shark",
        "man-eating shark",
        "man‑eating shark",
        "man eating shark",
        "",
    ),
    ("3/4 = ?", "0.75", "0.75", "", "3/4; 6/8"),
    ("Kürze 2/4", "1/2", "1/2", "", "2/4; 3/6"),
    ("12 ÷ 4", 3, "3; three", "", "12/4"),
    ("1 − 1/2", "0.5", "1/2", "", ""),
    ("Which is larger, the Sun or the Moon?", "sun", "The Sun", "Moon", ""),
    ("Solve 2x = 6", "x = 3", "3; X=3", "y = 3; x = 4", "2x = 3"),
    ("What?", "3x", "3 X", "3; 3y", ""),
    ("Simplify m + 2m", "3m", "3 m", "3; 3 metres", ""),
]
OTHER_SUBJECTS = [
    ("What?", "10 N", "10; 10 newtons; 10N", "10 J", ""),
    ("What?", "9.8 m/s²", "9.8; 9.8 m/s2", "9.8 m/s", ""),
    ("What?", "50 Hz", "50; 50 hertz", "", "50 kHz"),
    ("What?", "3n", "3N", "3", ""),
    ("What?", "12 square units", "12; 12 units²", "12 cubic units", ""),
    ("What?", "9π", "9pi; 9π cm²", "9", ""),
    ("The area of a square of side 3 cm", 9, "9 cm²", "9 cm; 9 m²", ""),
    ("What?", "3:15", "3.15; 03:15; 3:15 pm; quarter past three", "3:45", ""),
    ("What?", "4:30 pm", "4.30pm; 16:30", "4:30 am", "4:30"),
    ("What?", "3 o'clock", "3; 3:00", "4", ""),
    ("Write 3:30 pm in 24-hour time", "15:30", "1530", "3:30 pm; 3:30", ""),
    ("Simplify 6:30", "3:15", "3 to 15", "3.15", ""),
    ("Solve x² = 9", "3 or -3", "-3 or 3; ±3; x = 3, x = -3", "3", ""),
    ("The factors of 6", "1, 2, 3, 6", "1, 6, 2, 3", "1, 2, 3", ""),
    ("Count back from 5", "4, 3, 2", "4 3 2", "2, 3, 4", ""),
    ("What?", "2 × 2 × 3", "3x2x2", "3x3x2", ""),
    ("What?", "July 4, 1776", "4 July 1776; July 4th 1776", "5 July 1776", ""),
    ("What?", "AD 43", "43 AD; 43", "43 BC", ""),
    ("What?", "C. S. Lewis", "C.S. Lewis; CS Lewis; C.S.Lewis", "Lewis Carroll", ""),
    ("What?", "(the) dog", "dog; the dog", "cat", ""),
    ("What?", "P(A|B)", "p(a|b)", "P(A", ""),
    ("What?", "90° clockwise", "90 degrees clockwise", "90° anti-clockwise", "90; clockwise 90°"),
    ("What?", 1066, "in 1066", "", "1066 BC"),
    ("How many more apples has Tom?", 3, "3 more; 3 more apples", "", ""),
    ("What?", "5 children", "5", "4", "5 kids"),
    ("What is 7 x 8?", 56, "7 × 8 = 56", "7 x 8 = 54", ""),
    ("What?", "65p", "0.65", "6.5", ""),
    ("What?", "£1.50", "1 pound 50", "", ""),
    ("Which is larger, 0.67 or 2/3?", "0.67", "0.67", "2/3", ""),
    ("Write 2.996 to 3 s.f.", "3.00", "3.00", "3", ""),
    ("1.234 + 1.11111", "2.34511", "2.34511", "", "2.3"),
    ("3/4 = ?/8", 6, "6/8", "", ""),
    ("Capitalise: paris", "Paris", "Paris", "paris", ""),
    ("The symbol for cobalt", "Co", "Co", "", "CO"),
    ("The bearing of east", "090°", "090", "", "90"),
    ("Work out 4h - h", "3h", "3H", "3", ""),
    ("Solve 2x + 1 = 7", 3, "x is 3", "y = 3", ""),
]
CASES = OTHER_SUBJECTS + TYPOGRAPHY + UNITS + WORDS + PLAIN + ROUNDING + FORMS


def in_a_deck(ask, key, typed):
    try:
        return "right" if bw.Deck([(ask, key)])[0].is_right(typed) else "wrong"
    except bw.RulesError:
        return "ask_again"


@pytest.mark.parametrize(("ask", "key", "right", "wrong", "again"), CASES, ids=ascii)
def test_a_deck_and_a_quiz_give_the_true_verdict(ask, key, right, wrong, again):
    wanted = {
        typed: verdict
        for verdict, answers in zip(Verdict, (right, wrong, again), strict=True)
        for typed in (answers.split("; ") if answers else ())
    }
    (question,) = bw.question(ask, key).model.questions
    assert {typed: question.mark(typed).verdict.value for typed in wanted} == wanted
    assert {typed: in_a_deck(ask, key, typed) for typed in wanted} == wanted


@pytest.mark.parametrize(
    ("ask", "key", "typed", "advice"),
    [
        ("3 + 4", "7", "sevn", "That is not a number that I can read. Type just the number."),
        ("What?", "1/6", "0.2", "You are close. Give one more decimal place."),
        ("What?", "1/6", "16.7", "If you mean a percentage, put the % sign after it."),
        ("What?", "12 cm", "120 mm", "Give your answer in cm."),
        ("Simplify 2/4", "1/2", "2/4", "Give your answer as a fraction in its simplest form."),
        ("What?", "Lima", "x" * 101, "That is too long. The limit is 100 letters."),
        ("What?", "Lima", "Li\0ma", "I cannot read that. Type it again."),
    ],
)
def test_the_reason_says_what_to_do(ask, key, typed, advice):
    assert advice_for(mark(Rubric(ask, [key]), typed)) == advice


def test_each_example_in_the_manual_is_true():
    page = (Path(__file__).parents[2] / "docs" / "teachers" / "own-questions.md").read_text("utf-8")
    manual = page.partition("\n## How answers are marked\n")[2].partition("\n## ")[0]
    rows = [line.split("|")[1:-1] for line in manual.splitlines() if re.match(r"\|.*`", line)]
    for row in rows:
        ask = "What?" if "`" in row[0] else row.pop(0).strip()
        (key,), *columns = (re.findall("`(.*?)`", cell) for cell in row)
        for verdict, answers in zip(Verdict, columns, strict=False):
            assert all(in_a_deck(ask, key, typed) == verdict for typed in answers), (key, answers)
    assert len(rows) > 20


def test_every_reason_but_the_plain_ones_has_advice():
    silent = {reason for reason in Reason if not advice_for(Mark(Verdict.WRONG, reason))}
    assert silent == {Reason.SAME, Reason.ROUNDED, Reason.DIFFERENT, Reason.KNOWN_MISTAKE}


def test_a_known_mistake_is_never_the_key_rounded():
    rubric = Rubric("What?", ["0.50791159"], ["1/2", "0.5158"])
    marks = [mark(rubric, typed) for typed in ("0.50", "0.52", "0.51")]
    assert [each.detail for each in marks] == ["1/2", "0.5158", ""]
    assert marks[-1].is_right
    assert mark(Rubric("The mean?", ["76/17"], ["9/2"]), "4.5").verdict == Verdict.ASK_AGAIN


def spellings(value):
    """Ways to write a number of hundredths exactly."""
    size, decimal = abs(value), f"{float(abs(value)):.2f}"
    whole, part = divmod(size, 1)
    forms = [decimal, f"{decimal}0", decimal.replace(".", ","), f"{float(size):,.2f}", str(size)]
    forms += [
        f"{size.numerator * 3}/{size.denominator * 3}",
        f"{whole} {part}" if part else decimal,
    ]
    forms += [f"{float(size):,.2f}".replace(",", " "), decimal.translate(ARABIC_DIGITS)]
    signs = ["-", "−", "–", "minus "] if value < 0 else ["", "+"]
    return st.tuples(st.sampled_from(signs), st.sampled_from(forms)).map("".join)


ARABIC_DIGITS = str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")
VALUES = st.integers(-(10**8), 10**8).map(lambda hundredths: Fraction(hundredths, 100))
PLAIN_UNITS = sorted({units[0] for units in MEANINGS.values() if len(units) == 1})


@st.composite
def measures(draw, value, unit):
    names = [name for name, units in MEANINGS.items() if units == (unit,)]
    ending = draw(st.sampled_from(["", *(name for name in names if name not in tuple("ajknvw"))]))
    return draw(spellings(value)) + (ending and draw(st.sampled_from(["", " "]))) + ending


@given(st.data(), VALUES, st.sampled_from(PLAIN_UNITS))
def test_any_spelling_of_a_value_is_right_for_any_other(data, value, unit):
    key, typed = (data.draw(measures(value, unit)) for _ in range(2))
    assert mark(Rubric("What?", [key]), typed.upper()).is_right


@given(st.data(), VALUES, VALUES)
def test_no_spelling_of_another_value_is_right(data, value, other):
    key, typed = data.draw(spellings(value)), data.draw(spellings(other))
    assert mark(Rubric("What?", [key]), typed).is_right == (value == other)
    assert (meaning(key) == meaning(typed)) == (value == other)


@given(st.integers(1, 999), st.integers(1000, 9999))
def test_any_chance_is_right_in_every_form(top, bottom):
    decimal = f"{top / bottom:.6f}"
    forms = [f"{top} in {bottom}", decimal, decimal.replace(".", ","), f"{top / bottom:.4%}"]
    assert all(mark(Rubric("What?", [f"{top}/{bottom}"]), form).is_right for form in forms)


PIECES = ["1", "0", "25", "/", ".", ",", " ", "-", "%", "=", "½", "²", "£", "cm", "p", "in", "of"]
PIECES += ["one", "half", "hundred", "and", "a ", "tens", "Simplify ", "as a decimal", "hour"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=8).map("".join) | st.text(max_size=8)


@given(TEXTS, TEXTS, TEXTS)
def test_anything_gets_a_mark_and_a_key_is_always_right(ask, key, typed):
    assert mark(Rubric(ask, [key], ["1/2"]), typed).verdict in list(Verdict)
    assert mark(Rubric(ask, [key]), key).is_right
