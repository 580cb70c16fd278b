"""One class's pages of the mark book, as tables."""

from datetime import date
from functools import cached_property

from boardwidgets.activities.dashboard.model.answers import ClassAnswers
from boardwidgets.activities.dashboard.model.numerals import NumeralGrid
from boardwidgets.files.tables import Table
from boardwidgets.room.mark_book import MarkBook

_ANSWER_HEADINGS = (
    *("Pupil", "Lesson", "Number", "Kind", "Asked", "First answer", "Outcome"),
    *("Latest answer", "Tries", "Date"),
)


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

    def every_answer(self) -> Table:
        rows = [
            [
                *(pupil.name, title, number, answers.kind(column), column.words, found.first),
                *(answers.mark(pupil, column).verdict, found.latest or "", found.tries),
                _day(found.at),
            ]
            for path, title in self._plain_titles.items()
            for answers in [self.answers(path)]
            for number, column in enumerate(answers.columns, 1)
            for pupil, found in answers.given(column)
        ]
        return Table(_ANSWER_HEADINGS, rows)

    def sheets(self) -> dict[str, Table]:
        sheets = {"Overview": self.overview(), "Answers": self.every_answer()}
        if days := self.numerals.days:
            sheets["Numerals"] = self.numerals.table(days[-1])
            sheets["Numerals over time"] = self.numerals.over_time()
        if (advice := self.numerals.advice()).rows:
            sheets["Counting summary"] = advice
        return sheets


def _day(at: float) -> str:
    return date.fromtimestamp(at).isoformat()


def _score(right: int, tried: int) -> str:
    return f"{right} of {tried}" if tried else ""  # a spreadsheet would take 3/4 for a date
