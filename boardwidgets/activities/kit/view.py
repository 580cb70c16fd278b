"""The kit's widgets."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from html import escape
from typing import Any

import ipywidgets as ipw

from boardwidgets.activities.kit.model import worksheets
from boardwidgets.activities.kit.model.cards import (
    MOST_HANDS,
    Prediction,
    Printables,
    Quiz,
    Reveal,
    Vote,
)
from boardwidgets.activities.kit.model.questions import (
    DeckQuestion,
    Question,
    QuizQuestion,
    checked_options,
    checked_text,
    quizzes,
)
from boardwidgets.drawing.maths_text import spoken, stacked
from boardwidgets.engine import checks
from boardwidgets.engine.deck import Deck
from boardwidgets.errors import NeedsYesError
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.classroom import may_reveal
from boardwidgets.ui.marks import mark
from boardwidgets.ui.page import current_page
from boardwidgets.ui.parts import (
    button,
    choice,
    entry,
    form,
    group,
    on_change,
    set_class,
    show,
    status,
    styled,
    words,
)

LONGEST_QUIZ = 50


def predict(ask: str, options: Sequence[str] = (), *, key: str | None = None) -> "PredictionView":
    """Return a card that records one prediction.

    Args:
        ask: The question.
        options: Answers to choose from. With none, the pupil types some words.
        key: A name for it, so that it can be reworded and keep its answer.

    Example:
        bw.predict("Will a 6 come first?", ["Yes", "No"])
    """
    return PredictionView(
        Prediction(checked_text(ask), checked_options(options) if options else (), key)
    )


def vote(ask: str, options: Sequence[str], *, key: str | None = None) -> "VoteView | BallotView":
    """Return a card for counting hands before and after. In a live class, each pupil votes on it.

    Args:
        ask: The question.
        options: From 2 to 12 answers.
        key: A name for it, so that it can be reworded and keep its counts.

    Example:
        bw.vote("Which is harder to roll?", ["A 6", "A 2"])
    """
    view = BallotView if current_page().host.is_in_class else VoteView
    return view(Vote(checked_text(ask), checked_options(options), key))


def question(
    ask: str,
    answer: object,
    *,
    options: Sequence[str] = (),
    hints: Mapping[str, str] | None = None,
    hint: str = "Have another go.",
    because: str = "",
    key: str | None = None,
) -> "QuizView":
    """Return a question that checks itself.

    Args:
        ask: The question.
        answer: A number in any form, or one of the options.
        options: Answers to choose from.
        hints: What to say to each known mistake.
        hint: What to say to any other.
        because: What to add after a right answer.
        key: A name for it, so that it can be reworded and keep its answers.

    Example:
        bw.question("What is the chance of a 6?", "1/6", hints={"1/2": "Count the faces."})
    """
    asked = Question(
        ask, str(answer), options=options, hints=hints or {}, hint=hint, because=because
    )
    return QuizView(Quiz([asked], key=key))


def quiz(name: str | Deck, *, most: int = 20) -> "QuizView":
    """Return a deck's questions, or some of the lessons' own, each of which checks itself.

    Args:
        name: A deck; or a lesson and its part, whose answers then do not show in the cell.
        most: How many to take, from all through a deck that has more.

    Example:
        bw.quiz(bw.Deck.named("times-7"), most=5)
    """
    if isinstance(name, Deck):
        return QuizView(Quiz.of_deck(name, checks.whole_number("most", most, 1, LONGEST_QUIZ)))
    return QuizView(Quiz(quizzes()[checks.one_of("A quiz's name", name, list(quizzes()))], name))


def reveal(label: str, result: object, *, key: str | None = None) -> "RevealView":
    """Return a button that shows a result, so that running a lesson gives nothing away.

    Args:
        label: The button's words.
        result: A board, chart or table of ours, or anything else as text.
        key: A name for it, so that it can be reworded and stay open.

    Example:
        bw.reveal("Show the mean", bw.analyse(bw.SnakesAndLadders()))
    """
    return RevealView(Reveal(checked_text(label), result, key))


def printables(*sheets: worksheets.Printable) -> "PrintablesView":
    """Return a print button for each sheet, and one that clears the page for the next class.

    Args:
        sheets: Names of worksheets or boards; or boards, or rules.

    Example:
        bw.printables("six", "classic")
    """
    return PrintablesView(Printables(sheets))


class Answering(ipw.Box):
    """The two ways to give an answer: type it, or press one of some options."""

    def __init__(self, options: Sequence[str], submit: str, give: Callable[[str], None]) -> None:
        self._typed = typed = entry("Your answer")
        self._buttons = {option: button(option, partial(give, option)) for option in options}
        typing = form("", typed, button(submit, lambda: give(typed.value), "bw-primary"))
        show(typing, not options)
        super().__init__([typing, *self._buttons.values()])
        styled(self, "bw-exits")

    def show_given(self, answer: str | None) -> None:
        self._typed.value = answer or ""
        for option, pressed in self._buttons.items():
            set_class(pressed, "bw-primary", option == answer)


class Explaining(ipw.Box):
    """Where a pupil in a live class gives a reason, which only the teacher reads."""

    def __init__(self, owner: ActivityView[Any]) -> None:
        self._model, self._typed, self._sent = owner.model, entry("Why?"), status()
        self._typed.placeholder = "I think so because..."
        send = owner.button("Tell my teacher", lambda: self._model.explain(self._typed.value))
        super().__init__([form("bw-why", self._typed, send), self._sent])
        styled(self, "bw-form")

    def load(self) -> None:
        self._typed.value = self._model.work.reason

    def draw(self, has_answered: bool) -> None:
        show(self, has_answered and self._model.device.classroom is not None)
        reason = self._model.work.reason
        self._sent.value = reason and f"Your teacher can read: {escape(reason)}"


class PredictionView(ActivityView[Prediction]):
    def __init__(self, model: Prediction) -> None:
        super().__init__(model)
        self._answering = Answering(model.options, "Record it", self.act(model.record))
        self._again = self.button("Start again", model.ask_to_start_again, "bw-again")
        asking = words("bw-ask", f"<b>Predict.</b> {escape(model.ask)}")
        self._why = Explaining(self)
        parts = asking, self._answering, self.message, self._why, self._again
        self.lay_out(group("bw-lab bw-card", *parts))

    def load(self) -> None:
        self._answering.show_given(None)
        self._why.load()

    def draw(self) -> None:
        show(self._answering, self.model.work.given is None)
        show(self._again, self.model.work.given is not None)
        self._why.draw(self.model.work.given is not None)


class BallotView(ActivityView[Vote]):
    def __init__(self, model: Vote) -> None:
        super().__init__(model)
        self._asking, self._why = words("bw-ask"), Explaining(self)
        self._buttons = {
            option: self.button(option, partial(model.choose, option)) for option in model.options
        }
        options = group("bw-exits", *self._buttons.values())
        self.lay_out(group("bw-lab bw-card", self._asking, options, self.message, self._why))

    def load(self) -> None:
        self._why.load()

    def draw(self) -> None:
        model, chosen = self.model, self.model.chosen(self.model.when)
        ask, before = escape(model.ask), escape(model.chosen("Before") or "")
        if model.when == "Before":
            self._asking.value = f"<b>Vote.</b> {ask}"
        elif before:
            self._asking.value = f"<b>Vote again.</b> {ask} Before, you chose: {before}"
        else:
            self._asking.value = f"<b>Vote again.</b> {ask}"
        for option, pressed in self._buttons.items():
            mark(pressed, aria_pressed=option == chosen)
        self._why.draw(any(model.rounds.values()))


class VoteView(ActivityView[Vote]):
    def __init__(self, model: Vote) -> None:
        super().__init__(model)
        self._bars, self._boxes = [words("bw-vote-bars") for _ in model.options], {}
        cells = [words("", ""), *(words("bw-title", when) for when in model.rounds)]
        for at, option in enumerate(model.options):
            cells.append(self._bars[at])
            for when in model.rounds:
                label = f"{when}: {escape(option)}"
                box = ipw.BoundedIntText(
                    min=0, max=MOST_HANDS, description=label, continuous_update=True
                )
                on_change(
                    box,
                    self.act(lambda when=when, at=at, box=box: model.count(when, at, box.value)),
                )
                self._boxes[when, at] = box
                cells.append(styled(box, "bw-unlabelled"))
        asking = words("bw-ask", f"<b>Hands up.</b> {escape(model.ask)}")
        self.lay_out(group("bw-lab bw-card", asking, group("bw-vote", *cells), self.message))

    def load(self) -> None:
        for (when, at), box in self._boxes.items():
            box.value = self.model.rounds[when].get(at, 0)

    def draw(self) -> None:
        rounds = self.model.rounds.values()
        most = max([1, *(hands for each in rounds for hands in each.values())])
        for at, option in enumerate(self.model.options):
            bars = (f'<i style="width: {each.get(at, 0) / most:.0%}"></i>' for each in rounds)
            self._bars[at].value = escape(option) + "".join(bars)


class QuizView(ActivityView[Quiz]):
    def __init__(self, model: Quiz) -> None:
        super().__init__(model)
        self._cards = [_Card(self, each) for each in model.questions]
        self.lay_out(group("bw-lab", *self._cards, self.message))

    def load(self) -> None:
        for card in self._cards:
            card.load()

    def draw(self) -> None:
        for card in self._cards:
            card.draw()


class _Card(ipw.Box):
    def __init__(self, owner: QuizView, asked: QuizQuestion) -> None:
        self._quiz, self._question, self._feedback = owner.model, asked, status()
        self._answering = Answering(asked.options, "Check", owner.act(self._give))
        self._help = owner.button("Show me", self._show_answer)
        asking = words("bw-ask", f'<div dir="auto">{stacked(asked.ask)}</div>')
        speak = partial(owner.device.speak, spoken(asked.ask), interrupt=True)
        read = mark(button("Read it", speak), data_speaks=True)
        show(read, isinstance(asked, DeckQuestion))
        super().__init__(
            [group("bw-read-ask", asking, read), self._answering, self._feedback, self._help]
        )
        styled(self, "bw-card")

    def load(self) -> None:
        self._answering.show_given(self._quiz.latest(self._question))

    def draw(self) -> None:
        verdict = self._quiz.verdict(self._question)
        self._feedback.value = str(stacked(verdict.words))
        set_class(self, "bw-right", verdict.right)
        show(self._help, self._quiz.offers_help(self._question))

    def _show_answer(self) -> None:
        self._quiz.show_answer(self._question)
        self.load()

    def _give(self, answer: str) -> None:
        if self._quiz.give(self._question, answer):
            self.load()


class RevealView(ActivityView[Reveal]):
    def __init__(self, model: Reveal) -> None:
        super().__init__(model)
        self._button, self._shown = self.button(model.label, model.toggle), words("bw-revealed")
        self.lay_out(group("bw-lab", self._button, self._shown, self.message))

    def draw(self) -> None:
        self._shown.value = self.model.html
        is_held_back = not may_reveal(self.device.classroom)
        mark(self._button, aria_expanded=bool(self.model.html), aria_disabled=is_held_back)


class PrintablesView(ActivityView[Printables]):
    def __init__(self, model: Printables) -> None:
        super().__init__(model)
        self._paper = choice("Paper", {paper: paper for paper in worksheets.PAPERS})
        on_change(self._paper, self.act(lambda: model.choose(self._paper.value)))
        buttons = (
            self.button(f"Print {noun}", partial(model.print, sheet))
            for noun, sheet in model.sheets
        )
        self._clear = self.button("Clear this page's answers", self._ask_to_clear)
        self.lay_out(
            group("bw-lab", group("bw-exits", self._paper, *buttons, self._clear), self.message)
        )

    def draw(self) -> None:
        self._paper.value = self.model.work.paper
        show(self._clear, bool(self._others()))

    def _others(self) -> list[ActivityView[Any]]:
        here = (
            each
            for (_, browser), each in self.page.living.items()
            if browser == self.bridge.browser
        )
        return [each for each in here if isinstance(each, ActivityView) and each is not self]

    def _ask_to_clear(self) -> None:
        question = "Wipe every prediction, result and answer on this page?"
        raise NeedsYesError(question, "Yes, wipe it all", self._clear_page)

    def _clear_page(self) -> None:
        for widget in self._others():
            widget.act(widget.model.start_again)()
        self.say("The page is ready for the next class.")
