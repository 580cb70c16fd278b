"""Predictions, votes, quizzes and hidden results. An option is kept by its place, not its words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any, NoReturn

from boardwidgets.activities.kit.model import worksheets
from boardwidgets.activities.kit.model.questions import (
    LONGEST_TEXT,
    DeckQuestion,
    QuizQuestion,
    Verdict,
)
from boardwidgets.activities.kit.model.worksheets import Printable
from boardwidgets.engine import checks
from boardwidgets.engine.deck import Deck
from boardwidgets.engine.pictured import Pictured
from boardwidgets.errors import NeedsYesError, RulesError, StepError
from boardwidgets.files.work import FirstWork
from boardwidgets.ui import first_release
from boardwidgets.ui.activity import Activity
from boardwidgets.ui.classroom import Prompt, Reply, insist_on_release, may_reveal

TRIES_BEFORE_HELP = 3
MOST_HANDS = 999
Given = int | str  # an option's place, or what was typed


def _key(given: str | None, first: Sequence[object]) -> str | None:
    return first_release.key_for(first) if given is None else checks.short_text("key", given, 100)


def _in_words(given: Given, options: Sequence[str]) -> str:
    return options[given] if isinstance(given, int) else given


def _as_given(words: str, options: Sequence[str]) -> Given:
    return options.index(words) if words in options else words


def _reason(words: str) -> str:
    return checks.short_text("A reason", words, LONGEST_TEXT)


def _why(ask: str, reason: str) -> Reply:
    return Reply(Prompt("why", "written", f"Why? {ask}"), reason or None)


@dataclass
class PredictionWork:
    given: Given | None = None
    reason: str = ""  # asked for only in a live class


class Prediction(Activity[PredictionWork]):
    kind = "prediction"

    def __init__(self, ask: str, options: Sequence[str], key: str | None = None) -> None:
        self.ask, self.options, first = ask, options, ["Prediction", ask]
        super().__init__([ask, options], first, _key(key, first))

    def blank(self) -> PredictionWork:
        return PredictionWork()

    def upgrade(self, old: FirstWork, request: Sequence[Any]) -> Mapping[str, object]:
        said = old.answers.get("prediction")
        return {"given": _as_given(said[-1], self.options)} if said else {}

    def load(self) -> None:
        self.refresh()  # which refuses an option that is no longer there

    def refresh(self) -> None:
        if self.work.given is not None:
            self.message = f"Your prediction: {_in_words(self.work.given, self.options)}"

    def record(self, words: str) -> None:
        self.work.given = _as_given(
            checks.short_text("A prediction", words, LONGEST_TEXT), self.options
        )

    def explain(self, words: str) -> None:
        self.work.reason = _reason(words)

    def replies(self) -> Iterator[Reply]:
        given = None if self.work.given is None else _in_words(self.work.given, self.options)
        yield Reply(
            Prompt("", "choice" if self.options else "written", self.ask, self.options), given
        )
        yield _why(self.ask, self.work.reason)

    def ask_to_start_again(self) -> NoReturn:
        raise NeedsYesError("Wipe this prediction?", "Yes, wipe it", self.start_again)


@dataclass
class VoteWork:
    before: dict[int, int] = field(default_factory=dict)  # hands, by option
    after: dict[int, int] = field(default_factory=dict)
    reason: str = ""  # asked for only in a live class


class Vote(Activity[VoteWork]):
    kind = "vote"

    def __init__(self, ask: str, options: Sequence[str], key: str | None = None) -> None:
        self.ask, self.options, first = ask, options, ["Vote", ask, options]
        super().__init__([ask, options], first, _key(key, first))

    def blank(self) -> VoteWork:
        return VoteWork()

    def upgrade(self, old: FirstWork, request: Sequence[Any]) -> Mapping[str, object]:
        return {when.lower(): dict(enumerate(hands)) for when, hands in old.counts.items()}

    @property
    def rounds(self) -> dict[str, dict[int, int]]:
        return {"Before": self.work.before, "After": self.work.after}

    def count(self, when: str, option: int, hands: int) -> None:
        self.rounds[when][option] = hands
        self.message = f"{when}: {sum(self.rounds[when].values())} hands in all."

    @property
    def when(self) -> str:
        """The round that is open, in a live class, where the only hand is the pupil's own."""
        classroom = self.device.classroom
        return "After" if classroom and classroom.is_voting_again else "Before"

    def chosen(self, when: str) -> str | None:
        return next((self.options[at] for at in self.rounds[when]), None)

    def choose(self, option: str) -> None:
        self.rounds[self.when].clear()
        self.rounds[self.when][self.options.index(option)] = 1
        self.message = f"Your vote: {option}"

    def explain(self, words: str) -> None:
        self.work.reason = _reason(words)

    def replies(self) -> Iterator[Reply]:
        yield Reply(Prompt("before", "before", self.ask, self.options), self.chosen("Before"))
        yield Reply(Prompt("after", "after", self.ask, self.options), self.chosen("After"))
        yield _why(self.ask, self.work.reason)


@dataclass
class QuizWork:
    tries: dict[int, list[Given]] = field(default_factory=dict)  # by question, latest last
    shown: list[int] = field(default_factory=list)  # the questions whose answer was asked for


class Quiz(Activity[QuizWork]):
    kind = "quiz"

    def __init__(
        self, questions: Sequence[QuizQuestion], name: str = "", key: str | None = None
    ) -> None:
        """Our own quizzes, and those from decks, have a `name`. Any other is one question."""
        self.questions, self._unreadable = questions, dict[int, str]()
        wording = [questions[0].ask, questions[0].options]
        first = ["Quiz", name or wording[0]]
        super().__init__(wording, first, name or _key(key, first))

    @classmethod
    def of_deck(cls, deck: Deck, most: int) -> "Quiz":
        questions = [DeckQuestion(at + 1, deck[at]) for at in deck.spread(most)]
        return cls(questions, "deck/" + " ".join(each.card.key for each in questions))

    def blank(self) -> QuizWork:
        return QuizWork()

    def upgrade(self, old: FirstWork, request: Sequence[Any]) -> Mapping[str, object]:
        asked = first_release.questions(request[1]) or [(1, request[1], self.questions[0].options)]
        return {
            "tries": {
                id_: [_as_given(words, options) for words in old.answers.get(ask, ())]
                for id_, ask, options in asked
            }
        }

    def load(self) -> None:
        self._unreadable = {}
        for question in self.questions:
            self.verdict(question)  # which refuses what cannot be an answer to it

    def latest(self, question: QuizQuestion) -> str | None:
        tries = self.work.tries.get(question.id)
        return _in_words(tries[-1], question.options) if tries else None

    def verdict(self, question: QuizQuestion) -> Verdict:
        if trouble := self._unreadable.get(question.id):
            return Verdict(False, trouble)
        latest = self.latest(question)
        return Verdict(False, "") if latest is None else question.check(latest)

    def offers_help(self, question: QuizQuestion) -> bool:
        tries = self.work.tries.get(question.id, ())
        is_stuck = len(tries) >= TRIES_BEFORE_HELP and not self.verdict(question).right
        return is_stuck and may_reveal(self.device.classroom)

    def show_answer(self, question: QuizQuestion) -> None:
        insist_on_release(self.device.classroom)
        if not self.offers_help(question):
            raise StepError("Have a go first.")
        self.give(question, question.answer)
        self.work.shown = sorted({*self.work.shown, question.id})

    def replies(self) -> Iterator[Reply]:
        for each in self.questions:
            prompt, given = (
                Prompt(str(each.id), "question", each.ask, each.options),
                self.latest(each),
            )
            right = None if given is None else each.check(given).right
            yield Reply(prompt, given, right, shown=each.id in self.work.shown)

    def give(self, question: QuizQuestion, words: str) -> bool:
        """Take an answer, and return whether it could be read."""
        try:
            question.check(words)
        except RulesError as refusal:
            self._unreadable[question.id] = refusal.plain_words
            return False
        self._unreadable.pop(question.id, None)
        earlier = self.work.tries.get(question.id, [])[-TRIES_BEFORE_HELP:]
        self.work.tries[question.id] = [*earlier, _as_given(words, question.options)]
        return True


@dataclass
class RevealWork:
    shown: bool = False


class Reveal(Activity[RevealWork]):
    kind = "reveal"

    def __init__(self, label: str, result: object, key: str | None = None) -> None:
        self.label, first = label, ["Reveal", label]
        self._html = result.as_html() if isinstance(result, Pictured) else escape(str(result))
        super().__init__([label], first, _key(key, first))

    def blank(self) -> RevealWork:
        return RevealWork()

    def upgrade(self, old: FirstWork, request: Sequence[Any]) -> Mapping[str, object]:
        return {"shown": bool(old.revealed)}

    @property
    def html(self) -> str:
        return self._html if self.work.shown and may_reveal(self.device.classroom) else ""

    def toggle(self) -> None:
        insist_on_release(self.device.classroom)
        self.work.shown = not self.work.shown


@dataclass
class PrintingWork:
    paper: str = worksheets.PAPERS[0]


class Printables(Activity[PrintingWork]):
    kind = "printables"

    def __init__(self, sheets: Sequence[Printable]) -> None:
        self.sheets = list(zip(worksheets.nouns(sheets), sheets, strict=True))
        super().__init__([], ["Printables"])

    def blank(self) -> PrintingWork:
        return PrintingWork()

    def upgrade(self, old: FirstWork, request: Sequence[Any]) -> Mapping[str, object]:
        return old.settings

    def load(self) -> None:
        self.choose(self.work.paper)

    def choose(self, paper: str) -> None:
        self.work.paper = checks.one_of("The paper", paper, worksheets.PAPERS)

    def print(self, sheet: Printable) -> None:
        self.device.print_page(worksheets.page(sheet, self.work.paper))
