"""A widget whose whole state is one `Work`, which the browser keeps."""

from collections.abc import Callable
from html import escape
from typing import Any

import ipywidgets as ipw

from boardwidgets.classroom.work import Work
from boardwidgets.errors import SaveError
from boardwidgets.widgets.gate import QUIET_SECONDS
from boardwidgets.widgets.parts import button, words
from boardwidgets.widgets.save_slots import storage_key
from boardwidgets.widgets.shell import Shell

_SECONDS_TO_CONFIRM = 12
_WIPES_WORK = "This wipes predictions, results and answers."


class LessonWidget(Shell):
    """Subclasses build their controls once, change `work` in `act`, and show it in `draw`."""

    def __init__(self, *request: object) -> None:
        super().__init__(storage_key([type(self).__name__, *request]))
        self.work = Work()
        self.message = words("bw-message")
        self.drawing = False  # controls are being set from the work, not by a pupil
        self._relenting: list[Callable[[], None]] = []

    def lay_out(self, content: ipw.Widget) -> None:
        self._holder.children = [content]
        self.adopt(Work())

    def load(self) -> None:
        """Rebuild whatever is derived from `work`, which has just been replaced."""

    def draw(self) -> None:
        raise NotImplementedError

    def say(self, text: str) -> None:
        self.message.value = escape(text)

    def act(self, change: Callable[..., object]) -> Callable[..., None]:
        """Return a callback that makes a change, then shows it and keeps it."""

        def acted(*arguments: object) -> None:
            if not self.drawing:
                self.say("")
                try:
                    change(*arguments)
                finally:
                    self.redraw()
                    self.keep()

        return self.bridge.guarded(acted)

    def button(self, label: str, change: Callable[[], object], classes: str = "") -> Any:
        return button(label, self.act(change), classes)

    def wiping_button(
        self,
        label: str,
        change: Callable[[], object],
        classes: str = "",
        warning: str = _WIPES_WORK,
    ) -> Any:
        """Return a button that asks to be pressed again, because its change loses pupils' work."""
        timers, asked_at = self.bridge.timers, 0.0

        def relent() -> None:
            timers.cancel(made)
            made.description = label

        self._relenting.append(relent)

        def pressed() -> None:
            nonlocal asked_at
            if made.description == label:
                made.description, asked_at = "Yes, wipe it all", timers.now()
                self.say(f"{warning} Press again to do it.")
                timers.after(made, _SECONDS_TO_CONFIRM, relent)
            elif timers.now() - asked_at > QUIET_SECONDS:  # a double click is not a second thought
                relent()
                change()

        made = self.button(label, pressed, classes)
        return made

    def relent(self) -> None:
        """Withdraw any question that a wiping button has asked."""
        for relent in self._relenting:
            relent()

    def adopt(self, work: Work) -> None:
        self.pause()
        self.work, self.drawing = work, True
        self.load()
        self.redraw()

    def start_again(self) -> None:
        self.adopt(Work())
        self.say("Cleared.")

    def redraw(self) -> None:
        self.drawing = True
        try:
            self.draw()
        finally:
            self.drawing = False

    def resize(self) -> None:
        self.redraw()

    def keep(self) -> None:
        self.bridge.store(self.work.to_text())

    def greet(self, stored: str | None, first_time: bool) -> None:
        if not (first_time and stored):
            self.redraw()
            return
        try:
            self.adopt(Work.from_text(stored))
        except (ValueError, LookupError, TypeError) as error:
            self.adopt(Work())
            cause = error if isinstance(error, SaveError) else "It is damaged."
            self.say(f"The work kept in this browser cannot be opened. {cause}")

    def retire(self) -> None:
        self.pause()
        super().retire()
