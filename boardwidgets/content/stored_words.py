"""Shows what a mark book holds in English: a lesson's words, the package's, or a mix of them."""

import re
from typing import NamedTuple

from boardwidgets.content.wording import Wording
from boardwidgets.decks.deck import Deck
from boardwidgets.translations.phrasebook import translated


class StoredWords(NamedTuple):
    wording: Wording
    sources: tuple[str, ...]  # the lesson's code and TOML
    decks: tuple[Deck, ...]  # that a teacher has set

    def shown(self, english: str) -> str:
        return translated(english, self)

    def __call__(self, english: str) -> str | None:
        """Return how the lesson shows some words, or None if they are not its own."""
        # A diagram's fault leaves out the full stop of the card that it names.
        for ending in ("", "."):
            if (words := self.wording(english + ending)) != english + ending:
                return words.rstrip(".\u0964") if ending else words
        for card in (card for deck in self.decks for card in deck):
            if english in (card.ask, card.hint, *card.answers, *card.wrong, *card.hints):
                return card.shown(english)
        # The steps of a route through a tree diagram are in one text, between commas.
        quoted = rf"""(["']|, ){re.escape(english)}\.?["',]"""
        is_written = any(english in each and re.search(quoted, each) for each in self.sources)
        return english if is_written else None
