"""Reading a teacher's table: a reader proposes a plan, which a person can see and change.

With nobody to ask, a plan that has any doubt in it is refused.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from os import PathLike
from reprlib import repr as shown
from typing import Any, Generic, NamedTuple, TypeVar

from boardwidgets.errors import SaveError
from boardwidgets.files.spreadsheets import (
    LARGEST_FILE,
    Row,
    Sheet,
    column_name,
    file_start,
    read_sheets,
)

T = TypeVar("T")
HEADING_WITHIN = 20  # rows
_FORMULA_ERROR = re.compile(r"#(N/A|NAME\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!)")


@dataclass
class Plan:
    heading: Row | None
    body: Sequence[Row]  # all the rows below the heading
    roles: dict[int, str] = field(default_factory=dict)  # by column; any other is left out
    reasons: dict[int, str] = field(default_factory=dict)  # by line, why a row is left out
    doubts: list[str] = field(default_factory=list)

    @property
    def rows(self) -> list[Row]:
        return [row for row in self.body if row.line not in self.reasons]

    @property
    def columns(self) -> list[int]:
        """The columns that have anything in them."""
        rows = [*filter(None, [self.heading]), *self.body]
        return sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})

    def having(self, *roles: str) -> list[int]:
        return sorted(at for at, role in self.roles.items() if role in roles)

    def title(self, column: int) -> str:
        return self.heading.cell(column) if self.heading else ""

    def called(self, column: int) -> str:
        """Return how a sentence names a column."""
        return shown(self.title(column)) if self.title(column) else column_name(column)

    def leave_out(self, row: Row, reason: str, doubt: str = "") -> None:
        self.reasons[row.line] = reason
        if doubt:
            self.doubts.append(f"Row {row.line}: {doubt}")

    def query_twins(self) -> None:
        """Doubt a column in use whose heading is there twice, and any cell beyond the headings."""
        if not (heading := self.heading):
            return
        titles = [cell.casefold() for cell in heading.cells]
        for title in {titles[at] for at in self.roles if self.title(at)}:
            if titles.count(title) > 1:
                self.doubts.append(f'Row {heading.line} has two columns headed "{title}".')
        for row in self.rows:
            for at in range(len(titles), len(row.cells)):
                if row.cells[at] and at not in self.roles:
                    self.doubts.append(
                        f"Row {row.line}: {shown(row.cells[at])} is under no heading."
                    )
                    return


class Offer(NamedTuple):
    """The ways to take what was found, by their buttons' words. The first is the usual one."""

    actions: Mapping[str, Callable[[], object]]
    note: str = ""


class Reader(ABC, Generic[T]):
    """Knows one kind of table."""

    roles: Mapping[str, str]  # what a column may hold, and the words for that
    cure: str  # how to lay a file out so that it leaves no doubt

    def sheets_in(self, content: bytes | str) -> list[Sheet]:
        return read_sheets(content)

    @abstractmethod
    def heading_among(self, rows: Sequence[Row]) -> Row | None:
        """Return the row of headings, if there seems to be one."""

    @abstractmethod
    def propose(self, plan: Plan) -> None:
        """Give the columns their roles, leave rows out, and note any doubts."""

    @abstractmethod
    def read(self, plan: Plan) -> T:
        """Follow a plan, guessing nothing."""

    @abstractmethod
    def describe(self, found: T) -> tuple[str, list[str]]:
        """Return a sentence that counts what was found, and a line for each thing."""


class Import(Generic[T]):
    """One table on its way in. Nothing changes until somebody takes what it has `found`."""

    def __init__(self, content: bytes | str, reader: Reader[T]) -> None:
        self.reader, self.sheets = reader, reader.sheets_in(content)
        everyone = range(len(self.sheets))
        likely = [at for at in everyone if reader.heading_among(self.sheets[at].rows)] or everyone
        self.choose_sheet(likely[0])
        if likely[1:]:
            names = ", ".join(shown(self.sheets[at].name) for at in likely[:5])
            self.plan.doubts.insert(
                0, f"This workbook has {len(likely)} sheets to choose from: {names}."
            )

    @property
    def rows(self) -> Sequence[Row]:
        return self.sheets[self.sheet].rows

    def choose_sheet(self, sheet: int) -> None:
        self.sheet = sheet
        self.choose_heading(self.reader.heading_among(self.rows))

    def choose_heading(self, heading: Row | None) -> None:
        body = [row for row in self.rows if not heading or row.line > heading.line]
        self.plan = plan = Plan(heading, body)
        for row in body:
            if heading and row.cells == heading.cells and not any(map(str.isdigit, row.cells)):
                plan.leave_out(row, "the headings again")
        self.reader.propose(plan)
        for row in plan.rows:
            for cell in filter(_FORMULA_ERROR.fullmatch, map(row.cell, plan.roles)):
                plan.leave_out(row, "a formula's error", f"{cell} is an error from a formula.")

    def set_role(self, column: int, role: str | None) -> None:
        if role in self.reader.roles:
            self.plan.roles[column] = str(role)
        else:
            self.plan.roles.pop(column, None)

    def use_row(self, line: int, used: bool) -> None:
        if used:
            self.plan.reasons.pop(line, None)
        else:
            self.plan.reasons[line] = "unticked"

    def found(self) -> T:
        return self.reader.read(self.plan)

    def certain(self) -> T:
        """Return what was found, unless anything about it is in doubt."""
        if self.plan.doubts:
            raise SaveError(f"{self.plan.doubts[0]} {self.reader.cure}")
        return self.found()

    def left_out(self) -> list[str]:
        """Return a line for each column and row that has something in it and is not used."""
        plan, heading = self.plan, self.plan.heading
        above = {row.line: "above the headings" for row in self.rows if heading and row < heading}
        reasons = above | plan.reasons
        return [
            *(f"Column {plan.called(at)}" for at in plan.columns if at not in plan.roles),
            *(
                f"Row {row.line}, {shown(row.first)}: {reasons[row.line]}"
                for row in self.rows
                if row.line in reasons
            ),
        ]


class NeedsPreviewError(Exception):
    """Not a refusal: a table has been read, and a person must see it before it is used."""

    def __init__(self, table: Import[T], offer: Callable[[T], Offer]) -> None:
        super().__init__()
        self.table: Import[Any] = table
        self.offer: Callable[[Any], Offer] = offer


def read_file(path: str | PathLike[str], reader: Reader[T]) -> T:
    return Import(file_start(path, LARGEST_FILE + 1), reader).certain()
