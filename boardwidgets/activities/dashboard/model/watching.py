"""Which pupil the teacher is looking at, and on which screen. Looking changes nothing."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple, Protocol

from boardwidgets.activities.dashboard.model.answers import ClassAnswers
from boardwidgets.activities.dashboard.model.picking import Picking
from boardwidgets.activities.dashboard.model.showcase import Pick
from boardwidgets.content.notebooks import FRONT_PAGE
from boardwidgets.ids import id_from
from boardwidgets.mark_book.book import Column
from boardwidgets.mark_book.members import Member
from boardwidgets.room.lessons import STARTER, Lesson
from boardwidgets.room.room import Room

FOLLOWING = STARTER - 1  # in place of a screen, so before the first that there can be
AT_THE_GAMES = STARTER - 2


class WatchedPlace(NamedTuple):
    pupil: Member
    lesson: Lesson
    sitting: str
    screen: int


class Drawing(NamedTuple):
    """A diagram or a board as it stands, with nobody's name on it."""

    pick: Pick  # with no pupil yet
    html: Callable[[], str]


class Desk(Protocol):
    def pupils(self) -> list[Member]: ...

    def move_focus(self, part: str, value: int | None = None) -> None: ...


class Watching:
    def __init__(self, room: Room, picking: Picking, desk: Desk) -> None:
        self._room = room
        self._picking = picking
        self._desk = desk
        self._pupil = ""
        self.chosen_screen = FOLLOWING
        self.drawings: list[Drawing] = []  # on the copy of their screen

    def actions(self) -> dict[str, Callable[..., object]]:
        own: list[Any] = [self.back_to_class, self.watch_screen, self.pick_drawing]
        return {each.__name__: each for each in own}

    @property
    def pupil(self) -> Member | None:
        if not self._pupil:
            return None
        return next((each for each in self._desk.pupils() if each.id == self._pupil), None)

    @property
    def place(self) -> WatchedPlace | None:
        """None for a pupil who has no lesson open, and is not at the games."""
        room = self._room
        if not (pupil := self.pupil):
            return None
        path = room.state.lesson or room.state.choices.get(pupil.id, FRONT_PAGE)
        if pupil.id in room.state.places and self.chosen_screen == FOLLOWING:
            return WatchedPlace(pupil, room.lesson(path), room.sitting(path), AT_THE_GAMES)
        if path == FRONT_PAGE:
            return None
        at = room.whereabouts(pupil.id)
        screen = self.chosen_screen if self.chosen_screen in at.route else at.screen
        return WatchedPlace(pupil, at.lesson, room.sitting(at.lesson.path), screen)

    def neighbours(self) -> tuple[Member, Member]:
        """Return the pupils before and after, going round those who have come today."""
        joined = {*self._room.state.holders.values(), self._pupil}
        pupils = [each for each in self._desk.pupils() if each.id in joined]
        at = [each.id for each in pupils].index(self._pupil)
        return pupils[at - 1], pupils[(at + 1) % len(pupils)]

    def screens(self, place: WatchedPlace) -> dict[int, str]:
        route = self._room.route(place.lesson.path)
        return {
            screen: f"{number}. {self._room.words.screen_title(place.lesson, screen)}"
            for number, screen in enumerate(route, 1)
        }

    def answers(self, place: WatchedPlace) -> ClassAnswers:
        return ClassAnswers.in_room(
            self._room, place.sitting, place.lesson.path, self._desk.pupils()
        )

    @staticmethod
    def answered(answers: ClassAnswers, place: WatchedPlace) -> list[Column]:
        """Return the questions that they have tried: this screen's, and then the latest first."""
        tried = [each for each in answers.columns if answers.attempts(place.pupil, each)]
        here = [each for each in tried if each.screen == place.screen]
        others = [each for each in tried if each.screen != place.screen]
        others.sort(key=lambda each: answers.attempts(place.pupil, each)[-1].at, reverse=True)
        return here + others

    @staticmethod
    def time_of(at: float) -> str:
        when = datetime.fromtimestamp(at)
        return (
            f"{when:%H:%M:%S}" if when.date() == datetime.now().date() else f"{when:%Y-%m-%d %H:%M}"
        )

    def watch(self, pupil: str) -> None:
        if not self.pupil:  # stepping to the next keeps the screen, and the keyboard's place
            self.chosen_screen = FOLLOWING
            self._desk.move_focus("watching")
        self._pupil = pupil

    def stop_watching(self) -> None:
        self._pupil = ""

    def back_to_class(self) -> None:
        if pupil := self.pupil:
            self._desk.move_focus(f"pupil-{pupil.id}")
        self.stop_watching()

    def watch_screen(self, screen: int) -> None:
        self.chosen_screen = screen

    def pick_id(self, drawing: Drawing) -> str:
        return id_from(f"{self._pupil} {drawing.pick.id}")

    def pick_drawing(self, pupil: str, number: int) -> None:
        """Copy it from the teacher's own copy of the screen, which is what they have seen."""
        place = self.place
        if place and pupil == place.pupil.id and number in range(len(self.drawings)):
            drawing = self.drawings[number]
            id_ = self.pick_id(drawing)
            pick = replace(drawing.pick, id=id_, pupils=(pupil,), sitting=place.sitting)
            self._picking.add(pick, drawing.html())
