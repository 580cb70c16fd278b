"""Questions that check themselves."""

from collections.abc import Mapping, Sequence
from functools import partial
from html import escape

import ipywidgets as ipw

from boardwidgets.classroom.questions import Question, quizzes
from boardwidgets.errors import RulesError
from boardwidgets.games import checks
from boardwidgets.widgets.kit.choosing import Answering
from boardwidgets.widgets.lesson_widget import LessonWidget
from boardwidgets.widgets.parts import group, set_class, show, words

TRIES_BEFORE_HELP = 3


def question(
    ask: str,
    answer: object,
    *,
    options: Sequence[str] = (),
    hints: Mapping[str, str] | None = None,
    hint: str = "Have another go.",
    because: str = "",
) -> "Quiz":
    """Return a question whose answer is a number, or one of `options`."""
    return Quiz(
        [
            Question(
                ask, str(answer), options=options, hints=hints or {}, hint=hint, because=because
            )
        ],
        ask,
    )


def quiz(name: str) -> "Quiz":
    """Return some of the lessons' own questions, whose answers do not show in the cell."""
    return Quiz(quizzes()[checks.one_of("A quiz's name", name, list(quizzes()))], name)


class Quiz(LessonWidget):
    def __init__(self, questions: Sequence[Question], name: str) -> None:
        super().__init__(name)
        self._cards = [_Card(self, each) for each in questions]
        self.lay_out(group("bw-lab", *self._cards, self.message))

    def draw(self) -> None:
        for card in self._cards:
            card.draw()

    def load(self) -> None:
        for card in self._cards:
            card.load()


class _Card(ipw.Box):
    def __init__(self, quiz: Quiz, question: Question) -> None:
        self._quiz, self._question, self._unreadable = quiz, question, ""
        self._answering = Answering(question.options, "Check", quiz.act(self._give))
        self._feedback = words("bw-message")
        self._help = quiz.button("Show me", partial(self._give, question.answer))
        super().__init__(
            [words("bw-ask", escape(question.ask)), self._answering, self._feedback, self._help]
        )
        self.add_class("bw-card")

    @property
    def _tries(self) -> list[str]:
        return self._quiz.work.answers.get(self._question.ask, [])

    def load(self) -> None:
        self._unreadable = ""
        self._answering.show_given(self._tries[-1] if self._tries else None)

    def draw(self) -> None:
        verdict = self._question.check(self._tries[-1]) if self._tries else None
        right = bool(verdict and verdict.right and not self._unreadable)
        self._feedback.value = escape(self._unreadable or (verdict.words if verdict else ""))
        set_class(self, "bw-right", right)
        show(self._help, not right and len(self._tries) >= TRIES_BEFORE_HELP)

    def _give(self, answer: str) -> None:
        try:
            self._question.check(answer)
        except RulesError as refusal:
            self._unreadable = refusal.plain_words
        else:
            self._quiz.work.answers[self._question.ask] = [
                *self._tries[-TRIES_BEFORE_HELP:],
                answer,
            ]
            self.load()
