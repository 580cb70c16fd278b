"""One class's pages of the mark book, as tables."""

from collections.abc import Iterator
from datetime import date
from functools import cached_property

from boardwidgets.activities.dashboard.model.answers import RUNNING_KINDS, ClassAnswers, ruling
from boardwidgets.activities.dashboard.model.numerals import NumeralGrid
from boardwidgets.files.tables import Table, number_or_text
from boardwidgets.room.mark_book import Answered, Column, MarkBook
from boardwidgets.room.members import Member

_ANSWER_HEADINGS = (
    *("Pupil", "Lesson", "Number", "Kind", "Asked", "First answer", "Outcome"),
    *("Latest answer", "Tries", "Date", "Score", "Out of"),
)
_RESULT_HEADINGS = ("Pupil", "Lesson", "Number", "Asked", "Result", "Times", "Outcome")


class ClassMarks:
    def __init__(self, book: MarkBook, class_id: str) -> None:
        self._book, self._class_id = book, class_id
        self.pupils, worked = book.register.pupils(class_id), book.lessons(class_id)
        self.titles = {path: f"{title} ({_day(at)})" for path, (title, at) in worked.items()}
        self._plain_titles = {path: title for path, (title, _) in worked.items()}

    def answers(self, lesson: str) -> ClassAnswers:
        return ClassAnswers(self._book, self._class_id, lesson, self.pupils)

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
        for path, title in self.titles.items():
            headings += [f"{title}: right first time", f"{title}: questions tried"]
            answers = self.answers(path)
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
        if (results := self.every_result()).rows:
            sheets["Results"] = results
        if days := self.numerals.days:
            sheets["Numerals"] = self.numerals.table(days[-1])
            sheets["Numerals over time"] = self.numerals.over_time()
        if (advice := self.numerals.advice()).rows:
            sheets["Counting summary"] = advice
        return sheets

    def _columns(self) -> Iterator[tuple[str, ClassAnswers, int, Column]]:
        """Yield each column of each lesson, after the lesson's title and answers and its number."""
        for path, title in self._plain_titles.items():
            answers = self.answers(path)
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
        column.words,
        number_or_text(found.first) if has_tries else "",
        answers.outcome(pupil, column),
        number_or_text(found.latest) if found.latest and was_given else "",
        found.tries if has_tries else "",
        date.fromtimestamp(found.at),
        *(answers.points(pupil, column) or ("", "")),
    ]


def _day(at: float) -> str:
    return date.fromtimestamp(at).isoformat()


def _score(right: int, tried: int) -> str:
    return f"{right} of {tried}" if tried else ""
