"""A teacher's verdicts, which stand in place of the marker's. No attempt is changed."""

import time

from boardwidgets.ids import new_id
from boardwidgets.mark_book.attempts import Attempt
from boardwidgets.mark_book.database import Database
from boardwidgets.marking.marker import meaning

# An attempt's verdict, unless a ruling has changed it. Every report reads verdicts through this.
IS_RIGHT = """coalesce((
    SELECT counted FROM rulings WHERE rulings.sitting = attempts.sitting
    AND rulings.pupil = attempts.pupil AND label = attempts.id ORDER BY sequence DESC, id DESC
), is_right)"""


class Overruling:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._rows = database.rows

    def for_pupil(
        self, pupil: str, sitting: str, prompt: str, attempt: str, is_right: bool
    ) -> None:
        self.add_ruling(pupil, sitting, prompt, attempt, is_right)

    def for_everybody(
        self, sitting: str, prompt: str, given: str, is_right: bool, variant: str = ""
    ) -> int:
        """Rule on an answer, however it was written. Return how many verdicts that changed.

        Each pupil who gave it has a ruling, so that none of it is left once they are all erased.
        The marker may tell two spellings apart, as with 1/2 and 2/4, and then so does this.
        """
        tries = self._rows(
            f"SELECT pupil, id, given, {IS_RIGHT}, is_right FROM attempts WHERE sitting = ? "
            "AND prompt = ? AND variant = ? AND given IS NOT NULL AND NOT shown",
            sitting,
            prompt,
            variant,
        )
        wanted = meaning(given)
        apart = {not marked for _pupil, _id, words, _was, marked in tries if words == given}
        changed = 0
        with self._database.together():
            for pupil, attempt, words, was_right, marked in tries:
                if meaning(words) == wanted and bool(marked) not in apart:
                    self.add_ruling(pupil, sitting, prompt, attempt, is_right, is_for_all=True)
                    changed += bool(was_right) != is_right
        return changed

    def accepted(self, sitting: str, prompt: str, variant: str = "") -> list[str]:
        """Return the answers that the teacher accepts from everybody, each in one spelling."""
        latest = {meaning(each[0]): each for each in self._for_all(sitting, prompt, variant)}
        return [given for given, is_right, _marked in latest.values() if is_right]

    def overruled(self, sitting: str) -> set[tuple[str, str]]:
        """Return the pupil and the id of each attempt whose verdict is not the marker's."""
        return set(
            self._rows(
                f"SELECT pupil, id FROM attempts WHERE {IS_RIGHT} IS NOT is_right "
                "AND (pupil, id) IN (SELECT pupil, label FROM rulings WHERE sitting = ?)",
                sitting,
            )
        )

    def of_pupil(self, pupil: str, sitting: str, prompt: str, latest: str) -> dict[str, bool]:
        """Return the verdict on each of a pupil's answers for which it is not the marker's.

        If `latest` is not an attempt yet, it has any verdict that it is about to be given.
        """
        tries = self._rows(
            f"SELECT given, {IS_RIGHT}, is_right FROM attempts "
            "WHERE (sitting, prompt, pupil) = (?, ?, ?) ORDER BY sequence, id",
            sitting,
            prompt,
            pupil,
        )
        last = {given: (counted, marked) for given, counted, marked in tries}
        ruled = {given: bool(each[0]) for given, each in last.items() if each[0] != each[1]}
        if not tries or tries[-1][0] != latest:
            ruled.pop(latest, None)
            if any(meaning(each) == meaning(latest) for each in self.accepted(sitting, prompt)):
                ruled[latest] = True
        return ruled

    def follow_earlier(self, pupil: str, sitting: str, prompt: str, attempt: Attempt) -> None:
        """Give a new attempt any verdict that its answer has been given for everybody."""
        if not attempt.is_a_try or not (ruled := self._for_all(sitting, prompt, attempt.variant)):
            return
        verdicts = {(meaning(given), marked): is_right for given, is_right, marked in ruled}
        verdict = verdicts.get((meaning(attempt.given or ""), bool(attempt.right)))
        query = "SELECT 1 FROM rulings WHERE (sitting, pupil, label) = (?, ?, ?)"
        if verdict is not None and not self._rows(query, sitting, pupil, attempt.id):
            self.add_ruling(pupil, sitting, prompt, attempt.id, verdict, is_for_all=True)

    def add_ruling(
        self,
        pupil: str,
        sitting: str,
        prompt: str,
        label: str,
        counted: bool,
        is_for_all: bool = False,
    ) -> None:
        """Nothing is added for a pupil who has no attempt there."""
        self._rows(
            "INSERT INTO rulings SELECT pupil, sitting, prompt, ?, (SELECT coalesce(max(sequence), "
            "0) + 1 FROM rulings WHERE sitting = attempts.sitting), ?, ?, ?, ? "
            "FROM attempts WHERE (pupil, sitting, prompt) = (?, ?, ?) LIMIT 1",
            new_id(),
            label,
            counted,
            time.time(),
            is_for_all,
            pupil,
            sitting,
            prompt,
        )

    def _for_all(self, sitting: str, prompt: str, variant: str) -> list[tuple[str, bool, bool]]:
        """Return each spelling that is ruled on for all, its verdict and the marker's, in order."""
        rows = self._rows(
            "SELECT given, counted, is_right, max(rulings.sequence) AS latest FROM rulings "
            "CROSS JOIN attempts ON (attempts.pupil, attempts.id) = (rulings.pupil, label) "
            "WHERE rulings.sitting = ? AND rulings.prompt = ? AND is_for_all AND variant = ? "
            "AND given IS NOT NULL GROUP BY given ORDER BY latest",
            sitting,
            prompt,
            variant,
        )
        return [(given, bool(counted), bool(marked)) for given, counted, marked, _latest in rows]
