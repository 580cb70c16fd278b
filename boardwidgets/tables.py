"""Tables going out, as CSV that a spreadsheet opens safely or as HTML."""

import csv
import io
from collections.abc import Sequence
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

    def html(self, caption: str = "") -> str:
        def cells(tag: str, values: Sequence[object], scope: str = "") -> str:
            return "".join(f"<{tag}{scope}>{escape(str(value))}</{tag}>" for value in values)

        head = cells("th", self.headings, ' scope="col"')
        rows = (cells("th", row[:1], ' scope="row"') + cells("td", row[1:]) for row in self.rows)
        body = "".join(f"<tr>{row}</tr>" for row in rows)
        title = f"<caption>{escape(caption)}</caption>" if caption else ""
        return f"<table>{title}<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def _as_text(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and value.startswith(_STARTS_A_FORMULA) else value
