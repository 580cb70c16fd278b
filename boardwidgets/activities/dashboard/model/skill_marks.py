"""A class's pupils by skills, and each one's course through them."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import cached_property
from typing import NamedTuple

from boardwidgets.activities.dashboard.model.counting_evidence import (
    FEWEST_NUMERALS,
    counting_tries,
)
from boardwidgets.decks.skills import SKILLS
from boardwidgets.files.tables import Table
from boardwidgets.language import _, gettext, gettext_noop
from boardwidgets.mark_book import skill_rule
from boardwidgets.mark_book.book import MarkBook
from boardwidgets.mark_book.first_tries import BySkill
from boardwidgets.mark_book.members import Member
from boardwidgets.mark_book.skill_rule import FirstTry, Level, has_improved, level_of, percent_right

MOST_LISTED = 50  # of the tries behind one skill
LEVELS = {
    # Translators: a pupil has mastered a skill.
    Level.SECURE: gettext_noop("Secure"),
    # Translators: a pupil has partly mastered a skill.
    Level.GROWING: gettext_noop("Growing"),
    Level.NOT_YET: gettext_noop("Not yet"),
    Level.TOO_LITTLE: gettext_noop("Too little to say"),
}


class Point(NamedTuple):
    """How a pupil stood at the end of a day."""

    day: date
    level: Level
    percent: int


class Evidence(NamedTuple):
    day: date
    lesson: str
    words: str
    given: str
    is_right: bool
    weight: int  # how many times it counts now


class PupilsSkill:
    def __init__(self, id_: str, tries: list[FirstTry]) -> None:
        self.id = id_
        self.tries = tries
        self.level = level_of(tries)
        self.has_improved = has_improved(tries)

    @property
    def words(self) -> str:
        return skill_words(self.id)

    @property
    def verdict(self) -> str:
        return gettext(LEVELS[self.level])

    @property
    def latest(self) -> list[FirstTry]:
        return self.tries[-skill_rule.LATEST :]

    @cached_property
    def course(self) -> list[Point]:
        counts = {date.fromtimestamp(each.at): count for count, each in enumerate(self.tries, 1)}
        so_far = {day: self.tries[:count] for day, count in counts.items()}
        return [Point(day, level_of(own), percent_right(own)) for day, own in so_far.items()]


class SkillMarks:
    """With `only` one pupil, nobody else's attempts are read."""

    def __init__(
        self, book: MarkBook, class_id: str, pupils: Sequence[Member], only: Member | None = None
    ) -> None:
        self._book = book
        self.pupils = [only] if only else pupils
        if only:
            answered = {only.id: book.first_tries.of_pupil(only.id)}
        else:
            answered = book.first_tries.of_class(class_id)
        counted = {each.id: counting_tries(book, each.id) for each in self.pupils}
        self.has_counting = any(counted.values())
        self._own = {id_: _together(answered.get(id_, {}), own) for id_, own in counted.items()}
        met_by = Counter(skill for own in self._own.values() for skill in own)
        met = [id_ for id_ in SKILLS if id_ in met_by]
        # What only a few have done goes last, or it would push the class's work out of sight.
        met.sort(key=lambda id_: 2 * met_by[id_] < max(met_by.values()))
        self.skills = {id_: skill_words(id_) for id_ in met}

    @property
    def levels(self) -> dict[Level, str]:
        return {level: gettext(words) for level, words in LEVELS.items()}

    @property
    def rule(self) -> str:
        return _(
            "A skill is judged on a pupil's last %(latest)s first tries without help, and the "
            "latest %(doubled)s count double. %(secure)s%% right is secure, over %(growing)s%% is "
            "growing, any less is not yet, and under %(fewest)s tries is too little to say.",
            latest=skill_rule.LATEST,
            doubled=skill_rule.DOUBLED,
            secure=skill_rule.SECURE_PERCENT,
            growing=skill_rule.GROWING_PERCENT,
            fewest=skill_rule.FEWEST,
        )

    @property
    def rule_for_improving(self) -> str:
        return _(
            "Improved: at least %(gain)s more right lately than at the start, out of up to "
            "%(latest)s",
            gain=skill_rule.GAIN,
            latest=skill_rule.LATEST,
        )

    @property
    def rule_for_numerals(self) -> str:
        return _(
            "Counting games' numerals count once a child has been asked %(number)s different ones.",
            number=FEWEST_NUMERALS,
        )

    @cached_property
    def days(self) -> list[date]:
        """The first and the last on which there is any evidence."""
        skills = (each for own in self._own.values() for each in own.values() if each.tries)
        times = [each.tries[end].at for each in skills for end in (0, -1)]
        return [date.fromtimestamp(end(times)) for end in (min, max) if times]

    def of(self, pupil: Member) -> dict[str, PupilsSkill]:
        return self._own[pupil.id]

    def at_level(self, pupil: Member, level: Level) -> list[PupilsSkill]:
        return [each for each in self.of(pupil).values() if each.level == level]

    def improved(self, pupil: Member) -> list[PupilsSkill]:
        return [each for each in self.of(pupil).values() if each.has_improved]

    def spread(self, skill: str) -> Counter[Level]:
        return Counter(own[skill].level for own in self._own.values() if skill in own)

    def share_of_days(self, day: date) -> float:
        first, last = self.days
        return (day - first) / (last - first) if last > first else 1

    def evidence(self, pupil: Member, skill: PupilsSkill) -> list[Evidence]:
        """Return the latest first."""
        found = []
        for place, each in enumerate(reversed(skill.tries[-MOST_LISTED:])):
            words = _("A question in a counting game")
            lesson = given = ""
            if each.attempt:
                words, given = self._book.first_tries.asked_and_given(pupil.id, each.attempt)
                lesson = self._book.first_tries.lesson_of(pupil.id, each.attempt)
            weight = (place < skill_rule.LATEST) + (place < skill_rule.DOUBLED)
            day = date.fromtimestamp(each.at)
            found.append(Evidence(day, lesson, words, given, each.right, weight))
        return found

    def table(self) -> Table:
        about = [_("Pupil"), _("Skill"), _("Curriculum"), _("Level")]
        headings = [*about, _("Percent"), _("First tries"), _("Improved"), _("Last tried")]
        rows = [
            [pupil.name, *_cells(each)] for pupil in self.pupils for each in self.of(pupil).values()
        ]
        return Table(headings, rows)

    def course_rows(self, pupil: Member) -> list[list[object]]:
        levels = self.levels
        return [
            [pupil.name, skill.words, each.day, levels[each.level], _percent(each)]
            for skill in self.of(pupil).values()
            for each in skill.course
        ]


def skill_words(id_: str) -> str:
    return gettext(SKILLS[id_].words) if id_ in SKILLS else ""


def _together(answered: BySkill, counted: BySkill) -> dict[str, PupilsSkill]:
    return {
        id_: PupilsSkill(id_, _in_order(answered.get(id_, []), counted.get(id_, [])))
        for id_ in SKILLS
        if id_ in answered or id_ in counted
    }


def _in_order(answered: list[FirstTry], counted: list[FirstTry]) -> list[FirstTry]:
    return sorted([*answered, *counted], key=lambda each: each.at) if counted else answered


def _cells(skill: PupilsSkill) -> list[object]:
    now = skill.course[-1] if skill.tries else None
    return [
        skill.words,
        ", ".join(SKILLS[skill.id].codes),
        skill.verdict,
        _percent(now) if now else "",
        len(skill.tries),
        _("Yes") if skill.has_improved else "",
        now.day if now else "",
    ]


def _percent(point: Point) -> int | str:
    return "" if point.level == Level.TOO_LITTLE else point.percent
