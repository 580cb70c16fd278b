"""What the teacher's page does for the lesson editor."""

from functools import partial

from boardwidgets.activities.dashboard.view import TeachersView
from boardwidgets.activities.editor.model.errands import Errands
from boardwidgets.decks.deck import Deck
from boardwidgets.engine.rules import Rules
from boardwidgets.mark_book.made_games import MadeGames, is_made
from boardwidgets.room.editions import edition_of, read_edition
from boardwidgets.room.made_lessons import with_ticket
from boardwidgets.room.room import Room


def desk_errands(view: TeachersView) -> Errands:
    desk = view.model
    return Errands(
        teach=view.act(desk.choose_lesson),
        on_return=view.act(desk.lessons.read),
        is_in_use=partial(_is_in_use, desk.room),
        is_class_behind=partial(_is_class_behind, desk.room),
        games=partial(_games, desk.room.made_games),
        decks=partial(_decks, desk.room.made_games),
    )


def _is_in_use(room: Room, path: str) -> bool:
    book = room.book
    homework = (it for each in book.register.classes() for it in book.homework.of_class(each.id))
    return path == room.state.lesson or any(it.is_open and it.lesson == path for it in homework)


def _is_class_behind(room: Room, path: str) -> bool:
    if path != room.state.lesson:
        return False
    saved = with_ticket(room.made_games, read_edition(room.folder, path), room.plan(path).ticket)
    return edition_of(saved) != edition_of(room.lesson(path))


def _games(made: MadeGames) -> dict[str, Rules]:
    return {title: made.game(path).rules for path, title in made.titles().items()}


def _decks(made: MadeGames) -> dict[str, Deck]:
    return {title: made.deck(path) for path, title in made.decks().items() if is_made(path)}
