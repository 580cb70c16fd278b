"""One screen of a lesson, built for one pupil of a class, or for nobody as a rehearsal."""

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING

import ipywidgets as ipw

from boardwidgets.hosts.guests.pupils_host import PupilsHost
from boardwidgets.hosts.guests.set_work import widgets_for
from boardwidgets.hosts.screens.cells import CellError, CellRunner
from boardwidgets.hosts.screens.ipython_cells import IPythonRunner
from boardwidgets.hosts.screens.pager import fault_notice
from boardwidgets.hosts.screens.prose import as_widget, listing, prose_html
from boardwidgets.room.lessons import Lesson, LessonCell
from boardwidgets.room.room import Room
from boardwidgets.room.widget_link import WidgetLink, WidgetPlace
from boardwidgets.ui.parts import group

if TYPE_CHECKING:
    from boardwidgets.hosts.guests.guest import Guest

SECONDS_FOR_A_CELL = 10


class PupilsScreen(PupilsHost):
    def __init__(
        self, guest: "Guest | None", room: Room, pupil: str, lesson: Lesson, screen: int
    ) -> None:
        super().__init__(guest)
        self._room = room
        self._pupil = pupil
        self.lesson = lesson
        self.screen = screen
        self._place = screen, 0

    def build(self, actions: Mapping[str, Callable[..., object]]) -> None:
        def make() -> None:
            self.box = group("bw-page", *self._parts(actions))

        self.enter(make)

    def classroom(self, slot: str) -> WidgetLink | None:
        return WidgetLink(
            self._room, self._pupil, WidgetPlace(self.lesson.path, *self._place, slot)
        )

    def _parts(self, actions: Mapping[str, Callable[..., object]]) -> Iterator[ipw.Widget]:
        # Timing is slow, so only a rehearsal has it. Pupils never run a cell that failed there.
        runner = IPythonRunner(self.lesson, None if self._pupil else SECONDS_FOR_A_CELL)
        for screen, position, cell in self.lesson.cells_up_to(self.screen):
            self.running_cell = cell.id
            self._place = (screen, position)
            section = self.lesson.sections[screen]
            is_wanted = screen == self.screen and cell.is_shown
            if cell.is_code and not section.is_for_teacher:
                yield from listing(cell) if is_wanted else ()
                yield from self._run(runner, cell, section.title, is_wanted)
            elif is_wanted and cell.work:
                classroom = self.classroom("")
                yield from widgets_for(cell.work, classroom.name if classroom else "The class")
            elif is_wanted:
                yield as_widget(prose_html(self.lesson, cell.source, self._room.may_open), actions)

    def _run(
        self, runner: CellRunner, cell: LessonCell, title: str, is_wanted: bool
    ) -> list[ipw.Widget]:
        path = self.lesson.path
        if cell.id not in self._room.faults.get(path, ()):
            try:
                return runner.run(cell.source, is_wanted)
            except CellError as error:
                name = f"{cell.id}, for one pupil" if self._pupil else cell.id
                fault = f"A cell in \u201c{title}\u201d failed. {str(error)[:300]}"
                self._room.note_fault(path, name, fault)
        return [fault_notice()] if is_wanted else []
