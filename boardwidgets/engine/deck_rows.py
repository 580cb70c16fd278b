"""Finds the rows of a table that are not questions, or that cannot be trusted."""

import re
from collections.abc import Mapping
from itertools import takewhile
from reprlib import repr as shown

from boardwidgets.engine.deck_columns import (
    ANSWER,
    ASIDE,
    KIND,
    MEDIA,
    QUESTION,
    meanings_of,
)
from boardwidgets.engine.deck_texts import PICTURE, SIGN
from boardwidgets.files.plans import Plan
from boardwidgets.files.rows import as_heading

_MONTH = r"(jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])t?\.?"
# What spreadsheets make of 3/4 or 3:4. The year that they add is the one in which it was typed.
_SPOILT = re.compile(
    rf"20[2-9]\d-\d\d-\d\d( 00:00:00)?|\d\d?(-|\. ){_MONTH}|{_MONTH}-\d\d"
    r"|\d\d?[/.]\d\d?[/.](20)?[2-9]\d|\d\d:\d\d:00",
    re.IGNORECASE,
)
_BLANK = "(?:\\?|_{1,30}|\u25a1)"
_GAP = re.compile(rf"(?:^|{SIGN} ?){_BLANK} ?(?:$|{SIGN})")
_LIKE_A_QUESTION = re.compile(rf"[?=]|\d ?(?:{SIGN}|/) ?\d")
_NOT_TEXT = re.compile(rf"{re.escape(PICTURE)}|\[sound:|\{{\{{c\d+::|\\\(|\[latex\]")
_INSTRUCTION = re.compile(r"\((required|optional)\b", re.IGNORECASE)
_TYPED_KIND = re.compile(r"fill|\btyp(e|ed|ing)\b|short answer", re.IGNORECASE)
_ALL_AT_ONCE_KIND = re.compile(r"check ?box|select", re.IGNORECASE)


def leave_out_spare_rows(plan: Plan, meanings: Mapping[int, str]) -> None:
    """A template comes with a row of instructions, and with rows that are only numbered."""
    for row in plan.rows[:1]:
        if sum(bool(_INSTRUCTION.search(cell)) for cell in row.cells) > 1:
            plan.leave_out(row, "instructions")
    spare = {at for at, meaning in meanings.items() if meaning in (ASIDE, KIND)}
    spare |= {at for at in plan.columns[:1] if plan.only_numbers_the_rows(at)} - plan.roles.keys()
    for row in plan.rows:
        if spare.issuperset(row.filled):
            plan.leave_out(row, "no question")


def leave_out_titles(plan: Plan) -> None:
    """Above a table with no headings, one lone cell is a title, unless it is like a question."""
    rows = plan.rows
    lone = list(takewhile(lambda row: len(row.filled) == 1, rows))
    openings = {row.first.split()[0] for row in rows[len(lone) :]}
    for row in lone if openings else ():
        is_alike = _LIKE_A_QUESTION.search(row.first) or row.first.split()[0] in openings
        is_title = row is lone[0] and not is_alike
        plan.leave_out(row, "a title", "" if is_title else "this has no answer.")


def query_unknown_headings(plan: Plan) -> None:
    """The first row of a bare table may be headings, such as Country and Capital."""
    rows = plan.rows
    if len(rows) < 2 or not plan.having(ANSWER):
        return
    top, *others = rows
    if any(re.search(r"[\d?]", cell) for cell in top.cells):
        return
    is_unlike_the_rest = all(re.search(r"[\d?]", " ".join(row.cells)) for row in others)
    is_short = all(len(cell.split()) <= 2 for cell in top.cells)
    is_capitalised = all(not cell[0].islower() for cell in top.cells if cell)
    if meanings_of(top.cells) or (is_short and is_unlike_the_rest):
        plan.leave_out(top, "headings", "these headings are not known.")
    elif is_short and is_capitalised:
        plan.query(top, f"{shown(top.first)} may be a heading, and not a question.")


def leave_out_unfit_rows(plan: Plan, meanings: Mapping[int, str], key: int | None) -> None:
    """`key` is the column of answers, or of pointers to them."""
    ask = next(iter(plan.having(QUESTION)), None)
    media = [at for at, meaning in meanings.items() if meaning == MEDIA]
    kinds = [at for at, meaning in meanings.items() if meaning == KIND]
    columns = sorted({*plan.roles, *([] if key is None else [key])})
    rows = plan.rows
    for row in rows:
        question, answer = row.cell(ask), row.cell(key)
        kind = " ".join(map(row.cell, kinds))
        cells = [row.cells[at] for at in columns if row.cell(at)]
        if re.fullmatch(_BLANK, answer) or ("=" not in question and _GAP.search(question)):
            doubt = "this has a gap. Add its answer at the end, as in 3 + ? = 10 = 7."
            plan.leave_out(row, "the answer to its gap is missing", doubt)
        elif any(map(row.cell, media)) or _NOT_TEXT.search(" ".join(cells)):
            doubt = "this has a picture, a sound or markup, which a card cannot show."
            plan.leave_out(row, "more than text", doubt)
        elif spoilt := next(filter(_SPOILT.fullmatch, cells), None):
            doubt = f"{spoilt} looks like a fraction or ratio that has become a date or a time."
            plan.leave_out(row, f"{spoilt} may once have been a fraction", doubt)
        elif plan.heading and not answer and not _TYPED_KIND.search(kind):
            plan.leave_out(row, "no answer", f"{shown(question or row.first)} has no answer.")
        elif _ALL_AT_ONCE_KIND.search(kind) and len(answer) > 1:
            doubt = "this wants several answers at once, and a card takes one."
            plan.leave_out(row, "several answers at once", doubt)
        elif row is rows[-1] and len(rows) > 1 and as_heading(row.first) in ("total", "totals"):
            plan.leave_out(row, "a total", "this may be a total, and not a question.")
