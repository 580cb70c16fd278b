"""How a teacher leads a lesson, from their own page or from the projector."""

from typing import NamedTuple

from boardwidgets.activities.dashboard.model.showcase import Showcase
from boardwidgets.errors import StepError
from boardwidgets.language import _
from boardwidgets.mark_book.plans import LessonPlan
from boardwidgets.room.lessons import Lesson
from boardwidgets.room.room import Room

# What a small screen shows, by the kinds of prompt on it. The first that fits is taken.
_SKETCHES = {
    "chart": {"results", "simulated", "league"},
    "vote": {"choice", "estimate", "before", "after"},
    "question": {"question", "round"},
    "writing": {"written"},
}


class SmallScreen(NamedTuple):
    screen: int
    number: int | None  # as pupils see it, unless it is left out
    title: str
    sketch: str


class LessonControls:
    def __init__(self, room: Room) -> None:
        self._room = room

    @property
    def lesson(self) -> Lesson:
        if not self._room.state.lesson:
            raise StepError(_("Choose a lesson first."))
        return self._room.lesson(self._room.state.lesson)

    @property
    def plan(self) -> LessonPlan:
        return self._room.plan(self.lesson.path)

    @property
    def route(self) -> tuple[int, ...]:
        return self._room.route(self.lesson.path)

    @property
    def screen(self) -> int:
        return self._room.teachers_screen(self.lesson.path)

    @property
    def shows_screen(self) -> bool:
        return bool(self._room.state.lesson) and self._room.state.shows_screen

    @property
    def has_answer(self) -> bool:
        return self.screen in self._room.with_answers.get(self.lesson.path, ())

    @property
    def has_vote(self) -> bool:
        """Whether this screen holds both rounds of a vote."""
        columns = self._room.book.columns(self.lesson.path)
        return {"before", "after"} <= {each.kind for each in columns if each.screen == self.screen}

    def small_screens(self) -> list[SmallScreen]:
        """Return all that pupils could see, including any that are left out."""
        lesson = self.lesson
        numbers = {screen: number for number, screen in enumerate(self.route, 1)}
        columns = self._room.book.columns(lesson.path)
        boards = self._room.boards.get(lesson.path, {})
        title = self._room.words.screen_title

        def sketch(screen: int) -> str:
            kinds = {each.kind for each in columns if each.screen == screen}
            fitting = (name for name, own in _SKETCHES.items() if own & kinds)
            return "board" if screen in boards else next(fitting, "reading")

        return [
            SmallScreen(screen, numbers.get(screen), title(lesson, screen), sketch(screen))
            for screen, section in lesson.screens.items()
            if not section.is_for_teacher
        ]

    def go(self, screen: int) -> None:
        if screen in self.route:
            Showcase(self._room).take_down()
            self.plan.screen = screen
            self.pace(self.plan.is_paced)

    def pace(self, is_paced: bool) -> None:
        if self.plan.is_paced and not is_paced:
            self._leave_them_here()
        self.plan.is_paced = is_paced
        if is_paced:
            self._room.call_back()
        else:
            self._room.keep()

    def include(self, screen: int, is_included: bool) -> None:
        if not is_included and self.route == (screen,):
            raise StepError(_("A lesson needs at least one screen."))
        self._set(self.plan.left_out, screen, not is_included)

    def show_screen(self, is_shown: bool) -> None:
        Showcase(self._room).take_down()
        self._room.state.shows_screen = bool(is_shown)
        self._room.keep()

    def release(self, screen: int, is_released: bool) -> None:
        self._set(self.plan.released, screen, is_released)

    def vote_again(self, screen: int, is_open: bool) -> None:
        self._set(self.plan.voting_again, screen, is_open)

    def _leave_them_here(self) -> None:
        """A pupil whose page has yet to be turned would otherwise be left behind."""
        room = self._room
        for pupil in room.pupils():
            if room.online[pupil.id] and pupil.id not in room.state.places:
                room.book.reach(pupil.id, room.sitting(self.lesson.path), self.screen)

    def _set(self, screens: set[int], screen: int, is_in: bool) -> None:
        if screen in self.lesson.screens:
            (screens.add if is_in else screens.discard)(screen)
            self._room.keep()
