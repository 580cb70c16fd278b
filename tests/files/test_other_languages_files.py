"""Tables whose headings and digits are in other languages, read on an English page."""

# ruff: noqa: RUF001

import re
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

import boardwidgets as bw
from boardwidgets.activities.labs.model.tally_tables import TalliesReader
from boardwidgets.decks.reading.tables import DeckReader
from boardwidgets.errors import SaveError
from boardwidgets.files.board_tables import BoardReader
from boardwidgets.files.imports import Import, read_file
from boardwidgets.room.class_lists import NamesReader
from boardwidgets.translations.languages import open_language

DEVANAGARI = str.maketrans("0123456789", "०१२३४५६७८९")


@pytest.fixture
def saved(tmp_path):
    def save(lines, encoding="utf-8"):
        file = tmp_path / "table.csv"
        file.write_bytes(lines.replace(" / ", "\n").encode(encoding))
        return file

    return save


@pytest.mark.parametrize(
    ("lines", "names"),
    [
        ("Nombre;Apellidos;Curso / Ana;Ruiz Gil;5 / Leo;Paz;5", ["Ana Ruiz Gil", "Leo Paz"]),
        (
            "N.º,Apellido paterno,Apellido materno,Nombre(s) / 1,Ruiz,Gil,Ana / 2,Paz,Sol,Leo",
            ["Ana Ruiz Gil", "Leo Paz Sol"],
        ),
        ("Clase 5B / ALUMNO/A / Ana / Leo / Total", ["Ana", "Leo"]),
        (
            "क्रमांक,छात्र का नाम,पिता का नाम / १,आशा राव,मोहन राव / २,रवि सेन,अमित सेन",
            ["आशा राव", "रवि सेन"],
        ),
        ("कक्षा ५ / १. आशा / २. रवि", ["आशा", "रवि"]),
        ("م؛الإسم الأول؛اسم العائلة / ١؛نور؛حسن / ٢؛علي؛سالم", ["نور حسن", "علي سالم"]),
        ("\u200fاسم الطالب / \u200fنور / علي", ["نور", "علي"]),
        ("نور، علي، سارة", ["نور", "علي", "سارة"]),
    ],
)
def test_a_class_list(saved, lines, names):
    assert bw.read_names(saved(lines)) == names


def test_each_scripts_own_windows_encoding_is_read(saved):
    assert bw.read_names(saved("الاسم / نور / علي", "cp1256")) == ["نور", "علي"]
    assert bw.read_names(saved("Nombre / Íñigo / Úrsula", "cp1252")) == ["Íñigo", "Úrsula"]


def test_a_sheet_that_runs_from_right_to_left(tmp_path):
    book = Workbook()
    book.active.sheet_view.rightToLeft = True
    for row in (["الرقم", "الاسم", "اللقب"], [1, "نور", "حسن"], [2, "علي", "سالم"]):
        book.active.append(row)
    book.save(content := BytesIO())
    (tmp_path / "list.xlsx").write_bytes(content.getvalue())
    assert bw.read_names(tmp_path / "list.xlsx") == ["نور حسن", "علي سالم"]


@pytest.mark.parametrize(
    ("lines", "answer", "wrong"),
    [
        ("Pregunta;Respuesta correcta;Incorrecta 1;Pista / 1/2;0,5;0,2;Divide", "0,5", ("0,2",)),
        ("Pregunta,Opción A,Opción B,Respuesta / ¿Capital?,Quito,Lima,B", "Lima", ("Quito",)),
        ("प्रश्न,विकल्प १,विकल्प २,उत्तर संख्या / ३ + ४,६,७,२", "७", ("६",)),
        ("प्रश्न,विकल्प क,विकल्प ख,सही उत्तर / राजधानी?,पुणे,दिल्ली,ख", "दिल्ली", ("पुणे",)),
        ("السؤال,أ,ب,الإجابة الصحيحة / ٣ + ٤,٦,٧,ب", "٧", ("٦",)),
        ("تلميح,الإجابة,السؤال / اجمع,٧,٣ + ٤", "٧", ()),
        ("١ ÷ ٢ = ٠٫٥", "٠٫٥", ()),
    ],
)
def test_a_deck(saved, lines, answer, wrong):
    (card,) = bw.Deck.read(saved(lines))
    assert (card.answer, card.wrong) == (answer, wrong)


def test_a_spanish_decks_answer_that_could_be_a_thousand_is_asked_about(saved):
    with pytest.raises(SaveError, match=r"1\.000 could be read in two ways"):
        bw.Deck.read(saved("Pregunta;Respuesta / 10 x 100;1.000"))
    assert bw.Deck.read(saved("Question;Answer / 10 x 100;1,000"))[0].is_right("1000")


@pytest.mark.parametrize(
    "lines", ["Hasta;Desde / 14;4,0", "से,तक / ४,१४", "إلى,من,النوع / ١٤,\u200f٤,سلم"]
)
def test_a_boards_table(saved, lines):
    assert read_file(saved(lines), BoardReader(100, 20)) == ({4: 14}, {})


def test_a_boards_code_may_be_typed_in_any_digits():
    board = bw.Board({4: 14, 17: 7})
    assert bw.Board.from_code(board.code.translate(DEVANAGARI)) == board


@pytest.mark.parametrize(
    "headings",
    [
        "Resultado;Frecuencia;Frecuencia esperada",
        "परिणाम;बारंबारता;प्रत्याशित बारंबारता",
        "الناتج;التكرار;التكرار المتوقع",
    ],
)
def test_a_table_of_throws_with_a_column_that_was_worked_out(saved, headings):
    file = saved(f"{headings} / 1;7;5 / 2;3;5 / 3;5;5")
    assert dict(bw.read_tallies(file, bw.Die(3))["Group 1"]) == {1: 7, 2: 3, 3: 5}


def test_expected_results_are_not_taken_for_a_groups(saved):
    file = saved("Cara;Equipo rojo;Valores esperados / 1;7;5 / 2;3;5 / 3;5;5")
    assert list(bw.read_tallies(file, bw.Die(3))) == ["Equipo rojo"]


# Each number in braces stands for the heading at that place in the reader's advice.
ADVISED = [
    (NamesReader(), "{0} / Asha / Ben"),
    (DeckReader(), "{3},{2},{1},{0} / Count,8,7,3 + 4"),
    (DeckReader(), "{4},{5},{6},{7} / 3 + 4,6,7,2"),
    (BoardReader(100, 20), "{1},{0} / 14,4 / 7,17"),
    (TalliesReader(bw.Die(2)), "{2},{1},{0} / Reds,7,1 / Reds,3,2 / Blues,4,1 / Blues,6,2"),
]


def found_in(table, reader):
    """Return what a table holds, if there is nothing to ask about it."""
    opened = Import(table.replace(" / ", "\n").encode(), reader)
    assert opened.plan.doubts == []
    return opened.found()


def as_advised(reader, table, code):
    advice = open_language(code).gettext(reader.cure)
    return table.format(*re.findall('["«“](.+?)["»”]', advice))


@pytest.mark.parametrize("code", ["es", "hi", "ar"])
@pytest.mark.parametrize(("reader", "table"), ADVISED)
def test_the_headings_that_a_teacher_is_told_to_use_are_recognised(code, reader, table):
    english = found_in(as_advised(reader, table, "en"), reader)
    assert found_in(as_advised(reader, table, code), reader) == english


@settings(max_examples=30)
@given(
    st.lists(st.integers(1, 999), min_size=3, max_size=3),
    st.sampled_from(["०१२३४५६७८९", "٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹"]),
    st.sampled_from(["", "\u200f"]),
)
def test_counts_are_the_same_in_any_digits(counts, digits, direction_mark):
    rows = (f"{score},{direction_mark}{count}" for score, count in enumerate(counts, 1))
    table = " / ".join(["Score,Count", *rows]).translate(str.maketrans("0123456789", digits))
    (group,) = found_in(table, TalliesReader(bw.Die(3)))
    assert group.tally == dict(enumerate(counts, 1))
