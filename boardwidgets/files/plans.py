"""What a reader proposes to do with a table, and what it is unsure of."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from reprlib import repr as shown
from typing import NamedTuple

from boardwidgets.files.rows import Row, column_name, in_row, whole_or_none
from boardwidgets.language import _

NOTES = ("note", "notes", "comment", "comments", "remark", "remarks")  # headings of asides


class Dilemma(NamedTuple):
    """Two ways to read a column, between which only a person can choose."""

    question: str
    column: int
    roles: Mapping[str, str]  # each with the words that choose it


@dataclass
class Plan:
    heading: Row | None
    body: Sequence[Row]  # all the rows below the heading
    roles: dict[int, str] = field(default_factory=dict)  # by column; any other is left out
    reasons: dict[int, str] = field(default_factory=dict)  # by line, why a row is left out
    doubts: list[str] = field(default_factory=list)
    dilemma: Dilemma | None = None

    @property
    def rows(self) -> list[Row]:
        return [row for row in self.body if row.line not in self.reasons]

    @cached_property
    def columns(self) -> list[int]:
        """The columns that have anything in them."""
        rows = [*filter(None, [self.heading]), *self.body]
        return sorted({at for row in rows for at in row.filled})

    @property
    def is_undecided(self) -> bool:
        return self.dilemma is not None and self.dilemma.column not in self.roles

    def having(self, *roles: str) -> list[int]:
        return sorted(at for at, role in self.roles.items() if role in roles)

    def title(self, column: int) -> str:
        return self.heading.cell(column) if self.heading else ""

    def called(self, column: int) -> str:
        """Return how a sentence names a column."""
        return shown(self.title(column)) if self.title(column) else column_name(column)

    def cells_in(self, column: int) -> list[str]:
        """Return the filled cells of a column, in the rows that are used."""
        return [cell for row in self.rows if (cell := row.cell(column))]

    def only_numbers_the_rows(self, column: int) -> bool:
        """Return True for 1, 2, 3, which may begin again for each group."""
        numbers = [whole_or_none(cell.removesuffix(")")) for cell in self.cells_in(column)]
        return all(
            before is not None and after in (1, before + 1)
            for before, after in pairwise([0, *numbers])
        ) and (len(numbers) == 1 or len(set(numbers)) > 1)

    def leave_out(self, row: Row, reason: str, doubt: str = "") -> None:
        self.reasons[row.line] = reason
        if doubt:
            self.query(row, doubt)

    def query(self, row: Row, doubt: str) -> None:
        self.doubts.append(in_row(row.line, doubt))

    def query_column(self, column: int) -> None:
        doubt = _("It is not clear what the column %(column)s holds.", column=self.called(column))
        if doubt not in self.doubts:
            self.doubts.append(doubt)

    def query_twins(self, *roles_that_repeat: str) -> None:
        """Doubt a column in use whose heading is there twice."""
        if not self.heading:
            return
        uses = Counter(cell.casefold() for cell in self.heading.cells)
        single = (at for at, role in self.roles.items() if role not in roles_that_repeat)
        titles = {self.title(at).casefold(): self.title(at) for at in single}
        for folded, title in titles.items():
            if title and uses[folded] > 1:
                self.doubts.append(
                    _(
                        'Row %(row)s has two columns headed "%(heading)s".',
                        row=self.heading.line,
                        heading=title,
                    )
                )
