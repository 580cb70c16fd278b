"""Tables going out, as CSV or xlsx that a spreadsheet opens unchanged, or as HTML.

A cell's type says what it is: a `str` is text, a number can be added up, and a `date` is a day.
"""

import csv
import io
import re
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import closing
from datetime import date
from html import escape
from numbers import Integral, Real
from typing import IO, Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from boardwidgets.bidi import unmarked

GUARD = "'"  # in front of a CSV's text, where a spreadsheet would make something else of it
LONGEST_CELL = 32_767  # Excel's limits, in UTF-16 units
LONGEST_SHEET_NAME = 31
_MOST_DIGITS = 11  # a spreadsheet shows more as 1.23E+11
_WIDEST_COLUMN = 60

# XML cannot hold these, and UTF-8 cannot hold half of a surrogate pair.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_PLAIN_NUMBER = re.compile(r"(?!-0$)-?(0|[1-9][0-9]*)(\.(?!0{4})[0-9]*[1-9])?")
_FORMULA_OR_ERROR = re.compile(r"\s*[-=+@]|[\t\r\n]|#N/A$|#[A-Z/0]+[!?]$")
# A spreadsheet reads words in its own language. These are English, German, French, Spanish,
# Italian, Portuguese and Dutch.
_TRUTH = re.compile(r"true|false|wahr|falsch|vrai|faux|verdadei?ro|vero|falso|(on)?waar")
_PART_OF_A_VALUE = re.compile(
    r"(jan|ene|gen|f[eé][bv]|m[aä]r|mrz|mrt|maa|a[bpv]r|ma[giy]|mei|ju[iln]|giu|lug"
    r"|aug|ao[uû]|ago|se[pt]|o[cktu]t|nov|d[eéi][cz])\w*"
    r"|(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?"
    r"|[ap]m?|[emtz]|st|nd|rd|th|de|of"  # 5 pm, 1e5, 5th of May
    r"|r|rs|kr|chf|eur|gbp|inr|usd"
)

Cell = str | int | float | date


class Table(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]

    def csv(self) -> str:
        return "".join(self.csv_lines())

    def csv_lines(self) -> Iterator[str]:
        yield "\ufeff"  # Excel needs the mark to read accents
        text = io.StringIO()
        plain = csv.writer(text)
        quoting_all_text = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
        for row in [self.headings, *self.rows]:
            cells = [_guarded(cell) if isinstance(cell, str) else cell for cell in map(_cell, row)]
            # A spreadsheet may split at semicolons and tabs as well as at commas.
            might_split = any(re.search(r"[;\t]", str(cell)) for cell in cells)
            writer = quoting_all_text if might_split else plain
            writer.writerow(cells)
            yield text.getvalue()
            text.seek(0)
            text.truncate()

    def xlsx(self) -> bytes:
        """Return a workbook, which unlike CSV needs no guess at a country's separator."""
        return workbook({"Sheet": self})

    def html(self, caption: str = "") -> str:
        def cells(tag: str, values: Sequence[object], scope: str = "") -> str:
            return "".join(f"<{tag}{scope}>{escape(str(value))}</{tag}>" for value in values)

        head = cells("th", self.headings, ' scope="col"')
        rows = (cells("th", row[:1], ' scope="row"') + cells("td", row[1:]) for row in self.rows)
        body = "".join(f"<tr>{row}</tr>" for row in rows)
        title = f"<caption>{escape(caption)}</caption>" if caption else ""
        html = f"<table>{title}<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
        return _writable(html)


def workbook(tables: Mapping[str, Table]) -> bytes:
    """Return an xlsx file with a sheet for each table."""
    file = io.BytesIO()
    list(writing_workbook(tables, file))
    return file.getvalue()


def writing_workbook(tables: Mapping[str, Table], file: IO[bytes]) -> Generator[float, None, None]:
    """Write an xlsx file, pausing after each row with the share that is done."""
    from openpyxl import Workbook  # slow to import
    from openpyxl.writer.excel import ExcelWriter

    class Finisher(ExcelWriter):
        def write_worksheet(self, ws: Any) -> None:
            """Its rows are in the archive already, and it has no drawings."""
            ws._drawing = None
            ws._rels = ws._writer._rels
            self.manifest.append(ws)

    book = Workbook(write_only=True)
    total = sum(len(table.rows) + 1 for table in tables.values())
    done = 0
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for number, (name, table) in enumerate(tables.items(), 1):
            sheet = book.create_sheet(_sheet_name(name, book.sheetnames))
            for _ in _fitting_columns(sheet, table):
                yield done / total
            with (
                archive.open(f"xl/worksheets/sheet{number}.xml", "w") as part,
                closing(_writing_rows(sheet, table, part)) as rows,
            ):
                for _ in rows:
                    done += 1
                    yield done / total
        Finisher(book, archive).write_data()


def _fitting_columns(sheet: Any, table: Table) -> Iterator[None]:
    from openpyxl.utils import get_column_letter

    widest: dict[int, int] = {}
    for row in [table.headings, *table.rows]:
        for number, value in enumerate(row, 1):
            widest[number] = max(widest.get(number, 0), len(str(value)))
        yield
    for number, letters in widest.items():
        sheet.column_dimensions[get_column_letter(number)].width = min(letters + 2, _WIDEST_COLUMN)


def _writing_rows(sheet: Any, table: Table, part: IO[bytes]) -> Generator[None, None, None]:
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles.numbers import FORMAT_TEXT
    from openpyxl.worksheet._writer import WorksheetWriter

    def typed(value: Cell) -> object:
        if not isinstance(value, str):
            return value
        if not value:
            return None
        cell = WriteOnlyCell(sheet, value)
        cell.data_type = "s"  # or =1+1 would be a formula
        cell.number_format = FORMAT_TEXT  # or editing 1/6 would make a date
        return cell

    # Left to itself, openpyxl puts the rows in a temporary file, which can outlast the program.
    sheet._writer = WorksheetWriter(sheet, part)
    sheet._writer.write_top()
    with closing(sheet):
        for row in [table.headings, *table.rows]:
            sheet.append([typed(cell) for cell in map(_cell, row)])
            yield


def number_or_text(typed: str) -> int | float | str:
    """Return a number only if a spreadsheet shows it as it was typed: -3, but not 007 or 0.50."""
    if not _is_plain_number(typed):
        return typed
    return float(typed) if "." in typed else int(typed)


def without_guard(cell: str) -> str:
    """Return the text that a cell of one of our CSV files was written from."""
    return cell.removeprefix(GUARD) if cell.startswith(GUARD) and _needs_guard(cell) else cell


def _guarded(text: str) -> str:
    return GUARD + text if _needs_guard(text) else text


def _needs_guard(text: str) -> bool:
    # Apostrophes that were typed are looked past, so that the guard can be told from them.
    text = text.lstrip(GUARD)
    if _is_plain_number(text):
        return False
    if _FORMULA_OR_ERROR.match(text) or _TRUTH.fullmatch(text.strip().casefold()):
        return True
    words = re.findall(r"[^\W\d_]+", text.casefold())
    has_digit = re.search(r"\d", text) is not None
    return has_digit and all(_PART_OF_A_VALUE.fullmatch(word) for word in words)


def _is_plain_number(text: str) -> bool:
    return bool(_PLAIN_NUMBER.fullmatch(text)) and sum(map(str.isdigit, text)) <= _MOST_DIGITS


def _cell(value: object) -> Cell:
    if isinstance(value, date):
        return value
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Real):
        return float(value)
    text = "" if value is None else _writable(unmarked(str(value)))
    return _shortened(text, LONGEST_CELL - len(GUARD))


def _writable(text: str) -> str:
    return _UNWRITABLE.sub("\N{REPLACEMENT CHARACTER}", text)


def _shortened(text: str, most_units: int) -> str:
    coded = text.encode("utf-16-le")
    if len(coded) <= 2 * most_units:
        return text
    start = coded[: 2 * (most_units - 1)].decode("utf-16-le", errors="ignore")
    return start + "\N{HORIZONTAL ELLIPSIS}"


def _sheet_name(wanted: str, others: Sequence[str]) -> str:
    """Return the nearest name that Excel allows."""
    allowed = re.sub(r"[][:*?/\\\s]", " ", _writable(unmarked(wanted))).strip(" '") or "Sheet"
    taken = {"history", *map(str.casefold, others)}  # Excel keeps that one for itself
    name = _shortened(allowed, LONGEST_SHEET_NAME)
    number = 1
    while name.casefold() in taken:
        number += 1
        ending = f" {number}"
        name = _shortened(allowed, LONGEST_SHEET_NAME - len(ending)) + ending
    return name
