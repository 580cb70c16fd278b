"""A deck's questions, from a teacher's table."""

from collections.abc import Sequence
from reprlib import repr as shown
from types import MappingProxyType

from boardwidgets.decks.flashcards import LONGEST_QUESTION, Flashcard, forms_in
from boardwidgets.decks.reading import doubtful_rows
from boardwidgets.decks.reading.columns import (
    ALSO,
    ANSWER,
    HINT,
    OPTION,
    POINTER,
    QUESTION,
    WRONG,
    meanings_of,
)
from boardwidgets.decks.reading.options import (
    holding_the_answer,
    labelled_options,
    pointed_at,
    propose_answers,
)
from boardwidgets.decks.reading.texts import exported_flashcards, typed_sums
from boardwidgets.errors import RulesError, SaveError
from boardwidgets.files.cells import undrifted
from boardwidgets.files.imports import HEADING_WITHIN, Finding, Reader
from boardwidgets.files.plans import Plan
from boardwidgets.files.rows import Row, Sheet, in_row
from boardwidgets.files.spreadsheets import read_sheets, text_in
from boardwidgets.language import _, gettext_noop, ngettext
from boardwidgets.marking.asking import read_asking
from boardwidgets.marking.quantities import read_quantity
from boardwidgets.phrases import in_figures

MOST_QUESTIONS = 500
_MOST_OPTIONS = 8  # A to H
_SECOND_COLUMN = {
    QUESTION: gettext_noop("Row %(row)s has more than one column of questions."),
    ANSWER: gettext_noop("Row %(row)s has more than one column of answers."),
}


class DeckReader(Reader[list[Flashcard]]):
    roles = MappingProxyType(
        {
            QUESTION: gettext_noop("Question"),
            ANSWER: gettext_noop("Answer"),
            OPTION: gettext_noop("Option"),
            POINTER: gettext_noop("Right option's number or letter"),
            # Translators: what a column of a spreadsheet holds: another correct answer.
            ALSO: gettext_noop("Also right"),
            WRONG: gettext_noop("Wrong choice"),
            HINT: gettext_noop("Hint"),
        }
    )
    cure = gettext_noop(
        'Head the columns "Question" and "Answer", and any others "Wrong" or "Hint"; or '
        '"Question", "Option 1", "Option 2" and "Answer number". '
        "In a spreadsheet, format them as text before you type."
    )

    def sheets_in(self, content: bytes | str) -> list[Sheet]:
        if (text := text_in(content)) is None:
            return read_sheets(content)
        if rows := exported_flashcards(text):
            return [Sheet("", rows)]
        sheets = read_sheets(text)
        if self.heading_among(sheets[0].rows[:HEADING_WITHIN]):
            return sheets
        return [Sheet("", sums)] if (sums := typed_sums(text)) else sheets

    def heading_among(self, rows: Sequence[Row]) -> Row | None:
        for row in rows:
            meanings = set(meanings_of(row.cells).values())
            if QUESTION in meanings and meanings & {ANSWER, OPTION}:
                return row
        return None

    def propose(self, plan: Plan) -> None:
        meanings = meanings_of(plan.heading.cells) if plan.heading else {}
        if plan.heading:
            self._propose_headed(plan, meanings)
        else:
            self._propose_bare(plan)
        doubtful_rows.leave_out_unfit_rows(plan, meanings)
        if len(plan.rows) > 1 and any(map(plan.only_numbers_the_rows, plan.having(QUESTION))):
            plan.doubts.append(_("The column of questions may only number them."))
        answers = plan.having(ANSWER)
        if answers and plan.having(OPTION) and _is_in_limits(plan):
            propose_answers(plan, answers[0])

    def could_be_entry(self, plan: Plan, row: Row) -> bool:
        has_question = any(map(row.cell, plan.having(QUESTION)))
        is_labelled_note = row.first.endswith(":")
        return has_question and len(row.filled) > 1 and not is_labelled_note

    def is_accounted_for(self, plan: Plan, column: int) -> bool:
        meaning = meanings_of([plan.title(column)]).get(0)
        is_known_aside = meaning is not None and meaning not in self.roles
        is_first = bool(plan.heading) and column == plan.columns[0]
        return is_known_aside or (is_first and plan.only_numbers_the_rows(column))

    def read(self, plan: Plan) -> list[Flashcard]:
        rows = plan.rows
        if not plan.body or (not rows and plan.having(ANSWER, POINTER)):
            raise SaveError(_("There are no questions in this table."))
        if len(plan.having(QUESTION)) != 1 or len(plan.having(ANSWER, POINTER)) != 1:
            raise SaveError(_("A deck needs one column of questions, and one of answers."))
        if len(rows) > MOST_QUESTIONS:
            raise SaveError(
                ngettext(
                    "This has %(count)s question. The limit is %(most)s.",
                    "This has %(count)s questions. The limit is %(most)s.",
                    len(rows),
                    count=in_figures(len(rows)),
                    most=MOST_QUESTIONS,
                )
            )
        columns = {role: plan.having(role) for role in self.roles}
        labelled = labelled_options(plan)
        return [_card(row, columns, labelled) for row in rows]

    def describe(self, found: list[Flashcard]) -> tuple[str, list[Finding]]:
        cards = [Finding(card.ask, card.answers, card.options, card.hint) for card in found]
        return _("Questions: %(count)s.", count=len(found)), cards

    def _propose_headed(self, plan: Plan, meanings: dict[int, str]) -> None:
        assert plan.heading
        for at, role in meanings.items():
            if role in _SECOND_COLUMN and role in plan.roles.values():
                plan.doubts.append(_(_SECOND_COLUMN[role], row=plan.heading.line))
            elif role in self.roles:
                plan.roles[at] = role
        doubtful_rows.leave_out_spare_rows(plan, meanings)

    def _propose_bare(self, plan: Plan) -> None:
        doubtful_rows.leave_out_titles(plan)
        used = sorted({at for row in plan.rows for at in row.filled})
        if len(used) > 2 and plan.only_numbers_the_rows(used[0]):
            plan.doubts.append(_("The first column may only number the questions."))
            del used[0]
        plan.roles = dict(zip(used, [QUESTION, ANSWER, *[WRONG] * len(used)], strict=False))
        if len(used) > 2:
            plan.doubts.append(
                _(
                    "There are no headings, so column %(column)s is taken for the answers and "
                    "those after it for wrong choices.",
                    column=plan.called(used[1]),
                )
            )
        doubtful_rows.query_unknown_headings(plan)


def _is_in_limits(plan: Plan) -> bool:
    return len(plan.rows) <= MOST_QUESTIONS and len(plan.having(OPTION)) <= _MOST_OPTIONS


def _card(row: Row, columns: dict[str, list[int]], labelled: dict[str, int]) -> Flashcard:
    def texts(places: list[int]) -> list[str]:
        return [undrifted(row.as_shown(at)) for at in places if row.cell(at)]

    ask = "".join(texts(columns[QUESTION]))
    options = columns[OPTION]
    try:
        right = _right_options(row, columns, labelled)
        is_an_option = right != columns[ANSWER] and len(right) == 1
        if columns[ANSWER] and row.cell(column := columns[ANSWER][0]) and not is_an_option:
            answers = [*forms_in("".join(texts([column]))), *_unrounded(ask, row, column)]
        else:
            answers = texts(right)
        answers += [form for cell in texts(columns[ALSO]) for form in forms_in(cell)]
        wrong = texts([at for at in options if at not in right])
        wrong += [choice for cell in texts(columns[WRONG]) for choice in forms_in(cell)]
        wrong = [choice for choice in wrong if choice not in answers]
        return Flashcard.of(ask, answers, wrong, " ".join(texts(columns[HINT])))
    except RulesError as refusal:
        raise SaveError(in_row(row.line, str(refusal))) from None


def _right_options(row: Row, columns: dict[str, list[int]], labelled: dict[str, int]) -> list[int]:
    (column,) = columns[ANSWER] + columns[POINTER]
    options = columns[OPTION]
    if len(options) > _MOST_OPTIONS:
        raise RulesError(
            ngettext(
                "There is %(num)s option, which is too many for a card.",
                "There are %(num)s options, which is too many for a card.",
                len(options),
            )
        )
    if not row.cell(column):  # a question to be typed, whose options are its accepted answers
        return options
    if not options and columns[POINTER]:
        raise RulesError(_("The right option's number needs columns of options."))
    if not any(map(row.cell, options)):
        return [column]
    if columns[ANSWER]:
        return holding_the_answer(row, column, options)
    if not (right := pointed_at(row, column, labelled)):
        raise RulesError(
            _("%(cell)s is not the number or letter of an option.", cell=shown(row.cell(column)))
        )
    return right


def _unrounded(ask: str, row: Row, column: int) -> list[str]:
    """A cell that shows 0.7 may hold 2/3. That is right too, unless the form is the question."""
    if column not in row.formatted:
        return []
    on_screen = read_quantity(row.as_shown(column))
    exact = undrifted(row.cell(column))
    held = read_quantity(exact)
    if not (on_screen and held) or on_screen.value == held.value or on_screen.units:
        return []
    return [] if read_asking(ask[:LONGEST_QUESTION]).names_a_form else [exact]
