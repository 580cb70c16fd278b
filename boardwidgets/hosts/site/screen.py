"""One screen of a lesson on the site: its words, the code that may be changed, and the outputs."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial

import ipywidgets as ipw

from boardwidgets.drawing import printing
from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.hosting import PartHost
from boardwidgets.hosts.screens.pager import notice_html
from boardwidgets.hosts.screens.prose import as_widget, web_page_html
from boardwidgets.hosts.site.changes import LONGEST_CODE, CodeChanges
from boardwidgets.hosts.site.outputs import Outputs
from boardwidgets.room.lessons import Lesson, LessonCell
from boardwidgets.ui.device import Device
from boardwidgets.ui.panel import Panel
from boardwidgets.ui.parts import group

Actions = Mapping[str, Callable[..., object]]
_STOPPED = "Your code was stopped. The lesson's own is in use until you press Run."


class SiteScreen(PartHost):
    def __init__(self, guest: Guest, device: Device, lesson: Lesson, screen: int) -> None:
        super().__init__(guest)
        self._guest, self._device, self._lesson, self._screen = guest, device, lesson, screen
        self._cells = lesson.sections[screen].cells
        self._editable = {it.id: it for it in self._cells if it.is_code and it.is_for_changing}
        self._changes = CodeChanges(device, lesson.path)
        self._outputs: Outputs | None = None
        self._own: dict[int, ipw.Widget] = {}  # words and editors, by position
        self._swaps = Counter[str]()
        self._news: dict[str, tuple[str, bool]] = {}  # by cell, with whether it is of trouble

    def build(self, actions: Actions, root: str, was_stopped: bool) -> ipw.Box:
        self.enter(lambda: self._make_own_parts(actions, root))
        if was_stopped:
            self._changes.use({})
        if fault := self._run_first_that_works(self._changes.work.in_use, {}):
            self._lay_out(f"Your code did not work here, so the lesson's own is in use. {fault}")
        else:
            self._lay_out(_STOPPED if was_stopped else "")
        self._draw_editors()
        return self._box

    def close(self) -> None:
        if self._outputs:
            self._outputs.close()
        super().close()

    def _make_own_parts(self, actions: Actions, root: str) -> None:
        self._box, self._warning = group("bw-page"), Panel({})
        editing: Actions = {
            "type": self._type,
            "run": self._run,
            "theirs": partial(self._swap, self._changes.put_lessons_back),
            "mine": partial(self._swap, self._changes.bring_mine_back),
        }
        for position, cell in enumerate(self._cells):
            if not cell.is_code:
                html = web_page_html(self._lesson, cell.source, root)
                self._own[position] = as_widget(html, actions)
            elif cell.is_for_changing:
                self._own[position] = Panel(editing, module="editor.js")

    def _type(self, id_: str, text: str) -> None:
        self._changes.type_in(self._editable[id_], text)
        self._news = {}
        self._draw_editors()

    def _swap(self, swap: Callable[[LessonCell], None], id_: str) -> None:
        swap(cell := self._editable[id_])
        self._swaps[id_] += 1
        self._run(id_, self._changes.text(cell))

    def _run(self, id_: str, text: str) -> None:
        """Run all that is typed on this screen, so that what shows is what is in use."""
        self._changes.type_in(self._editable[id_], text)
        work = self._changes.work
        wanted = {at: source for at, source in work.in_use.items() if at not in self._editable}
        wanted |= {at: source for at, source in work.typed.items() if at in self._editable}
        fault = self._run_first_that_works(wanted, work.in_use, {})
        self._lay_out()
        self._news = {id_: (f"That did not run. {fault}" if fault else "It ran.", bool(fault))}
        self._draw_editors()

    def _run_first_that_works(self, *choices: dict[str, str]) -> str:
        """Return what was wrong with the first, if it has changes that could not be used."""
        fault = ""
        for changed in choices:
            if self._outputs:
                self._outputs.close()
            self._changes.use(changed)
            self._device.ask("offer_stop", is_offered=bool(changed))
            self._outputs = Outputs(self._guest, self._device, self._lesson, self._screen)
            self._outputs.build(changed)
            if not (changed and self._outputs.fault):
                break
            fault = fault or self._outputs.fault[:300]
        return fault

    def _lay_out(self, warning: str = "") -> None:
        assert self._outputs
        self._warning.html = warning and notice_html(warning)
        parts = [self._warning] if warning else []
        for position in range(len(self._cells)):
            parts += [self._own[position]] if position in self._own else []
            parts += self._outputs.shown.get(position, [])
        self._box.children = parts

    def _draw_editors(self) -> None:
        for position, cell in enumerate(self._cells):
            if cell.id in self._editable:
                news, is_trouble = self._news.get(cell.id, ("", False))
                self._own[position].html = printing.render(
                    "editor.html",
                    __package__,
                    cell=cell.id,
                    text=self._changes.text(cell),
                    is_changed=cell.id in self._changes.work.typed,
                    has_others=bool(self._changes.others(cell)),
                    has_swapped=cell.id in self._changes.work.aside,
                    swaps=self._swaps[cell.id],
                    longest=LONGEST_CODE,
                    news=news,
                    is_trouble=is_trouble,
                )
