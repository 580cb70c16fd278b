"""A class's real results from a spreadsheet, whichever way round it is laid out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from os import PathLike
from types import MappingProxyType
from unicodedata import normalize

from boardwidgets import checks
from boardwidgets.activities.labs.model import tally_checks, tally_layouts
from boardwidgets.activities.labs.model.results import Tallies
from boardwidgets.activities.labs.model.tallies import (
    LARGEST_NUMBER,
    LENGTHS,
    LONGEST_GROUP_NAME,
    MOST_GROUPS,
    Group,
    shown_name,
    spare_names,
    summary,
)
from boardwidgets.activities.labs.model.tally_words import (
    COUNTS,
    GROUP,
    OWN_RESULTS,
    RESULTS,
    SCORE,
    group_called,
)
from boardwidgets.engine.dice import AnyDie
from boardwidgets.errors import SaveError
from boardwidgets.files.imports import Finding, Reader, read_file
from boardwidgets.files.plans import Plan
from boardwidgets.files.rows import Row, whole_or_none
from boardwidgets.language import _, gettext_noop
from boardwidgets.phrases import in_figures, listed


def read_tallies(path: str | PathLike[str], die: AnyDie | None = None) -> Tallies:
    """Return each group's results in a table, as {group: {score: count}}.

    Args:
        path: A CSV, TSV or xlsx file. One that could be read in two ways is refused.
        die: What was thrown. With none, the results are lengths of games.

    Example:
        tallies = bw.read_tallies("throws.csv", bw.Die(6))
    """
    if die is not None:
        checks.instance("die", die, AnyDie, "Die(6), Dice(2) or Cowries(6)")  # type: ignore[type-abstract]
    groups = read_file(path, TalliesReader(die))
    spare = spare_names(name for name, _tally in groups)
    return Tallies({name or next(spare): tally for name, tally in groups})


class TalliesReader(Reader[list[Group]]):
    """With no die, a result may be any number in `span`. `title` is what the lab calls a result."""

    roles = MappingProxyType(
        {
            GROUP: gettext_noop("Group's name"),
            RESULTS: gettext_noop("Results"),
            # Translators: what a column of a spreadsheet holds: how often each result in the next
            # column came up.
            COUNTS: gettext_noop("Counts of the results beside"),
            SCORE: gettext_noop("Counts of one score"),
            OWN_RESULTS: gettext_noop("One group's results"),
        }
    )
    cure = gettext_noop(
        'On one sheet, head the columns "Score" and "Count", with "Group" if there are several; '
        'or "Group" and then each score.'
    )

    def __init__(self, die: AnyDie | None, title: str = "", span: Sequence[int] = LENGTHS) -> None:
        self._span = span
        self._scores: Sequence[int] = die.scores if die else ()
        self._expected = tally_layouts.Expected(self._scores, die.pieces if die else 0, title)

    def heading_among(self, rows: Sequence[Row]) -> Row | None:
        return self._expected.heading_among(rows)

    def propose(self, plan: Plan) -> None:
        self._expected.propose(plan)
        tally_checks.account_for_rows(plan)

    def could_be_entry(self, plan: Plan, row: Row) -> bool:
        columns = plan.having(RESULTS, COUNTS, SCORE, OWN_RESULTS)
        has_number = any(whole_or_none(row.cell(at)) is not None for at in columns)
        return has_number and not row.first.endswith(":")

    def is_accounted_for(self, plan: Plan, column: int) -> bool:
        return tally_checks.is_accounted_for(plan, column, self._expected.pieces)

    def read(self, plan: Plan) -> list[Group]:
        tallies: dict[str | int, Counter[int]] = {}  # a row with no name goes by its line
        spellings: dict[str, str] = {}
        for name, result, count in self._entries(plan):
            if isinstance(name, str):  # REDS and Reds are one group
                name = spellings.setdefault(normalize("NFKC", name).casefold().rstrip("."), name)
            if count:
                tallies.setdefault(name, Counter())[result] += count
        if not tallies:
            raise SaveError(_("There are no results in this table."))
        if len(tallies) > MOST_GROUPS:
            raise SaveError(
                _(
                    "There are %(count)s groups here. The limit is %(most)s.",
                    count=in_figures(len(tallies)),
                    most=MOST_GROUPS,
                )
            )
        return [Group(name if isinstance(name, str) else "", it) for name, it in tallies.items()]

    def describe(self, found: list[Group]) -> tuple[str, list[Finding]]:
        total = sum(tally.total() for _group, tally in found)
        counts = {"groups": len(found), "results": in_figures(total)}
        findings = []
        for name, tally in found:
            group = shown_name(name) or _("No name")
            count = in_figures(tally.total())
            findings.append(Finding(f"{group} ({count}): {summary(tally, self._scores)}"))
        return _("Groups found: %(groups)s. Results: %(results)s.", **counts), findings

    def _entries(self, plan: Plan) -> Iterator[tuple[str | int, int, int]]:
        """Yield a group, a result, and how often it came."""
        groups, results, counts, _scores, own = (plan.having(role) for role in self.roles)
        if len(groups) > 1:
            raise SaveError(_("Choose just one column for the groups' names."))
        if counts and len(results) != 1:
            raise SaveError(_("Counts need just one column of results beside them."))
        scores = self._scores_along(plan)
        titles = {at: _name(plan.heading, plan.title(at)) for at in (*counts, *own)}
        for row in plan.rows:
            group = _name(row, "".join(map(row.cell, groups)))
            for at, score in scores.items():
                yield group or row.line, score, _count(row, at)
            for at in counts:
                if count := _count(row, at):
                    yield group or titles[at], self._result(row, results[0]), count
            for at in own + ([] if counts else results):
                if row.cell(at):
                    yield titles.get(at, group), self._result(row, at), 1

    def _scores_along(self, plan: Plan) -> dict[int, int]:
        """Return the score that each column counts: its heading, or else the die's, in order."""
        columns = plan.having(SCORE)
        if plan.heading and all(whole_or_none(plan.title(at)) is not None for at in columns):
            return {at: self._result(plan.heading, at) for at in columns}
        if columns and len(columns) != len(self._scores):
            raise SaveError(
                _("Columns of counts need their scores as headings, or one for each score.")
            )
        return dict(zip(columns, self._scores, strict=False))

    def _result(self, row: Row, column: int) -> int:
        result = row.whole(column, _("a result"))
        if result not in (self._scores or self._span):
            ends = {"low": self._span[0], "high": in_figures(self._span[-1])}
            allowed = listed(self._scores, "or") or _("from %(low)s to %(high)s", **ends)
            raise SaveError(
                _(
                    "Row %(row)s: a result must be %(allowed)s, not %(result)s.",
                    row=row.line,
                    allowed=allowed,
                    result=result,
                )
            )
        return result


def _name(row: Row | None, text: str) -> str:
    if (number := whole_or_none(text)) is not None:
        return f"Group {number}"
    if not (row and (name := group_called(text))):
        return ""
    # Translators: begins a refusal, and is followed by such words as "cannot be empty".
    what = _("Row %(row)s: a group's name", row=row.line)
    return checks.short_text(what, name, LONGEST_GROUP_NAME)


def _count(row: Row, column: int) -> int:
    count = row.whole(column, _("a count")) if row.cell(column) else 0
    what = _("Row %(row)s: a count", row=row.line)
    return checks.whole_number(what, count, 0, LARGEST_NUMBER, SaveError)
