"""One class's pages of the mark book, as tables."""

from collections import Counter
from collections.abc import Iterable
from datetime import date, datetime
from functools import cached_property

from boardwidgets.activities.dashboard.model.answers import RUNNING_KINDS, ClassAnswers, ruling
from boardwidgets.activities.dashboard.model.numerals import NumeralGrid
from boardwidgets.files.tables import Table, number_or_text
from boardwidgets.mark_book.attempts import Answered, Attempt
from boardwidgets.mark_book.book import Column, MarkBook
from boardwidgets.mark_book.long_work import Steps
from boardwidgets.mark_book.members import Member
from boardwidgets.mark_book.sittings import Sitting

_ANSWER_HEADINGS = (
    "Pupil",
    "Lesson",
    "Number",
    "Kind",
    "Asked",
    "First answer",
    "Outcome",
    "Latest answer",
    "Tries",
    "Date",
    "Score",
    "Out of",
)
_ATTEMPT_HEADINGS = ("Pupil", "Lesson", "Number", "Asked", "Given", "Outcome", "Date", "Time")
_RESULT_HEADINGS = ("Pupil", "Lesson", "Number", "Asked", "Result", "Times", "Outcome")
_Rows = list[list[object]]


class ClassMarks:
    def __init__(self, book: MarkBook, class_id: str) -> None:
        self._book = book
        self._class_id = class_id
        self.pupils = book.register.pupils(class_id)
        self._sittings = {each.id: each for each in book.sittings.answered(class_id)}
        self.titles = _titles(self._sittings.values())  # by sitting

    def answers(self, sitting: str) -> ClassAnswers:
        return ClassAnswers(self._book, sitting, self._sittings[sitting].lesson, self.pupils)

    @cached_property
    def numerals(self) -> NumeralGrid:
        return NumeralGrid(self._book, self._class_id, self.pupils)

    def overview(self) -> Table:
        scores = list(map(self._scores, self.titles))
        rows = [
            [pupil.name, *(_score(*each.get(pupil.id, (0, 0))) for each in scores)]
            for pupil in self.pupils
        ]
        return Table(["Right first time", *self.titles.values()], rows)

    def sheets(self) -> dict[str, Table]:
        sheets: dict[str, Table] = {}
        list(self.filling(sheets))
        return sheets

    def filling(self, sheets: dict[str, Table]) -> Steps:
        """Work out every sheet, a column of a sitting at a time."""
        headings = ["Pupil"]
        overview: _Rows = [[pupil.name] for pupil in self.pupils]
        replies: _Rows = []
        attempts: _Rows = []
        results: _Rows = []
        for done, (sitting, title) in enumerate(self.titles.items()):
            # Two columns for each lesson, so that they can be added up.
            headings += [f"{title}: right first time", f"{title}: questions tried"]
            scores = self._scores(sitting)
            for pupil, row in zip(self.pupils, overview, strict=True):
                row += scores.get(pupil.id, ("", ""))
            answers = self.answers(sitting)
            for number, column in enumerate(answers.columns, 1):
                yield done / len(self.titles)
                replies += _reply_rows(answers, column, title, number)
                attempts += _attempt_rows(answers, column, title, number)
                results += _result_rows(answers, column, title, number)
        sheets["Overview"] = Table(headings, overview)
        sheets["Answers"] = Table(_ANSWER_HEADINGS, replies)
        if attempts:
            sheets["Attempts"] = Table(_ATTEMPT_HEADINGS, attempts)
        if results:
            sheets["Results"] = Table(_RESULT_HEADINGS, results)
        yield from self._filling_counting(sheets)

    def _filling_counting(self, sheets: dict[str, Table]) -> Steps:
        if days := self.numerals.days:
            yield 1
            sheets["Numerals"] = self.numerals.table(days[-1])
            yield 1
            sheets["Numerals over time"] = self.numerals.over_time()
        yield 1
        if (advice := self.numerals.advice()).rows:
            sheets["Counting summary"] = advice

    def _scores(self, sitting: str) -> dict[str, tuple[int, int]]:
        return self._book.scores(sitting, self._sittings[sitting].lesson)


def _reply_rows(answers: ClassAnswers, column: Column, title: str, number: int) -> _Rows:
    return [
        [pupil.name, title, number, *_answer_cells(answers, pupil, column, found)]
        for pupil, found in answers.given(column)
    ]


def _attempt_rows(answers: ClassAnswers, column: Column, title: str, number: int) -> _Rows:
    """Return each answer to a question, in the order in which it was given."""
    if column.kind != "question":
        return []
    return [
        [pupil.name, title, number, *_attempt_cells(attempt)]
        for pupil in answers.pupils
        for attempt in answers.attempts(pupil, column)
    ]


def _result_rows(answers: ClassAnswers, column: Column, title: str, number: int) -> _Rows:
    """Return pupils' real throws and games, with the teacher's ruling on each."""
    if column.kind != "results":
        return []
    return [
        [pupil.name, title, number, column.words, result, times, ruling(contribution)]
        for pupil, contribution in answers.contributions(column)
        for result, times in sorted(contribution.tally.items())
    ]


def _answer_cells(
    answers: ClassAnswers, pupil: Member, column: Column, found: Answered
) -> list[object]:
    # A running total is stored at each step, so its first value and its changes are not tries.
    has_tries = column.kind not in RUNNING_KINDS
    # An answer that was shown is stored as the latest, though the pupil never gave it.
    was_given = not (found.shown and found.latest_right)
    return [
        answers.kind(column),
        found.words or column.words,
        number_or_text(found.first) if has_tries else "",
        answers.outcome(pupil, column),
        number_or_text(found.latest) if found.latest and was_given else "",
        found.tries if has_tries else "",
        date.fromtimestamp(found.at),
        *(answers.points(pupil, column) or ("", "")),
    ]


def _attempt_cells(attempt: Attempt) -> list[object]:
    if attempt.shown:
        outcome = "Was shown the answer"
    elif attempt.given is None:
        outcome = "Started again"
    else:
        outcome = "" if attempt.right is None else "Right" if attempt.right else "Wrong"
    given = number_or_text(attempt.given or "") if attempt.is_a_try else ""
    when = datetime.fromtimestamp(attempt.at)
    return [attempt.words, given, outcome, when.date(), f"{when:%H:%M:%S}"]


def _titles(sittings: Iterable[Sitting]) -> dict[str, str]:
    """Return a title for each, with a number for any second sitting of one day."""
    titles = {}
    uses: Counter[tuple[str, str]] = Counter()
    for each in sittings:
        when = f"homework, {each.day}" if each.is_handed_in else each.day
        uses[each.title, when] += 1
        again = f", sitting {uses[each.title, when]}" if uses[each.title, when] > 1 else ""
        titles[each.id] = f"{each.title} ({when}{again})"
    return titles


def _score(right: int, tried: int) -> str:
    return f"{right} of {tried}" if tried else ""
