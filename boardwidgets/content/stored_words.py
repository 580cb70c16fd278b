"""Shows what a mark book holds in English: a lesson's words, the package's, or a mix of them."""

import re
from dataclasses import dataclass

from boardwidgets.content.wording import Wording
from boardwidgets.decks.deck import Deck, card_words
from boardwidgets.translations.phrasebook import translated

_NUMBERED = re.compile(r"([A-Za-z]+) (\d+)")  # such as the bot "Medium 2", or the face "blue 6"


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
        if self._is_written(english):
            return english
        if numbered := _NUMBERED.fullmatch(english):
            name = self(numbered[1]) or translated(numbered[1].capitalize())
            return None if name == numbered[1].capitalize() else f"{name} {numbered[2]}"
        return None

    def _is_written(self, english: str) -> bool:
        whole = rf"""["']{re.escape(english)}\.?["']"""
        step_of_a_route = rf"""branches.*(["']|, ){re.escape(english)}["',]"""
        sources = (each for each in self.sources if english in each)
        return any(re.search(f"{whole}|{step_of_a_route}", each) for each in sources)
