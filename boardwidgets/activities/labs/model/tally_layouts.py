"""Proposes how a table of results is laid out, and says where it is unsure."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from reprlib import repr as shown

from boardwidgets.activities.labs.model.tallies import OUR_CLASS, OUR_GROUP
from boardwidgets.activities.labs.model.tally_checks import adds_up, single_dice
from boardwidgets.activities.labs.model.tally_words import (
    COUNT_WORDS,
    COUNTS,
    FROM_A_LAB,
    GROUP,
    GROUP_WORDS,
    OWN_RESULTS,
    RESULT_WORDS,
    RESULT_WORDS_IF_ALONE,
    RESULTS,
    SCORE,
    SURE_COUNT_WORDS,
    TRY,
    heading_word,
    in_english,
    is_like_a_group,
    is_words,
    is_worked_out,
    label_of,
    may_be_a_guess,
    numbers_in,
    whole_or_zero,
)
from boardwidgets.files.plans import Plan
from boardwidgets.files.rows import Row, whole_or_none
from boardwidgets.language import _

_ASKS_FOR_A_RESULT = re.compile(r"(?i)what (\w+ ){0,3}(roll|throw|score)\?")


@dataclass(frozen=True)
class Expected:
    scores: Sequence[int]  # none for game lengths
    pieces: int  # dice in one throw
    title: str

    def heading_among(self, rows: Sequence[Row]) -> Row | None:
        pairs = list(pairwise(rows))
        worded = [top for top, below in pairs if numbers_in(below) and not numbers_in(top)]
        known = (top for top, below in pairs if self._is_known(top) and not self._is_known(below))
        along = (top for top, below in pairs if self._is_numbered_heading(top, below))
        unknown = (row for row in worded[:1] if len(row.filled) > 1)
        return min([*known, *along], default=None) or next(unknown, None)

    def propose(self, plan: Plan) -> None:
        for row in plan.rows if len(plan.body) > 1 else ():
            if is_worked_out(label_of(row)) and re.search(r"\d", "".join(row.cells)):
                plan.leave_out(row, _("worked out from the rest"))
        heading = plan.heading
        if heading and any(map(FROM_A_LAB.fullmatch, heading.cells)):
            self._from_a_lab(plan, heading)
        elif heading and numbers_in(heading):
            self._along_the_top(plan, heading)
        elif heading:
            self._down_the_side(plan)
        else:
            self._bare(plan)

    @property
    def _result_words(self) -> list[str]:
        return [*filter(None, [in_english(self.title)]), *RESULT_WORDS, *RESULT_WORDS_IF_ALONE]

    def _is_known(self, row: Row) -> bool:
        titles = set(map(in_english, row.cells))
        return not numbers_in(row) and not titles.isdisjoint(self._result_words)

    def _is_numbered_heading(self, top: Row, below: Row) -> bool:
        numbers = numbers_in(top)
        titles = set(map(in_english, top.cells))
        if len(set(numbers)) < max(2, len(numbers)):
            return False
        is_named = bool(titles & {*GROUP_WORDS, *self._result_words})
        if self.scores:
            return numbers == list(self.scores) or is_named
        counts_up = numbers == list(range(1, len(numbers) + 1))
        is_tries = counts_up and (is_named or bool(TRY.fullmatch(in_english(label_of(top)))))
        return is_tries or (is_named and in_english(label_of(below)) in SURE_COUNT_WORDS)

    def _from_a_lab(self, plan: Plan, heading: Row) -> None:
        """Take the class's own columns of a lab's download, and never the computer's."""
        titles = list(enumerate(heading.cells))
        groups = [at for at, title in titles if title.endswith(OUR_GROUP)]
        pooled = [at for at, title in titles if title.startswith(f"{OUR_CLASS}:")]
        if groups or pooled:
            plan.roles = {titles[0][0]: RESULTS} | dict.fromkeys(groups or pooled, COUNTS)
        else:
            plan.doubts.append(_("This download holds only the computer's results."))
        if self.title and heading.first != self.title:
            plan.doubts.append(
                _(
                    "These results are of %(found)s, not %(wanted)s.",
                    found=shown(heading.first),
                    wanted=repr(self.title),
                )
            )

    def _along_the_top(self, plan: Plan, heading: Row) -> None:
        label = in_english(label_of(heading))
        are_counted = any(in_english(label_of(row)) in SURE_COUNT_WORDS for row in plan.rows)
        are_tries = bool(TRY.fullmatch(label))
        role = SCORE if are_counted or (self.scores and not are_tries) else RESULTS
        numbered = [at for at in plan.columns if whole_or_none(plan.title(at)) is not None]
        plan.roles = dict.fromkeys(numbered, role)
        _add_group_column(plan)
        known = {*GROUP_WORDS, *self._result_words, "die", "dice"}
        titles = {word for cell in heading.cells for word in in_english(cell).split()}
        if label and not (are_counted or label in known or titles & known or role == RESULTS):
            plan.doubts.append(
                _("Row %(row)s may be the scores, or a group's counts.", row=heading.line)
            )
        elif role == SCORE and label in ("roll", "throw") and not are_counted:
            plan.doubts.append(
                _("Row %(row)s may be the scores, or may number the throws.", row=heading.line)
            )

    def _down_the_side(self, plan: Plan) -> None:
        thrown = [at for at in plan.columns if not may_be_a_guess(plan.title(at))]
        titles = {heading_word(plan.title(at)): at for at in reversed(thrown)}
        group = next((titles[word] for word in GROUP_WORDS if word in titles), None)
        plan.roles = {} if group is None else {group: GROUP}
        numeric = [at for at in _numeric_columns(plan) if at != group]
        if self._has_total_of_dice(plan, titles):
            return
        word = next((word for word in self._result_words if titles.get(word) in numeric), None)
        if word is None:
            self._with_no_result_heading(plan, numeric)
            return
        result = titles.pop(word)
        plan.roles[result] = RESULTS
        count = next((titles[each] for each in COUNT_WORDS if each in titles), None)
        if count is not None and heading_word(plan.title(count)) in SURE_COUNT_WORDS:
            plan.roles[count] = COUNTS
            return
        others = [at for at in numeric if at not in (result, count) and _is_unknown(plan, at)]
        # With each result listed once, the numbers beside it can only be counts.
        listed = {(row.cell(group), row.cell(result)) for row in plan.rows}
        is_counted = len(listed) == len(plan.rows) and word not in RESULT_WORDS_IF_ALONE[1:]
        if is_counted and others and self.scores and group is None:
            _take_columns_of_counts(plan, others)
        elif is_counted and count is not None and not others:
            plan.roles[count] = COUNTS
        elif [whole_or_zero(row, result) for row in plan.rows] == list(self.scores):
            plan.doubts.append(_("Each score is here once, with no count beside it."))

    def _has_total_of_dice(self, plan: Plan, titles: dict[str, int]) -> bool:
        """Take the column that adds up the single dice of each throw, if there is one."""
        for word in ("sum", "total", "score"):
            if word in titles and (word == "score" or titles.keys().isdisjoint(RESULT_WORDS[:4])):
                plan.roles[titles[word]] = RESULTS
                if single_dice(plan, self.pieces):
                    return True
                del plan.roles[titles[word]]
        return False

    def _with_no_result_heading(self, plan: Plan, numeric: list[int]) -> None:
        unknown = [at for at in numeric if _is_unknown(plan, at)]
        titles = [plan.title(at) for at in unknown]
        are_tries = all(TRY.fullmatch(in_english(title)) for title in titles)
        is_from_a_form = len(titles) == 1 and _ASKS_FOR_A_RESULT.fullmatch(titles[0])
        plan.roles |= dict.fromkeys(
            unknown, RESULTS if are_tries or len(titles) == 1 else OWN_RESULTS
        )
        might_be_counts = len(plan.rows) == len(self.scores)
        if might_be_counts or not (are_tries or is_from_a_form):
            for at in unknown:
                plan.query_column(at)

    def _bare(self, plan: Plan) -> None:
        rows = [row for row in plan.rows if numbers_in(row)]
        numeric = _numeric_columns(plan)
        are_counts = bool(self.scores) and len(numeric) == len(self.scores)
        plan.roles = dict.fromkeys(numeric, SCORE if are_counts else RESULTS)
        _add_group_column(plan)
        if not rows:
            return
        in_a_line = len(numeric) if len(numeric) > 1 else len(rows)
        might_be_counts = self.scores and abs(in_a_line - len(self.scores)) <= 1
        is_a_grid = len(rows) > 1 and len(numeric) > 1 and not all(map(label_of, rows))
        is_a_heading = in_english(label_of(rows[0])) in GROUP_WORDS
        could_be_throws = all(set(numbers_in(row)) <= set(self.scores) for row in rows)
        is_unclear_grid = are_counts and could_be_throws and not all(map(label_of, rows))
        if is_a_heading or is_unclear_grid or (not are_counts and (might_be_counts or is_a_grid)):
            plan.query(rows[0], _("it is not clear if these are results or counts."))
        for row in plan.rows:
            if row.line < rows[0].line and may_be_a_guess(row.first):
                plan.query(
                    row,
                    _("what is under %(cell)s may not have been thrown.", cell=shown(row.first)),
                )


def _take_columns_of_counts(plan: Plan, columns: list[int]) -> None:
    """Each is taken for a group's counts, and asked about unless it is named like a group."""
    if len(columns) > 2 and adds_up(plan, columns[:-1], columns[-1]):
        columns = columns[:-1]
    for at in columns:
        if not may_be_a_guess(plan.title(at)):
            plan.roles[at] = COUNTS
        if not is_like_a_group(plan.title(at)):
            plan.query_column(at)


def _add_group_column(plan: Plan) -> None:
    spare = [at for at in plan.columns if at not in plan.roles]
    headed = (at for at in spare if in_english(plan.title(at)) in GROUP_WORDS)
    rows = [row for row in plan.rows if numbers_in(row)]
    worded = (at for at in spare if any(is_words(row.cell(at)) for row in rows))
    if (group := next(headed, next(worded, None))) is not None:
        plan.roles[group] = GROUP


def _numeric_columns(plan: Plan) -> list[int]:
    cells = ((at, cell) for row in plan.rows for at, cell in enumerate(row.cells) if cell)
    return sorted({at for at, cell in cells if whole_or_none(cell) is not None})


def _is_unknown(plan: Plan, column: int) -> bool:
    title = plan.title(column)
    is_aside = is_worked_out(title) or in_english(title) in ("tally", "players")
    is_numbering = column == plan.columns[0] and plan.only_numbers_the_rows(column)
    return not (is_aside or is_numbering)
