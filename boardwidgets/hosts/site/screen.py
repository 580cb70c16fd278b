"""One screen of a lesson on the site. It decides which of the pupil's edited code is run."""

from collections import Counter
from collections.abc import Callable, Container, Mapping
from functools import partial
from typing import Literal, NamedTuple

import ipywidgets as ipw

from boardwidgets import templates
from boardwidgets.activities.kit.model.site_pupils import SitePupil
from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.screen_host import ScreenHost
from boardwidgets.hosts.screens.cells import CellRunner
from boardwidgets.hosts.screens.prose import web_page_html
from boardwidgets.hosts.site.changes import LONGEST_CODE, CodeChanges
from boardwidgets.hosts.site.editable_builder import EditableScreenBuilder, MistakeError
from boardwidgets.hosts.site.mistakes import Mistake
from boardwidgets.hosts.site.outputs_host import OutputsHost
from boardwidgets.room.lessons import Lesson, LessonCell
from boardwidgets.ui.device import Device
from boardwidgets.ui.page import on_page
from boardwidgets.ui.panel import Actions, Panel
from boardwidgets.ui.parts import group

# What "Stop my code" would stop: code that Run is trying, or code that was in use already.
Stoppable = Literal["", "trial", "in use"]


class EarlierBox(NamedTuple):
    """A box on an earlier screen, whose code is not what is running on this one."""

    title: str
    mistake: Mistake | None


class SiteScreen(ScreenHost):
    """It owns the text and the editors. What the code shows belongs to an `OutputsHost`."""

    def __init__(
        self,
        guest: Guest,
        device: Device,
        lesson: Lesson,
        screen: int,
        pupil: SitePupil | None,
        folder: str,
    ) -> None:
        """`folder` begins the names under which the browser keeps the work."""
        super().__init__(guest)
        self._pupil = pupil
        self._folder = folder
        self._guest = guest
        self._device = device
        self._lesson = lesson
        self._screen = screen
        cells = lesson.sections[screen].cells
        self._editable = {it.id: it for it in cells if it.is_code and it.is_for_changing}
        self._earlier = [
            (lesson.sections[at].title, cell)
            for at, _, cell in lesson.cells_up_to(screen - 1)
            if cell.is_code and cell.is_for_changing
        ]
        self._changes = CodeChanges(device, folder)
        self._outputs: OutputsHost | None = None
        self._widgets: list[ipw.Widget] = []  # from the latest build
        self._swaps = Counter[str]()  # by cell. Each one gives its editor a new text area
        self._running: dict[str, str] = {}  # the pupil's code behind the outputs, by cell
        self._mistakes: dict[str, Mistake] = {}  # by cell
        self._just_run = ""  # the cell whose button was pressed, until there is more typing

    def build(self, actions: Actions, root: str, stopped: Stoppable) -> ipw.Box:
        """`stopped` says which code was running, if the pupil has just pressed "Stop my code"."""
        self.enter(lambda: self._make_text(actions, root))
        # Any code in use may hold the endless loop. After a trial, it is known not to.
        if stopped and stopped != "trial":
            self._changes.use({})
        self._run_what_works(self._changes.work.in_use, "in use")
        self._lay_out(was_stopped=bool(stopped))
        self._draw_editors()
        return self._box

    def close(self) -> None:
        if self._outputs:
            self._outputs.close()
        super().close()

    def _make_text(self, actions: Actions, root: str) -> None:
        self._box = group("bw-page")
        self._warning = Panel({})
        editor_actions: Actions = {
            "type": self._type,
            "run": self._run,
            "theirs": partial(self._swap, self._changes.put_lessons_back),
            "mine": partial(self._swap, self._changes.bring_mine_back),
        }
        to_html = partial(web_page_html, self._lesson, root=root)
        self._builder = EditableScreenBuilder(
            self._lesson, self._screen, actions, to_html, editor_actions
        )

    def _type(self, id_: str, text: str) -> None:
        self._changes.catch_up(self._editable)
        self._changes.type_in(self._editable[id_], text)
        self._just_run = ""
        self._draw_editors()

    def _swap(self, swap: Callable[[LessonCell], None], id_: str) -> None:
        self._changes.catch_up(self._editable)
        swap(self._editable[id_])
        self._swaps[id_] += 1
        self._try_boxes([id_], pressed=id_)

    def _run(self, id_: str, text: str) -> None:
        """Run every box on this screen, as one may call another."""
        self._changes.catch_up(self._editable)
        self._changes.type_in(self._editable[id_], text)
        self._try_boxes(self._editable, pressed=id_)

    def _try_boxes(self, ids: Container[str], pressed: str) -> None:
        """Run the code that is typed in these boxes, and keep whatever works in use."""
        work = self._changes.work
        wanted = {id_: source for id_, source in work.in_use.items() if id_ not in ids}
        wanted |= {id_: source for id_, source in work.typed.items() if id_ in ids}
        self._run_what_works(wanted, "trial")
        # An earlier screen's code that fails here may be fine there, so it stays in use.
        in_use = {id_: source for id_, source in work.in_use.items() if id_ not in self._editable}
        in_use |= {id_: source for id_, source in self._running.items() if id_ in self._editable}
        self._changes.use(in_use)
        self._just_run = pressed
        self._lay_out()
        self._draw_editors()

    def _run_what_works(self, wanted: Mapping[str, str], stoppable: Stoppable) -> None:
        """Run `wanted`. A box that fails falls back to its last good code, then the lesson's."""
        boxes = {*self._editable, *(cell.id for _, cell in self._earlier)}
        running = {id_: source for id_, source in wanted.items() if id_ in boxes}
        self._mistakes = {}
        self._device.ask("offer_stop", stoppable=stoppable if running else "")
        while mistake := self._build_outputs(running):
            self._mistakes.setdefault(mistake.cell, mistake)
            failed = running.pop(mistake.cell)
            last_good = self._changes.work.in_use.get(mistake.cell, failed)
            if last_good != failed:
                running[mistake.cell] = last_good
        # With no line to point to, a box may have been blamed for a mistake found after it.
        but_the_last = list(self._mistakes.values())[:-1]
        guesses = [each.cell for each in but_the_last if not each.line]
        for id_ in guesses:
            if self._build_outputs(running | {id_: wanted[id_]}):
                self._build_outputs(running)
            else:
                running[id_] = wanted[id_]
                del self._mistakes[id_]
        self._running = running
        self._device.ask("offer_stop", stoppable="in use" if running else "")

    def _build_outputs(self, changed: Mapping[str, str]) -> Mistake | None:
        """Run the lesson afresh with that code, and return the first mistake in it, if any."""
        if self._outputs:
            self._outputs.close()
        self._outputs = OutputsHost(
            self._guest,
            self._device,
            self._lesson,
            self._screen,
            self._pupil,
            self._folder,
            self._add_output,
        )
        self._outputs.shared_device = self.shared_device
        self._builder.use_code(changed)
        try:
            with on_page(self._outputs.page):
                self._widgets = self._builder.build(self._outputs, CellRunner(self._lesson))
        except MistakeError as error:
            return error.mistake
        return None

    def _add_output(self, widget: ipw.Widget) -> None:
        self._widgets.append(widget)
        self._box.children = [*self._box.children, widget]

    def _is_running(self, cell: LessonCell) -> bool:
        """Return whether the code in a cell's box is the code behind the outputs."""
        return self._changes.text(cell) == self._running.get(cell.id, cell.source)

    def _earlier_boxes(self) -> list[EarlierBox]:
        # A screen that has no code of its own, such as a quiz, needs no reminder.
        return [
            EarlierBox(title, self._mistakes.get(cell.id))
            for title, cell in self._earlier
            if cell.id in self._mistakes or (self._editable and not self._is_running(cell))
        ]

    def _lay_out(self, was_stopped: bool = False) -> None:
        warning = templates.render(
            "notices.html",
            __package__,
            was_stopped=was_stopped,
            earlier_boxes=self._earlier_boxes(),
        )
        self._warning.html = warning
        self._box.children = [self._warning, *self._widgets] if warning else self._widgets

    def _draw_editors(self) -> None:
        for cell, editor in self._builder.editors.items():
            editor.html = templates.render(
                "editor.html",
                __package__,
                cell=cell.id,
                text=self._changes.text(cell),
                is_changed=cell.id in self._changes.work.typed,
                has_others=bool(self._changes.others(cell)),
                has_swapped=cell.id in self._changes.work.aside,
                swaps=self._swaps[cell.id],
                longest=LONGEST_CODE,
                is_running=self._is_running(cell),
                runs_own=cell.id in self._running,
                has_just_run=cell.id == self._just_run,
                has_any_mistake=bool(self._mistakes),
                mistake=self._mistakes.get(cell.id),
            )
