"""One class's pages of the mark book, as tables."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date, datetime
from functools import cached_property
from typing import NamedTuple

from boardwidgets.activities.dashboard.model.answers import RUNNING_KINDS, ClassAnswers, ruling
from boardwidgets.activities.dashboard.model.numerals import NumeralGrid
from boardwidgets.activities.dashboard.model.skill_marks import SkillMarks, skill_words
from boardwidgets.activities.dashboard.model.teachers_notes import NoteSheets, notes_in_words
from boardwidgets.files.tables import Table, number_or_text
from boardwidgets.language import _, gettext_noop, pgettext
from boardwidgets.mark_book.attempts import Answered, Attempt
from boardwidgets.mark_book.book import Column, MarkBook
from boardwidgets.mark_book.long_work import Steps
from boardwidgets.mark_book.members import Member
from boardwidgets.mark_book.plans import LessonPlan
from boardwidgets.mark_book.scores import Score
from boardwidgets.mark_book.sittings import Sitting
from boardwidgets.phrases import listed
from boardwidgets.room.lesson_words import LessonWords
from boardwidgets.translations.phrasebook import translated

_Rows = list[list[object]]


class ScoredSitting(NamedTuple):
    sitting: Sitting
    occasion: str  # which tells it from others of its lesson
    scores: dict[str, Score]  # by pupil

    @property
    def total(self) -> Score:
        return Score.together(self.scores.values())


class Overview(NamedTuple):
    sittings: list[ScoredSitting]  # the latest first

    @property
    def scores(self) -> list[Score]:
        """Every different score, so that each need be drawn only once."""
        return list({score for each in self.sittings for score in each.scores.values()})

    def latest_of(self, pupil: Member) -> str:
        """Return the last sitting in which a pupil has a score, or else the class's last."""
        scored = [each for each in self.sittings if pupil.id in each.scores]
        return next((each.sitting.id for each in scored or self.sittings), "")

    def total_of(self, pupil: Member) -> Score:
        own = [each.scores[pupil.id] for each in self.sittings if pupil.id in each.scores]
        return Score.together(own)


class ClassMarks:
    def __init__(
        self,
        book: MarkBook,
        class_id: str,
        plans: Mapping[str, LessonPlan] | None = None,
        words: LessonWords | None = None,
    ) -> None:
        """The `plans` are those of the sittings that are under way, which the book may lack."""
        self._plans = plans or {}
        self._book = book
        self._class_id = class_id
        self.pupils = book.register.pupils(class_id)
        self._words = words
        self._sittings = {
            each.id: each._replace(title=words.title(each.lesson, each.title)) if words else each
            for each in book.sittings.answered(class_id)
        }
        self._occasions = _occasions(self._sittings.values())
        self.titles = {
            id_: f"{each.title} ({self._occasions[id_]})" for id_, each in self._sittings.items()
        }

    def answers(self, sitting: str) -> ClassAnswers:
        lesson = self._sittings[sitting].lesson
        shown = self._words.shown(lesson) if self._words else translated
        return ClassAnswers(self._book, sitting, lesson, self.pupils, shown)

    @cached_property
    def numerals(self) -> NumeralGrid:
        return NumeralGrid(self._book, self._class_id, self.pupils)

    @cached_property
    def skills(self) -> SkillMarks:
        return SkillMarks(self._book, self._class_id, self.pupils)

    def skills_of(self, pupil: Member) -> SkillMarks:
        return SkillMarks(self._book, self._class_id, self.pupils, only=pupil)

    @cached_property
    def overview(self) -> Overview:
        return self.overview_of(None)

    def overview_of(self, only: Member | None) -> Overview:
        return Overview([self.scored(each, only) for each in reversed(self._sittings)])

    def scored(self, id_: str, only: Member | None = None) -> ScoredSitting:
        sitting = self._sittings[id_]
        questions = self.questions_set(id_)
        scores = self._book.scores.by_pupil(id_, sitting.lesson, questions, only.id if only else "")
        return ScoredSitting(sitting, self._occasions[id_], scores)

    def notes_to(self, pupil: Member, sitting: str) -> list[str]:
        return notes_in_words(self._book, pupil.id, sitting)

    def absent_from(self, scored: ScoredSitting) -> str:
        names = [each.name for each in self.pupils if each.id not in scored.scores]
        return listed(names) if names else ""

    def questions_set(self, sitting: str) -> list[str]:
        plan = self._plans.get(sitting) or LessonPlan.from_text(self._book.sittings.plan(sitting))
        lesson = self._sittings[sitting].lesson
        return self._book.scores.questions_set(sitting, lesson, plan.left_out)

    def sheets(self) -> dict[str, Table]:
        sheets: dict[str, Table] = {}
        list(self.filling(sheets))
        return sheets

    def filling(self, sheets: dict[str, Table]) -> Steps:
        """Work out every sheet, under its English name, a column of a sitting at a time."""
        headings = [_("Pupil")]
        overview: _Rows = [[pupil.name] for pupil in self.pupils]
        totals: _Rows = []
        replies: _Rows = []
        attempts: _Rows = []
        results: _Rows = []
        notes = NoteSheets(self._book)
        for done, (sitting, title) in enumerate(self.titles.items()):
            # Two columns for each lesson, so that they can be added up.
            headings += [
                _("%(lesson)s: right first time", lesson=title),
                _("%(lesson)s: questions tried", lesson=title),
            ]
            scores = self.scored(sitting).scores
            for pupil, row in zip(self.pupils, overview, strict=True):
                own = scores.get(pupil.id)
                row += [own.right, own.tried] if own and own.tried else ["", ""]
                if own:
                    totals.append([pupil.name, title, *own, own.asked])
            answers = self.answers(sitting)
            notes.add(answers, title)
            overruled = self._book.overruling.overruled(sitting)
            for number, column in enumerate(answers.columns, 1):
                yield done / len(self.titles)
                replies += _reply_rows(answers, column, title, number)
                attempts += _attempt_rows(answers, column, [title, number], overruled)
                results += _result_rows(answers, column, title, number)
        sheets[gettext_noop("Overview")] = Table(headings, overview)
        sheets[gettext_noop("Answers")] = Table(_answer_headings(), replies)
        if attempts:
            sheets[gettext_noop("Attempts")] = Table(_attempt_headings(), attempts)
        if results:
            sheets[gettext_noop("Results")] = Table(_result_headings(), results)
        if totals:
            sheets[gettext_noop("Scores")] = Table(_score_headings(), totals)
        sheets |= notes.sheets()
        yield from self._filling_skills(sheets)
        yield from self._filling_counting(sheets)

    def _filling_counting(self, sheets: dict[str, Table]) -> Steps:
        if days := self.numerals.days:
            yield 1
            # Translators: written numbers, such as 7 and 12.
            sheets[gettext_noop("Numerals")] = self.numerals.table(days[-1])
            yield 1
            sheets[gettext_noop("Numerals over time")] = self.numerals.over_time()
        yield 1
        if (advice := self.numerals.advice()).rows:
            sheets[gettext_noop("Counting summary")] = advice

    def _filling_skills(self, sheets: dict[str, Table]) -> Steps:
        yield 1
        if not self.skills.skills:
            return
        rows: _Rows = []
        for pupil in self.pupils:
            yield 1
            rows += self.skills.course_rows(pupil)
        sheets[gettext_noop("Skills")] = self.skills.table()
        headings = [_("Pupil"), _("Skill"), _("Date"), _("Level"), _("Percent")]
        sheets[gettext_noop("Skills over time")] = Table(headings, rows)


def _score_headings() -> list[str]:
    parts = [_("Right first time"), _("Wrong at first"), _("Not attempted")]
    return [
        _("Pupil"),
        _("Lesson"),
        *parts,
        # Translators: a column's heading: the most marks that could be got.
        _("Out of"),
    ]


def _answer_headings() -> list[str]:
    asked = [
        _("Pupil"),
        _("Lesson"),
        # Translators: a column's heading: the question's number, as in question 3.
        _("Number"),
        _("Kind"),
        # Translators: a column's heading, over the words of each question.
        _("Asked"),
    ]
    answered = [
        _("First answer"),
        # Translators: a column's heading: whether an answer was right or wrong, or was counted.
        _("Outcome"),
        _("Latest answer"),
        _("Tries"),
        _("Date"),
    ]
    return [*asked, *answered, pgettext("a pupil's marks", "Score"), _("Out of")]


def _attempt_headings() -> list[str]:
    asked = [_("Pupil"), _("Lesson"), _("Number"), _("Asked")]
    answered = [
        # Translators: a column's heading, over the answers that pupils gave.
        _("Given"),
        _("Outcome"),
        _("Date"),
        # Translators: the time of day.
        _("Time"),
    ]
    return [*asked, *answered, _("Skill"), _("Had help"), _("Overruled")]


def _result_headings() -> list[str]:
    asked = [_("Pupil"), _("Lesson"), _("Number"), _("Asked")]
    return [
        *asked,
        _("Result"),
        # Translators: a column's heading: how many times a result came up.
        _("Times"),
        _("Outcome"),
    ]


def _reply_rows(answers: ClassAnswers, column: Column, title: str, number: int) -> _Rows:
    return [
        [pupil.name, title, number, *_answer_cells(answers, pupil, column, found)]
        for pupil, found in answers.given(column)
    ]


def _attempt_rows(
    answers: ClassAnswers, column: Column, place: list[object], overruled: set[tuple[str, str]]
) -> _Rows:
    """Return each answer to a question, in the order in which it was given."""
    if column.kind != "question":
        return []
    return [
        [
            pupil.name,
            *place,
            *_attempt_cells(answers, column, attempt),
            skill_words(attempt.skill or column.skill),
            _("Yes") if attempt.helped else "",
            _("Yes") if (pupil.id, attempt.id) in overruled else "",
        ]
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
        answers.shown(found.words) or column.words,
        _reply_cell(answers, column, found.first) if has_tries else "",
        answers.outcome(pupil, column),
        _reply_cell(answers, column, found.latest) if found.latest and was_given else "",
        found.tries if has_tries else "",
        date.fromtimestamp(found.at),
        *(answers.points(pupil, column) or ("", "")),
    ]


def _reply_cell(answers: ClassAnswers, column: Column, given: str) -> object:
    cell = number_or_text(given)
    return answers.reply(column, cell) if isinstance(cell, str) else cell


def _attempt_cells(answers: ClassAnswers, column: Column, attempt: Attempt) -> list[object]:
    if attempt.shown:
        outcome = _("Was shown the answer")
    elif attempt.given is None:
        outcome = _("Started again")
    else:
        # Translators: correct, said of an answer.
        outcome = "" if attempt.right is None else _("Right") if attempt.right else _("Wrong")
    given = _reply_cell(answers, column, attempt.given or "") if attempt.is_a_try else ""
    when = datetime.fromtimestamp(attempt.at)
    return [answers.shown(attempt.words), given, outcome, when.date(), f"{when:%H:%M:%S}"]


def _occasions(sittings: Iterable[Sitting]) -> dict[str, str]:
    """Return each one's day, with a number for any second sitting of a lesson on that day."""
    occasions = {}
    uses: Counter[tuple[str, str]] = Counter()
    for each in sittings:
        when = _("homework, %(day)s", day=each.day) if each.is_handed_in else each.day
        uses[each.title, when] += 1
        if (number := uses[each.title, when]) > 1:
            # Translators: a sitting is one occasion on which a class did a lesson.
            when = _("%(day)s, sitting %(number)s", day=when, number=number)
        occasions[each.id] = when
    return occasions
