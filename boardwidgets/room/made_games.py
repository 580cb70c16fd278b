"""The games that a teacher has made, as lessons. They are data, so no cell of theirs is code."""

from pathlib import Path

from boardwidgets.engine.deck import Deck
from boardwidgets.engine.game_files import MadeGame, read_game
from boardwidgets.engine.ready_decks import READY_DECKS
from boardwidgets.errors import RulesError, SaveError
from boardwidgets.room.database import Database
from boardwidgets.room.lessons import Lesson, LessonCell, Section, SetWork

MOST_GAMES = 200
QUESTIONS_IN_A_QUIZ, QUESTIONS_ON_A_TICKET = 20, 5
_PATH = "made-game:"


def is_made(path: str) -> bool:
    return path.startswith(_PATH)


class GameShelf:
    def __init__(self, database: Database) -> None:
        self._rows = database.rows

    def titles(self) -> dict[str, str]:
        """Return each game's title by its path, with any that share one numbered in turn."""
        titles: dict[str, str] = {}
        rows = self._rows("SELECT id, title FROM games ORDER BY title, rowid")
        for at, (id_, title) in enumerate(rows):
            earlier = sum(other == title for _, other in rows[:at])
            titles[_PATH + id_] = f"{title} ({earlier + 1})" if earlier else title
        return titles

    def decks(self) -> dict[str, str]:
        """Return the title of everything that an exit ticket can be taken from, by its name."""
        query = """SELECT id FROM games WHERE instr(text, '"kind": "deck"')"""
        with_decks = {_PATH + id_ for (id_,) in self._rows(query)}
        own = {path: title for path, title in self.titles().items() if path in with_decks}
        return own | {name: title for name, (title, _) in READY_DECKS.items()}

    def add(self, game: MadeGame) -> str:
        if len(titles := self.titles()) >= MOST_GAMES and _PATH + game.id not in titles:
            raise RulesError(f"{MOST_GAMES} games are kept already. Choose one, and forget it.")
        self._rows("INSERT OR IGNORE INTO games VALUES (?, ?, ?)", game.id, game.title, game.text)
        return _PATH + game.id

    def forget(self, path: str) -> None:
        self._rows("DELETE FROM games WHERE id = ?", path.removeprefix(_PATH))

    def game(self, path: str) -> MadeGame:
        for (text,) in self._rows("SELECT text FROM games WHERE id = ?", path.removeprefix(_PATH)):
            return read_game(text)
        raise SaveError("That game is no longer kept. Open its file again.")

    def lesson(self, folder: Path, path: str) -> Lesson:
        title, rules = self.game(path)
        sections = [_section("play", title, SetWork(title, rules=rules))]
        if rules.deck:
            quiz = SetWork("Quiz", deck=rules.deck, questions=QUESTIONS_IN_A_QUIZ)
            sections.append(_section("quiz", "Quiz", quiz))
        return Lesson(folder, path, self.titles()[path], tuple(sections))

    def with_ticket(self, lesson: Lesson, deck_name: str) -> Lesson:
        if deck_name not in self.decks():
            return lesson
        deck = self.game(deck_name).rules.deck if is_made(deck_name) else Deck.named(deck_name)
        ticket = SetWork("Exit ticket", deck=deck, questions=QUESTIONS_ON_A_TICKET)
        return lesson._replace(
            sections=(*lesson.sections, _section("ticket", ticket.title, ticket))
        )


def _section(id_: str, title: str, work: SetWork) -> Section:
    return Section(title, (LessonCell(f"set-{id_}", False, "", work=work),))
