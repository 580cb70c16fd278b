"""A table's rows, whatever kind of file they came from."""

import re
from collections.abc import Iterable, Mapping, Sequence
from reprlib import repr as shown
from typing import NamedTuple

from boardwidgets.errors import SaveError
from boardwidgets.language import _
from boardwidgets.phrases import in_figures, plain_digits
from boardwidgets.translations.vocabulary import as_seen, in_english_words

MOST_ROWS = 5_000
MOST_COLUMNS = 500
MOST_CELLS = 30_000
_LONGEST_CELL = 1_200  # more than any reader takes, so a cell that is cut is still refused
_MOST_DIGITS = 9
# Not 1.000 or 1,000, which is one in some countries and a thousand in others.
_WHOLE_NUMBER = re.compile(rf"\+?\d{{1,{_MOST_DIGITS}}}([.,]\d{{0,2}})?([eE]\+?0?\d)?")


class Row(NamedTuple):
    line: int  # as the spreadsheet numbers it
    cells: Sequence[str]
    formatted: Mapping[int, str] = {}  # by column, what a cell shows if that is not its value

    @property
    def first(self) -> str:
        return next(filter(None, self.cells))

    @property
    def filled(self) -> list[int]:
        """The columns that have anything in them."""
        return [at for at, cell in enumerate(self.cells) if cell]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def as_shown(self, column: int) -> str:
        return self.formatted.get(column) or self.cell(column)

    def whole(self, column: int, what: str) -> int:
        if (number := whole_or_none(text := self.cell(column))) is None:
            words = _(
                "%(name)s must be a whole number, not %(given)s.", name=what, given=shown(text)
            )
            raise SaveError(in_row(self.line, words))
        return number


class Sheet(NamedTuple):
    name: str
    rows: Sequence[Row]  # those with anything in them, without the spaces round each cell
    hidden_rows: Sequence[int] = ()
    hidden_columns: Sequence[int] = ()


def tidy_rows(found: Iterable[Row]) -> list[Row]:
    """Return the rows that have anything in them. A table past the limits is refused."""
    rows = []
    width = 0
    for row in found:
        if not (text := "".join(row.cells)) or not as_seen(text):
            continue
        if as_seen("".join(row.cells[MOST_COLUMNS:])):
            raise SaveError(
                _(
                    "Row %(row)s has too many columns. The limit is %(most)s.",
                    row=row.line,
                    most=MOST_COLUMNS,
                )
            )
        cells = [cell and as_seen(cell)[:_LONGEST_CELL] for cell in row.cells[:MOST_COLUMNS]]
        rows.append(row._replace(cells=cells))
        width = max(width, rows[-1].filled[-1] + 1)
        if len(rows) > MOST_ROWS:
            raise SaveError(
                _(
                    "This table has too many rows. The limit is %(most)s.",
                    most=in_figures(MOST_ROWS),
                )
            )
        if len(rows) * width > MOST_CELLS:
            raise SaveError(
                _(
                    "This table has too many cells. The limit is %(most)s.",
                    most=in_figures(MOST_CELLS),
                )
            )
    return [row._replace(cells=row.cells[:width]) for row in rows]


def in_row(line: int, remark: str) -> str:
    """Return a sentence about a row, with the row's number in front."""
    return _("Row %(row)s: %(remark)s", row=line, remark=remark)


def column_name(column: int) -> str:
    """Return A for 0, and AA for 26."""
    earlier, letter = divmod(column, 26)
    return (column_name(earlier - 1) if earlier else "") + chr(ord("A") + letter)


def whole_or_none(text: str) -> int | None:
    """Return a whole number, which a spreadsheet may have written as 4.0 or 4,0."""
    if text.isdecimal() and len(text) <= _MOST_DIGITS:
        return int(text)
    text = plain_digits(text)
    written = _WHOLE_NUMBER.fullmatch(text)
    if written and (number := float(text.replace(",", "."))).is_integer():
        return int(number)
    return None


def as_heading(cell: str, topic: str = "") -> str:
    """Return a heading without its capitals and punctuation.

    If some language's vocabulary has it under this topic, it is put into English.
    """
    return in_english_words(plain_digits(re.sub("['\u2019]", "", cell)), topic)
