"""The evidence for skills, which is worked out from the attempts whenever it is wanted."""

from collections import defaultdict
from operator import attrgetter
from typing import NamedTuple

from boardwidgets.decks.skills import SKILLS
from boardwidgets.mark_book.database import Database
from boardwidgets.mark_book.overruling import IS_RIGHT
from boardwidgets.mark_book.skill_rule import FirstTry, Level, level_of

BySkill = dict[str, list[FirstTry]]  # each the earliest first
_VERDICT = f"iif(EXISTS (SELECT 1 FROM rulings WHERE sitting = ?1), {IS_RIGHT}, is_right)"
# Each first answer in sitting ?1, of pupil ?2 or else of all. SQLite takes a group's other columns
# from its least row, which is the first of `in_order`. That least value is odd if it was right.
FIRST_ANSWERS = f"""
    SELECT pupil, prompt, {{columns}} min(2 * sequence + ({_VERDICT} IS TRUE)) AS first
    FROM attempts WHERE sitting = ?1 AND (?2 = '' OR pupil = ?2) AND tries <= 1 AND given NOT NULL
    GROUP BY prompt, pupil, variant"""
_WITH_EVIDENCE = FIRST_ANSWERS.format(
    columns="id, at, skill, NOT (helped OR shown OR is_right IS NULL) AS counts,"
)
_UNAIDED = f"SELECT pupil, prompt, id, at, skill, first & 1 FROM ({_WITH_EVIDENCE}) WHERE counts"


class SkillStanding(NamedTuple):
    level: Level
    tries: int
    last_at: float
    last_missed_at: float | None

    @classmethod
    def of(cls, tries: list[FirstTry]) -> "SkillStanding":
        missed_at = max((each.at for each in tries if not each.right), default=None)
        return cls(level_of(tries), len(tries), tries[-1].at, missed_at)


class Missed(NamedTuple):
    skill: str
    words: str
    given: str
    at: float


class FirstTries:
    def __init__(self, database: Database) -> None:
        self._rows = database.rows

    def of_pupil(self, pupil: str) -> BySkill:
        for (class_id,) in self._rows("SELECT class FROM pupils WHERE id = ?", pupil):
            return self._by_pupil(class_id, pupil).get(pupil, {})
        return {}

    def of_class(self, class_id: str) -> dict[str, BySkill]:
        return self._by_pupil(class_id)

    def standings(self, pupil: str) -> dict[str, SkillStanding]:
        return {skill: SkillStanding.of(tries) for skill, tries in self.of_pupil(pupil).items()}

    def last_missed(self, pupil: str, most: int = 10) -> list[Missed]:
        """Return the latest first."""
        by_skill = self.of_pupil(pupil).items()
        missed = [(each, skill) for skill, tries in by_skill for each in tries if not each.right]
        return [
            Missed(skill, *self.asked_and_given(pupil, each.attempt), each.at)
            for each, skill in sorted(missed, reverse=True)[:most]
        ]

    def asked_and_given(self, pupil: str, attempt: str) -> tuple[str, str]:
        ((words, given),) = self._rows(
            "SELECT coalesce(words, ''), given FROM attempts LEFT JOIN wordings "
            "ON wording = wordings.id WHERE pupil = ? AND attempts.id = ?",
            pupil,
            attempt,
        )
        return words, given

    def lesson_of(self, pupil: str, attempt: str) -> str:
        query = (
            "SELECT lesson FROM attempts JOIN sittings ON sitting = sittings.id "
            "WHERE pupil = ? AND attempts.id = ?"
        )
        return str(self._rows(query, pupil, attempt)[0][0])

    def _by_pupil(self, class_id: str, only: str = "") -> dict[str, BySkill]:
        found = defaultdict(list)
        sittings = self._rows("SELECT id, lesson FROM sittings WHERE class = ?", class_id)
        for sitting, lesson in sittings:
            tags = dict(self._rows("SELECT prompt, skill FROM prompts WHERE lesson = ?", lesson))
            for pupil, prompt, id_, at, skill, right in self._rows(_UNAIDED, sitting, only):
                found[pupil, skill or tags.get(prompt)].append(FirstTry(at, right == 1, id_))
        by_pupil: dict[str, BySkill] = {}
        for (pupil, skill), tries in found.items():
            if skill in SKILLS:
                by_pupil.setdefault(pupil, {})[skill] = sorted(
                    tries, key=attrgetter("at", "attempt")
                )
        return by_pupil
