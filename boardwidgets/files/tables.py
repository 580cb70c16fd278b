"""Tables going out, as CSV or xlsx that a spreadsheet opens safely, or as HTML."""

import csv
import io
from collections.abc import Mapping, Sequence
from html import escape
from typing import NamedTuple

_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r")


class Table(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]

    def csv(self) -> str:
        text = io.StringIO()
        csv.writer(text).writerows(map(_as_text, row) for row in [self.headings, *self.rows])
        return "\ufeff" + text.getvalue()  # Excel needs the mark to read accents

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
        return f"<table>{title}<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def workbook(tables: Mapping[str, Table]) -> bytes:
    """Return an xlsx file with a sheet for each table."""
    from openpyxl import Workbook  # slow to import
    from openpyxl.utils import get_column_letter

    book, file = Workbook(), io.BytesIO()
    book.remove(book.worksheets[0])
    for name, table in tables.items():
        sheet = book.create_sheet(name)
        for row in [table.headings, *table.rows]:
            sheet.append(list(row))
        for column in sheet.columns:
            for cell in column:
                if isinstance(cell.value, str):
                    cell.data_type = "s"  # or =1+1 would be a formula
            widest = max(len(str(cell.value)) for cell in column)
            letter = get_column_letter(column[0].column or 1)
            sheet.column_dimensions[letter].width = min(widest + 2, 60)
    book.save(file)
    return file.getvalue()


def _as_text(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and value.startswith(_STARTS_A_FORMULA) else value
