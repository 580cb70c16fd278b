"""`question` and `quiz`."""

from collections.abc import Mapping, Sequence
from functools import partial
from html import escape

import ipywidgets as ipw

from boardwidgets import checks
from boardwidgets.activities.kit.model.named_questions import LONGEST_QUIZ, named_quiz
from boardwidgets.activities.kit.model.questions import (
    USUAL_HINT,
    Evidence,
    Question,
    checked_text,
)
from boardwidgets.activities.kit.model.quiz import Quiz
from boardwidgets.activities.kit.pictures import illustration
from boardwidgets.activities.kit.view.answering import Answering, beside
from boardwidgets.decks.deck import Deck
from boardwidgets.decks.flashcards import accepted_forms
from boardwidgets.drawing.maths_text import spoken, stacked
from boardwidgets.marking.advice import advice_for
from boardwidgets.marking.results import Mark, Verdict
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.buttons import Buttons, Key
from boardwidgets.ui.marks import mark
from boardwidgets.ui.parts import (
    Listener,
    button,
    group,
    set_class,
    show,
    status,
    styled,
    words,
)

_EVIDENCE = '<div class="bw-evidence"><b>{title}</b><p>{text}</p><cite>{reference}</cite></div>'


def question(
    ask: str,
    answer: object,
    *,
    options: Sequence[str] = (),
    hints: Mapping[str, str] | None = None,
    hint: str = USUAL_HINT,
    because: str = "",
    key: str | None = None,
) -> "QuizView":
    """Return a question that checks itself.

    Args:
        ask: The question.
        answer: A number, some words, a list of accepted forms, or one of the options.
        options: Answers to choose from.
        hints: What to say to each known mistake.
        hint: What to say to any other.
        because: What to add after a right answer.
        key: A name for it, so that it can be reworded and keep its answers.

    Example:
        bw.question("What is the chance of a 6?", "1/6", hints={"1/2": "Count the faces."})
    """
    first, *others = [str(answer)] if options else accepted_forms(checked_text(ask), answer)
    asked = Question(
        ask, first, also=others, options=options, hints=hints or {}, hint=hint, because=because
    )
    return QuizView(Quiz([asked], key=key))


def quiz(name: str | Deck, *, most: int = 20) -> "QuizView":
    """Return a deck's questions, or some from a lesson's folder, each of which checks itself.

    Args:
        name: A deck; or a lesson and its part, whose answers then do not show in the cell.
        most: How many to take, from all through a deck that has more.

    Example:
        bw.quiz(bw.Deck.named("times-7"), most=5)
    """
    if isinstance(name, Deck):
        return QuizView(Quiz.of_deck(name, checks.whole_number("most", most, 1, LONGEST_QUIZ)))
    return QuizView(Quiz(named_quiz(name), name))


class QuizView(ActivityView[Quiz]):
    """A question's card is made when it is first reached."""

    def __init__(self, model: Quiz) -> None:
        super().__init__(model)
        self._cards: dict[int, _Card] = {}
        self._pile = group("bw-form")
        self._tabs = Buttons(self.act(model.turn_to))
        self._next = self.button("Next question", lambda: model.turn_to(model.at + 1))
        mark(styled(self._tabs, "bw-chips"), role="group", aria_label="Questions")
        foot = group("bw-entry", self._tabs, self._next, self.message)
        show(self._tabs, len(model.questions) > 1)
        self.lay_out(group("bw-lab bw-quiz", self._pile, foot))

    def load(self) -> None:
        for card in self._cards.values():
            card.load()

    def draw(self) -> None:
        quiz = self.model
        asked = self.model.questions[self.model.at]
        if quiz.at not in self._cards:
            self._cards[quiz.at] = _Card(self, asked)
            self._cards[quiz.at].load()
            self._pile.children = list(self._cards.values())
        for at, card in self._cards.items():
            show(card, at == quiz.at)
        self._cards[quiz.at].draw()
        self.focusable["question"] = self._cards[quiz.at].asking
        self._tabs.items = [self._tab(at, each) for at, each in enumerate(quiz.questions)]
        show(self._next, quiz.latest(asked) is not None and asked is not quiz.questions[-1])
        set_class(self._next, "bw-primary", quiz.is_right(asked))

    def _tab(self, at: int, asked: Question) -> Key:
        key = Key(value=at, label=f"Question {at + 1}", text=str(at + 1))
        if self.model.is_right(asked):
            key["label"] = f"Question {at + 1}, right"
            key["text"] = f"{at + 1} \u2713"
        key["pressed"] = at == self.model.at
        return key


class _Card(ipw.Box):
    def __init__(self, owner: QuizView, asked: Question) -> None:
        self._quiz = owner.model
        self._question = asked
        self._feedback = status()
        self._answering = Answering(asked.options, "Check", owner.act(self._give))
        self._help = owner.button("Show me", self._show_answer)
        ask = f'<div dir="auto">{stacked(asked.ask)}</div>'
        if asked.evidence:
            ask = _EVIDENCE.format_map(Evidence(*map(escape, asked.evidence))._asdict()) + ask
        self.asking = asking = mark(words("bw-ask", ask), tabindex="-1")
        speak = partial(owner.device.speak, spoken(asked.ask), interrupt=True)
        read = mark(button("Read it", speak), data_speaks=True)
        show(read, asked.is_from_a_deck)
        self._owl = Listener(self._feedback)
        parts = group("bw-read-ask", asking, read), self._answering, self._owl, self._help
        self._card = group("bw-card", *parts)
        super().__init__([beside(illustration(asked.picture), self._card)])
        styled(self, "bw-form")

    def load(self) -> None:
        self._answering.show_given(self._quiz.latest(self._question))

    def draw(self) -> None:
        is_right = self._quiz.is_right(self._question)
        feedback = _feedback(self._question, self._quiz.mark(self._question))
        self._feedback.value = str(stacked(feedback))
        set_class(self._card, "bw-right", is_right)
        self._owl.draw(is_right)
        show(self._help, self._quiz.offers_help(self._question))

    def _show_answer(self) -> None:
        self._quiz.show_answer(self._question)
        self.load()

    def _give(self, answer: str) -> None:
        if self._quiz.give(self._question, answer):
            self.load()


def _feedback(asked: Question, result: Mark | None) -> str:
    if result is None:
        return ""
    match result.verdict:
        case Verdict.RIGHT:
            return f"Right. {asked.because}".strip()
        case Verdict.WRONG:
            return f"Not yet. {asked.hint_for(result)}"
        case Verdict.ASK_AGAIN:
            return advice_for(result)
