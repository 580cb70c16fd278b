"""`predict` and `vote`."""

from collections.abc import Sequence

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
from boardwidgets.errors import RulesError
from boardwidgets.ui.page import current_page
from boardwidgets.ui.panel import Actions
from boardwidgets.ui.panel_view import PanelView


def predict(
    ask: str,
    options: Sequence[str] = (),
    *,
    key: str | None = None,
    picture: Subject | None = None,
    answer: str | None = None,
    why: bool = True,
) -> PanelView[Prediction]:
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
    drawn = illustration(picture)
    actions: Actions = {
        "record": model.record,
        "ask_to_start_again": model.ask_to_start_again,
        "explain": model.explain,
        "show_answer": model.show_answer,
    }
    return PanelView(model, __package__, "prediction.html", actions, lambda: drawn)


def vote(
    ask: str,
    options: Sequence[str],
    *,
    key: str | None = None,
    when: str | None = None,
    picture: Subject | None = None,
    answer: str | None = None,
    why: bool = True,
) -> PanelView[Vote]:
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
    drawn = illustration(picture)
    return _ballot(model, drawn) if model.is_ballot else _show_of_hands(model, drawn)


def _ballot(model: Vote, picture: str) -> PanelView[Vote]:
    actions: Actions = {
        "choose": model.choose,
        "vote_again": model.vote_again,
        "explain": model.explain,
        "show_answer": model.show_answer,
    }
    return PanelView(model, __package__, "ballot.html", actions, lambda: picture)


def _show_of_hands(model: Vote, picture: str) -> PanelView[Vote]:
    actions: Actions = {
        "count": model.count,
        "raise_hand": model.raise_hand,
        "show_answer": model.show_answer,
    }
    return PanelView(
        model, __package__, "hands.html", actions, lambda: picture, most_hands=MOST_HANDS
    )
