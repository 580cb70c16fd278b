"""The skills of questions that were answered before any question had one."""

from functools import cache

from boardwidgets.decks.deck import ready_decks, skill_of_card
from boardwidgets.migrations import first_release


def skill_of_old_question(words: str) -> str:
    return _by_words().get(words, "")


@cache
def _by_words() -> dict[str, str]:
    cards = (card for deck in ready_decks().values() for card in deck)
    return {card.ask: skill_of_card(card) for card in cards} | first_release.skills_by_words()
