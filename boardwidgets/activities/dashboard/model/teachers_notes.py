"""The teacher's comments, and marks for explanations, for a pupil's page and to download."""

from datetime import date

from boardwidgets.activities.dashboard.model.answers import ClassAnswers
from boardwidgets.files.tables import Table
from boardwidgets.language import _, gettext, gettext_noop
from boardwidgets.mark_book.book import MarkBook

_GRADES = {
    "not_yet": gettext_noop("Not yet"),
    "nearly": gettext_noop("Nearly"),
    "got_it": gettext_noop("Got it"),
}


def notes_in_words(book: MarkBook, pupil: str, sitting: str) -> list[str]:
    grades = [
        _("You marked \u201c%(words)s\u201d: %(mark)s", words=given, mark=gettext(_GRADES[grade]))
        for whose, _prompt, given, grade, _at in book.notes.grades(sitting)
        if whose == pupil
    ]
    comments = [
        _("You wrote: %(comment)s", comment=text)
        for whose, _prompt, text, _at, _is_seen in book.notes.comments(sitting)
        if whose == pupil
    ]
    return [*grades, *comments]


class NoteSheets:
    def __init__(self, book: MarkBook) -> None:
        self._notes = book.notes
        self._comments: list[list[object]] = []
        self._grades: list[list[object]] = []

    def add(self, answers: ClassAnswers, title: str) -> None:
        names = {each.id: each.name for each in answers.pupils}
        asks = {each.id: each.words for each in answers.columns}
        for pupil, prompt, text, at, is_seen in self._notes.comments(answers.sitting):
            if pupil in names:
                about = [names[pupil], title, asks.get(prompt, "")]
                seen = _("Yes") if is_seen else _("No")
                self._comments.append([*about, text, date.fromtimestamp(at), seen])
        for pupil, prompt, given, grade, at in self._notes.grades(answers.sitting):
            if pupil in names:
                about = [names[pupil], title, asks.get(prompt, "")]
                mark = gettext(_GRADES[grade])
                self._grades.append([*about, given, mark, date.fromtimestamp(at)])

    def sheets(self) -> dict[str, Table]:
        about = [_("Pupil"), _("Lesson"), _("Asked")]
        comments = Table([*about, _("Comment"), _("Date"), _("Seen")], self._comments)
        grades = Table([*about, _("Explanation"), _("Mark"), _("Date")], self._grades)
        named = {gettext_noop("Comments"): comments, gettext_noop("Explanations"): grades}
        return {name: table for name, table in named.items() if table.rows}
