"""Typing, pasting, opening and correcting the questions of a game that is being made."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NoReturn

from boardwidgets.activities.workshop.model.tester import GameTester
from boardwidgets.decks.deck import Deck
from boardwidgets.decks.flashcards import MOST_WRONG, OR, Flashcard
from boardwidgets.decks.reading.tables import DeckReader
from boardwidgets.decks.ready import READY_DECKS
from boardwidgets.files.imports import Import, NeedsPreviewError, Offer
from boardwidgets.files.tables import Table
from boardwidgets.language import _, gettext
from boardwidgets.marking.translated import key_in_english


class DeckEditor:
    """A question is named by its key, so that a second tap cannot take the one after it."""

    def __init__(self, workshop: GameTester) -> None:
        self._workshop = workshop
        self.editing: Flashcard | None = None
        self.forms_used = 0  # a new number empties the boxes
        self.tables_used = 0

    @property
    def cards(self) -> list[Flashcard]:
        return list(self._workshop.draft.rules.deck or ())

    @property
    def ready_titles(self) -> dict[str, str]:
        titles = {name: gettext(title) for name, (title, _make) in READY_DECKS.items()}
        return {"": _("Choose one")} | titles

    def add_ready(self, name: str) -> None:
        if name:
            deck = Deck.named(name)
            self._add(list(deck), "" if self.cards else deck.title)

    def save_question(self, ask: str, answer: str, wrong: str, hint: str) -> None:
        card = Flashcard.of(ask, answer, wrong, hint.strip())
        if not card.wrong:  # so pupils will type their answers
            stored = self.editing.answers if self.editing else ()
            keys = [key_in_english(each, stored) for each in card.answers]
            card = Flashcard.of(ask, keys, wrong, hint.strip())
        cards = self.cards
        if (old := self.editing) and old in cards:
            hints = old.hints if card.wrong == old.wrong else ()
            edited = replace(card, picture=old.picture, skill=old.skill, hints=hints)
            cards[cards.index(old)] = edited
            self._use(cards, _("The question is changed."))
        else:
            self._add([card])

    def edit_question(self, key: str) -> None:
        self.editing = next((card for card in self.cards if card.key == key), None)
        self.forms_used += 1

    def remove_question(self, key: str) -> None:
        if len(kept := [card for card in self.cards if card.key != key]) < len(self.cards):
            self._use(kept, _("The question is gone. Undo brings it back."))

    def remove_all(self) -> None:
        self._use([], _("The questions are gone. Undo brings them back."))

    def open_questions(self, content: bytes | str) -> NoReturn:
        def offer(found: list[Flashcard]) -> Offer:
            news = _("Questions: %(count)s.", count=len(found))
            use = partial(take, partial(self._use, found, news))
            if not self.cards:
                return Offer({_("Use these questions"): use})
            add = partial(take, partial(self._add, found))
            return Offer({_("Add them to mine"): add, _("Replace mine"): use})

        def take(change: Callable[[], None]) -> None:
            change()
            self.tables_used += 1

        raise NeedsPreviewError(Import(content, DeckReader()), offer)

    def download_questions(self) -> None:
        headings = ["Question", "Answer", *(f"Wrong {n + 1}" for n in range(MOST_WRONG)), "Hint"]
        rows = [
            [
                card.ask,
                f" {OR} ".join(card.answers),
                *(*card.wrong, *[""] * MOST_WRONG)[:MOST_WRONG],
                card.hint,
            ]
            for card in self.cards
        ]
        self._workshop.device.download("questions.xlsx", Table(headings, rows).xlsx())

    def _add(self, cards: Sequence[Flashcard], title: str = "") -> None:
        known = {card.key for card in self.cards}
        new = [card for card in cards if card.key not in known]
        total = len(self.cards) + len(new)
        news = _("Added: %(added)s. Questions in all: %(total)s.", added=len(new), total=total)
        self._use([*self.cards, *new], news if new else _("You have that already."), title)

    def _use(self, cards: Sequence[Flashcard], news: str, title: str = "") -> None:
        self._workshop.draft.change(deck=Deck(cards, title=title) if cards else None)
        self._workshop.message = news
        self.editing = None
        self.forms_used = self.forms_used + 1
