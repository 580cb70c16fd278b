"""How many of a sitting's questions each pupil got right, got wrong and did not attempt."""

import json
from collections.abc import Collection, Container, Iterable, Mapping
from typing import NamedTuple

from boardwidgets.mark_book.database import Database
from boardwidgets.mark_book.first_tries import FIRST_ANSWERS
from boardwidgets.mark_book.screen_numbers import GONE
from boardwidgets.ui.classroom import BOARDS_SLOT, OWN_SLOT, Prompt

MOSTLY_RIGHT = 0.8
HALF_RIGHT = 0.5
_ON_A_BOARD = f"{BOARDS_SLOT}/", f"{OWN_SLOT}/"  # the dice decide which of these a pupil meets
_SCORES = f"""SELECT pupil, sum(first & 1), count(*),
    count(DISTINCT iif(prompt IN (SELECT value FROM json_each(?4)), prompt, NULL))
FROM ({FIRST_ANSWERS.format(columns="")})
WHERE prompt IN (SELECT prompt FROM prompts WHERE lesson = ?3 AND kind = 'question')
GROUP BY pupil"""


class Score(NamedTuple):
    """Right and wrong are of first answers."""

    right: int = 0
    wrong: int = 0
    not_attempted: int = 0

    @classmethod
    def together(cls, scores: Iterable["Score"]) -> "Score":
        return cls(*map(sum, zip(*scores, strict=True)))

    @property
    def tried(self) -> int:
        return self.right + self.wrong

    @property
    def asked(self) -> int:
        return self.tried + self.not_attempted

    @property
    def percent(self) -> int:
        return round(100 * self.right / self.asked) if self.asked else 0

    @property
    def band(self) -> str:
        """What chooses its colour and its shape. Work that was not done is not called wrong."""
        if self.not_attempted > self.tried:
            return "unfinished"
        if self.right >= MOSTLY_RIGHT * self.asked:
            return "most"
        return "half" if self.right >= HALF_RIGHT * self.asked else "few"


class Scores:
    def __init__(self, database: Database) -> None:
        self._rows = database.rows

    def note_asked(self, sitting: str, prompts: Mapping[str, Prompt]) -> None:
        """Keep which questions a sitting's lesson has now."""
        asked = {id_ for id_, each in prompts.items() if each.kind == "question"}
        asked = {id_ for id_ in asked if not id_.startswith(_ON_A_BOARD)}
        noted = self.asked(sitting)
        for prompt in sorted(asked - noted):
            self._rows("INSERT INTO asked VALUES (?, ?)", sitting, prompt)
        for prompt in noted - asked:
            self._rows("DELETE FROM asked WHERE sitting = ? AND prompt = ?", sitting, prompt)

    def questions_set(self, sitting: str, lesson: str, left_out: Container[int]) -> list[str]:
        """Return the prompts that every pupil was meant to answer.

        Of work that was only handed in, that is whatever its lesson is known to ask.
        """
        asked = self.asked(sitting)
        screens = self._homeworks_screens(sitting)
        query = (
            "SELECT prompt, screen, position FROM prompts WHERE lesson = ? AND kind = 'question'"
        )
        return [
            prompt
            for prompt, screen, position in self._rows(query, lesson)
            if (
                prompt in asked if asked else position < GONE and not prompt.startswith(_ON_A_BOARD)
            )
            and (screen in screens if screens else screen not in left_out)
        ]

    def by_pupil(
        self, sitting: str, lesson: str, questions: Collection[str], only: str = ""
    ) -> dict[str, Score]:
        """A pupil who never opened the lesson has no score. `only` is a pupil's id."""
        query = "SELECT pupil FROM progress WHERE sitting = ?1 AND ?2 IN ('', pupil)"
        present = self._rows(query, sitting, only)
        scores = {pupil: Score(not_attempted=len(questions)) for (pupil,) in present if questions}
        found = self._rows(_SCORES, sitting, only, lesson, json.dumps(list(questions)))
        for pupil, right, tried, tried_of_those_set in found:
            scores[pupil] = Score(right, tried - right, len(questions) - tried_of_those_set)
        return scores

    def asked(self, sitting: str) -> set[str]:
        rows = self._rows("SELECT prompt FROM asked WHERE sitting = ?", sitting)
        return {prompt for (prompt,) in rows}

    def _homeworks_screens(self, sitting: str) -> list[int]:
        query = "SELECT screens FROM homework WHERE sitting = ? ORDER BY sequence DESC, id DESC"
        return next((json.loads(screens) for (screens,) in self._rows(query, sitting)), [])
