"""The picture that goes with a question."""

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup

from boardwidgets import checks, narration
from boardwidgets.catalogue import as_rules
from boardwidgets.content.lesson_folders import find_file
from boardwidgets.decks.card_pictures import CardPicture, is_card_picture, read_photo, read_picture
from boardwidgets.drawing.ahead import squares_ahead
from boardwidgets.drawing.animals import animal
from boardwidgets.drawing.dice_art import throw_picture
from boardwidgets.drawing.figures import figure, knows_photo, photo_figure, remember_photo
from boardwidgets.drawing.question_pictures import question_picture
from boardwidgets.drawing.shapes import Picture, placed
from boardwidgets.engine.board import Board
from boardwidgets.engine.dice import AnyDie, Cowries, Dice, Die, Spinner
from boardwidgets.engine.numbered import as_race
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RulesError
from boardwidgets.language import Language, current_language, gettext_noop
from boardwidgets.match import Match
from boardwidgets.stills import picture_of

Subject = Board | Rules | Match | AnyDie | str
_DICE: dict[str, AnyDie] = {"die": Die(6), "two dice": Dice(2), "cowries": Cowries(6)}


def illustration(subject: Subject | None) -> Markup:
    """Return HTML for a picture. "classic 25" is the squares ahead of 25 on that board."""
    if subject is None:
        return Markup()
    if photo := read_photo(subject):
        if not knows_photo(photo):
            find_photos([subject])
        return photo_figure(photo)
    if isinstance(subject, Match):
        return figure(picture_of(subject), narration.describe_positions(subject.record))
    example = 'a board, a match, a die or "classic 25"'
    checks.instance("picture", subject, Subject, example)  # type: ignore[arg-type]
    return _unchanging(subject, current_language())


def find_photos(pictures: Iterable[object]) -> None:
    """Call this while a cell runs, for any pictures that its widget may show later."""
    for photo in filter(None, map(read_photo, pictures)):
        if file := find_file(photo.lesson, photo.file):
            remember_photo(photo, file)


@lru_cache(maxsize=64)
def _unchanging(subject: Board | Rules | AnyDie | str, language: Language) -> Markup:
    """Its description is in the page's language, so it is remembered for each."""
    if isinstance(subject, str):
        if subject in _DICE:
            return _unchanging(_DICE[subject], language)
        if is_card_picture(subject):
            return figure(*question_picture(read_picture(subject)))
        name, _, square = subject.partition(" ")
        if not square:
            return _unchanging(Board.named(name), language)
        rules = as_race(as_rules(Board.named(name)))
        if not (rules and square.isdecimal() and int(square) < rules.home):
            raise RulesError(f'{subject!r} needs a square before the finish, as in "classic 25".')
        return figure(*squares_ahead(rules, int(square)))
    if isinstance(subject, Board | Rules):
        return figure(picture_of(subject), gettext_noop("The board"))
    if isinstance(subject, Spinner):
        return figure(*question_picture(CardPicture("spinner", tuple(subject.sectors))))
    luck = (0.37 * piece % 1 for piece in range(2, 2 + subject.pieces))
    thrown = throw_picture(subject, subject.throw(luck.__next__))
    shapes = [
        *placed(animal("fox"), 140, 55, 0.8),
        *placed(thrown.shapes, 200, 0),
        *placed(animal("frog"), thrown.width + 260, 55, 0.8),
    ]
    words = gettext_noop("Cowrie shells") if isinstance(subject, Cowries) else gettext_noop("Dice")
    return figure(Picture(thrown.width + 400, 100, shapes), words)
