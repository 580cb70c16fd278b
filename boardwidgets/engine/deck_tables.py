"""A deck's questions, from a teacher's table."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from reprlib import repr as shown
from types import MappingProxyType

from boardwidgets.engine.flashcards import OR, Flashcard
from boardwidgets.errors import RulesError, SaveError
from boardwidgets.files.cells import undrifted
from boardwidgets.files.imports import HEADING_WITHIN, Plan, Reader
from boardwidgets.files.spreadsheets import (
    Row,
    Sheet,
    as_heading,
    as_text,
    read_sheets,
    whole_or_none,
)
from boardwidgets.marking.quantities import read_number
from boardwidgets.marking.words import as_words

MOST_QUESTIONS = 500
_HEADINGS = {
    "question": r"questions?( text)?|q|ask|front|term|prompt",
    "answer": r"((correct|right) )?answers?|a|correct|back|definition|solution",
    "also": r"(also|other|alternative|accepted)( (right|accept(ed)?|answers?|forms?))*|accept",
    "wrong": r"(wrong|incorrect|distractors?)( (answer|choice|option)s?)?|(option|choice)s?",
    "hint": r"hints?|clues?|tips?",
}
_MONTH = r"(jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])t?\.?"
# What spreadsheets make of 3/4 or 3:4. The year that they add is the one in which it was typed.
_SPOILT = re.compile(
    rf"20[2-9]\d-\d\d-\d\d( 00:00:00)?|\d\d?(-|\. ){_MONTH}|{_MONTH}-\d\d"
    r"|\d\d?[/.]\d\d?[/.](20)?[2-9]\d|\d\d:\d\d:00",
    re.IGNORECASE,
)


_SIGN, _BLANK = "[-+*x\u00d7\u00f7\u2212]", "(?:\\?|_+|\u25a1)"
_GAP = re.compile(rf"(?:^|{_SIGN} ?){_BLANK} ?(?:$|{_SIGN})")
# It has no unknown, so its answer must be all that follows its equals sign.
_SUM = re.compile(rf"(?:[A-Za-z]{{2,}} )*[\d(][\d\s.,/()%]*(?:(?:{_SIGN}|of) ?[\d(][\d\s.,/()%]*)*")


class DeckReader(Reader[list[Flashcard]]):
    roles = MappingProxyType(
        {
            "question": "Question",
            "answer": "Answer",
            "also": "Also right",
            "wrong": "Wrong choice",
            "hint": "Hint",
        }
    )
    cure = (
        'Head the columns "question" and "answer", and any others "wrong" or "hint". '
        "In a spreadsheet, format them as text before you type."
    )

    def sheets_in(self, content: bytes | str) -> list[Sheet]:
        sheets = read_sheets(content)
        if sheets[0].name or self.heading_among(sheets[0].rows):
            return sheets
        return [Sheet("", sums)] if (sums := _typed_sums(content)) else sheets

    def heading_among(self, rows: Sequence[Row]) -> Row | None:
        wanted = {"question", "answer"}
        return next(
            (row for row in rows[:HEADING_WITHIN] if wanted <= {*map(_role, row.cells)}), None
        )

    def propose(self, plan: Plan) -> None:
        if plan.heading:
            self._propose_headed(plan, plan.heading)
        else:
            self._propose_bare(plan)
        for row in plan.rows:
            ask, answer = ("".join(map(row.cell, plan.having(r))) for r in ("question", "answer"))
            if re.fullmatch(_BLANK, answer) or (_GAP.search(ask) and "=" not in ask):
                doubt = "this has a gap. Add its answer at the end, as in 3 + ? = 10 = 7."
                plan.leave_out(row, "the answer to its gap is missing", doubt)
        for row in plan.rows[1:][-1:]:
            if as_heading(row.first) in ("total", "totals"):
                plan.leave_out(row, "a total", "this may be a total, and not a question.")
        for row in plan.rows:
            for cell in filter(_SPOILT.fullmatch, map(row.cell, plan.roles)):
                doubt = f"{cell} looks like a fraction or ratio that has become a date or a time."
                plan.leave_out(row, f"{cell} may once have been a fraction", doubt)

    def read(self, plan: Plan) -> list[Flashcard]:
        asks, answers = (len(plan.having(role)) for role in ("question", "answer"))
        if not plan.rows:
            raise SaveError("There are no questions in this table.")
        if (asks, answers) != (1, 1):
            raise SaveError("A deck needs one column of questions, and one of answers.")
        if len(plan.rows) > MOST_QUESTIONS:
            raise SaveError(
                f"This has {len(plan.rows):,} questions. The limit is {MOST_QUESTIONS}."
            )
        return [self._card(plan, row) for row in plan.rows]

    def describe(self, found: list[Flashcard]) -> tuple[str, list[str]]:
        lines = [f"{card.ask} \u2192 {' or '.join(card.answers)}" for card in found]
        return f"Questions: {len(found)}.", lines

    def _card(self, plan: Plan, row: Row) -> Flashcard:
        def cells(*roles: str) -> list[str]:
            return [undrifted(row.cell(at)) for at in plan.having(*roles) if row.cell(at)]

        ask, answers = "".join(cells("question")), cells("answer") + cells("also")
        right = {form.strip() for answer in answers for form in answer.split(OR)}
        choices = [choice.strip() for cell in cells("wrong") for choice in cell.split(OR)]
        if _options(plan) and not right & {*choices}:  # the answer is among them, written loosely
            right = {each for each in choices if as_words(each) in map(as_words, right)}
        wrong = [choice for choice in choices if choice not in right]
        try:
            return Flashcard.of(ask, OR.join(answers), wrong, " ".join(cells("hint")))
        except RulesError as refusal:
            raise SaveError(f"Row {row.line}: {refusal}") from None

    def _propose_headed(self, plan: Plan, heading: Row) -> None:
        for at, title in enumerate(heading.cells):
            role = _role(title)
            if role in ("question", "answer") and plan.having(role):
                plan.doubts.append(f"Row {heading.line} has more than one column of {role}s.")
            elif role:
                plan.roles[at] = role
        for row in plan.rows:
            beyond = [cell for at, cell in enumerate(row.cells) if cell and not plan.title(at)]
            if beyond and any(row.cells[len(heading.cells) :]):
                plan.doubts.append(f"Row {row.line}: {shown(beyond[-1])} is under no heading.")
                break
        if (options := _options(plan)) and plan.having("answer"):
            self._query_pointers(plan, options, plan.having("answer")[0])

    def _query_pointers(self, plan: Plan, options: list[int], answers: int) -> None:
        """An answer that is none of its options may only say which of them is right."""
        for row in plan.rows:
            answer, offered = row.cell(answers), [row.cell(at) for at in options]
            if any(offered) and answer not in offered and re.fullmatch("[A-Fa-f1-6]", answer):
                doubt = f"the answer {answer} may be a choice's label. Write the answer itself."
                plan.leave_out(row, "its answer may be a label", doubt)

    def _propose_bare(self, plan: Plan) -> None:
        titles = list(takewhile(lambda row: _width(row) == 1, plan.rows))
        for row in titles if len(titles) < len(plan.rows) else ():
            is_question = re.search(r"\?$|\d *[-+*/x\u00d7\u00f7\u2212] *\d+$", row.first)
            plan.leave_out(row, "a title", "this has no answer." if is_question else "")
        rows = plan.rows
        used = sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})
        if used[2:] and [whole_or_none(r.cell(used[0])) for r in rows] == [
            *range(1, len(rows) + 1)
        ]:
            plan.doubts.append("The first column may only number the questions.")
            del used[0]
        plan.roles = dict(zip(used, ["question", "answer", *["wrong"] * len(used)], strict=False))
        if used[1:] and rows[2:]:
            first, *others = (_is_number(row.cell(used[1])) for row in rows)
            if all(others) and not first and not any(map(str.isdigit, rows[0].first)):
                plan.leave_out(rows[0], "headings", "these headings are not known.")


def _options(plan: Plan) -> list[int]:
    """Return the columns of choices that may have the right one among them."""
    return [at for at in plan.having("wrong") if re.match("option|choice", plan.title(at), re.I)]


def _typed_sums(content: bytes | str) -> list[Row]:
    """Return the rows of lines such as "7 + 5 = 12", or none if the text is a table."""
    text, rows = "" if content[:2] == b"PK" else as_text(content), []
    for number, line in enumerate(text.splitlines(), 1):
        ask, _, answer = (" ".join(part.split()) for part in line.rpartition("="))
        if ask or answer:
            rows.append(Row(number, [ask, answer] if ask else [answer]))
    answers = [row.cells[1] for row in rows if row.cells[1:]]
    has_bare_answer = any(
        not re.search('[,;|"]', answer)
        or (re.fullmatch(r"-?\d+(,\d+)+", answer) and _SUM.fullmatch(ask))
        for ask, answer in (row.cells for row in rows if row.cell(1))
    )
    is_typed = has_bare_answer and "\t" not in text and 2 * len(answers) >= len(rows)
    return rows if is_typed else []


def _role(title: str) -> str | None:
    words = as_heading(title)
    numbered = re.sub(r" ?(\d+| [a-f])$", "", words)
    found = (role for role, form in _HEADINGS.items() if re.fullmatch(form, numbered))
    role = next(found, None)
    return None if role == "question" and numbered != words else role


def _width(row: Row) -> int:
    return sum(map(bool, row.cells))


def _is_number(text: str) -> bool:
    with suppress(RulesError):
        return bool(read_number(text))
    return False
