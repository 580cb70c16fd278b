"""Reads an xlsx file as it looks on the screen: with its formats, and without what is hidden."""

import io
import re
import warnings
from collections.abc import Iterator, Mapping
from typing import IO, Any
from zipfile import ZipFile

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.reader.excel import ExcelReader
from openpyxl.worksheet._reader import WorkSheetParser

from boardwidgets.errors import SaveError
from boardwidgets.files.cells import as_shown
from boardwidgets.files.rows import MOST_COLUMNS, Row, Sheet, tidy_rows
from boardwidgets.language import _

LARGEST_UNPACKED = 20_000_000
MOST_SHEETS = 50
MOST_EFFORT = 140_000  # about 30,000 numbers, or 7,000 cells of text
_EFFORT_OF_OTHER_TAGS = 4  # openpyxl's time over a tag, where a cell's or a row's takes 1
_SUPERSCRIPTS = str.maketrans("0123456789-o", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻°")


class _MeteredArchive(ZipFile):
    """Refuses to hand over more XML than can be read at once. A small file can hold a lot."""

    effort = 0

    def open(self, name: Any, *_mode: Any, **_options: Any) -> IO[bytes]:
        with super().open(name) as part:
            xml = part.read()
        tags = xml.count(b"<") - xml.count(b"</")
        in_cells = sum(map(xml.count, (b"<c ", b"<v>", b"<row ")))
        self.effort += in_cells + (tags - in_cells) * _EFFORT_OF_OTHER_TAGS + len(xml) // 200
        if self.effort > MOST_EFFORT or xml.count(b"<sheet ") > MOST_SHEETS:
            raise _TooMuchError
        return io.BytesIO(xml)


class _TooMuchError(Exception):
    """Not a refusal, because openpyxl rewords any ValueError."""


def read_workbook(content: bytes) -> list[Sheet]:
    """Return each sheet that shows and has anything in it."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about features that reading does not need
            book = _opened(content)
            sheets = [_sheet(each) for each in book.worksheets if each.sheet_state == "visible"]
    except _TooMuchError:
        raise SaveError(
            _(
                "This workbook has too much in it. "
                "Copy the cells that you need into a new one, or save their sheet as CSV."
            )
        ) from None
    except SaveError:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file
        raise SaveError(
            _("This is not an xlsx file, or it is damaged. Save it as xlsx or CSV.")
        ) from None
    return [sheet for sheet in sheets if sheet.rows]


def _opened(content: bytes) -> Any:
    archive = _MeteredArchive(io.BytesIO(content))
    if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
        raise SaveError(
            _("This workbook unpacks to more than %(most)s MB.", most=LARGEST_UNPACKED // 10**6)
        )
    reader = ExcelReader(
        io.BytesIO(content), read_only=True, data_only=True, keep_links=False, rich_text=True
    )
    reader.archive = archive
    reader.read()
    return reader.wb


def _sheet(source: Any) -> Sheet:
    book = source.parent
    # A read-only sheet does not say what is hidden, but the parser behind it does.
    parser: Any = WorkSheetParser(
        source._get_source(),
        source._shared_strings,
        data_only=True,
        rich_text=True,
        epoch=book.epoch,
        date_formats=book._date_formats,
        timedelta_formats=book._timedelta_formats,
    )
    hidden_rows: list[int] = []
    hidden_columns: set[int] = set()

    def showing() -> Iterator[Row]:
        unseen = None
        for line, cells in parser.parse():
            unseen = _hidden_columns(parser) if unseen is None else unseen
            filled = {cell["column"] - 1: cell for cell in cells if cell["value"] is not None}
            if filled and _is_hidden(parser.row_dimensions.get(str(line), {})):
                hidden_rows.append(line)
            elif filled:
                hidden_columns.update(unseen.intersection(filled))
                yield _row(source, line, {at: filled[at] for at in filled.keys() - unseen})

    rows = tidy_rows(showing())
    return Sheet(source.title, rows, hidden_rows, sorted(hidden_columns))


def _row(source: Any, line: int, cells: Mapping[int, dict[str, Any]]) -> Row:
    texts = [""] * (max(cells, default=-1) + 1)
    formatted = {}
    for at, cell in cells.items():
        texts[at] = _text(cell["value"])
        if cell["style_id"] and cell["data_type"] != "s":
            text = as_shown(cell["value"], ReadOnlyCell(source, **cell).number_format or "General")
            if text and text != texts[at]:
                formatted[at] = text
    return Row(line, texts, formatted)


def _text(value: object) -> str:
    """Without its superscript, 5² would read as 52."""
    if not isinstance(value, CellRichText):
        return str(value)
    pieces = []
    for run in value:
        is_raised = isinstance(run, TextBlock) and run.font.vertAlign == "superscript"
        pieces.append(_raised(str(run)) if is_raised else str(run))
    return "".join(pieces)


def _raised(text: str) -> str:
    if re.fullmatch(r"-?\d+|o", text):  # a small o is the usual way to make a degree sign
        return text.translate(_SUPERSCRIPTS)
    if text in ("st", "nd", "rd", "th") or not text.strip():
        return text
    return f"^{text}" if text.isalnum() else f"^({text})"


def _hidden_columns(parser: Any) -> set[int]:
    spans = filter(_is_hidden, parser.column_dimensions.values())
    return {
        at
        for span in spans
        for at in range(max(0, int(span["min"]) - 1), min(int(span["max"]), MOST_COLUMNS))
    }


def _is_hidden(attributes: Mapping[str, str]) -> bool:
    return attributes.get("hidden") in ("1", "true")
