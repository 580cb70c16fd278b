"""Finds the rows of a table that are not questions, or that cannot be trusted."""

import re
from collections.abc import Iterator, Mapping
from itertools import takewhile
from reprlib import repr as shown
from typing import NamedTuple

from boardwidgets.decks.reading.columns import (
    ANSWER,
    ASIDE,
    KIND,
    MEDIA,
    OPTION,
    QUESTION,
    WRONG,
    meanings_of,
)
from boardwidgets.decks.reading.texts import PICTURE, SIGN
from boardwidgets.files.plans import Plan
from boardwidgets.files.rows import as_heading
from boardwidgets.language import ENGLISH, _
from boardwidgets.marking.quantities import read_number
from boardwidgets.marking.translated import TWO_WAYS
from boardwidgets.translations.languages import languages
from boardwidgets.translations.thousands import has_decimal_comma
from boardwidgets.translations.vocabulary import bare_words, codes, vocabulary

_MONTH = r"(jan|ene|feb|m[aä]r|a[bp]r|ma[iy]|jun|jul|aug|ago|sep|o[ck]t|nov|de[cz]|dic)t?\.?"
# What spreadsheets make of 3/4 or 3:4. The year that they add is the one in which it was typed.
_SPOILT = re.compile(
    rf"20[2-9]\d-\d\d-\d\d( 00:00:00)?|\d\d?(-|\. ){_MONTH}|{_MONTH}-\d\d"
    r"|\d\d?[/.]\d\d?[/.](20)?[2-9]\d|\d\d:\d\d:00",
    re.IGNORECASE,
)
_BLANK = "(?:\\?|_{1,30}|\u25a1)"
_GAP = re.compile(rf"(?:^|{SIGN} ?){_BLANK} ?(?:$|{SIGN})")
_LIKE_A_QUESTION = re.compile(rf"[?=\u061f]|\d ?(?:{SIGN}|/) ?\d")
# A picture, a sound, a cloze, mathematical markup, or answers in braces.
_NOT_TEXT = re.compile(
    re.escape(PICTURE) + r"|\[sound:|\{\{c\d+::|\\\(|\[latex\]|\{ ?[~=]|\{ [^ ]*\}$"
)
_INSTRUCTION = re.compile(r"\((required|optional)\b", re.IGNORECASE)
_TYPED_KIND = re.compile(r"fill|\btyp(e|ed|ing)\b|short answer", re.IGNORECASE)
_ALL_AT_ONCE_KIND = re.compile(r"check ?box|select|order|match|sort", re.IGNORECASE)
_EQUATION = re.compile(r"^solve\b", re.IGNORECASE)
_ABOUT_OTHER_CHOICES = re.compile(r"\bof the above\b|^[Bb]oth [A-D] and [A-D]$")
_LIKE_A_HEADING = re.compile(
    r"\b(words?|side|english|french|german|spanish|hindi|arabic|country|capital)\b|^(column|field)",
    re.IGNORECASE,
)


def leave_out_spare_rows(plan: Plan, meanings: Mapping[int, str]) -> None:
    """A template comes with a row of instructions, and with rows that are only numbered."""
    for row in plan.rows[:1]:
        if sum(bool(_INSTRUCTION.search(cell)) for cell in row.cells) > 1:
            # Translators: why a row of a file was left out. So are the other short phrases here.
            plan.leave_out(row, _("instructions"))
    spare = {at for at, meaning in meanings.items() if meaning in (ASIDE, KIND)}
    spare |= {at for at in plan.columns[:1] if plan.only_numbers_the_rows(at)} - plan.roles.keys()
    for row in plan.rows:
        if spare.issuperset(row.filled):
            plan.leave_out(row, _("no question"))


def leave_out_titles(plan: Plan) -> None:
    """Above a table with no headings, one lone cell is a title, unless it is like a question."""
    rows = plan.rows
    lone = list(takewhile(lambda row: len(row.filled) == 1, rows))
    openings = {row.first.split()[0] for row in rows[len(lone) :]}
    for row in lone if openings else ():
        is_alike = _LIKE_A_QUESTION.search(row.first) or row.first.split()[0] in openings
        is_title = row is lone[0] and not is_alike
        plan.leave_out(row, _("a title"), "" if is_title else _("this has no answer."))


def query_unknown_headings(plan: Plan) -> None:
    """The first row of a bare table may be headings, such as Country and Capital."""
    rows = plan.rows
    if len(rows) < 2 or not plan.having(ANSWER) or _LIKE_A_QUESTION.search(rows[0].first):
        return
    top, *others = rows
    cells = [cell for cell in top.cells if cell]
    has_digits = [bool(re.search(r"[\d?]", " ".join(row.cells))) for row in rows]
    is_short = all(len(cell.split()) <= 2 for cell in cells)
    is_only_one_without = not has_digits[0] and all(has_digits[1:])
    is_like_headings = all(_LIKE_A_HEADING.search(cell) for cell in cells)
    if meanings_of(top.cells) or is_like_headings or (is_short and is_only_one_without):
        plan.leave_out(top, _("headings"), _("these headings are not known."))
        return
    is_capitalised = all(not cell[0].islower() for cell in cells)
    has_other_case = all(row.first[0].islower() != top.first[0].islower() for row in others)
    if is_short and not has_digits[0] and (is_capitalised or has_other_case):
        plan.query(top, _("%(cell)s may be a heading, and not a question.", cell=shown(top.first)))


class _Entry(NamedTuple):
    """What one row would make a card from."""

    question: str
    answer: str
    kind: str
    choices: list[str]
    cells: list[str]  # all that are used
    has_media: bool


def leave_out_unfit_rows(plan: Plan, meanings: Mapping[int, str]) -> None:
    asks, answers, choices = (
        plan.having(*roles) for roles in ([QUESTION], [ANSWER], [OPTION, WRONG])
    )
    media = [at for at, meaning in meanings.items() if meaning == MEDIA]
    kinds = [at for at, meaning in meanings.items() if meaning == KIND]
    rows = plan.rows
    may_have_comma = has_decimal_comma() or _is_headed_for_decimal_commas(plan)
    for row in rows if answers else ():
        entry = _Entry(
            question="".join(map(row.cell, asks)),
            answer=row.cell(answers[0]),
            kind=" ".join(map(row.cell, kinds)),
            choices=list(filter(None, map(row.cell, choices))),
            cells=list(filter(None, map(row.cell, plan.roles))),
            has_media=any(map(row.cell, media)),
        )
        if fault := next(_faults(entry, has_headings=bool(plan.heading)), None):
            plan.leave_out(row, *fault)
        elif doubt := next(_doubts(entry), None):
            plan.query(row, doubt)
        elif may_have_comma and not entry.choices and TWO_WAYS.fullmatch(entry.answer):
            taken = f"{float(read_number(entry.answer).value):g}"
            doubt = _(
                "%(cell)s could be read in two ways. It is taken for %(number)s.",
                cell=entry.answer,
                number=taken,
            )
            plan.query(row, doubt)
    if len(rows) > 1 and as_heading(rows[-1].first) in ("total", "totals"):
        plan.leave_out(rows[-1], _("a total"), _("this may be a total, and not a question."))


def _is_headed_for_decimal_commas(plan: Plan) -> bool:
    titles = set(map(bare_words, plan.heading.cells)) if plan.heading else set()
    written_in = (code for code in codes() if titles & vocabulary(code, "decks").keys())
    return any(languages().get(code, ENGLISH).decimal_mark == "," for code in written_in)


def _faults(entry: _Entry, has_headings: bool) -> Iterator[tuple[str, str]]:
    """Yield why a row is left out: briefly, and as the teacher is asked about it."""
    question = entry.question
    answer = entry.answer
    if re.fullmatch(_BLANK, answer) or ("=" not in question and _GAP.search(question)):
        doubt = _("this has a gap. Add its answer at the end, as in 3 + ? = 10 = 7.")
        yield _("the answer to its gap is missing"), doubt
    if not has_headings and "=" not in question and _EQUATION.search(question):
        doubt = _("this may be an equation. Add its answer at the end, as in Solve 2x = 6 = 3.")
        yield _("its answer may be missing"), doubt
    if entry.has_media or _NOT_TEXT.search(" ".join(entry.cells)):
        yield (
            # Translators: why a question was left out: it has something else in it, such as a
            # picture.
            _("more than text"),
            _("this has a picture, a sound or markup, which a card cannot show."),
        )
    for cell in filter(_SPOILT.fullmatch, entry.cells):
        doubt = _(
            "%(cell)s looks like a fraction or ratio that has become a date or a time.", cell=cell
        )
        yield _("%(cell)s may once have been a fraction", cell=cell), doubt
    if has_headings and not answer and not _TYPED_KIND.search(entry.kind):
        yield _("no answer"), _("%(question)s has no answer.", question=shown(question))
    if _ALL_AT_ONCE_KIND.search(entry.kind) and len(answer) > 1:
        yield (
            _("several answers at once"),
            _("this wants several answers at once, and a card takes one."),
        )


def _doubts(entry: _Entry) -> Iterator[str]:
    if entry.answer.endswith("?") and entry.question[-1:].isdigit():
        yield _(
            "the answer %(answer)s may be the question, or part of it.", answer=shown(entry.answer)
        )
    for choice in filter(_ABOUT_OTHER_CHOICES.search, [*entry.choices, entry.answer]):
        yield _(
            "%(choice)s depends on the order of the choices, which a card shuffles.",
            choice=shown(choice),
        )
    if len(entry.choices) == 1 and entry.choices[0].count(", ") > entry.answer.count(", "):
        yield _(
            "%(choice)s is taken for one choice. Put | between several.",
            choice=shown(entry.choices[0]),
        )
