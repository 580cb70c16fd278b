"""Tells a corrected game from a new one, and a reworded question from a new one."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from boardwidgets.decks.flashcards import Flashcard
from boardwidgets.saving.game_files import MadeGame

_ALIKE = 0.8
_MOST_CHANGED = 30  # cards; past this they are not compared with one another


def earlier_keys(old: MadeGame, new: MadeGame) -> dict[str, str] | None:
    """If one game is the other corrected, return the old key of each new card that has one."""
    old_cards = list(old.rules.deck or ())
    new_cards = list(new.rules.deck or ())
    if not is_same_title(old.title, new.title) or _layout(old) != _layout(new):
        return None
    if not old_cards and not new_cards:
        return None  # with no questions it has no marks to keep together
    keys = _paired(old_cards, new_cards)
    return keys if 2 * len(keys) > max(len(old_cards), len(new_cards)) else None


def _layout(game: MadeGame) -> object:
    board = getattr(game.rules, "board", None)
    return type(game.rules), board and (board.size, dict(board.jumps))


def _paired(old: Sequence[Flashcard], new: Sequence[Flashcard]) -> dict[str, str]:
    shared = {card.key for card in old} & {card.key for card in new}
    keys = {key: key for key in shared}
    gone = [card for card in old if card.key not in shared]
    added = [card for card in new if card.key not in shared]
    for card in added if max(len(gone), len(added)) <= _MOST_CHANGED else ():
        if earlier := next((each for each in gone if _is_corrected(each, card)), None):
            keys[card.key] = earlier.key
            gone.remove(earlier)
    return keys


def _is_corrected(old: Flashcard, new: Flashcard) -> bool:
    if old.ask == new.ask:
        return True
    return old.answer == new.answer and SequenceMatcher(None, old.ask, new.ask).ratio() >= _ALIKE


def is_same_title(old: str, new: str) -> bool:
    """Week 2 and Week 3 differ by one letter, and are two games."""
    has_same_numbers = re.findall(r"\d+", old) == re.findall(r"\d+", new)
    return has_same_numbers and SequenceMatcher(None, old, new).ratio() >= _ALIKE
