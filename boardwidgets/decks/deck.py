"""A deck of questions, for a board to ask."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from os import PathLike
from reprlib import repr as shown
from typing import Any

from boardwidgets import checks
from boardwidgets.decks.flashcards import Flashcard
from boardwidgets.decks.fresh.cards import fresh_cards
from boardwidgets.decks.reading.tables import MOST_QUESTIONS, DeckReader
from boardwidgets.decks.ready import READY_DECKS, READY_SKILLS
from boardwidgets.decks.skills import SKILLS, checked_skill
from boardwidgets.errors import RulesError
from boardwidgets.files.imports import read_file
from boardwidgets.language import ENGLISH, _, current_language, in_language
from boardwidgets.marking.advice import settled
from boardwidgets.marking.marker import Rubric
from boardwidgets.marking.translated import mark_typed
from boardwidgets.translations.phrasebook import translated

LONGEST_TITLE = 60
FRESH_QUESTIONS = 20
_EXAMPLE = '("3 + 4", "7")'


class Deck:
    """Up to 500 questions with their answers.

    Args:
        questions: For each, a question and its answer; then any wrong choices, any hint, and
            a dictionary with any picture, skill, and hints for the wrong choices.
            An answer is a number, some words, or a list of accepted forms.
        title: What to call it.

    Example:
        bw.Deck([("1/2 + 1/4", "3/4"), ("The capital of Peru", "Lima", ["Quito", "La Paz"])])
    """

    def __init__(self, questions: Iterable[Sequence[Any] | Flashcard], *, title: str = "") -> None:
        if isinstance(questions, str) or not isinstance(questions, Iterable):
            raise RulesError(f"A deck is a list such as [{_EXAMPLE}], not {shown(questions)}.")
        given = questions.items() if isinstance(questions, dict) else questions
        rows = list(islice(given, MOST_QUESTIONS + 1))
        if not 0 < len(rows) <= MOST_QUESTIONS:
            raise RulesError(_("A deck must have 1 to %(most)s questions.", most=MOST_QUESTIONS))
        self.title = title and checks.short_text(_("A deck's title"), title, LONGEST_TITLE)
        self._cards = tuple(_card(number, row) for number, row in enumerate(rows, 1))
        self._hash = hash(self._cards)

    @classmethod
    def named(cls, name: str) -> "Deck":
        """Return one of the decks that come with the package, such as "times-7"."""
        key = name.strip().lower() if isinstance(name, str) else name
        title, questions = READY_DECKS[checks.one_of("A deck's name", key, list(READY_DECKS))]
        with in_language(ENGLISH):
            return cls(questions(), title=title)

    @classmethod
    def for_skill(cls, skill: str, *, seed: int | None = None) -> "Deck":
        """Return 20 fresh questions on one of `skills()`. The same seed gives the same ones."""
        id_ = checked_skill(skill)
        cards = fresh_cards(id_, None if seed is None else checks.seed(seed))
        return cls(islice(cards, FRESH_QUESTIONS), title=SKILLS[id_].words)

    @classmethod
    def read(cls, path: str | PathLike[str]) -> "Deck":
        """Return the deck in a CSV, TSV or xlsx file with the columns question and answer."""
        return cls(read_file(path, DeckReader()))

    def spread(self, most: int) -> list[int]:
        """Return the places of up to this many questions, from all through the deck."""
        count = min(most, len(self))
        return [(2 * each + 1) * len(self) // (2 * count) for each in range(count)]

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Flashcard]:
        return iter(self._cards)

    def __getitem__(self, at: int) -> Flashcard:
        return self._cards[at]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Deck) and self._cards == other._cards

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return f"<Deck of {len(self)}: {self.title or self[0].ask}>"


def ready_decks() -> dict[str, Deck]:
    return {title: Deck.named(name) for name, (title, _questions) in READY_DECKS.items()}


def skill_of_card(card: Flashcard) -> str:
    """A ready deck's cards are known by their wording, even in a game that was saved long ago."""
    return card.skill or _ready_skills().get(card.key, "")


def card_words(card: Flashcard, text: str) -> str:
    """Return some of a card's words in the page's language. A teacher's own stay as they are."""
    if current_language() is ENGLISH or not skill_of_card(card):
        return text
    return translated(text)


def english_answer(card: Flashcard, typed: str) -> str:
    """Return what was typed on this page, as it will be marked and stored on any."""
    if current_language() is ENGLISH:
        return typed
    rubric = Rubric(card.ask, card.answers, card.wrong)
    marked = mark_typed(rubric, typed, lambda text: card_words(card, text))
    settled(marked.mark)
    return marked.english


@cache
def _ready_skills() -> dict[str, str]:
    return {
        card.key: READY_SKILLS[name.partition("-")[0]]
        for name in READY_DECKS
        for card in Deck.named(name)
    }


def _card(number: int, row: object) -> Flashcard:
    if isinstance(row, Flashcard):
        return row
    try:
        if not (isinstance(row, list | tuple) and 2 <= len(row) <= 5):
            raise RulesError(f"It must be like {_EXAMPLE}, with any wrong choices in one list.")
        return Flashcard.of(*row)
    except RulesError as refusal:
        raise RulesError(
            _("Question %(number)s: %(refusal)s", number=number, refusal=refusal)
        ) from None
