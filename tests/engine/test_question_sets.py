"""Question sets that teachers already have: other tools' layouts, and formatted workbooks."""

import csv
import io
from datetime import date, time

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

import boardwidgets as bw
from boardwidgets.decks.reading.tables import DeckReader
from boardwidgets.files.cells import as_shown
from boardwidgets.files.imports import Import

DECK = bw.Deck([("Half of 8", 4, [2, 6, 8]), ("The capital of Peru", "Lima", ["Quito", "La Paz"])])
HALF, PERU = ["Half of 8", 2, 4, 6, 8], ["The capital of Peru", "Quito", "La Paz", "Lima", None]
OPTIONS = [f"Option {number}" for number in range(1, 6)]
LAYOUTS = {
    "typed questions": [
        [
            "Question Text",
            "Question Type",
            *OPTIONS,
            "Correct Answer",
            "Time in seconds",
            "Image Link",
        ],
        ["The question\n(required)", "Its kind", "One\n(required)", "Two", "Three\n(optional)"],
        [HALF[0], "Multiple Choice", *HALF[1:], None, 2, 30],
        [PERU[0], "Multiple Choice", *PERU[1:], None, 3, 30],
    ],
    "advice and numbered rows": [
        [None, "A template"],
        [None, "Add questions, at least two answers, and the time limit. Choose the correct ones."],
        [],
        [
            *(None, "Question - max 120 characters"),
            *(f"Answer {number} - max 75 characters" for number in range(1, 5)),
            *("Time limit (sec) \u2013 5, 10, 20", "Correct answer(s) - choose at least one"),
        ],
        [1, *HALF, 20, 2],
        [2, *PERU, 20, 3],
        [3],
        [4, *[None] * 5, 20],
    ],
    "a title and long headings": [
        ["Import\nTemplate"],
        [
            *("Question #", "Question Text", "Answer 1", "Answer 2", "Answer 3\n(Optional)"),
            *("Answer 4\n(Optional)", "Time Limit (sec)\n(Max: 300 seconds)"),
            *("Correct Answer(s)\n(Only include Answer #)", None, None),
        ],
        [1, *HALF, 20, 2],
        [2, *PERU, 20, 3],
        [3],
    ],
    "letters": [["Question", *"ABCD", "Answer"], [*HALF, "B"], [*PERU, "c)"]],
    "letters with values": [["Question", *"ABCD", "Answer"], [*HALF, 4], [*PERU, "Lima"]],
    "right and wrong": [
        ["Question", "Correct Answer", "Incorrect Answer 1", *["Incorrect Answer (Optional)"] * 2],
        ["Half of 8", 4, 2, 6, 8],
        ["The capital of Peru", "Lima", "Quito", "La Paz"],
    ],
}


def read(content):
    return bw.Deck(Import(content, DeckReader()).certain())


def as_csv(rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue().encode()


def as_xlsx(rows, change=lambda sheet: None):
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("saved", [as_csv, as_xlsx])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_quiz_tools_layout_is_read_by_what_its_headings_mean(layout, saved):
    assert read(saved(LAYOUTS[layout])) == DECK


def test_a_key_that_may_be_a_value_or_an_options_number_is_asked_about(show):
    content = as_csv(LAYOUTS["typed questions"][:3])
    with pytest.raises(bw.SaveError, match=r"Half of 8.*Is '2' the answer itself.*option '4'"):
        read(content)
    page = show(make=bw.make_a_game)
    page.press("Questions")
    page.open_file(content)
    assert "Found" not in page.words
    page.press("The answer is '4'")
    assert all(option in page.words for option in ("Half of 8", "2", "4 \u2713", "6", "8"))
    page.press("Use these questions")
    assert "Questions: 1." in page.words


@pytest.mark.parametrize(
    "content",
    [
        "Question,Option A,Option B,Option C,Answer\nFrance,Rome,Paris,Oslo,B) Paris",
        "Question,Option 1,Option 2,Option 3,Answer\nFrance,Rome,Paris,Oslo,option_2",
        "question,option0,option1,option2,answer\nFrance,Rome,Paris,Oslo,1",
        "Question,A,C,B,Answer\nFrance,Rome,Oslo,Paris,B",
        "Question,Option 2,Option 1,Option 3,Correct Option\nFrance,Paris,Rome,Oslo,2",
    ],
)
def test_an_option_goes_by_its_heading_and_not_by_its_place(content):
    assert read(content) == bw.Deck([("France", "Paris", ["Rome", "Oslo"])])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Question,Option 1,Option 2,Answer\nHow long?,9 cm,12 cm,12", "none of the options"),
        ("Question,A,B,C,Answer (number of sides)\nTriangle,3,4,5,3", "the answer itself"),
        ("Question,A,B,C,Answer\nEven?,2,4,Both A and B,C", "order of the choices"),
        ("Question,A,B,Answer\nPeru,Lima,Quito,1\nSky is blue,,,1", "Row 3: '1' may point"),
        ('Question,Answer,Wrong answers\nFrance,Paris,"Lyon, Nice"', "taken for one choice"),
        ("Solve 2x + 1 = 7\nSolve 3x = 12", "may be an equation"),
        ("Question,A,B,Correct Index\nPeru,Quito,Lima,1", "from 0"),
        ("What is 2+2? {=4}", "markup"),
        *((f"{top}\ncat,chat", "headings") for top in ("english,french", "Side 1,Side 2")),
    ],
)
def test_what_would_make_a_false_card_is_asked_about(content, cause):
    with pytest.raises(bw.SaveError, match=cause):
        read(content)


def test_named_columns_and_raised_digits_are_honoured():
    assert read("#separator:tab\n#columns:Answer\tQuestion\n42\t6 x 7") == bw.Deck([("6 x 7", 42)])
    power = CellRichText("What is 5", TextBlock(InlineFont(vertAlign="superscript"), "2"), "?")
    assert read(as_xlsx([["Question", "Answer"], [power, 25]]))[0].ask == "What is 5\u00b2?"


def test_a_heading_can_say_that_the_keys_are_numbers():
    assert list(read(as_csv(LAYOUTS["a title and long headings"][:3]))) == [DECK[0]]


def test_several_right_options_and_a_question_to_be_typed():
    rows = [
        ["Question", "Question Type", *OPTIONS[:3], "Correct Answer"],
        ["An even number", "Multiple Choice", "six", "five", "a|b", "1,3"],
        ["Spell the colour", "Fill-in-the-Blank", "grey", "gray"],
    ]
    wanted = [("An even number", ["six", "a|b"], ["five"]), ("Spell the colour", ["grey", "gray"])]
    assert read(as_csv(rows)) == bw.Deck(wanted)


@pytest.mark.parametrize(
    "content",
    [
        "#separator:tab\n#html:false\n#notetype column:1\n#deck column:2\n#tags column:5\n"
        "Basic\tTables\t6 x 7\t42\thard\nBasic\tTables\t3^2 < 10\tYes & no\t\n",
        "#separator:Semicolon\r\n#html:true\r\n#guid column:1\r\n"
        'a1;"<div>6&nbsp;x</div><b>7</b>";42\r\nb2;"3<sup>2</sup> &lt; 10";"Yes &amp; no<br>"\r\n',
    ],
)
def test_flashcards_whose_first_lines_say_what_the_columns_are(content):
    assert read(content.encode()) == bw.Deck([("6 x 7", 42), ("3^2 < 10", "Yes & no")])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "ask", ["\u221a4", "\u03c0", "2\u00b2", "\u00bd", "\u0926\u094b", "\u00e9"]
)
def test_a_short_file_is_not_garbled(ask, encoding):
    assert read(f"Question,Answer\n{ask},2".encode(encoding))[0].ask == ask


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (2 / 3, "0.0", "0.7"),
        (2.5, "0", "3"),
        (1.005, "0.00", "1.01"),
        (2.5, '"£"#,##0.00', "£2.50"),
        (1234.5, "[$£-809]#,##0.00", "£1,234.50"),
        (-2.5, '_-"£"* #,##0.00_-;\\-"£"* #,##0.00_-;_-"£"* "-"??_-;_-@_-', "-£2.50"),
        (-2.5, "#,##0.00_);[Red](#,##0.00)", "-2.50"),
        (2.5, '#,##0.00\\ "€"', "2.50 €"),
        (0.125, "0.0%", "12.5%"),
        (12, '0 "cm"', "12 cm"),
        (7, "000", "007"),
        (0.5, "0.##", "0.5"),
        (1.5, "# ?/?", "1 1/2"),
        (2 / 3, "#\\ ??/??", "2/3"),
        (0.5, "?/8", "4/8"),
        (date(1966, 7, 30), "dd/mm/yyyy", "30/07/1966"),
        (date(1966, 7, 30), "mm-dd-yy", "30 July 1966"),
        (time(15, 30), "h:mm AM/PM", "3:30 PM"),
        (1200, "0.0E+00", None),
        (3, "@", None),
    ],
)
def test_a_cell_is_read_as_it_shows(value, number_format, shown):
    assert as_shown(value, number_format) == shown


def test_what_the_teacher_sees_is_the_answer_and_so_is_what_the_cell_holds():
    def formatted(sheet):
        for cell, number_format in zip(sheet["B"][1:], ["0.0", "0.0", '"£"0.00'], strict=True):
            cell.number_format = number_format

    rows = [["Q", "A"], ["2 ÷ 3", 2 / 3], ["2 ÷ 3 to 1 d.p.", 2 / 3], ["Half of £5", 2.5]]
    deck = read(as_xlsx(rows, formatted))
    assert [card.answers for card in deck] == [("0.7", "2/3"), ("0.7",), ("£2.50",)]


def test_hidden_rows_and_columns_are_left_out_and_the_preview_says_so():
    def hidden(sheet):
        sheet.row_dimensions[2].hidden = True
        sheet.column_dimensions["C"].hidden = True

    rows = [["Question", "Answer", "Wrong"], ["Old", 1], ["1 + 1", 2, 3]]
    table = Import(as_xlsx(rows, hidden), DeckReader())
    assert bw.Deck(table.certain()) == bw.Deck([("1 + 1", 2)])
    assert table.left_out() == ["Column C: hidden", "Hidden rows: 1, from row 2"]
