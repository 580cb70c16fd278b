"""Tables going out: text stays text, numbers can be added up, and no cell spoils the file."""

import csv
import io
import shutil
import subprocess
from datetime import date, datetime
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook

from boardwidgets.files.tables import Table, number_or_text, without_guard, workbook
from boardwidgets.strategy.share_chart import Score, share_table_in_numbers

LOOK_LIKE_VALUES = [
    *("1/6", " 1/6", "5/8", "3:4", "1: 3", "1-2", "1 1/2", "3 of 4", "1.2.3", "2026-03-02"),
    *("007", "0.50", ".5", "-0", "1e5", "1E-5", "1,000", "(5)", "5-", "+3", "50%", "£2.50"),
    *("123456789012", "12345678901234567890", "0.00001", "TRUE", "false", "WAHR", "#N/A"),
    *("May 5", "5 May", "Sept 5", "Monday 5 May", "5. März", "5 pm", "2026-03-02T10:00"),
    *("=1+1", " =1+1", "-x", "@home", "\t1", "'1/6", "'=1+1", "3; 4"),
]
WORDS = ["Zoë", "May", "Over 50", "Group 1", "8 of 8 first time", "'tis", "#1 team", "b;=1+1"]
NUMBERS = {"-3": -3, "0": 0, "12": 12, "2.5": 2.5, "-0.125": -0.125, "0.0001": 0.0001}


def column_of(cells):
    return Table(["Given"], [[each] for each in cells])


def csv_cells(table):
    return [
        cell for row in list(csv.reader(io.StringIO(table.csv(), newline="")))[1:] for cell in row
    ]


def xlsx_cells(content):
    sheet = load_workbook(io.BytesIO(content)).active
    return [cell for row in sheet.iter_rows(min_row=2) for cell in row]


@pytest.mark.parametrize("text", LOOK_LIKE_VALUES)
def test_text_that_looks_like_a_value_stays_text(text):
    table = column_of([number_or_text(text)])
    assert csv_cells(table) == [f"'{text}"]
    (cell,) = xlsx_cells(table.xlsx())
    assert (cell.value, cell.data_type, cell.number_format) == (text, "s", "@")


def test_words_and_plain_numbers_have_no_guard():
    assert csv_cells(column_of([*WORDS, *NUMBERS])) == [*WORDS, *NUMBERS]


def test_numbers_and_days_have_cells_of_their_own_kind():
    typed = [number_or_text(each) for each in NUMBERS]
    table = column_of([*typed, np.int64(4), np.float64(0.5), Fraction(1, 4), date(2026, 3, 2)])
    values = [cell.value for cell in xlsx_cells(table.xlsx())]
    assert values == [*NUMBERS.values(), 4, 0.5, 0.25, datetime(2026, 3, 2)]
    assert csv_cells(table) == [*NUMBERS, "4", "0.5", "0.25", "2026-03-02"]


@given(st.text("'=-/:. 015aemyTRUE", min_size=1))
def test_the_guard_comes_off_exactly(text):
    (cell,) = csv_cells(column_of([text]))
    assert without_guard(cell) == text


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_libreoffice_keeps_the_text_and_reads_the_numbers(tmp_path):
    texts = [*LOOK_LIKE_VALUES, *WORDS]
    (tmp_path / "out.csv").write_text(column_of([*texts, *NUMBERS]).csv(), "utf-8", newline="")
    # Split at commas, semicolons and tabs; UTF-8; British; detect special numbers.
    options = "--infilter=CSV:44/59/9,34,76,1,,2057,false,true"
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", options, "--convert-to", "xlsx", "out.csv"]
    subprocess.run(command, cwd=tmp_path, check=True, timeout=120)
    values = [cell.value for cell in xlsx_cells((tmp_path / "out.xlsx").read_bytes())]
    assert values == [*csv_cells(column_of(texts)), *NUMBERS.values()]


@pytest.mark.parametrize("odd", "\x00\x07\x0b\x1b\x7f\x85\ud800\udfff\ufffe\uffff", ids=ascii)
def test_a_character_that_no_file_can_hold_is_marked(odd):
    table = Table([odd], [[f"a{odd}b"]])
    assert [cell.value for cell in xlsx_cells(workbook({odd: table}))] == ["a\ufffdb"]
    assert table.csv() == "\ufeff\ufffd\r\na\ufffdb\r\n"
    assert table.html(odd).count("\ufffd") == 3


@pytest.mark.parametrize("letter", "a\N{GAME DIE}")
def test_a_cell_is_cut_to_what_excel_holds_and_says_so(letter):
    table = column_of(["=" + letter * 40_000])
    for text in (*csv_cells(table), xlsx_cells(table.xlsx())[0].value):
        assert 32_760 < len(text.encode("utf-16-le")) / 2 <= 32_767
        assert text.endswith(f"{letter}…")


def test_any_names_make_sheets_that_excel_allows():
    names = ["5/B [a]: b?", "", "'ours'", "OURS", "History", "x" * 40, "x" * 41]
    book = load_workbook(io.BytesIO(workbook(dict.fromkeys(names, column_of([1])))))
    cut = ["x" * 30 + "…", "x" * 28 + "… 2"]
    assert book.sheetnames == ["5 B  a   b", "Sheet", "ours", "OURS 2", "History 2", *cut]


def test_a_bots_share_is_a_number_and_is_blank_with_no_games():
    table = share_table_in_numbers([Score("Mine", 25, 100), Score("Idle", 0, 0)])
    mine, idle = table.rows
    assert mine == ["Mine", 100, 25, 0.25, pytest.approx(0.085, abs=0.01)]
    assert idle == ["Idle", 0, 0, "", ""]
