"""What each pupil has done, sitting by sitting. `mark_book.sql` has the tables."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from boardwidgets.errors import SaveError
from boardwidgets.ids import id_from
from boardwidgets.language import _
from boardwidgets.mark_book.attempts import (
    NO_FINDINGS,
    RUNNING_TOTALS,
    Answered,
    Attempt,
    in_order,
    next_attempt,
    summed_up,
)
from boardwidgets.mark_book.comments import Comments
from boardwidgets.mark_book.database import Database
from boardwidgets.mark_book.first_tries import FirstTries
from boardwidgets.mark_book.gallery import KeptGames
from boardwidgets.mark_book.grades import Grades
from boardwidgets.mark_book.leagues import Leagues
from boardwidgets.mark_book.made_games import MadeGames
from boardwidgets.mark_book.open_room import OpenRoom
from boardwidgets.mark_book.overruling import IS_RIGHT, Overruling
from boardwidgets.mark_book.register import Register
from boardwidgets.mark_book.schema import inserting
from boardwidgets.mark_book.scores import Scores
from boardwidgets.mark_book.screen_numbers import GONE
from boardwidgets.mark_book.set_homework import SetHomework
from boardwidgets.mark_book.settings import Settings
from boardwidgets.mark_book.sittings import Sittings
from boardwidgets.mark_book.transfers import Transfers
from boardwidgets.phrases import in_figures
from boardwidgets.ui.classroom import BOARDS_SLOT, Numeral, PromptKind, Reply

MOST_WORK = 2_000_000  # letters, for one pupil in one sitting
MOST_ATTEMPTS = 1000  # for one pupil at one question in one sitting
MOST_PROMPTS = 1000  # in one lesson, which leaves room for the largest deck
_OF_CLASS = "pupil IN (SELECT id FROM pupils WHERE class = ?)"


class Column(NamedTuple):
    """A prompt, and where in its lesson it comes."""

    id: str
    kind: PromptKind
    words: str
    screen: int
    position: int
    skill: str = ""

    @property
    def is_removed(self) -> bool:
        """Whether its lesson has been edited, and has not been seen to ask it since."""
        return self.position >= GONE


class Contribution(NamedTuple):
    pupil: str
    label: str
    tally: dict[int, int]
    queried: bool  # it cannot have happened, and the teacher has yet to rule on it
    counted: bool


class FoundTry(NamedTuple):
    sitting: str
    prompt: str
    attempt: Attempt


class Reached(NamedTuple):
    screen: int
    furthest: int


def all_summed_up(
    attempts: dict[tuple[str, str], list[Attempt]],
) -> dict[tuple[str, str], Answered]:
    summaries = ((place, summed_up(own)) for place, own in attempts.items())
    return {place: answered for place, answered in summaries if answered}


class MarkBook:
    def __init__(self, folder: Path) -> None:
        self.database = Database(folder)
        self.register = Register(self.database)
        self.sittings = Sittings(self.database)
        self.homework = SetHomework(self.database, self.sittings)
        self.overruling = Overruling(self.database)
        self.scores = Scores(self.database)
        self.comments = Comments(self.database)
        self.grades = Grades(self.database)
        self.first_tries = FirstTries(self.database)
        self.made_games = MadeGames(self.database)
        self.gallery = KeptGames(self.database)
        self.leagues = Leagues(self.database)
        self.settings = Settings(self.database)
        self.open_room = OpenRoom(self.database)
        self.transfers = Transfers()
        self.worked_at = 0.0  # when a pupil's work was last written, since the book was opened
        self._rows = self.database.rows

    def work(self, pupil: str, sitting: str, starts: Sequence[str]) -> dict[str, str]:
        query = (
            "SELECT name, text FROM work WHERE pupil = ? AND sitting IN ('', ?) "
            "AND name >= ? AND name < ?"
        )
        return {
            name: text
            for start in starts
            for name, text in self._rows(query, pupil, sitting, start, start + "\U0010ffff")
        }

    def put_work(self, pupil: str, sitting: str, name: str, text: str | None) -> None:
        place = pupil, sitting if name.startswith("work/") else "", name
        self.worked_at = time.time()
        if text is None:
            self._rows("DELETE FROM work WHERE (pupil, sitting, name) = (?, ?, ?)", *place)
            return
        others = (
            "SELECT total(length(text)) FROM work WHERE pupil = ? AND sitting = ? AND name != ?"
        )
        if self._rows(others, *place)[0][0] + len(text) > MOST_WORK:
            raise SaveError(
                _("This was not kept, as there is no room for more work in this lesson.")
            )
        self._rows(
            "INSERT INTO work VALUES (?, ?, ?, 1, ?, ?) ON CONFLICT DO UPDATE SET "
            "revision = revision + 1, at = excluded.at, text = excluded.text",
            *place,
            self.worked_at,
            text,
        )

    def reached(self, pupil: str, sitting: str) -> Reached | None:
        query = "SELECT screen, furthest FROM progress WHERE pupil = ? AND sitting = ?"
        return next((Reached(*row) for row in self._rows(query, pupil, sitting)), None)

    def reach(self, pupil: str, sitting: str, screen: int) -> None:
        self._rows(
            "INSERT INTO progress VALUES (?, ?, ?, ?, 1, ?) ON CONFLICT DO UPDATE SET "
            "screen = excluded.screen, furthest = max(furthest, excluded.screen), "
            "revision = revision + 1, at = excluded.at WHERE screen != excluded.screen",
            pupil,
            sitting,
            screen,
            screen,
            time.time(),
        )

    def last_worked_at(self) -> float:
        return max(self.worked_at, self.leagues.last_kept_at(), self.gallery.last_kept_at())

    def name_lesson(self, lesson: str, title: str) -> None:
        self._rows(
            "INSERT INTO lessons VALUES (?, ?) "
            "ON CONFLICT DO UPDATE SET title = excluded.title WHERE title != excluded.title",
            lesson,
            title,
        )

    def columns(self, lesson: str) -> list[Column]:
        rows = self._rows(
            "SELECT prompt, kind, words, screen, position, skill FROM prompts WHERE lesson = ? "
            "ORDER BY screen, position, rowid",
            lesson,
        )
        return [Column(*row) for row in rows]

    def add_column(self, lesson: str, column: Column) -> None:
        self._rows(
            "INSERT INTO prompts VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET "
            "words = excluded.words, screen = excluded.screen, position = excluded.position, "
            "skill = iif(excluded.skill = '', skill, excluded.skill)",
            lesson,
            *column,
        )

    def drop_unanswered_columns(self, lesson: str) -> None:
        self._rows(
            "DELETE FROM prompts WHERE lesson = ?1 AND NOT EXISTS (SELECT 1 FROM attempts "
            "WHERE sitting IN (SELECT id FROM sittings WHERE lesson = ?1) "
            "AND attempts.prompt = prompts.prompt) AND NOT (position >= ?2 AND prompt IN "
            "(SELECT prompt FROM asked JOIN sittings ON sitting = id WHERE lesson = ?1))",
            lesson,
            GONE,
        )

    def note_reply(
        self, pupil: str, sitting: str, prompt: str, reply: Reply, is_event: bool = False
    ) -> None:
        """Add an attempt, unless the reply only repeats the last."""
        here = "pupil = ? AND prompt = ?"
        earlier = self._attempts(sitting, here, pupil, prompt).get((pupil, prompt), [])
        if not (attempt := next_attempt(earlier, reply, is_event)):
            return
        if len(earlier) >= MOST_ATTEMPTS:
            raise SaveError(
                _(
                    "This was not kept. One question has room for %(most)s answers.",
                    most=in_figures(MOST_ATTEMPTS),
                )
            )
        with self.database.together():
            if reply.prompt.kind in RUNNING_TOTALS and attempt.given is not None:
                query = f"DELETE FROM attempts WHERE sitting = ? AND {here}"
                self._rows(query, sitting, pupil, prompt)
            self.add_attempt(pupil, sitting, prompt, attempt)

    def add_attempt(self, pupil: str, sitting: str, prompt: str, attempt: Attempt) -> None:
        """One that is here already stays as it is."""
        wording = id_from(attempt.words)
        row = (pupil, sitting, prompt, *attempt._replace(words=wording))
        self._rows(inserting("wordings", 2), wording, attempt.words)
        self._rows(inserting("attempts", len(row)), *row)
        self.overruling.follow_earlier(pupil, sitting, prompt, attempt)
        self.worked_at = time.time()

    def was_met_on_a_board(self, pupil: str, sitting: str, words: str) -> bool:
        query = (
            "SELECT 1 FROM attempts INDEXED BY attempts_by_sitting WHERE sitting = ? "
            f"AND prompt GLOB '{BOARDS_SLOT}/*' AND pupil = ? AND wording = ?"
        )
        return bool(self._rows(query, sitting, pupil, id_from(words)))

    def sitting_of(self, pupil: str, attempt: str) -> str | None:
        query = "SELECT sitting FROM attempts WHERE pupil = ? AND id = ?"
        return next((sitting for (sitting,) in self._rows(query, pupil, attempt)), None)

    def find_try(self, pupil: str, attempt: str) -> FoundTry | None:
        """Return the attempt with that id, if it is an answer of the pupil's own."""
        if sitting := self.sitting_of(pupil, attempt):
            for prompt, own in self.attempts_of(pupil, sitting).items():
                for each in own:
                    if each.id == attempt and each.is_a_try:
                        return FoundTry(sitting, prompt, each)
        return None

    def attempts(self, sitting: str) -> dict[tuple[str, str], list[Attempt]]:
        """Return a sitting's attempts by pupil and prompt, in order, without their findings."""
        return self._attempts(sitting, "1", findings=f"'{NO_FINDINGS}'")

    def attempts_of(self, pupil: str, sitting: str) -> dict[str, list[Attempt]]:
        found = self._attempts(sitting, "pupil = ?", pupil)
        return {prompt: own for (_pupil, prompt), own in found.items()}

    def answers(self, sitting: str) -> dict[tuple[str, str], Answered]:
        return all_summed_up(self.attempts(sitting))

    def contributions(self, sitting: str, prompt: str) -> list[Contribution]:
        """Return what each pupil's latest attempt found, with the teacher's latest rulings."""
        rulings = self._rows(
            "SELECT pupil, label, counted FROM rulings WHERE sitting = ? AND prompt = ? "
            "ORDER BY sequence, id",
            sitting,
            prompt,
        )
        ruled = {(pupil, label): bool(counted) for pupil, label, counted in rulings}
        return [
            Contribution(
                pupil,
                label,
                dict(tally),
                queried=not is_possible and (pupil, label) not in ruled,
                counted=ruled.get((pupil, label), is_possible),
            )
            for (pupil, _prompt), own in sorted(
                self._attempts(sitting, "prompt = ?", prompt).items()
            )
            for label, tally, is_possible in own[-1].found()
        ]

    def pooled(self, sitting: str, prompt: str, without: Container[str]) -> Counter[int]:
        total: Counter[int] = Counter()
        for each in self.contributions(sitting, prompt):
            if each.counted and each.pupil not in without:
                total.update(each.tally)
        return total

    def rule(self, pupil: str, sitting: str, prompt: str, label: str, counted: bool) -> None:
        """Count a result, or strike it out. The pupil's own attempt is not changed."""
        self.overruling.add_ruling(pupil, sitting, prompt, label, counted)

    def mark_again(self, game: str, words: str, is_right: Callable[[str], bool]) -> None:
        """Rule on each answer to a corrected question, in its game or in an exit ticket from it."""
        asked = self._rows(
            "SELECT id, prompt FROM sittings JOIN prompts USING (lesson) "
            "WHERE (lesson = ?1 OR instr(plan, ?1)) AND kind = 'question' AND words = ?2",
            game,
            words,
        )
        for sitting, prompt in asked:
            for (pupil, _prompt), own in self._attempts(sitting, "prompt = ?", prompt).items():
                for attempt in (each for each in own if each.is_a_try):
                    verdict = is_right(attempt.given or "")
                    if verdict != bool(attempt.right):
                        self.overruling.for_pupil(pupil, sitting, prompt, attempt.id, verdict)

    def note_numerals(self, pupil: str, numerals: Iterable[Numeral]) -> None:
        """Nothing is counted, so noting the same thing twice changes nothing."""
        with self.database.together():
            for each in set(numerals):
                self._rows("INSERT OR IGNORE INTO numerals VALUES (?, ?, ?, ?, ?)", pupil, *each)

    def numeral_days(self, class_id: str) -> list[str]:
        query = f"SELECT DISTINCT day FROM numerals WHERE {_OF_CLASS} ORDER BY day"
        return [day for (day,) in self._rows(query, class_id)]

    def numbers_asked(self, class_id: str) -> set[int]:
        query = f"SELECT DISTINCT number FROM numerals WHERE {_OF_CLASS}"
        return {number for (number,) in self._rows(query, class_id)}

    def digits_shown(self, pupil: str) -> list[str]:
        query = "SELECT DISTINCT digits FROM numerals WHERE pupil = ? ORDER BY digits"
        return [digits for (digits,) in self._rows(query, pupil)]

    def latest_numerals(self, pupil: str, digits: str, by_day: str) -> list[tuple[int, bool]]:
        """Return each number's tries, right or not, on the last day that it came up."""
        return self._rows(
            "SELECT number, is_right FROM numerals WHERE pupil = ?1 AND digits = ?2 "
            "AND (day, number) IN (SELECT max(day), number FROM numerals "
            "WHERE pupil = ?1 AND digits = ?2 AND day <= ?3 GROUP BY number)",
            pupil,
            digits,
            by_day,
        )

    def numerals_by_day(self, pupil: str, digits: str) -> list[tuple[str, int, bool]]:
        """Return each day and number, in order, and whether every try at it was right."""
        return self._rows(
            "SELECT day, number, min(is_right) FROM numerals WHERE pupil = ? AND digits = ? "
            "GROUP BY day, number ORDER BY day",
            pupil,
            digits,
        )

    def _attempts(
        self, sitting: str, condition: str, *values: object, findings: str = "findings"
    ) -> dict[tuple[str, str], list[Attempt]]:
        rows = self._rows(
            f"SELECT pupil, prompt, attempts.id, sequence, given, {IS_RIGHT}, shown, tries, "
            f"{findings}, at, coalesce(words, ''), skill, variant, helped FROM attempts "
            f"LEFT JOIN wordings ON wording = wordings.id WHERE sitting = ? AND {condition}",
            sitting,
            *values,
        )
        found = defaultdict(list)
        for pupil, prompt, *rest in rows:
            found[pupil, prompt].append(Attempt(*rest))
        return {place: in_order(own) for place, own in found.items()}
