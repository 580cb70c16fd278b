"""Made games, tickets and practice, as lessons. They are data, so no cell of theirs is code.

Every page shares a lesson, so its titles are in English until they are shown.
"""

from pathlib import Path
from typing import TYPE_CHECKING

from boardwidgets.decks.deck import Deck
from boardwidgets.decks.ready import READY_DECKS
from boardwidgets.language import gettext_noop
from boardwidgets.room.lessons import Lesson, LessonCell, Section, SetWork
from boardwidgets.room.practice import TITLES, Practice

if TYPE_CHECKING:  # the site has practice, but no SQLite
    from boardwidgets.mark_book.made_games import MadeGames

QUESTIONS_IN_A_QUIZ = 20
QUESTIONS_ON_A_TICKET = 5


def made_lesson(games: "MadeGames", folder: Path, path: str) -> Lesson:
    title, rules = games.game(path)
    sections = [_section("play", title, SetWork(title, rules=rules))]
    if rules.deck:
        quiz = SetWork(gettext_noop("Quiz"), deck=games.deck(path), questions=QUESTIONS_IN_A_QUIZ)
        sections.append(_section("quiz", quiz.title, quiz))
    return Lesson(folder, path, games.titles()[path], tuple(sections))


def practice_lesson(folder: Path, path: str) -> Lesson:
    practice = Practice.at(path)
    return Lesson(folder, path, practice.title, (_practice_section(practice),))


def with_starter(lesson: Lesson, form: str) -> Lesson:
    if form not in TITLES or lesson.practice:
        return lesson
    return lesson._replace(starter=_practice_section(Practice(form, age_band=lesson.age_band)))


def with_ticket(games: "MadeGames", lesson: Lesson, deck_name: str) -> Lesson:
    if deck_name not in games.decks():
        return lesson
    deck = Deck.named(deck_name) if deck_name in READY_DECKS else games.deck(deck_name)
    ticket = SetWork(gettext_noop("Exit ticket"), deck=deck, questions=QUESTIONS_ON_A_TICKET)
    return lesson._replace(sections=(*lesson.sections, _section("ticket", ticket.title, ticket)))


def _practice_section(practice: Practice) -> Section:
    return _section("practice", practice.title, SetWork(practice.title, practice=practice))


def _section(id_: str, title: str, work: SetWork) -> Section:
    return Section(title, (LessonCell(f"set-{id_}", False, "", work=work),))
