"""A widget that draws one activity. After an action it redraws, keeps the work and sets the cue."""

from collections.abc import Hashable
from math import inf
from typing import Any, ClassVar, Generic, TypeVar

import ipywidgets as ipw

from boardwidgets.language import gettext
from boardwidgets.ui.activity import Activity
from boardwidgets.ui.parts import set_class
from boardwidgets.ui.shell import Shell
from boardwidgets.ui.slots import Slot, new_slot
from boardwidgets.ui.timers import Action

A = TypeVar("A", bound=Activity[Any])
_SECONDS_BETWEEN_KEEPS = 1  # while the work is changing fast


class ActivityView(Shell, Generic[A]):
    """A subclass makes its forms, calls `lay_out`, and draws them in `draw`."""

    if_may_be_erased: ClassVar[str] = ""  # a prompt to download, unless `draw` has its own

    def __init__(self, model: A, slot: Slot | None = None) -> None:
        """A view that another widget makes, and not a cell, is given a `slot` within that one's."""
        self.model = model
        super().__init__(slot or new_slot(model.request), model.device, model.shares)
        self._standing_by = False
        self._loads = -1
        self._kept_at = -inf
        self._occasion: Hashable = None
        self.bridge.listen(storage_refused=self._storage_refused)

    def lay_out(self, content: ipw.Widget) -> None:
        self.holder.children = [content]
        self.redraw()

    def load(self) -> None:
        """Forget what was painted, because the work or the page is new."""

    def draw(self) -> None:
        raise NotImplementedError

    def template_values(self) -> dict[str, object]:
        return {"model": self.model, "loads": self.model.loads}

    def move_focus(self, part: str, value: int | None) -> None:
        """Move the keyboard to the element that has this name as its `data-part`."""
        self.bridge.move_focus(f'[data-part="{part}"]', value)

    def carry_out(self, change: Action) -> None:
        self._standing_by = False
        self.model.before_action()
        try:
            change()
        finally:
            self.redraw()
            self.keep()

    def redraw(self) -> None:
        model = self.model
        model.refresh()
        if self._loads != model.loads:
            self._loads = model.loads
            self.load()
        self.draw()
        set_class(self.holder, "bw-finished", model.is_finished)
        self.bridge.has_records = model.has_records and not self.device.classroom
        if model.focus:
            part, value = model.focus
            model.focus = None
            self.move_focus(part, value)
        self._set_cue()

    def keep(self) -> None:
        now = self.device.now()
        if not self.model.is_busy or now > self._kept_at + _SECONDS_BETWEEN_KEEPS:
            self._kept_at = now
            self.work_store.write(self.model.to_text())
            if self.device.classroom:
                self.device.classroom.report(self.model.replies())
            elif self.model.is_work_of(self.page.host.nickname):
                self.page.host.note_replies(
                    self.slot.name, self.model.replies(), self.model.drafts()
                )

    def join_class(self) -> None:
        if self.device.classroom:
            self.device.classroom.announce(reply.prompt for reply in self.model.replies())
            if self.model.holds_back:
                self.device.classroom.announce_answer()
        super().join_class()

    def say(self, text: str) -> None:
        self.model.message = text
        self.draw()

    def greet(self, first_time: bool) -> None:
        self._loads = -1
        self.redraw()

    def blank_work(self) -> str:
        return self.model.blank_text()

    def take_up(self, stored: str) -> None:
        try:
            self.model.restore(stored)
        finally:
            self.redraw()
        if drafts := list(self.model.drafts()):  # a hand-in has them even if nothing is typed now
            self.page.host.note_replies(self.slot.name, (), drafts)

    def follow(self) -> None:
        self.redraw()

    def resize(self) -> None:
        self.redraw()

    def stand_by(self) -> None:
        self._standing_by = True
        self._set_cue()

    def pause(self) -> None:
        was_busy = self.model.cue
        self.model.pause()
        if was_busy and not self.model.cue:
            self.redraw()
            self.keep()

    def retire(self) -> None:
        self.stand_by()
        super().retire()

    def _storage_refused(self, is_refused: object) -> None:
        self.device.may_erase = bool(is_refused)
        if self.if_may_be_erased:
            self.warn(gettext(self.if_may_be_erased) if is_refused else "")
        self.redraw()

    def _set_cue(self) -> None:
        cue = None if self._standing_by else self.model.cue
        if (occasion := cue and cue.occasion) != self._occasion:
            self._occasion = occasion
            self.bridge.timers.cancel("cue")
            if cue:
                is_long = self.model.is_busy
                self.bridge.timers.after("cue", cue.seconds, self.act(cue.action), is_long)
