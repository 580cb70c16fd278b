"""The teacher's comments, and marks for explanations, for a pupil's page and to download."""

from datetime import date

from boardwidgets.activities.dashboard.model.answers import ClassAnswers
from boardwidgets.files.tables import Table
from boardwidgets.language import _, gettext, gettext_noop
from boardwidgets.mark_book.book import MarkBook

_GRADES = {
    "not_yet": gettext_noop("Not yet"),
    # Translators: a teacher's mark for an explanation that is almost right.
    "nearly": gettext_noop("Nearly"),
    # Translators: a teacher's mark for an explanation: the pupil has understood.
    "got_it": gettext_noop("Got it"),
}


def grades_in_words() -> dict[str, str]:
    return {grade: gettext(words) for grade, words in _GRADES.items()}


def notes_in_words(book: MarkBook, pupil: str, sitting: str) -> list[str]:
    marks = grades_in_words()
    grades = [
        # Translators: words are a pupil's explanation. mark is "Not yet", "Nearly" or "Got it".
        _("You marked \u201c%(words)s\u201d: %(mark)s", words=each.words, mark=marks[each.grade])
        for each in book.grades.in_sitting(sitting)
        if each.pupil == pupil
    ]
    comments = [
        _("You wrote: %(comment)s", comment=each.text)
        for each in book.comments.of_pupil(pupil, sitting)
    ]
    return [*grades, *comments]


class NoteSheets:
    def __init__(self, book: MarkBook) -> None:
        self._book = book
        self._comments: list[list[object]] = []
        self._grades: list[list[object]] = []

    def add(self, answers: ClassAnswers, title: str) -> None:
        names = {each.id: each.name for each in answers.pupils}
        asks = {each.id: each.words for each in answers.columns}
        marks = grades_in_words()
        for comment in self._book.comments.in_sitting(answers.sitting):
            if comment.pupil in names:
                about = [names[comment.pupil], title, asks.get(comment.prompt, "")]
                seen = _("Yes") if comment.is_seen else _("No")
                self._comments.append([*about, comment.text, date.fromtimestamp(comment.at), seen])
        for graded in self._book.grades.in_sitting(answers.sitting):
            if graded.pupil in names:
                about = [names[graded.pupil], title, asks.get(graded.prompt, "")]
                day = date.fromtimestamp(graded.at)
                self._grades.append([*about, graded.words, marks[graded.grade], day])

    def sheets(self) -> dict[str, Table]:
        about = [_("Pupil"), _("Lesson"), _("Asked")]
        comments = Table([*about, _("Comment"), _("Date"), _("Seen")], self._comments)
        grades = Table(
            [
                *about,
                _("Explanation"),
                # Translators: a noun: the grade that a teacher gave.
                _("Mark"),
                _("Date"),
            ],
            self._grades,
        )
        named = {gettext_noop("Comments"): comments, gettext_noop("Explanations"): grades}
        return {name: table for name, table in named.items() if table.rows}
