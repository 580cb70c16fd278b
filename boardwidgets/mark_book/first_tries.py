"""The evidence for skills, which is worked out from the attempts whenever it is wanted."""

from collections import defaultdict
from typing import NamedTuple

from boardwidgets.decks.skills import SKILLS
from boardwidgets.mark_book.database import Database
from boardwidgets.mark_book.overruling import IS_RIGHT
from boardwidgets.mark_book.skill_rule import FirstTry, Level, level_of

BySkill = dict[str, list[FirstTry]]  # each the earliest first
# SQLite takes a group's other columns from its least row, which here is the first of `in_order`.
# That least value is odd if the answer was right.
_FIRST_TRIES = f"""
SELECT pupil, iif(firsts.skill = '', prompts.skill, firsts.skill),
    at, first & 1, sitting, prompt, firsts.id
FROM (
    SELECT pupil, sitting, prompt, id, at, skill, helped, shown, is_right,
        min(2 * sequence + ({IS_RIGHT} IS TRUE)) AS first
    FROM attempts WHERE {{whose}} AND given IS NOT NULL AND tries <= 1
    GROUP BY sitting, prompt, pupil, variant
) AS firsts
CROSS JOIN sittings ON sitting = sittings.id LEFT JOIN prompts USING (lesson, prompt)
WHERE NOT helped AND NOT shown AND is_right IS NOT NULL ORDER BY at, first, firsts.id
""".lstrip()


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
        return self._by_pupil("pupil = ?", pupil).get(pupil, {})

    def of_class(self, class_id: str) -> dict[str, BySkill]:
        return self._by_pupil("sitting IN (SELECT id FROM sittings WHERE class = ?)", class_id)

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

    def _by_pupil(self, whose: str, id_: str) -> dict[str, BySkill]:
        found: dict[str, BySkill] = defaultdict(lambda: defaultdict(list))
        for pupil, skill, at, right, *place in self._rows(_FIRST_TRIES.format(whose=whose), id_):
            if skill in SKILLS:
                found[pupil][skill].append(FirstTry(at, bool(right), *place))
        return {pupil: dict(own) for pupil, own in found.items()}
