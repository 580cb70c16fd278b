import csv
import io
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

import boardwidgets as bw

BOARD = bw.Board({4: 14, 16: 6}, labels={4: "colère, très", 30: "rest"})
ROWS = [("from", "to", "label"), (4, 14, "colère, très"), (16, 6, ""), (30, "", "rest")]


@given(
    st.sampled_from(",;\t|"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.permutations(range(3)),
    st.sampled_from([[], [["Our board, class 3"], []], [["Title", "", ""], ["", "", ""]]]),
    st.sampled_from(["{}", "{}.0", " {} ", "{},00", "{}E+00"]),
    st.sampled_from([str.lower, str.upper, str.title]),
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(
    separator, encoding, ending, order, title, number, case
):
    rows = [
        list(map(case, ROWS[0])),
        *([number.format(c) if isinstance(c, int) else c for c in row] for row in ROWS[1:]),
    ]
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=ending).writerows(
        [*title, *([row[at] for at in order] for row in rows), []]
    )
    assert bw.Board.from_table(text.getvalue().encode(encoding)) == BOARD


def test_a_workbook_is_read_and_two_sheets_of_jumps_are_refused(tmp_path):
    book = Workbook()
    for row in [("Our board",), (), *ROWS[:2], (16.0, "6", None), ROWS[3]]:
        book.active.append(row)
    spare = book.create_sheet()
    book.save(tmp_path / "board.xlsx")
    assert bw.Board.read(tmp_path / "board.xlsx") == BOARD
    spare.append(["notes"])
    book.save(tmp_path / "board.xlsx")
    assert bw.Board.read(tmp_path / "board.xlsx") == BOARD
    spare.append(["From", "To"])
    book.save(tmp_path / "board.xlsx")
    with pytest.raises(bw.SaveError, match="2 sheets"):
        bw.Board.read(tmp_path / "board.xlsx")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"top,bottom\n14,4", 'not known.*columns called "from" and "to"'),
        (b"from,to", "no rows"),
        (b"from,to\n\n4,1.5", "Row 3: \"to\" must be a whole number, not '1.5'"),
        (b"from;to\n4;1.000", "Row 2.*'1.000'"),
        (b"from,to\n4,", "Row 2.*not ''"),
        (b"from,to\n4,140", "Row 2: square 140 is not on a board of 1 to 100"),
        (b"from,to\n4,14\n4,9", "Row 3: square 4 is in row 2 too"),
        (b"from,to,to\n4,14,9", 'two columns headed "to"'),
        (b"from,to,label\n4,14,big, bold", "Row 2: 'bold' is under no heading"),
        (b"PK\3\4 not really", "damaged"),
        (b"from,to\n" + b"1,2\n" * 6000, "5,000"),
        (b"x" * 1_000_001, "1 MB"),
    ],
    ids=range(12),
)
def test_a_mistake_is_named_with_its_row_and_value(content, cause, tmp_path):
    (file := tmp_path / "board.csv").write_bytes(content)
    with pytest.raises(bw.SaveError, match=cause):
        bw.Board.read(file)


@pytest.mark.parametrize(
    "content", ["3,12\n17,6", "Our board\n3;12\n17;6", "End,Start\n12,3\n6,17"]
)
def test_bare_pairs_are_a_board(content):
    assert bw.Board.from_table(content) == bw.Board({3: 12, 17: 6})


@given(st.binary(max_size=40), st.text('0123456789,;"\n\r\0 .x', max_size=40))
def test_any_bytes_give_a_board_or_a_refusal(junk, rows):
    for content in (junk, f"from,to,label\n{rows}".encode()):
        with suppress(bw.SaveError, bw.RulesError):
            assert bw.Board.from_table(content).size == 100
