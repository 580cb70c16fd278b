"""Finds the right one among a row's options, whether it is given by value, number or letter."""

import re
from reprlib import repr as shown

from boardwidgets.engine.deck_columns import ANSWER, OPTION, POINTER, says_pointer
from boardwidgets.files.plans import Dilemma, Plan
from boardwidgets.files.rows import Row, whole_or_none

_POINTERS = re.compile(
    r"(?:(?:option|answer|choice) ?)?\(?([1-8a-h](?:[,;.&] ?[1-8a-h]){0,7})[.)]?"
)


def pointed_at(row: Row, column: int, options: list[int]) -> list[int]:
    """Return the columns that a cell such as "2", "B" or "1,3" names, if they are all filled."""
    if not (found := _POINTERS.fullmatch(row.cell(column).lower().removesuffix(".0"))):
        return []
    labels = re.findall(r"\w", found[1])
    places = [int(each) - 1 if each.isdigit() else ord(each) - ord("a") for each in labels]
    if max(places) >= len(options):
        return []
    columns = [options[place] for place in places]
    return columns if all(map(row.cell, columns)) else []


def holding_the_answer(row: Row, column: int, options: list[int]) -> list[int]:
    """Return the columns of options that are the same as the answer's cell."""
    answer = row.as_shown(column)
    offered = {at: row.as_shown(at) for at in options if row.cell(at)}
    if exact := [at for at, option in offered.items() if option == answer]:
        return exact
    wanted = _loosely(answer)
    return [at for at, option in offered.items() if _loosely(option) == wanted][:1]


def _loosely(cell: str) -> int | str:
    number = whole_or_none(cell)
    return cell.casefold().rstrip(".") if number is None else number


def propose_key(plan: Plan, column: int) -> None:
    """Decide whether a column holds the answers themselves, or only points to them."""
    options = plan.having(OPTION)
    rows = [row for row in plan.rows if row.cell(column) and any(map(row.cell, options))]
    pointers = [pointed_at(row, column, options) for row in rows]
    if any(pointers) and says_pointer(plan.title(column)):
        plan.roles[column] = POINTER
        return
    values = [holding_the_answer(row, column, options) for row in rows]
    readings = list(zip(rows, pointers, values, strict=True))
    must_point = any(pointer and not value for _, pointer, value in readings)
    cannot_point = not all(pointers)
    differing = [each for each in readings if each[1] and each[1] != each[2]]
    if must_point and not cannot_point:
        plan.roles[column] = POINTER
    elif differing and must_point == cannot_point:
        row, pointer, _ = differing[0]
        _ask(plan, column, row, pointer[0])
    else:
        _query_strays(plan, column, [row for row, _, value in readings if not value], len(rows))


def _ask(plan: Plan, column: int, row: Row, pointed: int) -> None:
    key, option = shown(row.as_shown(column)), shown(row.as_shown(pointed))
    del plan.roles[column]
    plan.dilemma = Dilemma(
        f"Row {row.line}: is {key} the answer itself, or does it point to the option {option}?",
        column,
        {POINTER: f"The answer is {option}", ANSWER: f"The answer is {key}"},
    )


def _query_strays(plan: Plan, column: int, strays: list[Row], count: int) -> None:
    """If no answer is among its options, then columns headed Option are all wrong choices."""
    titles = [plan.title(at).lower() for at in plan.having(OPTION)]
    may_all_be_wrong = all(title.startswith(("option", "choice")) for title in titles)
    look_like_labels = all(len(row.cell(column)) == 1 for row in strays)
    if len(strays) == count and may_all_be_wrong and not look_like_labels:
        return
    for row in strays:
        plan.query(row, f"the answer {shown(row.as_shown(column))} is none of the options.")
