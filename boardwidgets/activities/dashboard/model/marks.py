"""One class's pages of the mark book, as tables."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date, datetime
from functools import cached_property

from boardwidgets.activities.dashboard.model.answers import RUNNING_KINDS, ClassAnswers, ruling
from boardwidgets.activities.dashboard.model.numerals import NumeralGrid
from boardwidgets.files.tables import Table, number_or_text
from boardwidgets.room.attempts import Answered, Attempt
from boardwidgets.room.mark_book import Column, MarkBook
from boardwidgets.room.members import Member
from boardwidgets.room.sittings import Sitting

_ANSWER_HEADINGS = (
    *("Pupil", "Lesson", "Number", "Kind", "Asked", "First answer", "Outcome"),
    *("Latest answer", "Tries", "Date", "Score", "Out of"),
)
_ATTEMPT_HEADINGS = ("Pupil", "Lesson", "Number", "Asked", "Given", "Outcome", "Date", "Time")
_RESULT_HEADINGS = ("Pupil", "Lesson", "Number", "Asked", "Result", "Times", "Outcome")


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
        lessons = list(map(self.answers, self.titles))
        rows = [[each.name, *(_score(*own.score(each)) for own in lessons)] for each in self.pupils]
        return Table(["Right first time", *self.titles.values()], rows)

    def overview_in_numbers(self) -> Table:
        """Return two columns for each lesson, so that they can be added up."""
        headings = ["Pupil"]
        rows: list[list[object]] = [[pupil.name] for pupil in self.pupils]
        for sitting, title in self.titles.items():
            headings += [f"{title}: right first time", f"{title}: questions tried"]
            answers = self.answers(sitting)
            for pupil, row in zip(self.pupils, rows, strict=True):
                right, tried = answers.score(pupil)
                row += [right, tried] if tried else ["", ""]
        return Table(headings, rows)

    def every_answer(self) -> Table:
        rows = [
            [pupil.name, title, number, *_answer_cells(answers, pupil, column, found)]
            for title, answers, number, column in self._columns()
            for pupil, found in answers.given(column)
        ]
        return Table(_ANSWER_HEADINGS, rows)

    def every_attempt(self) -> Table:
        """Return each answer to a question, in the order in which it was given."""
        rows = []
        for sitting, title in self.titles.items():
            attempts = self._book.attempts(sitting)
            for number, column in enumerate(self.answers(sitting).columns, 1):
                for pupil in self.pupils if column.kind == "question" else ():
                    for attempt in attempts.get((pupil.id, column.id), ()):
                        rows.append([pupil.name, title, number, *_attempt_cells(attempt)])
        return Table(_ATTEMPT_HEADINGS, rows)

    def every_result(self) -> Table:
        """Return pupils' real throws and games, with the teacher's ruling on each."""
        rows = [
            [pupil.name, title, number, column.words, result, times, ruling(contribution)]
            for title, answers, number, column in self._columns()
            if column.kind == "results"
            for pupil, contribution in answers.contributions(column)
            for result, times in sorted(contribution.tally.items())
        ]
        return Table(_RESULT_HEADINGS, rows)

    def sheets(self) -> dict[str, Table]:
        sheets = {"Overview": self.overview_in_numbers(), "Answers": self.every_answer()}
        if (attempts := self.every_attempt()).rows:
            sheets["Attempts"] = attempts
        if (results := self.every_result()).rows:
            sheets["Results"] = results
        if days := self.numerals.days:
            sheets["Numerals"] = self.numerals.table(days[-1])
            sheets["Numerals over time"] = self.numerals.over_time()
        if (advice := self.numerals.advice()).rows:
            sheets["Counting summary"] = advice
        return sheets

    def _columns(self) -> Iterator[tuple[str, ClassAnswers, int, Column]]:
        """Yield each sitting's title and answers, with each column and its number."""
        for sitting, title in self.titles.items():
            answers = self.answers(sitting)
            for number, column in enumerate(answers.columns, 1):
                yield title, answers, number, column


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
