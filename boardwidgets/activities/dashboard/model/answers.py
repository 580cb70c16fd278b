"""A class's replies in one sitting, pupil by pupil and question by question."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from boardwidgets.activities.dashboard.model.wrong_answers import Given
from boardwidgets.decks.skills import skills
from boardwidgets.language import _, gettext, gettext_noop
from boardwidgets.mark_book.attempts import Answered, Attempt
from boardwidgets.mark_book.book import Column, Contribution, MarkBook, all_summed_up
from boardwidgets.mark_book.members import Member
from boardwidgets.phrases import with_commas
from boardwidgets.room.lesson_words import Shown
from boardwidgets.room.lessons import STARTER
from boardwidgets.room.room import Room
from boardwidgets.strategy.share_chart import Score
from boardwidgets.translations.phrasebook import translated
from boardwidgets.ui.classroom import OWN_QUESTION

WRONG_TRIES_WHEN_STUCK = 3
MOST_MISSED = 8
RUNNING_KINDS = ("results", "round", "league")  # reported afresh as they grow
_KINDS = {
    "question": gettext_noop("Question"),
    "choice": gettext_noop("Prediction"),
    "estimate": gettext_noop("Prediction"),
    "written": gettext_noop("In their words"),
    # Translators: a noun: the vote taken before an activity.
    "before": gettext_noop("Vote before"),
    # Translators: a noun: the vote taken after an activity.
    "after": gettext_noop("Vote after"),
    "results": gettext_noop("Results"),
    "round": gettext_noop("Activity"),
    "league": gettext_noop("League"),
}


class Mark(NamedTuple):
    """One square of the grid."""

    words: str = ""
    sign: str = ""
    verdict: str = ""
    style: str = ""  # which has a shape, so that colour is not the only way to tell


class ClassAnswers:
    """Replies stay in English, so that they can be compared. `shown` translates what is read."""

    def __init__(
        self,
        book: MarkBook,
        sitting: str,
        lesson: str,
        pupils: Sequence[Member],
        shown: Shown = translated,
    ) -> None:
        self.shown = shown
        self._book = book
        self.sitting = sitting
        self.lesson = lesson
        self.pupils = pupils
        self._attempts = book.attempts(sitting)
        self._answers = all_summed_up(self._attempts)
        self._contributions: dict[str, list[Contribution]] = {}  # by column, once asked for
        self._given: dict[str, list[tuple[Member, Answered]]] = {}  # the same
        self.columns = self._sittings_columns()
        # The ids of the columns in which each pupil has a different question.
        self.own_questions = {it.id for it in self.columns if it.words == shown(OWN_QUESTION)}

    @classmethod
    def in_room(cls, room: Room, sitting: str, lesson: str, pupils: Sequence[Member]) -> Self:
        return cls(room.book, sitting, lesson, pupils, room.words.shown(lesson))

    def reply(self, column: Column, given: str) -> str:
        return reply_in_words(column.kind, given, self.shown)

    def number(self, column: Column) -> int:
        return self.columns.index(column) + 1

    def kind(self, column: Column) -> str:
        return gettext(_KINDS[column.kind])

    def of(self, pupil: Member, column: Column) -> Answered | None:
        return self._answers.get((pupil.id, column.id))

    def attempts(self, pupil: Member, column: Column) -> list[Attempt]:
        return self._attempts.get((pupil.id, column.id), [])

    def first_try(self, pupil: Member, column: Column) -> Attempt | None:
        """Return the attempt that the grid shows, and that scores."""
        own = self.attempts(pupil, column)
        return next((it for it in own if it.is_a_try and it.variant == own[-1].variant), None)

    def given(self, column: Column) -> list[tuple[Member, Answered]]:
        if column.id not in self._given:
            pairs = [(each, found) for each in self.pupils if (found := self.of(each, column))]
            self._given[column.id] = pairs
        return self._given[column.id]

    def mark(self, pupil: Member, column: Column) -> Mark:
        if not (found := self.of(pupil, column)):
            return Mark()
        if column.kind in ("written", *RUNNING_KINDS):
            return Mark(self.reply(column, found.latest or ""))
        first = self.reply(column, found.first)
        if column.kind != "question":
            if found.latest is None or found.latest == found.first:
                return Mark(first)
            latest = self.reply(column, found.latest)
            return Mark(_("%(first)s \u2192 %(latest)s", first=first, latest=latest))
        if found.first_right:
            return Mark(first, "\u2713", _("Right first time"), "right")
        if found.shown:
            return Mark(first, "\u2717", _("Was shown the answer"), "shown")
        if found.latest_right:
            verdict = _("Right at try %(number)s", number=found.tries)
            return Mark(first, "\u2713", verdict, "mended")
        if found.latest is None:
            return Mark(first, "\u2717", _("Wrong at first, and since cleared"), "wrong")
        return Mark(first, "\u2717", _("Not right yet"), "wrong")

    def outcome(self, pupil: Member, column: Column) -> str:
        """Return what became of a reply, in words that need no grid round them."""
        found = self.of(pupil, column)
        if not found or column.kind == "question":
            return self.mark(pupil, column).verdict
        if found.latest is None:
            # Translators: the pupil has wiped their answer. It does not mean passed.
            return _("Cleared")
        left_out = [each for each in self._contributions_of(pupil, column) if not each.counted]
        return "; ".join(f"{ruling(each)}: {tally_in_words(each.tally)}" for each in left_out)

    def points(self, pupil: Member, column: Column) -> tuple[int, int] | None:
        """Return a score and what it is out of. A question scores if it was right first time."""
        if column.kind == "question" and (found := self.of(pupil, column)):
            return int(bool(found.first_right)), 1
        if column.kind in ("round", "league") and (own := self._contributions_of(pupil, column)):
            score = Score.of_tally(pupil.name, own[0].tally)
            return score.wins, score.games
        return None

    def right_first_time(self, column: Column) -> int:
        return sum(bool(found.first_right) for _pupil, found in self.given(column))

    def wrong_at_first(self, column: Column) -> list[Given]:
        firsts = ((pupil, self.first_try(pupil, column)) for pupil in self.pupils)
        return [Given(pupil, first) for pupil, first in firsts if first and not first.right]

    def most_missed(self) -> list[tuple[str, int, int]]:
        """Return the questions that most pupils got wrong at first, with how many of how many.

        One that is asked twice, as in a game and then its quiz, counts once for each pupil.
        Questions that are each pupil's own count together, under their skill.
        """
        tried: dict[str, set[str]] = defaultdict(set)
        missed: dict[str, set[str]] = defaultdict(set)
        pupils = {each.id for each in self.pupils}
        asks = {c.id: c.words for c in self.columns}
        for (pupil, prompt), found in self._answers.items():
            if pupil in pupils and prompt in asks and found.first_right is not None:
                last = self._attempts[pupil, prompt][-1]
                skill = skills().get(last.skill) if last.variant else None
                ask = gettext(skill.words) if skill else asks[prompt]
                tried[ask].add(pupil)
                if not found.first_right:
                    missed[ask].add(pupil)
        rows = [(ask, len(who), len(tried[ask])) for ask, who in missed.items()]
        return sorted(rows, key=lambda row: (-row[1], row[2], row[0]))[:MOST_MISSED]

    def latest(self, column: Column) -> list[str]:
        return [found.latest for _pupil, found in self.given(column) if found.latest is not None]

    def who_gave(self, column: Column, latest: str) -> list[Member]:
        return [pupil for pupil, found in self.given(column) if found.latest == latest]

    def counts(self, column: Column) -> list[tuple[str, int]]:
        return Counter(self.latest(column)).most_common()

    def contributions(self, column: Column) -> list[tuple[Member, Contribution]]:
        by_id = {each.id: each for each in self.pupils}
        found = self._contributions_to(column)
        own = [(by_id[each.pupil], each) for each in found if each.pupil in by_id]
        return sorted(own, key=lambda pair: pair[0].name.casefold())

    def stuck_on(self, pupil: Member) -> Column | None:
        for column in reversed(self.columns):
            found = self.of(pupil, column) if column.kind == "question" else None
            is_wrong = found and found.latest is not None and not found.latest_right
            if found and is_wrong and found.tries >= WRONG_TRIES_WHEN_STUCK:
                return column
        return None

    def has_work_left(self, pupil: Member, screen: int) -> bool:
        return any(
            not self.of(pupil, each)
            for each in self.columns
            if not each.is_removed
            if each.screen == screen and each.kind in ("question", "choice", "estimate", "before")
        )

    def _sittings_columns(self) -> list[Column]:
        """A lesson keeps the columns of every starter and question that it has ever had."""
        answered = {prompt for _pupil, prompt in self._attempts}
        asked = self._book.scores.asked(self.sitting)
        homework = self._book.homework.find(self.sitting)

        def belongs(column: Column) -> bool:
            if column.id in answered:
                return True
            if homework and column.screen not in homework.screens:
                return False
            return column.id in asked or not (column.screen == STARTER or column.is_removed)

        columns = worded_columns(self._book, self.lesson, self.shown)
        return [each for each in columns if each.kind in _KINDS and belongs(each)]

    def _contributions_to(self, column: Column) -> list[Contribution]:
        if column.id not in self._contributions:
            found = self._book.contributions(self.sitting, column.id)
            self._contributions[column.id] = found
        return self._contributions[column.id]

    def _contributions_of(self, pupil: Member, column: Column) -> list[Contribution]:
        return [each for each in self._contributions_to(column) if each.pupil == pupil.id]


def worded_columns(book: MarkBook, lesson: str, shown: Shown) -> list[Column]:
    return [each._replace(words=shown(each.words)) for each in book.columns(lesson)]


def reply_in_words(kind: str, given: str, shown: Shown) -> str:
    """A choice or a result is in the page's language. A pupil's own words stay as they are."""
    return given if kind in ("written", "estimate") else shown(given)


def ruling(contribution: Contribution) -> str:
    if contribution.counted:
        # Translators: these results are included in the class's chart.
        return _("Counted")
    if contribution.queried:
        # Translators: until the teacher decides whether these results count.
        return _("Left out until you rule on it")
    # Translators: the teacher has decided that these results do not count.
    return _("Struck out")


def tally_in_words(tally: Mapping[int, int]) -> str:
    if len(tally) != 1:
        return with_commas(f"{value} (\u00d7{count})" for value, count in sorted(tally.items()))
    ((value, count),) = tally.items()
    return str(value) if count == 1 else f"{value} (\u00d7{count})"
