"""Turns CSV, TSV, xlsx or pasted cells into rows. `imports` works out what the rows mean."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from reprlib import repr as shown

from boardwidgets.errors import SaveError
from boardwidgets.files.rows import Row, Sheet, tidy_rows
from boardwidgets.files.tables import without_guard
from boardwidgets.language import _
from boardwidgets.translations.vocabulary import codes, vocabulary

LARGEST_FILE = 1_000_000
_WORKBOOK_MARKS = (b"PK\3\4", b"\xd0\xcf\x11\xe0")  # xlsx; and old xls, to be refused by name
_SEPARATORS = "\t;,|\u061b\u060c"  # the last two are Arabic's
_ENOUGH_TO_SEE_THE_SEPARATOR = 50_000  # letters


def file_start(path: str | PathLike[str], length: int) -> bytes:
    """Return no more of a file than is needed to read it, or to refuse it as too big."""
    if not isinstance(path, str | PathLike):
        raise SaveError(f'Give the name of a file, such as "ours.csv", not {shown(path)}.')
    try:
        with Path(path).expanduser().open("rb") as file:
            return file.read(length)
    except OSError as error:
        raise SaveError(
            _("%(path)s could not be opened: %(cause)s.", path=path, cause=error.strerror)
        ) from None


def read_sheets(content: bytes | str) -> list[Sheet]:
    """Return each sheet that shows and has anything in it. Text is one sheet, even when empty."""
    if (text := text_in(content)) is not None:
        return [Sheet("", rows_in(text))]
    from boardwidgets.files.workbooks import read_workbook  # slow to import

    assert isinstance(content, bytes)
    return read_workbook(content) or [Sheet("", [])]


def text_in(content: bytes | str) -> str | None:
    """Return None for a workbook."""
    if len(content) > LARGEST_FILE:
        raise SaveError(
            _("This table is too big. The limit is %(most)s MB.", most=LARGEST_FILE // 10**6)
        )
    if isinstance(content, str):
        return content.removeprefix("\ufeff")
    if content.startswith(_WORKBOOK_MARKS):
        return None
    from bs4 import UnicodeDammit  # slow to import

    encodings = ["utf-8", *_own_encodings(content), "windows-1252"]
    return UnicodeDammit(content, user_encodings=encodings).unicode_markup or ""


def _own_encodings(content: bytes) -> Iterator[str]:
    """Yield the encodings of other scripts, if most of the letters cannot be Latin ones."""
    start = content[:_ENOUGH_TO_SEE_THE_SEPARATOR]
    # Accented letters seldom come three together.
    if 2 * sum(map(len, re.findall(rb"[\xc0-\xff]{3,}", start))) > len(
        re.findall(rb"[a-z]", start)
    ):
        for code in codes():
            yield from vocabulary(code, "encodings")


def rows_in(text: str, separator: str = "", first_line: int = 1) -> list[Row]:
    """With no `separator`, use the one that gives the most rows of one width."""
    start = text.strip()[:_ENOUGH_TO_SEE_THE_SEPARATOR]

    def agreement(candidate: str) -> int:
        widths = Counter(len(row) for row in _split(start, candidate) if len(row) > 1)
        return max(widths.values(), default=0)

    try:
        found = _split(text, separator or max(_SEPARATORS, key=agreement))
        filled = ((line, cells) for line, cells in enumerate(found, first_line) if any(cells))
        return tidy_rows(Row(line, list(map(without_guard, cells))) for line, cells in filled)
    except csv.Error as error:
        raise SaveError(_("This table cannot be read: %(cause)s.", cause=error)) from None


def _split(text: str, separator: str) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline="")
    return csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ")
