"""What a person is shown of a table on its way in, and the corrections that they can make."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from boardwidgets.errors import RefusalError
from boardwidgets.files.imports import HEADING_WITHIN, Finding, Import, Offer
from boardwidgets.files.rows import Row, column_name
from boardwidgets.language import _, gettext

T = TypeVar("T")
_MOST_CELLS_SHOWN = 20_000
_LONGEST_CELL = 45


class Outcome(NamedTuple):
    """What would be taken as the plan stands."""

    summary: str
    findings: list[Finding]
    offer: Offer
    refusal: str = ""


class Column(NamedTuple):
    number: int
    letter: str
    title: str
    role: str


class Preview(Generic[T]):
    def __init__(self, table: Import[T], offer: Callable[[T], Offer]) -> None:
        self.table = table
        self._offer = offer

    def outcome(self) -> Outcome:
        plan = self.table.plan
        if plan.dilemma and plan.is_undecided:
            return Outcome(plan.dilemma.question, [], Offer({}))
        try:
            found = self.table.found()
            summary, findings = self.table.reader.describe(found)
            return Outcome(summary, findings, self._offer(found))
        except RefusalError as refusal:
            return Outcome(_("Nothing can be used yet."), [], Offer({}), refusal.plain_words)

    @property
    def sheets(self) -> dict[int, str]:
        return {number: sheet.name for number, sheet in enumerate(self.table.sheets)}

    @property
    def headings(self) -> dict[int, str]:
        """The rows that might be the headings, by their lines. 0 is for none."""
        tops = [*self.table.rows[:HEADING_WITHIN], *filter(None, [self.table.plan.heading])]
        # Translators: the table has no headings.
        return {0: _("There are none")} | {row.line: _describe(row) for row in tops}

    @property
    def roles(self) -> dict[str, str]:
        own = {role: gettext(words) for role, words in self.table.reader.roles.items()}
        return {"": _("Leave out")} | own

    @property
    def columns(self) -> list[Column]:
        plan = self.table.plan
        return [
            Column(
                number, column_name(number), _cut(plan.title(number)), plan.roles.get(number, "")
            )
            for number in plan.columns
        ]

    @property
    def cells(self) -> dict[int, list[str]]:
        """The rows that there is room for, by their lines."""
        columns = self.table.plan.columns
        rows = self.table.plan.body[: _MOST_CELLS_SHOWN // max(1, len(columns))]
        return {row.line: [_cut(row.as_shown(number)) for number in columns] for row in rows}

    def choose_sheet(self, sheet: int) -> None:
        if sheet in self.sheets:
            self.table.choose_sheet(sheet)

    def choose_heading(self, line: int) -> None:
        self.table.choose_heading(next((row for row in self.table.rows if row.line == line), None))

    def set_role(self, column: int, role: str) -> None:
        if column in self.table.plan.columns and role in self.roles:
            self.table.set_role(column, role)

    def use_row(self, line: int, is_used: bool) -> None:
        self.table.use_row(line, is_used)


def _describe(row: Row) -> str:
    cells = _cut(", ".join(filter(None, row.cells)))
    return _("Row %(line)s: %(cells)s", line=row.line, cells=cells)


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST_CELL else f"{text[:_LONGEST_CELL]}\u2026"
