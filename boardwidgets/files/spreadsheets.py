"""Turns CSV, TSV, xlsx or pasted cells into rows. `imports` works out what the rows mean."""

import csv
import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path
from reprlib import repr as shown
from typing import NamedTuple

from boardwidgets.errors import SaveError

LARGEST_FILE, LARGEST_UNPACKED = 1_000_000, 20_000_000
MOST_ROWS, MOST_COLUMNS = 5_000, 500
_WORKBOOK_MARKS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")  # xlsx; and old xls, to be refused by name
_SEPARATORS = "\t;,|"


class Row(NamedTuple):
    line: int  # as the spreadsheet numbers it
    cells: Sequence[str]

    @property
    def first(self) -> str:
        return next(filter(None, self.cells))

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def whole(self, column: int, what: str) -> int:
        if (number := whole_or_none(text := self.cell(column))) is None:
            raise SaveError(f"Row {self.line}: {what} must be a whole number, not {shown(text)}.")
        return number


class Sheet(NamedTuple):
    name: str
    rows: Sequence[Row]  # those with anything in them, without the spaces round each cell


def column_name(column: int) -> str:
    """Return A for 0, and AA for 26."""
    earlier, letter = divmod(column, 26)
    return (column_name(earlier - 1) if earlier else "") + chr(ord("A") + letter)


def whole_or_none(text: str) -> int | None:
    """Return a whole number, which a spreadsheet may have written as 4.0 or 4,0."""
    # Not 1.000 or 1,000, which is one in some countries and a thousand in others.
    written = re.fullmatch(r"\+?\d{1,9}([.,]\d{0,2})?([eE]\+?0?\d)?", text)
    if written and (number := float(text.replace(",", "."))).is_integer():
        return int(number)
    return None


def as_heading(cell: str) -> str:
    """Return a heading without its capitals and punctuation."""
    return " ".join(re.findall(r"[^\W_]+", re.sub("['\u2019]", "", cell.casefold())))


def file_start(path: str | PathLike[str], length: int) -> bytes:
    """Return no more of a file than is needed to read it, or to refuse it as too big."""
    if not isinstance(path, str | PathLike):
        raise SaveError(f'Give the name of a file, such as "ours.csv", not {shown(path)}.')
    try:
        with Path(path).expanduser().open("rb") as file:
            return file.read(length)
    except OSError as error:
        raise SaveError(f"{path} could not be opened: {error.strerror}.") from None


def read_sheets(content: bytes | str) -> list[Sheet]:
    """Return each sheet that shows and has anything in it. Text is one sheet, even when empty."""
    if len(content) > LARGEST_FILE:
        raise SaveError(f"This table is too big. The limit is {LARGEST_FILE // 10**6} MB.")
    if isinstance(content, bytes) and content.startswith(_WORKBOOK_MARKS):
        return _workbook(content) or [Sheet("", [])]
    return [Sheet("", _filled(_text_rows(as_text(content))))]


def as_text(content: bytes | str) -> str:
    if isinstance(content, str):
        return content.removeprefix("\ufeff")
    from charset_normalizer import from_bytes  # slow to import

    # Left to itself, it would read a short Windows file as Central European.
    if (text := from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()) is None:
        raise SaveError(
            "This file is not a table that can be read. Save it as xlsx or as CSV UTF-8."
        )
    return str(text)


def _filled(found: Iterable[Sequence[object]]) -> list[Row]:
    rows = []
    for line, cells in enumerate(found, 1):
        if cells.count(None) + cells.count("") == len(cells):
            continue
        texts = ["" if cell is None else " ".join(str(cell).split()) for cell in cells]
        if any(texts[MOST_COLUMNS:]):
            raise SaveError(f"Row {line} has too many columns. The limit is {MOST_COLUMNS}.")
        if any(texts):
            rows.append(Row(line, texts[:MOST_COLUMNS]))
        if len(rows) > MOST_ROWS:
            raise SaveError(f"This table has too many rows. The limit is {MOST_ROWS:,}.")
    return rows


def _text_rows(text: str) -> list[list[str]]:
    def split(separator: str) -> list[list[str]]:
        return list(
            csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        )

    def agreement(rows: Iterable[Sequence[str]]) -> int:
        """Return how many rows have the commonest width, among those that were split at all."""
        return max(Counter(len(row) for row in rows if row[1:]).values(), default=0)

    try:
        return max(map(split, _SEPARATORS), key=agreement)
    except csv.Error as error:
        raise SaveError(f"This table cannot be read: {error}.") from None


def _workbook(content: bytes) -> list[Sheet]:
    from openpyxl import load_workbook  # slow to import

    file, sheets = io.BytesIO(content), []
    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(file).infolist())
        if unpacked <= LARGEST_UNPACKED:
            for sheet in load_workbook(file, read_only=True, data_only=True).worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # some programs misstate them
                    sheets.append(Sheet(sheet.title, _filled(sheet.iter_rows(values_only=True))))
    except SaveError:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file
        raise SaveError(
            "This is not an xlsx file, or it is damaged. Save it as xlsx or CSV."
        ) from None
    if unpacked > LARGEST_UNPACKED:
        raise SaveError(f"This workbook unpacks to more than {LARGEST_UNPACKED // 10**6} MB.")
    return [sheet for sheet in sheets if sheet.rows]
