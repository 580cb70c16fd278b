"""`predict` and `vote`."""

from collections.abc import Sequence
from functools import partial
from html import escape

import ipywidgets as ipw

from boardwidgets import checks
from boardwidgets.activities.kit.model.cards import (
    MOST_HANDS,
    Prediction,
    Vote,
)
from boardwidgets.activities.kit.model.named_questions import answer_in_words
from boardwidgets.activities.kit.model.questions import (
    checked_options,
    checked_text,
)
from boardwidgets.activities.kit.pictures import Subject, illustration
from boardwidgets.activities.kit.view.answering import Answering, Explaining, Revealing, beside
from boardwidgets.errors import RulesError
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.marks import mark
from boardwidgets.ui.page import current_page
from boardwidgets.ui.parts import (
    group,
    on_change,
    show,
    styled,
    words,
)


def predict(
    ask: str,
    options: Sequence[str] = (),
    *,
    key: str | None = None,
    picture: Subject | None = None,
    answer: str | None = None,
    why: bool = True,
) -> "PredictionView":
    """Return a card that records one prediction.

    Args:
        ask: The question.
        options: Answers to choose from. With none, the pupil types some words.
        key: A name for it, so that it can be reworded and keep its answer.
        picture: A board, match or die to show beside it; or "classic 25" for the squares ahead.
        answer: Words to show afterwards, or their name in a lesson's folder, such as "six/vote".
            In a live class, the teacher releases them.
        why: In a live class, offer a box for a reason. Turn it off for children who cannot write.

    Example:
        bw.predict("Will a 6 come first?", ["Yes", "No"])
    """
    model = Prediction(checked_text(ask), checked_options(options) if options else (), key)
    model.answer = answer_in_words(answer, model.options)
    model.asks_why = checks.flag("why", why)
    return PredictionView(model, illustration(picture))


def vote(
    ask: str,
    options: Sequence[str],
    *,
    key: str | None = None,
    when: str | None = None,
    picture: Subject | None = None,
    answer: str | None = None,
    why: bool = True,
) -> "VoteView | BallotView":
    """Return a card for counting hands before and after. In a live class, each pupil votes on it.

    Args:
        ask: The question.
        options: From 2 to 12 answers.
        key: A name for it, so that it can be reworded and keep its counts.
        when: "before" or "after", for two cards that share a key. By default one card has both.
        picture: A board, match or die to show beside it; or "classic 25" for the squares ahead.
        answer: Words to show afterwards, or their name in a lesson's folder, such as "six/vote".
            In a live class, the teacher releases them.
        why: In a live class, offer a box for a reason. Turn it off for children who cannot write.

    Example:
        bw.vote("Which is harder to roll?", ["A 6", "A 2"])
    """
    if checks.one_of("when", when, ["before", "after", None]) and key is None:
        raise RulesError('Give the votes before and after the same key, such as key="six".')
    model = Vote(checked_text(ask), checked_options(options), key, when and when.title())
    model.answer = answer_in_words(answer, model.options)
    model.asks_why = checks.flag("why", why)
    host = current_page().host
    model.is_ballot = host.is_in_class or host.is_one_pupils
    view = BallotView if model.is_ballot else VoteView
    return view(model, illustration(picture))


class PredictionView(ActivityView[Prediction]):
    def __init__(self, model: Prediction, picture: str) -> None:
        super().__init__(model)
        self._answering = Answering(model.options, "Record it", self.act(model.record))
        self._again = self.button("Start again", model.ask_to_start_again, "bw-again")
        asking = words("bw-ask", f"<b>Predict.</b> {escape(model.ask)}")
        self._why = Explaining(self)
        self._answer = Revealing(self)
        parts = asking, self._answering, self.message, self._answer, self._why, self._again
        self.lay_out(beside(picture, group("bw-lab bw-card", *parts)))

    def load(self) -> None:
        self._answering.show_given(None)
        self._why.load()

    def draw(self) -> None:
        show(self._answering, self.model.work.given is None)
        show(self._again, self.model.work.given is not None)
        for part in (self._why, self._answer):
            part.draw(self.model.work.given is not None)


class BallotView(ActivityView[Vote]):
    def __init__(self, model: Vote, picture: str) -> None:
        super().__init__(model)
        self._asking = words("bw-ask")
        self._why = Explaining(self)
        self._answer = Revealing(self)
        self._buttons = {
            option: self.button(option, partial(model.choose, option)) for option in model.options
        }
        options = group("bw-exits bw-choices", *self._buttons.values())
        self.focusable["options"] = options
        self._again = self.button("Vote again", model.vote_again, "bw-again")
        parts = self._asking, options, self.message, self._answer, self._why, self._again
        self.lay_out(beside(picture, group("bw-lab bw-card", *parts)))

    def load(self) -> None:
        self._why.load()

    def draw(self) -> None:
        model = self.model
        chosen = self.model.chosen(self.model.when)
        ask = escape(model.ask)
        before = escape(model.chosen("Before") or "")
        if model.when == "Before":
            self._asking.value = f"<b>Vote.</b> {ask}"
        elif before:
            self._asking.value = f"<b>Vote again.</b> {ask} Before, you chose: {before}"
        else:
            self._asking.value = f"<b>Vote again.</b> {ask}"
        for option, pressed in self._buttons.items():
            mark(pressed, aria_pressed=option == chosen)
        show(self._again, model.can_vote_again)
        self._answer.draw(chosen is not None and not model.can_vote_again)
        self._why.draw(any(model.rounds.values()) and model.only != "After")


class VoteView(ActivityView[Vote]):
    def __init__(self, model: Vote, picture: str) -> None:
        super().__init__(model)
        self._bars = [words("bw-vote-bars") for _ in model.options]
        self._boxes: dict[tuple[str, int], ipw.BoundedIntText] = {}
        rounds = [model.only] if model.only else list(model.rounds)
        cells = [words("", ""), *(words("bw-title", "Hands" if model.only else w) for w in rounds)]
        for at, option in enumerate(model.options):
            name = words("", escape(option))
            if model.only:
                name = self.button(option, partial(model.raise_hand, model.only, at))
            cells.append(group("bw-form bw-choices", name, self._bars[at]))
            cells += [self._box(when, at) for when in rounds]
        lead = {None: "Hands up.", "Before": "Vote.", "After": "Vote again."}[model.only]
        asking = words("bw-ask", f"<b>{lead}</b> {escape(model.ask)}")
        table = group("bw-vote bw-one-round" if model.only else "bw-vote", *cells)
        self._answer = Revealing(self)
        card = group("bw-lab bw-card", asking, table, self.message, self._answer)
        self.lay_out(beside(picture, card))

    def draw(self) -> None:
        model = self.model
        self._answer.draw(any(model.rounds[model.only or "After"].values()))
        for (when, at), box in self._boxes.items():
            box.value = model.rounds[when].get(at, 0)
        rounds = {"Before": model.work.before} if model.only == "Before" else model.rounds
        most = max([1, *(hands for each in rounds.values() for hands in each.values())])
        for at, bars in enumerate(self._bars):
            bars.value = "".join(
                f'<span><i style="width: {0.6 * hands[at] / most:.0%}" class="bw-{when.lower()}">'
                f"</i>{hands[at]} {when.lower()}</span>"
                for when, hands in rounds.items()
                if hands.get(at)
            )

    def _box(self, when: str, at: int) -> ipw.Widget:
        label = f"{when}: {escape(self.model.options[at])}"
        box = ipw.BoundedIntText(min=0, max=MOST_HANDS, description=label, continuous_update=True)
        on_change(box, self.act(lambda: self.model.count(when, at, box.value)))
        self._boxes[when, at] = box
        return styled(box, "bw-unlabelled")
