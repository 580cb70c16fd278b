"""The games that a teacher has made, with each edition of them."""

import json
from collections import Counter
from dataclasses import replace

from boardwidgets.decks.deck import Deck
from boardwidgets.decks.flashcards import Flashcard
from boardwidgets.decks.ready import READY_DECKS
from boardwidgets.errors import RulesError, SaveError
from boardwidgets.language import _, gettext
from boardwidgets.mark_book.database import Database
from boardwidgets.mark_book.game_editions import earlier_keys, is_same_title
from boardwidgets.saving.game_files import MadeGame, read_game

MOST_GAMES = 200
_PATH = "made-game:"
_LATEST = """(
    SELECT game, title, max(edition), (SELECT min(rowid) FROM games AS g WHERE g.game = games.game)
    AS first FROM games GROUP BY game
)"""


def is_made(path: str) -> bool:
    return path.startswith(_PATH)


class MadeGames:
    def __init__(self, database: Database) -> None:
        self._rows = database.rows

    def titles(self) -> dict[str, str]:
        """Return each game's title by its path, with any that share one numbered in turn."""
        titles: dict[str, str] = {}
        uses: Counter[str] = Counter()
        for id_, title in self._rows(f"SELECT game, title FROM {_LATEST} ORDER BY title, first"):
            uses[title] += 1
            titles[_PATH + id_] = f"{title} ({uses[title]})" if uses[title] > 1 else title
        return titles

    def decks(self) -> dict[str, str]:
        """Return the title of everything that an exit ticket can be taken from, by its name."""
        query = """SELECT game FROM games WHERE instr(text, '"kind": "deck"')"""
        with_decks = {_PATH + id_ for (id_,) in self._rows(query)}
        own = {path: title for path, title in self.titles().items() if path in with_decks}
        return own | {name: gettext(title) for name, (title, _questions) in READY_DECKS.items()}

    def add(self, game: MadeGame) -> str:
        """A game that has only been corrected stays the same lesson, with the same marks."""
        id_, keys = self._place_of(game)
        if len(titles := self.titles()) >= MOST_GAMES and _PATH + id_ not in titles:
            raise RulesError(
                _("%(most)s games are kept already. Choose one, and forget it.", most=MOST_GAMES)
            )
        self._rows(
            "INSERT INTO games VALUES (?1, ?2, "
            "(SELECT coalesce(max(edition), 0) + 1 FROM games WHERE game = ?2), ?3, ?4, ?5) "
            "ON CONFLICT DO UPDATE SET edition = excluded.edition",
            game.id,
            id_,
            game.title,
            json.dumps(keys),
            game.text,
        )
        return _PATH + id_

    def forget(self, path: str) -> None:
        self._rows("DELETE FROM games WHERE game = ?", path.removeprefix(_PATH))

    def game(self, path: str) -> MadeGame:
        query = "SELECT text FROM games WHERE game = ? ORDER BY edition DESC, id LIMIT 1"
        for (text,) in self._rows(query, path.removeprefix(_PATH)):
            return read_game(text)
        raise SaveError(_("That game is no longer kept. Open its file again."))

    def first_keys(self, path: str) -> dict[str, str]:
        """Return the key that each question of any edition had at first, by its key there."""
        rows = self._rows("SELECT questions FROM games WHERE game = ?", path.removeprefix(_PATH))
        return {key: first for (text,) in rows for key, first in json.loads(text).items()}

    def corrected_cards(self, path: str) -> list[Flashcard]:
        """Return those of a game's questions that have had more than one edition."""
        editions = Counter(self.first_keys(path).values())
        if not editions:  # it has no deck
            return []
        deck = self.deck(path)
        uses = Counter(card.ask for card in deck)  # answers are found again by their question
        return [card for card in deck if editions[card.first_key] > 1 and uses[card.ask] == 1]

    def deck(self, path: str) -> Deck:
        keys = self.first_keys(path)
        cards = self.game(path).rules.deck or ()
        return Deck(replace(card, first_key=keys.get(card.key, "")) for card in cards)

    def _place_of(self, game: MadeGame) -> tuple[str, dict[str, str]]:
        """Return the id of a game's first edition, and the first key of each of its questions."""
        for (id_,) in self._rows("SELECT game FROM games WHERE id = ?", game.id):
            return id_, {}
        own = {card.key: card.key for card in game.rules.deck or ()}
        for id_, title in self._rows(f"SELECT game, title FROM {_LATEST} ORDER BY first DESC"):
            path = _PATH + id_
            if is_same_title(title, game.title) and (
                earlier := earlier_keys(self.game(path), game)
            ):
                first = self.first_keys(path)
                known = {old: first.get(old, old) for old in earlier.values()}
                return id_, own | known | {new: known[old] for new, old in earlier.items()}
        return game.id, own
