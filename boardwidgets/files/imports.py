"""Reading a teacher's table: a reader proposes a plan, which a person can see and change.

A table is taken on trust only if every row and column is accounted for. Anything else is a doubt,
and with nobody to ask, a plan that has any doubt in it is refused.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from os import PathLike
from reprlib import repr as shown
from typing import Any, Generic, NamedTuple, TypeVar

from boardwidgets.errors import SaveError
from boardwidgets.files.plans import Plan
from boardwidgets.files.rows import Row, Sheet, column_name
from boardwidgets.files.spreadsheets import LARGEST_FILE, file_start, read_sheets
from boardwidgets.language import _, gettext, ngettext
from boardwidgets.phrases import in_figures, with_commas

T = TypeVar("T")
HEADING_WITHIN = 20  # rows
_FORMULA_ERROR = re.compile(r"#(N/A|NAME\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!)")


class Finding(NamedTuple):
    """One thing that was found, as the preview lists it."""

    words: str
    right: Sequence[str] = ()  # a question's answers
    options: Sequence[str] = ()  # as a pupil is offered them
    hint: str = ""


class Offer(NamedTuple):
    """The ways to take what was found, by their buttons' words. The first is the usual one."""

    actions: Mapping[str, Callable[[], object]]
    note: str = ""


class Reader(ABC, Generic[T]):
    """Knows one kind of table."""

    # These two are declared in English, and translated when they are shown.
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
    def could_be_entry(self, plan: Plan, row: Row) -> bool:
        """Return whether a row above the headings may be more than a title or a note."""

    @abstractmethod
    def is_accounted_for(self, plan: Plan, column: int) -> bool:
        """Return whether a column that has no role surely holds nothing that is wanted."""

    @abstractmethod
    def read(self, plan: Plan) -> T:
        """Follow a plan, guessing nothing."""

    @abstractmethod
    def describe(self, found: T) -> tuple[str, list[Finding]]:
        """Return a sentence that counts what was found, and each thing."""


class Import(Generic[T]):
    """One table on its way in. Nothing changes until somebody takes what it has `found`."""

    def __init__(self, content: bytes | str, reader: Reader[T]) -> None:
        self.reader = reader
        self.sheets = reader.sheets_in(content)
        everyone = range(len(self.sheets))
        likely = [at for at in everyone if self._heading_of(at)] or everyone
        self.choose_sheet(likely[0])
        if len(likely) > 1:
            names = with_commas(shown(self.sheets[at].name) for at in likely[:5])
            self.plan.doubts.insert(
                0,
                ngettext(
                    "This workbook has %(num)s sheet to choose from: %(names)s.",
                    "This workbook has %(num)s sheets to choose from: %(names)s.",
                    len(likely),
                    names=names,
                ),
            )

    @property
    def rows(self) -> Sequence[Row]:
        return self.sheets[self.sheet].rows

    def choose_sheet(self, sheet: int) -> None:
        self.sheet = sheet
        self.choose_heading(self._heading_of(sheet))

    def choose_heading(self, heading: Row | None) -> None:
        body = [row for row in self.rows if not heading or row.line > heading.line]
        self.plan = plan = Plan(heading, body)
        for row in body:
            if heading and row.cells == heading.cells and not any(map(str.isdigit, row.cells)):
                plan.leave_out(row, _("the headings again"))
        self.reader.propose(plan)
        self._leave_out_errors()
        self._query_rows_above()
        self._query_spare_columns()

    def set_role(self, column: int, role: str | None) -> None:
        if role in self.reader.roles:
            self.plan.roles[column] = str(role)
        else:
            self.plan.roles.pop(column, None)

    def use_row(self, line: int, used: bool) -> None:
        if used:
            self.plan.reasons.pop(line, None)
        else:
            # Translators: why a row of a file was left out: the teacher took its tick off.
            self.plan.reasons[line] = _("unticked")

    def found(self) -> T:
        if self.plan.dilemma and self.plan.is_undecided:
            raise SaveError(self.plan.dilemma.question)
        return self.reader.read(self.plan)

    def certain(self) -> T:
        """Return what was found, unless anything about it is in doubt."""
        doubts = self.plan.doubts
        if self.plan.dilemma and self.plan.is_undecided:
            doubts = [self.plan.dilemma.question]
        if doubts:
            raise SaveError(f"{doubts[0]} {gettext(self.reader.cure)}")
        return self.found()

    def left_out(self) -> list[str]:
        """Return a line for each column and row that has something in it and is not used."""
        plan = self.plan
        reasons = {row.line: _("above the headings") for row in self._rows_above} | plan.reasons
        asked = plan.dilemma.column if plan.dilemma and plan.is_undecided else None
        return [
            *self._hidden(),
            *(
                _("Column %(column)s", column=plan.called(at))
                for at in self._spare_columns()
                if at != asked
            ),
            *(
                # Translators: cell is what the row begins with, and reason is why it was left out.
                _(
                    "Row %(row)s, %(cell)s: %(reason)s",
                    row=row.line,
                    cell=shown(row.first),
                    reason=reasons[row.line],
                )
                for row in self.rows
                if row.line in reasons
            ),
        ]

    def _heading_of(self, sheet: int) -> Row | None:
        return self.reader.heading_among(self.sheets[sheet].rows[:HEADING_WITHIN])

    @property
    def _rows_above(self) -> list[Row]:
        heading = self.plan.heading
        return [row for row in self.rows if heading and row.line < heading.line]

    def _spare_columns(self) -> list[int]:
        used = {at for row in self.plan.body for at in row.filled}
        return sorted(used - self.plan.roles.keys())

    def _hidden(self) -> Iterator[str]:
        sheet = self.sheets[self.sheet]
        yield from (
            _("Column %(column)s: hidden", column=column_name(at)) for at in sheet.hidden_columns
        )
        if sheet.hidden_rows:
            yield _(
                "Hidden rows: %(count)s, from row %(row)s",
                count=in_figures(len(sheet.hidden_rows)),
                row=sheet.hidden_rows[0],
            )

    def _leave_out_errors(self) -> None:
        """An error explains any other doubt about its row, so it is told first."""
        plan = self.plan
        others = plan.doubts
        plan.doubts = []
        for row in plan.rows:
            for cell in filter(_FORMULA_ERROR.fullmatch, map(row.cell, plan.roles)):
                plan.leave_out(
                    row,
                    _("a formula's error"),
                    _("%(cell)s is an error from a formula.", cell=cell),
                )
        plan.doubts += others

    def _query_rows_above(self) -> None:
        for row in self._rows_above:
            if self.reader.could_be_entry(self.plan, row):
                self.plan.query(
                    row,
                    _("%(cell)s is above the headings, and is left out.", cell=shown(row.first)),
                )

    def _query_spare_columns(self) -> None:
        plan = self.plan
        asked = plan.dilemma.column if plan.dilemma else None
        for at in self._spare_columns():
            first = next((row for row in plan.rows if row.cell(at)), None)
            if not first or at == asked or self.reader.is_accounted_for(plan, at):
                continue
            if plan.heading and not plan.title(at):
                plan.query(first, _("%(cell)s is under no heading.", cell=shown(first.cell(at))))
            else:
                plan.query_column(at)


class NeedsPreviewError(Exception):
    """Not a refusal: a table has been read, and a person must see it before it is used."""

    def __init__(self, table: Import[T], offer: Callable[[T], Offer]) -> None:
        super().__init__()
        self.table: Import[Any] = table
        self.offer: Callable[[Any], Offer] = offer


def read_file(path: str | PathLike[str], reader: Reader[T]) -> T:
    return Import(file_start(path, LARGEST_FILE + 1), reader).certain()
