"""Proposes how a table of results is laid out, and says where it is unsure."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from reprlib import repr as shown

from boardwidgets.activities.labs.model.tallies import OUR_CLASS, OUR_GROUP
from boardwidgets.files.imports import HEADING_WITHIN, Plan
from boardwidgets.files.spreadsheets import Row, as_heading, whole_or_none

GROUP, RESULTS, COUNTS, SCORE, OWN_RESULTS = "group", "results", "counts", "score", "own results"

# Headings, likeliest first. Beside a Score, a column headed Roll only numbers the rows.
_RESULT = ("score", "result", "outcome", "face", "turns", "length", "value", "sum", "mouths up")
_RESULT_IF_ALONE = ("number", "roll", "throw", "rolls", "throws", "total")
_SURELY_COUNT = ("count", "frequency", "how many", "times", "freq")
_COUNT = (*_SURELY_COUNT, "rolls", "throws", "games", "total", "tally")
_GROUP = ("group", "team", "name", "pupil", "student", "pair", "table", "group name", "team name")
_TRY = re.compile(r"(game|trial|try|go|attempt|round)( \d+)?|(roll|throw) \d+")
_ASIDE = re.compile(r"((game|trial|try|roll|throw) ?)?(no|number)?|id|players|date|time.*|notes?")
_ONE_DIE = re.compile(r".*\b(die|dice)\b.*")
_FROM_A_LAB = re.compile(r".*: (throws|kept throws|games|waits|runs|exact chance)")
_SUMS = {"all", "overall", "average", "mean"}  # which a group might call itself
_WORKED_OUT = _SUMS | {
    *("total", "totals", "sum"),
    *("median", "mode", "range", "expected", "theoretical", "exact", "chance", "probability"),
    *("percent", "percentage", "relative", "cumulative", "proportion", "fraction", "share"),
}
_FILLERS = {"class", "grand", "our", "the", "of", "value", "number", "groups", "results", *_COUNT}


def group_called(text: str) -> str:
    """Return the name in a cell, or nothing if the cell only says that these are counts."""
    name = re.sub("^'(?=[=+@-])", "", text).removesuffix(OUR_GROUP)
    if _FROM_A_LAB.fullmatch(name):
        return name.rpartition(":")[0]
    return "" if as_heading(name) in _COUNT else name


@dataclass(frozen=True)
class Guide:
    scores: Sequence[int]  # none for game lengths
    pieces: int  # dice in one throw
    title: str

    def heading_among(self, rows: Sequence[Row]) -> Row | None:
        pairs = list(pairwise(rows[:HEADING_WITHIN]))
        worded = [top for top, below in pairs if _numbers(below) and not _numbers(top)]
        known = (top for top, below in pairs if self._is_known(top) and not self._is_known(below))
        along = (top for top, below in pairs if self._is_numbered_heading(top, below))
        unknown = (row for row in worded[:1] if sum(map(bool, row.cells)) > 1)
        return min([*known, *along], default=None) or next(unknown, None)

    def propose(self, plan: Plan) -> None:
        for row in plan.rows:
            if _is_worked_out(_label(row)) and _numbers(row) and plan.body[1:]:
                plan.leave_out(row, "worked out from the rest")
        heading, numeric = plan.heading, _numeric_columns(plan)
        if heading and any(map(_FROM_A_LAB.fullmatch, heading.cells)):
            self._from_a_lab(plan, heading)
        elif heading and _numbers(heading):
            self._along_the_top(plan, heading)
        elif heading:
            self._down_the_side(plan, numeric)
        else:
            self._bare(plan, numeric)
        _leave_out_wordy_rows(plan)
        if plan.having(SCORE):
            _check_rows_of_counts(plan)
        plan.query_twins()

    @property
    def _result_words(self) -> list[str]:
        return [*filter(None, [as_heading(self.title)]), *_RESULT, *_RESULT_IF_ALONE]

    def _is_known(self, row: Row) -> bool:
        return not _numbers(row) and not set(map(as_heading, row.cells)).isdisjoint(
            self._result_words
        )

    def _is_numbered_heading(self, top: Row, below: Row) -> bool:
        numbers, titles = _numbers(top), set(map(as_heading, top.cells))
        if len(set(numbers)) < max(2, len(numbers)):
            return False
        is_named = bool(titles & {*_GROUP, *self._result_words})
        if self.scores:
            return numbers == list(self.scores) or is_named
        counts_up = numbers == list(range(1, len(numbers) + 1))
        is_tries = counts_up and (is_named or bool(_TRY.fullmatch(as_heading(_label(top)))))
        return is_tries or (is_named and as_heading(_label(below)) in _SURELY_COUNT)

    def _from_a_lab(self, plan: Plan, heading: Row) -> None:
        """Take the class's own columns of a lab's download, and never the computer's."""
        titles = list(enumerate(heading.cells))
        groups = [at for at, title in titles if title.endswith(OUR_GROUP)]
        pooled = [at for at, title in titles if title.startswith(f"{OUR_CLASS}:")]
        if groups or pooled:
            plan.roles = {titles[0][0]: RESULTS} | dict.fromkeys(groups or pooled, COUNTS)
        else:
            plan.doubts.append("This download holds only the computer's results.")
        if self.title and heading.first != self.title:
            plan.doubts.append(f"These results are of {shown(heading.first)}, not {self.title!r}.")

    def _along_the_top(self, plan: Plan, heading: Row) -> None:
        label = as_heading(_label(heading))
        are_counted = any(as_heading(_label(row)) in _SURELY_COUNT for row in plan.rows)
        role = SCORE if are_counted or (self.scores and not _TRY.fullmatch(label)) else RESULTS
        numbered = [at for at in plan.columns if whole_or_none(plan.title(at)) is not None]
        plan.roles = dict.fromkeys(numbered, role)
        self._add_group_column(plan)
        self._query(plan, [at for at in _numeric_columns(plan) if _is_unknown(plan, at)])
        known = {*_GROUP, *self._result_words, "die", "dice"}
        titles = {word for cell in heading.cells for word in as_heading(cell).split()}
        if label and not (are_counted or label in known or titles & known or role == RESULTS):
            plan.doubts.append(f"Row {heading.line} may be the scores, or a group's counts.")

    def _down_the_side(self, plan: Plan, numeric: list[int]) -> None:
        titles = {as_heading(plan.title(at)): at for at in reversed(plan.columns)}
        group = next((titles[word] for word in _GROUP if word in titles), None)
        plan.roles = {} if group is None else {group: GROUP}
        unknown = [at for at in numeric if _is_unknown(plan, at)]
        result = self._total_of_dice(plan, titles, unknown)
        if result is not None:
            plan.roles[result] = RESULTS
            return
        word = next((word for word in self._result_words if titles.get(word) in numeric), None)
        if word is None:
            self._with_no_result_heading(plan, unknown)
            return
        plan.roles[result := titles.pop(word)] = RESULTS
        count = next((titles[each] for each in _COUNT if each in titles), None)
        unknown = [at for at in unknown if at not in (result, count)]
        # With each result listed once, the numbers beside it can only be counts.
        listed = {(row.cell(group), row.cell(result)) for row in plan.rows}
        is_counted = len(listed) == len(plan.rows) and word not in _RESULT_IF_ALONE[1:]
        if count is not None and as_heading(plan.title(count)) in _SURELY_COUNT:
            plan.roles[count] = COUNTS
        elif unknown and is_counted and self.scores and group is None:
            plan.roles |= dict.fromkeys(unknown, COUNTS)
            totals = [sum(_whole(row, at) for row in plan.rows) for at in unknown]
            self._query(plan, unknown[-1:] if unknown[2:] and sum(totals) == 2 * totals[-1] else [])
        elif count is not None and is_counted and not unknown:
            plan.roles[count] = COUNTS
        else:
            self._query(plan, unknown if count is None else [*unknown, count])
            if [_whole(row, result) for row in plan.rows] == list(self.scores):
                plan.doubts.append("Each score is here once, with no count beside it.")

    def _total_of_dice(self, plan: Plan, titles: dict[str, int], unknown: list[int]) -> int | None:
        """Return the column that adds up the single dice of each throw, if there is one."""
        for word in ("sum", "total", "score"):
            total = titles.get(word)
            parts = [at for at in unknown if at != total]
            if total is None or not parts[1:] or (word != "score" and titles.keys() & _RESULT[:4]):
                continue
            are_dice = all(_ONE_DIE.fullmatch(as_heading(plan.title(at))) for at in parts)
            adds_up = all(
                sum(_whole(row, at) for at in parts) == _whole(row, total) for row in plan.rows
            )
            if are_dice or (adds_up and word != "score"):
                self._query(plan, [] if adds_up and len(parts) == self.pieces else parts)
                return total
        return None

    def _with_no_result_heading(self, plan: Plan, unknown: list[int]) -> None:
        are_tries = all(_TRY.fullmatch(as_heading(plan.title(at))) for at in unknown)
        if are_tries or len(unknown) == 1:
            plan.roles |= dict.fromkeys(unknown, RESULTS)
            self._query(plan, unknown if self.scores and len(plan.rows) == len(self.scores) else [])
        else:
            plan.roles = dict.fromkeys(unknown, OWN_RESULTS)
            self._query(plan, unknown)

    def _bare(self, plan: Plan, numeric: list[int]) -> None:
        rows = [row for row in plan.rows if _numbers(row)]
        are_counts = bool(self.scores) and len(numeric) == len(self.scores)
        plan.roles = dict.fromkeys(numeric, SCORE if are_counts else RESULTS)
        self._add_group_column(plan)
        if not rows:
            return
        in_a_line = len(numeric) if numeric[1:] else len(rows)
        might_be_counts = self.scores and abs(in_a_line - len(self.scores)) <= 1
        is_a_grid = rows[1:] and numeric[1:] and not all(map(_label, rows))
        is_a_heading = as_heading(_label(rows[0])) in _GROUP
        if is_a_heading or (not are_counts and (might_be_counts or is_a_grid)):
            plan.doubts.append(
                f"Row {rows[0].line}: it is not clear if these are results or counts."
            )

    @staticmethod
    def _add_group_column(plan: Plan) -> None:
        spare = [at for at in plan.columns if at not in plan.roles]
        headed = (at for at in spare if as_heading(plan.title(at)) in _GROUP)
        rows = [row for row in plan.rows if _numbers(row)]
        worded = (at for at in spare if any(_is_words(row.cell(at)) for row in rows))
        if (group := next(headed, next(worded, None))) is not None:
            plan.roles[group] = GROUP

    @staticmethod
    def _query(plan: Plan, columns: list[int]) -> None:
        if columns:
            plan.doubts.append(f"It is not clear what the column {plan.called(columns[0])} holds.")


def _leave_out_wordy_rows(plan: Plan) -> None:
    columns, begun = plan.having(RESULTS, COUNTS, SCORE, OWN_RESULTS), bool(plan.heading)
    for row in plan.rows if columns else ():
        cells = list(filter(None, map(row.cell, columns)))
        if any(re.search(r"\d", cell) for cell in cells) and (begun or _numbers(row)):
            begun = True
        elif cells and begun and as_heading(_label(row)) != "tally":
            plan.leave_out(row, "no numbers", f"{shown(cells[0])} is not a whole number.")
        else:
            plan.leave_out(row, "no numbers")


def _check_rows_of_counts(plan: Plan) -> None:
    """Look at each row that may have been worked out from the others, whatever it is called."""
    columns = plan.having(SCORE)
    counted = [row for row in plan.rows if as_heading(_label(row)) in _SURELY_COUNT]
    for row in plan.rows if counted else ():
        if row is not counted[0]:
            is_tally = as_heading(_label(row)) == "tally"
            plan.leave_out(row, "not the counts", "" if is_tally else "it may be a group's counts.")
    rows, names = plan.rows, set()
    sums = [sum(_whole(row, at) for row in rows) for at in columns]
    for row in plan.body:
        counts, label = [_whole(row, at) for at in columns], _label(row)
        if row.line in plan.reasons:
            is_mean = all(
                abs(n * len(rows) - t) <= len(rows) for n, t in zip(counts, sums, strict=True)
            )
            if as_heading(label) in _SUMS and counts != sums and not is_mean:
                plan.doubts.append(f"Row {row.line}: {shown(label)} may be a group's name.")
        elif rows[2:] and [2 * count for count in counts] == sums:
            plan.leave_out(row, "the others added up", label and f"{shown(label)} may be a total.")
        elif label and label.casefold() in names:
            plan.doubts.append(f"Row {row.line}: {shown(label)} has an earlier row too.")
        names.add(label.casefold())


def _numeric_columns(plan: Plan) -> list[int]:
    cells = ((at, cell) for row in plan.rows for at, cell in enumerate(row.cells) if cell)
    return sorted({at for at, cell in cells if whole_or_none(cell) is not None})


def _is_unknown(plan: Plan, column: int) -> bool:
    title = plan.title(column)
    is_aside = (title and _ASIDE.fullmatch(as_heading(title))) or _is_worked_out(title)
    return column not in plan.roles and not is_aside and as_heading(title) != "tally"


def _is_worked_out(label: str) -> bool:
    """Return True for "Class total" and "%", and False for "Average Joes"."""
    words = set(as_heading(label.replace("%", " percent ")).split())
    return bool(words & _WORKED_OUT) and words <= _WORKED_OUT | _FILLERS


def _is_words(cell: str) -> bool:
    return whole_or_none(cell) is None and bool(re.search(r"[^\W\d]|^%$", cell))


def _label(row: Row) -> str:
    return next(filter(_is_words, row.cells), "")


def _numbers(row: Row) -> list[int]:
    return [number for number in map(whole_or_none, row.cells) if number is not None]


def _whole(row: Row, column: int) -> int:
    return whole_or_none(row.cell(column)) or 0
