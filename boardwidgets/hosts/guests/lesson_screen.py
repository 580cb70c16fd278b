"""One screen of a lesson in a room, whose widgets store their work in the mark book."""

from functools import partial

import ipywidgets as ipw

from boardwidgets.activities.practice.view import practice_widgets, widgets_for_nobody
from boardwidgets.hosts import front_end
from boardwidgets.hosts.guests.code_host import CodeHost
from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.room_screen import RoomScreen
from boardwidgets.hosts.guests.set_work import widgets_for
from boardwidgets.hosts.screens.builder import CellPlace, ScreenBuilder
from boardwidgets.hosts.screens.cells import CellError
from boardwidgets.hosts.screens.ipython_cells import IPythonRunner
from boardwidgets.hosts.screens.prose import prose_html
from boardwidgets.language import ENGLISH, _, in_language
from boardwidgets.room.lessons import Lesson, SetWork
from boardwidgets.room.practice import Practice
from boardwidgets.room.room import Room
from boardwidgets.room.widget_link import WidgetLink, WidgetPlace
from boardwidgets.ui.panel import Actions
from boardwidgets.ui.parts import group

SECONDS_FOR_A_CELL = 10
_LONGEST_FAULT = 300


class LessonScreen(RoomScreen, CodeHost):
    """`pupil` is a pupil's id. It is empty for the projector and for a rehearsal."""

    def __init__(
        self, guest: Guest | None, room: Room, pupil: str, lesson: Lesson, screen: int
    ) -> None:
        super().__init__(guest)
        self._room = room
        self._pupil = pupil
        self.lesson = lesson
        self.screen = screen
        self._place = WidgetPlace(lesson.path, screen, 0, "")

    def build(self, actions: Actions) -> None:
        """Make the screen's widgets, and put them in `box`."""
        self.enter(lambda: self._build(actions))

    def classroom(self, slot: str) -> WidgetLink | None:
        return WidgetLink(self._room, self._pupil, self._place._replace(slot=slot))

    def may_open(self, path: str) -> bool:
        return self._room.may_open(path)

    def begin_cell(self, place: CellPlace) -> None:
        super().begin_cell(place)
        self.running_cell = place.cell.id
        self._place = WidgetPlace(self.lesson.path, place.screen, place.position, "")

    def should_run(self, place: CellPlace) -> bool:
        has_failed = place.cell.id in self._room.faults.get(self.lesson.path, ())
        return not has_failed and not self.lesson.screens[place.screen].is_for_teacher

    def report_fault(self, place: CellPlace, error: CellError) -> None:
        """Tell the teacher. A failure for just one pupil does not stop the cell for the others."""
        name = f"{place.cell.id}, for one pupil" if self._pupil else place.cell.id
        title = self.lesson.screens[place.screen].title
        with in_language(ENGLISH):  # as the teacher's page translates it
            fault = _("A cell in \u201c%(screen)s\u201d failed.", screen=title)
        self._room.note_fault(self.lesson.path, name, f"{fault} {str(error)[:_LONGEST_FAULT]}")

    def report_not_shown(self, place: CellPlace, reason: str) -> None:
        """Tell the teacher. The cell goes on running, as later cells may need what it defines."""
        title = self.lesson.screens[place.screen].title
        with in_language(ENGLISH):
            fault = _("Something in \u201c%(screen)s\u201d cannot be shown.", screen=title)
        name = f"{place.cell.id}, its output"
        fault = f"{fault} {reason[:_LONGEST_FAULT]}"
        if self._room.faults.get(self.lesson.path, {}).get(name) != fault:
            self._room.note_fault(self.lesson.path, name, fault)

    def has_script(self, library: str) -> bool:
        return super().has_script(library) or f"jupyter/{library}/index.js" in front_end.files()

    def add_to_screen(self, widget: ipw.Widget) -> None:
        if self.box:
            self.box.children = [*self.box.children, widget]

    def set_work_widgets(self, work: SetWork) -> list[ipw.Widget]:
        if work.practice:
            return self._practice_widgets(work.practice)
        classroom = self.classroom("")
        return list(widgets_for(work, classroom.name if classroom else _("The class")))

    def _practice_widgets(self, practice: Practice) -> list[ipw.Widget]:
        if not self._pupil:
            return widgets_for_nobody(practice)
        book = self._room.book
        class_id = book.register.class_of(self._pupil)
        return practice_widgets(practice, partial(practice.for_pupil, book, class_id, self._pupil))

    def _build(self, actions: Actions) -> None:
        to_html = partial(prose_html, self.lesson, may_open=self.may_open)
        builder = ScreenBuilder(self.lesson, self.screen, actions, to_html)
        # A time limit slows code down. Pupils need none: they skip a cell that failed in rehearsal.
        runner = IPythonRunner(self.lesson, None if self._pupil else SECONDS_FOR_A_CELL)
        self.box = group("bw-page", *builder.build(self, runner))
