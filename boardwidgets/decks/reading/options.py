"""Finds the right one among a row's options, whether it is given by value, number or letter."""

import re
from collections.abc import Mapping
from reprlib import repr as shown
from typing import NamedTuple

from boardwidgets.decks.reading.columns import (
    ANSWER,
    OPTION,
    POINTER,
    QUESTION,
    label_in,
    says_pointer,
)
from boardwidgets.files.plans import Dilemma, Plan
from boardwidgets.files.rows import Row, as_heading, whole_or_none
from boardwidgets.language import _
from boardwidgets.phrases import plain_digits

_LONGEST_QUOTED = 80
_LABEL = "[0-8a-h]"
_POINTERS = re.compile(
    rf"(?:(?:option|answer|choice)[ _]?)?\(?({_LABEL}(?:(?:[,;.&]| and| &) ?{_LABEL}){{0,7}})[.)]?"
)
_LABELLED = re.compile(rf"^(?:option )?\(?{_LABEL}[.):] ", re.IGNORECASE)


class _Readings(NamedTuple):
    """The options that one row's answer gives, if it is a pointer and if it is a value."""

    row: Row
    as_pointer: list[int]
    as_value: list[int]


def labelled_options(plan: Plan) -> dict[str, int]:
    """Return each option's column by its number and by its letter. Headings beat their order."""
    options = plan.having(OPTION)
    headed = {label_in(plan.title(at)): at for at in options}
    has_labels = "" not in headed and len(headed) == len(options)
    in_order = [headed[label] for label in sorted(headed)] if has_labels else options
    by_place = dict(zip("12345678", in_order, strict=False)) | dict(
        zip("abcdefgh", in_order, strict=False)
    )
    if not has_labels:
        return by_place
    are_numbers = all(label.isdigit() for label in headed)
    return {label: at for label, at in by_place.items() if label.isdigit() != are_numbers} | headed


def pointed_at(row: Row, column: int, labelled: Mapping[str, int]) -> list[int]:
    """Return the columns that a cell such as "2", "B" or "1,3" names, if they are all filled."""
    if not (found := _POINTERS.fullmatch(_as_pointer(row.cell(column)).removesuffix(".0"))):
        return []
    columns = [labelled.get(label) for label in re.findall(r"\b\w\b", found[1])]
    return [at for at in columns if at is not None] if all(map(row.cell, columns)) else []


def _as_pointer(cell: str) -> str:
    """Return "2" or "b" for the second digit or letter of any script."""
    return as_heading(cell, "letters") if len(cell) == 1 else plain_digits(cell).lower()


def holding_the_answer(row: Row, column: int, options: list[int]) -> list[int]:
    """Return the columns of options that are the same as the answer's cell."""
    answer = row.as_shown(column)
    offered = {at: row.as_shown(at) for at in options if row.cell(at)}
    if exact := [at for at, option in offered.items() if option == answer]:
        return exact
    wanted = _loosely(answer)
    return [at for at, option in offered.items() if _loosely(option) == wanted][:1]


def _loosely(cell: str) -> int | str:
    """The answer "B) Paris" is the option "paris"."""
    number = whole_or_none(cell)
    return _LABELLED.sub("", cell).casefold().rstrip(".") if number is None else number


def propose_answers(plan: Plan, column: int) -> None:
    """Decide whether a column holds the answers themselves, or only points to them."""
    options = plan.having(OPTION)
    labelled = labelled_options(plan)
    readings = [
        _Readings(row, pointed_at(row, column, labelled), holding_the_answer(row, column, options))
        for row in plan.rows
        if row.cell(column) and any(map(row.cell, options))
    ]
    can_point = all(each.as_pointer for each in readings)
    must_point = any(each.as_pointer and not each.as_value for each in readings)
    differing = [each for each in readings if each.as_pointer not in ([], each.as_value)]
    is_told = says_pointer(plan.title(column)) and any(each.as_pointer for each in readings)
    if is_told or (must_point and can_point):
        plan.roles[column] = POINTER
        if "index" in plan.title(column).lower() and "0" not in labelled:
            plan.doubts.append(
                _("The column %(column)s may count the options from 0.", column=plan.called(column))
            )
    elif differing and (can_point or must_point):  # both readings fit every row, or neither does
        _ask(plan, column, differing[0])
    else:
        for row in (each.row for each in readings if not each.as_value):
            plan.query(
                row,
                _(
                    "the answer %(answer)s is none of the options.",
                    answer=shown(row.as_shown(column)),
                ),
            )
    for row in plan.rows if must_point or is_told else ():
        if not any(map(row.cell, options)) and _POINTERS.fullmatch(_as_pointer(row.cell(column))):
            plan.query(
                row, _("%(cell)s may point to a missing option.", cell=shown(row.cell(column)))
            )


def _ask(plan: Plan, column: int, readings: _Readings) -> None:
    row = readings.row
    ask = "".join(map(row.cell, plan.having(QUESTION)))[:_LONGEST_QUOTED]
    answer = shown(row.as_shown(column))
    option = shown(row.as_shown(readings.as_pointer[0]))
    del plan.roles[column]
    plan.dilemma = Dilemma(
        _(
            "Row %(row)s asks “%(question)s”. Is %(answer)s the answer itself, or does it point to "
            "the option %(option)s? Every row will be read in the same way.",
            row=row.line,
            question=ask,
            answer=answer,
            option=option,
        ),
        column,
        {
            POINTER: _("The answer is %(answer)s", answer=option),
            ANSWER: _("The answer is %(answer)s", answer=answer),
        },
    )
