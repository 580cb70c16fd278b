"""Accounts for every row and column of a table of results, once its layout has been proposed."""

import re
from reprlib import repr as shown

from boardwidgets.activities.labs.model.tally_words import (
    COUNTS,
    FROM_A_LAB,
    GROUP,
    GROUP_WORDS,
    MEANS,
    OWN_RESULTS,
    RESULTS,
    SCORE,
    SUMS,
    SURE_COUNT_WORDS,
    in_english,
    is_like_a_group,
    is_worked_out,
    label_of,
    may_be_a_guess,
    numbers_in,
    whole_or_zero,
    words_in,
)
from boardwidgets.files.plans import NOTES, Plan
from boardwidgets.files.rows import Row, whole_or_none
from boardwidgets.language import _

_NOTES = ("players", "fx", *NOTES)
_WHEN = ("date", "time", "timestamp")


def account_for_rows(plan: Plan) -> None:
    _leave_out_wordy_rows(plan)
    if plan.having(SCORE):
        _check_rows_of_counts(plan)
    if plan.having(COUNTS):
        _query_columns_of_counts(plan)
    if plan.having(GROUP):
        _query_groups(plan)
    _check_sums(plan)
    plan.query_twins()


def is_accounted_for(plan: Plan, column: int, pieces: int) -> bool:
    """`pieces` is the number of dice in one throw."""
    title = plan.title(column)
    words = in_english(title)
    is_our_own = plan.heading and any(map(FROM_A_LAB.fullmatch, plan.heading.cells))
    if is_our_own or words in _NOTES:
        return True
    if column < min(_in_use(plan), default=0) and plan.only_numbers_the_rows(column):
        return True
    if words in _WHEN:
        return all(whole_or_none(cell) is None for cell in plan.cells_in(column))
    if words == "tally":
        return bool(plan.having(COUNTS))
    if is_worked_out(title):
        return not words_in(title) & SUMS or adds_up(plan, _in_use(plan), column)
    return column in single_dice(plan, pieces)


def adds_up(plan: Plan, parts: list[int], total: int) -> bool:
    return all(
        sum(whole_or_zero(row, at) for at in parts) == whole_or_zero(row, total)
        for row in plan.rows
        if row.cell(total)
    )


def single_dice(plan: Plan, pieces: int) -> list[int]:
    """Return the columns just before the results, if they are the dice that make each one."""
    if pieces < 2 or len(results := plan.having(RESULTS)) != 1:
        return []
    dice = list(range(results[0] - pieces, results[0]))
    return dice if dice[0] >= 0 and adds_up(plan, dice, results[0]) else []


def _in_use(plan: Plan) -> list[int]:
    return plan.having(COUNTS, SCORE) or plan.having(RESULTS, OWN_RESULTS)


def _leave_out_wordy_rows(plan: Plan) -> None:
    """Words alone are a title at the top. Among the results, they may begin another table."""
    columns = plan.having(RESULTS, COUNTS, SCORE, OWN_RESULTS)
    has_begun = bool(plan.heading)
    for row in plan.rows if columns else ():
        cells = list(filter(None, map(row.cell, columns)))
        if any(re.search(r"\d", cell) for cell in cells) and (has_begun or numbers_in(row)):
            has_begun = True
        elif not has_begun or in_english(label_of(row)) == "tally":
            # Translators: why a row of a file was left out. So are the other short phrases here.
            plan.leave_out(row, _("no numbers"))
        elif cells:
            plan.leave_out(
                row, _("no numbers"), _("%(cell)s is not a whole number.", cell=shown(cells[0]))
            )
        elif label_of(row) and not is_like_a_group(label_of(row)):
            plan.leave_out(
                row, _("no numbers"), _("%(cell)s has no results.", cell=shown(row.first))
            )
        else:
            plan.leave_out(row, _("no numbers"))


def _check_rows_of_counts(plan: Plan) -> None:
    """Look at each row that may have been worked out from the others, whatever it is called."""
    columns = plan.having(SCORE)
    counted = [row for row in plan.rows if in_english(label_of(row)) in SURE_COUNT_WORDS]
    for row in plan.rows if counted else ():
        if row is not counted[0]:
            is_tally = in_english(label_of(row)) == "tally"
            plan.leave_out(
                row, _("not the counts"), "" if is_tally else _("it may be a group's counts.")
            )
    rows = plan.rows
    sums = _sums(rows, columns)
    names = set()
    for row in rows:
        label = label_of(row)
        if len(rows) > 2 and [2 * whole_or_zero(row, at) for at in columns] == sums:
            plan.leave_out(
                row,
                # Translators: why a row of a file was left out: it is the total of the others.
                _("the others added up"),
                label and _("%(cell)s may be a total.", cell=shown(label)),
            )
        elif plan.heading and label and row.cells == plan.heading.cells:
            plan.leave_out(
                row, _("the headings again"), _("these headings may begin another table.")
            )
        elif label and label.casefold() in names:
            plan.query(row, _("%(cell)s has an earlier row too.", cell=shown(label)))
        names.add(label.casefold())


def _query_columns_of_counts(plan: Plan) -> None:
    columns = plan.having(GROUP, RESULTS)
    seen = set()
    for row in plan.rows:
        if (entry := tuple(row.cell(at).casefold() for at in columns)) in seen:
            plan.query(row, _("this result has been counted in an earlier row too."))
        seen.add(entry)
    for at in plan.having(COUNTS):
        cells = plan.cells_in(at)
        if set("".join(cells)) == {"1"} and max(map(len, cells)) > 2:
            plan.doubts.append(
                _("The 1s in the column %(column)s may be tally marks.", column=plan.called(at))
            )


def _query_groups(plan: Plan) -> None:
    """Only a heading such as Group says that the words under it are groups' names."""
    column = plan.having(GROUP)[0]
    are_groups = in_english(plan.title(column)) in GROUP_WORDS
    is_named = bool(plan.cells_in(column))
    for row in plan.rows:
        name = row.cell(column)
        is_sure = are_groups or is_like_a_group(name) or in_english(name) in SURE_COUNT_WORDS
        if is_named and not name:
            plan.query(row, _("it does not say whose results these are."))
        elif name and (may_be_a_guess(name) or not is_sure):
            plan.query(row, _("%(cell)s is taken for a group's name.", cell=shown(name)))


def _check_sums(plan: Plan) -> None:
    """A row called Total or Average that is not what it says may be a group, or a slip."""
    columns = plan.having(COUNTS, SCORE)
    rows = plan.rows
    sums = _sums(rows, columns)
    for row in plan.body:
        words = words_in(label_of(row)) if row.line in plan.reasons else set()
        if not (words & {*SUMS, *MEANS} and is_worked_out(label_of(row))):
            continue
        pairs = [
            (number, total)
            for at, total in zip(columns, sums, strict=True)
            if (number := whole_or_none(row.cell(at))) is not None
        ]
        is_sum = all(number == total for number, total in pairs)
        is_mean = all(abs(number * len(rows) - total) <= len(rows) for number, total in pairs)
        is_mean_score = bool(words & MEANS and plan.having(COUNTS))
        if not (is_sum or is_mean or is_mean_score):
            doubt = _(
                "%(cell)s may be a group's name, as the other rows do not come to it.",
                cell=shown(label_of(row)),
            )
            plan.query(row, doubt)


def _sums(rows: list[Row], columns: list[int]) -> list[int]:
    return [sum(whole_or_zero(row, at) for row in rows) for at in columns]
