"""Made games and exit tickets, as lessons. They are data, so no cell of theirs is code.

Every page shares a lesson, so its titles are in English until they are shown.
"""

from pathlib import Path

from boardwidgets.decks.deck import Deck
from boardwidgets.language import gettext_noop
from boardwidgets.mark_book.made_games import MadeGames, is_made
from boardwidgets.room.lessons import Lesson, LessonCell, Section, SetWork

QUESTIONS_IN_A_QUIZ = 20
QUESTIONS_ON_A_TICKET = 5


def made_lesson(games: MadeGames, folder: Path, path: str) -> Lesson:
    title, rules = games.game(path)
    sections = [_section("play", title, SetWork(title, rules=rules))]
    if rules.deck:
        quiz = SetWork(gettext_noop("Quiz"), deck=games.deck(path), questions=QUESTIONS_IN_A_QUIZ)
        sections.append(_section("quiz", quiz.title, quiz))
    return Lesson(folder, path, games.titles()[path], tuple(sections))


def with_ticket(games: MadeGames, lesson: Lesson, deck_name: str) -> Lesson:
    if deck_name not in games.decks():
        return lesson
    deck = games.deck(deck_name) if is_made(deck_name) else Deck.named(deck_name)
    ticket = SetWork(gettext_noop("Exit ticket"), deck=deck, questions=QUESTIONS_ON_A_TICKET)
    return lesson._replace(sections=(*lesson.sections, _section("ticket", ticket.title, ticket)))


def _section(id_: str, title: str, work: SetWork) -> Section:
    return Section(title, (LessonCell(f"set-{id_}", False, "", work=work),))
