"""Tables whose headings and digits are in other languages, read on an English page."""

from io import BytesIO

import pytest
from openpyxl import Workbook

import boardwidgets as bw
from boardwidgets.errors import SaveError
from boardwidgets.files.board_tables import BoardReader
from boardwidgets.files.imports import read_file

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
