"""Shows what a mark book holds in English: a lesson's words, the package's, or a mix of them."""

import re
from dataclasses import dataclass

from boardwidgets.content.wording import Wording
from boardwidgets.decks.deck import Deck, card_words
from boardwidgets.translations.phrasebook import translated


@dataclass(frozen=True)
class StoredWords:
    wording: Wording
    sources: tuple[str, ...]  # the lesson's code and TOML
    decks: tuple[Deck, ...]  # that a teacher has set

    def shown(self, english: str) -> str:
        whole = translated(english, self)
        if whole == english and ": " in english and self(english) is None:
            # A fault in a diagram is a piece's name, and then what was given for it.
            return ": ".join(translated(part, self) for part in english.rsplit(": ", 1))
        return whole

    def __call__(self, english: str) -> str | None:
        """Return how the lesson shows some words, or None if they are not its own."""
        # A diagram's fault leaves out the full stop of the card that it names.
        for ending in ("", "."):
            if (words := self.wording(english + ending)) != english + ending:
                return words.rstrip(".\u0964") if ending else words
        for card in (card for deck in self.decks for card in deck):
            if english in (card.ask, card.hint, *card.answers, *card.wrong, *card.hints):
                return card_words(card, english)
        # The steps of a route through a tree diagram are in one text, between commas.
        quoted = rf"""(["']|, ){re.escape(english)}\.?["',]"""
        is_written = any(english in each and re.search(quoted, each) for each in self.sources)
        return english if is_written else None
