"""Answers typed at a shared game, which must not become a way to chat."""

import re

from boardwidgets.activities.play.model.live_game import Respond
from boardwidgets.decks.flashcards import Flashcard
from boardwidgets.errors import StepError
from boardwidgets.language import _
from boardwidgets.match import Match


def waiting_question(match: Match) -> Flashcard:
    if not (card := match.question):
        raise StepError(_("No question is waiting for an answer."))
    return card


def fit_to_show(answer: Respond, match: Match) -> Respond:
    """Every screen will show it, so it can only be a number or one of the teacher's own."""
    card = waiting_question(match)
    if answer.given is None or answer.given in card.options:
        return answer
    if card.is_right(answer.given):
        return Respond(card.answer)
    is_number = re.fullmatch(r"-?[\d .,/]{1,20}%?", answer.given)
    return Respond(answer.given.strip() if is_number else None)
