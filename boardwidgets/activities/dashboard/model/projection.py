"""What the projector shows: the way in, then one chart at a time, or the teacher's picks."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from boardwidgets.activities.dashboard.model.class_charts import ClassChart, charts_of
from boardwidgets.activities.dashboard.model.lesson_controls import LessonControls
from boardwidgets.activities.dashboard.model.showcase import Pick, Showcase
from boardwidgets.mark_book.members import Member
from boardwidgets.room.room import Room

ENOUGH_TO_MOVE_ON = 0.75  # of those who are here, having answered a question


class Projection:
    """It follows the class, until the teacher chooses. Their choices last for one screen."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self.controls = LessonControls(room)
        self.showcase = Showcase(room)
        self.shown: list[Pick] = []  # which take the place of any chart
        self.here: list[Member] = []
        self.charts: list[ClassChart] = []
        self._place: tuple[str, int] | None = None  # the sitting, and the screen
        self._chosen = ""  # a chart's id
        self._wants_way_in: bool | None = None
        self._has_started = False

    def actions(self) -> dict[str, Callable[..., object]]:
        controls = self.controls
        own: list[Any] = [
            controls.go,
            controls.release,
            controls.vote_again,
            controls.show_screen,
            self.showcase.hold_vote,
            self.showcase.take_down,
            self.show_chart,
            self.show_way_in,
        ]
        return {each.__name__: each for each in own}

    @property
    def shows_way_in(self) -> bool:
        """Early answers do not start the lesson, because others are still joining."""
        if self.shown:
            return False
        if not self._place:
            return True
        return not self._has_started if self._wants_way_in is None else self._wants_way_in

    @property
    def chart(self) -> ClassChart | None:
        if not self.charts or (self.shows_way_in and not any(it.pupils for it in self.charts)):
            return None
        return next((it for it in self.charts if it.id == self._chosen), self._reached_chart())

    def show_chart(self, chart: str) -> None:
        self._chosen = chart

    def show_way_in(self, is_shown: bool) -> None:
        self._wants_way_in = is_shown

    def refresh(self) -> None:
        room = self._room
        lesson = room.state.lesson
        self.here = [each for each in room.pupils() if room.online[each.id]]
        self._move_to((room.sitting(lesson), self.controls.screen) if lesson else None)
        self.shown = self.showcase.shown
        self._has_started |= bool(self.shown)
        self.charts = []
        if lesson and not (self.controls.shows_screen or self.shown):
            is_wide = not self.shows_way_in
            self.charts = charts_of(room, lesson, self.controls.screen, is_wide)

    def _move_to(self, place: tuple[str, int] | None) -> None:
        if place != self._place:
            # Coming back to the first screen is not beginning again.
            self._has_started = bool(place and self._place and place[0] == self._place[0])
            self._place = place
            self._chosen = ""
            self._wants_way_in = None
        if place:
            plan = self.controls.plan
            has_turned = self.controls.screen != self.controls.route[0]
            self._has_started |= plan.is_paced or has_turned or bool(plan.released)

    def _reached_chart(self) -> ClassChart:
        """Move past a question once most have answered, and to results once half have some."""
        most = max((each.pupils for each in self.charts if not each.is_task), default=0)
        enough = max(1, ENOUGH_TO_MOVE_ON * len(self.here))
        reached = self.charts[0]
        for earlier, chart in pairwise(self.charts):
            is_past = earlier is reached and earlier.is_task and earlier.pupils >= enough
            has_results = not chart.is_task and 0 < most <= 2 * chart.pupils
            if is_past or has_results:
                reached = chart
        return reached
