"""Deals different questions on one skill."""

from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

from boardwidgets.decks.flashcards import Flashcard
from boardwidgets.decks.fresh import (
    arithmetic,
    counting,
    data,
    one_event,
    reasoning,
    several_events,
)
from boardwidgets.decks.fresh.drafts import card_of
from boardwidgets.language import ENGLISH, in_language

_MOST_DRAFTS = 2000  # far more than any skill needs for a deck
GENERATORS = {
    skill: generators
    for topic in (counting, arithmetic, one_event, several_events, data, reasoning)
    for skill, generators in topic.GENERATORS.items()
}


def fresh_cards(skill: str, seed: int | None) -> Iterator[Flashcard]:
    """Yield cards that all differ, taking each kind of question in turn.

    They are in English on any page, because marks and saved games are kept by their wording.
    """
    luck = Random(None if seed is None else f"{skill} {seed}")
    dealt = set()
    for generate in islice(cycle(GENERATORS[skill]), _MOST_DRAFTS):
        with in_language(ENGLISH):
            card = card_of(generate(luck), skill, luck)
        if card and card.key not in dealt:
            dealt.add(card.key)
            yield card
