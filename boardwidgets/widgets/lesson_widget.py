"""A widget whose whole state is one `Work`, which the browser keeps."""

from collections.abc import Callable
from html import escape
from typing import Any

import ipywidgets as ipw

from boardwidgets.classroom.work import Work
from boardwidgets.errors import SaveError
from boardwidgets.widgets.parts import button, words
from boardwidgets.widgets.save_slots import new_slot
from boardwidgets.widgets.shell import Shell

_WIPES_WORK = "Wipe the predictions, results and answers?"


class LessonWidget(Shell):
    """Subclasses build their controls once, change `work` in `act`, and show it in `draw`."""

    def __init__(self, *request: object) -> None:
        super().__init__(new_slot([type(self).__name__, *request]))
        self.work = Work()
        self.message = words("bw-message")
        self.drawing = False  # controls are being set from the work, not by a pupil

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

    def confirm(self, question: str, yes: str, change: Callable[[], object]) -> None:
        self.bridge.confirm(question, yes, self.act(change))

    def wiping_button(
        self,
        label: str,
        change: Callable[[], object],
        classes: str = "",
        question: str = _WIPES_WORK,
        yes: str = "Yes, wipe it all",
    ) -> Any:
        """Return a button that asks first, because its change loses pupils' work."""
        return self.button(label, lambda: self.confirm(question, yes, change), classes)

    def adopt(self, work: Work) -> None:
        self.bridge.withdraw_question()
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
        self.keeper.write(self.work.to_text())

    def greet(self, first_time: bool) -> None:
        self.redraw()

    def take_up(self, stored: str) -> None:
        try:
            self.adopt(Work.from_text(stored))
        except (ValueError, LookupError, TypeError) as error:
            self.adopt(Work())
            cause = error if isinstance(error, SaveError) else "It is damaged."
            self.say(f"The work kept in this browser cannot be opened. {cause}")

    def retire(self) -> None:
        self.pause()
        super().retire()
