"""One screen of a lesson that is being edited, live, on a page of its own within the editor's."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import ipywidgets as ipw
import traitlets

from boardwidgets import templates, ui
from boardwidgets.activities.editor.preview import Preview
from boardwidgets.activities.practice.view import widgets_for_nobody
from boardwidgets.hosts.guests.code_host import CodeHost
from boardwidgets.hosts.guests.connection import Connection
from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.jobs import JobQueue
from boardwidgets.hosts.guests.outbox import Message
from boardwidgets.hosts.guests.wire import decode_message, encode_message
from boardwidgets.hosts.screens.builder import CellPlace, ScreenBuilder
from boardwidgets.hosts.screens.cells import CellError, CellRunner
from boardwidgets.hosts.screens.pager import Pager
from boardwidgets.hosts.screens.prose import prose_html
from boardwidgets.ids import new_id
from boardwidgets.language import _
from boardwidgets.room.lessons import Lesson, SetWork
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.assets import Scripted
from boardwidgets.ui.panel import Actions
from boardwidgets.ui.parts import group, styled
from boardwidgets.ui.shell import Shell, shells_on

RunnerMaker = Callable[[Lesson], CellRunner]


class PreviewScreen(CodeHost):
    """Its widgets are in no class, and their page forgets whatever they store."""

    is_one_pupils = True

    def __init__(self, guest: Guest, open_items: Mapping[str, int]) -> None:
        super().__init__(guest)
        self._open_items = open_items
        self._made: list[Shell] = []  # by the cells before this one
        self.box: ipw.Box | None = None
        self.faults: dict[str, str] = {}  # by the cell's id
        self._notebook = f"preview/{new_id()}/page"  # so that it takes up no earlier screen's work

    @property
    def notebook(self) -> str:
        return self._notebook

    def build(self, lesson: Lesson, screen: int, actions: Actions, runner: CellRunner) -> None:
        def build() -> None:
            to_html = partial(prose_html, lesson, may_open=lambda _path: False)
            builder = ScreenBuilder(lesson, screen, actions, to_html)
            self.box = group("bw-page", *builder.build(self, runner))

        self.enter(build)

    def begin_cell(self, place: CellPlace) -> None:
        super().begin_cell(place)
        self.running_cell = place.cell.id

    def end_cell(self, place: CellPlace) -> None:
        index = self._open_items.get(place.cell.id)
        for shell in shells_on(self.page):
            if index and isinstance(shell, ActivityView) and shell not in self._made:
                shell.model.show_item(index)
                shell.redraw()
        self._made = shells_on(self.page)

    def report_fault(self, place: CellPlace, error: CellError) -> None:
        self.faults[place.cell.id] = getattr(error.error, "plain_words", str(error))

    def report_not_shown(self, place: CellPlace, reason: str) -> None:
        self.faults[place.cell.id] = reason

    def add_to_screen(self, widget: ipw.Widget) -> None:
        if self.box:
            self.box.children = [*self.box.children, widget]

    def set_work_widgets(self, work: SetWork) -> list[ipw.Widget]:
        return widgets_for_nobody(work.practice) if work.practice else []


class _Frame(Scripted):
    title = traitlets.Unicode().tag(sync=True)
    size = traitlets.List[int]([1, 1]).tag(sync=True)


class _Tunnel:
    """Carries the inner page's messages as those of one widget on the outer page."""

    is_behind = False  # its long jobs wait for the outer page instead

    def __init__(self, frame: _Frame) -> None:
        self._frame = frame

    def send(self, messages: list[Message]) -> None:
        self._frame.send({}, [encode_message(each) for each in messages])

    def disconnect(self, is_final: bool = False) -> None:
        """Do nothing, because it lasts as long as the outer page."""


class _OuterJobs(JobQueue):
    def __init__(self, connection: Connection) -> None:
        super().__init__()
        self._connection = connection

    def add(self, job: Callable[[], object]) -> None:
        self._connection.run(job, is_long=True)


class LessonPreview(Preview):
    def __init__(self, outer: Guest, make_runner: RunnerMaker) -> None:
        self._outer = outer
        self._make_runner = make_runner
        self._guest: Guest | None = None
        self._screen: PreviewScreen | None = None
        self._wanted: tuple[Lesson, int, Mapping[str, int]] | None = None
        self._actions: Actions = {"go": self._go}
        self._frame = styled(_Frame("frame.js", title=_("The pupil's screen")), "bw-frame")
        self._frame.on_msg(self._hear)
        super().__init__([self._frame])

    def resize(self, width: int, height: int) -> None:
        self._frame.size = [width, height]

    def show(self, lesson: Lesson, screen: int, open_items: Mapping[str, int]) -> None:
        self._wanted = lesson, screen, open_items
        if not self._guest:
            return
        old = self._screen
        new = PreviewScreen(self._guest, open_items)
        self._screen = new
        new.build(lesson, screen, self._actions, self._make_runner(lesson))
        self._pager.body.children = [new.box]
        route = [at for at, each in lesson.screens.items() if not each.is_for_teacher]
        route = route if screen in route else [screen]
        self._pager.mark_place(lesson, screen, route, route)
        if old:
            old.close()
        self.on_built(new.faults)

    def close(self) -> None:
        self._close_page()
        super().close()

    def _go(self, screen: object) -> None:
        if type(screen) is int:
            self._outer.host.enter(lambda: self.on_go(screen))

    def _hear(self, _: object, message: object, buffers: Sequence[memoryview]) -> None:
        if message == {"line": "open"}:
            self._open_page()
        for each in buffers:
            if self._guest and (decoded := decode_message(bytes(each))):
                self._guest.receive(*decoded)

    def _open_page(self) -> None:
        """A browser loads a frame afresh whenever it is moved."""
        self._close_page()
        self._guest = Guest(_Tunnel(self._frame), _OuterJobs(self._outer.connection))
        self._guest.show(self._make_pager)
        if self._wanted:
            self.show(*self._wanted)

    def _close_page(self) -> None:
        if self._guest:
            self._guest.close()
        self._guest = None
        self._screen = None

    def _make_pager(self) -> Pager:
        self._pager = Pager(self._actions)
        self._pager.top.html = templates.render("preview_top.html", __package__, ui.__name__)
        return self._pager
