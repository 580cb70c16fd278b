"""Questions that are asked one at a time."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from boardwidgets.activities.kit.model.cards import Given, as_given, in_words, key_for
from boardwidgets.activities.kit.model.questions import (
    DeckQuestion,
    QuizQuestion,
    Verdict,
)
from boardwidgets.engine.deck import Deck
from boardwidgets.errors import RulesError, StepError
from boardwidgets.files.work import FirstWork
from boardwidgets.ui import first_release
from boardwidgets.ui.activity import Activity
from boardwidgets.ui.classroom import Prompt, Reply, insist_on_release, may_reveal

TRIES_BEFORE_HELP = 3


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
        self.questions, self._unreadable, self.at = questions, dict[int, str](), 0
        wording = [questions[0].ask, questions[0].options]
        first = ["Quiz", name or wording[0]]
        super().__init__(wording, first, name or key_for(key, first))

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
                id_: [as_given(words, options) for words in old.answers.get(ask, ())]
                for id_, ask, options in asked
            }
        }

    def load(self) -> None:
        self._unreadable = {}
        rights = [self.verdict(each).right for each in self.questions]  # refuses impossible answers
        self.at = rights.index(False) if False in rights else len(rights) - 1

    def turn_to(self, place: int) -> None:
        if place in range(len(self.questions)):
            self.at = place
            self.move_focus("question")

    @property
    def is_done(self) -> bool:
        return all(self.verdict(each).right for each in self.questions)

    def refresh(self) -> None:
        if self.is_done and self.questions[1:]:
            self.message = f"All {len(self.questions)} are done."

    def latest(self, question: QuizQuestion) -> str | None:
        tries = self.work.tries.get(question.id)
        return in_words(tries[-1], question.options) if tries else None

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
            is_right = question.check(words).right
        except RulesError as refusal:
            self._unreadable[question.id] = refusal.plain_words
            return False
        self._unreadable.pop(question.id, None)
        if is_right:
            self.device.play([(0, "right")])
        earlier = self.work.tries.get(question.id, [])[-TRIES_BEFORE_HELP:]
        self.work.tries[question.id] = [*earlier, as_given(words, question.options)]
        return True
