"""A lab that piles up results a frame at a time, so that it can be watched and paused."""

from collections.abc import Callable, Iterable
from functools import partial

import ipywidgets as ipw

from boardwidgets.errors import RulesError
from boardwidgets.widgets.lesson_widget import LessonWidget
from boardwidgets.widgets.parts import group

FRAME_SECONDS = 0.06
_GROWTH = 25  # a run adds a 25th each frame, so that the first few results can be watched
_RUNS_TO_FILL = 5  # a run left alone stops, and leaves room for the next step of the lesson


class RunningLab(LessonWidget):
    verb: str  # what the buttons do: "Throw" or "Play"
    most: int  # results that one experiment can hold
    rest = FRAME_SECONDS  # between frames

    def run_buttons(self, steps: Iterable[int]) -> list[ipw.Widget]:
        self._owed = 0  # results still to make
        self._running, self._frames = False, 0
        self._run = self.button("Run", self._toggle_run, "bw-primary bw-run")
        adders = (self.button(f"{self.verb} {n:,}", partial(self._add, n)) for n in steps)
        return [group("bw-steps", *adders), self._run]

    @property
    def busy(self) -> bool:
        return bool(self._owed)

    def made(self) -> int:
        """Return how many throws or games the computer has made, in the emptiest experiment."""
        raise NotImplementedError

    def make(self, wanted: int) -> int:
        """Make some of the results wanted, quickly enough for one frame, and return how many."""
        raise NotImplementedError

    def draw_chart(self) -> None:
        raise NotImplementedError

    def news(self) -> str:
        """Return what to announce when the computer stops."""
        raise NotImplementedError

    def clear_button(self, clear: Callable[[], None]) -> ipw.Button:
        question = "Clear the computer's results? Your prediction and your own results will stay."
        return self.wiping_button("Clear simulation", clear, "", question, "Yes, clear them")

    def pause(self) -> None:
        self._owed, self._running = 0, False
        self.bridge.timers.cancel("frame")
        self._run.description = "Run"

    def _add(self, count: int) -> None:
        self.pause()
        self._owed = count
        self._step()

    def _toggle_run(self) -> None:
        was_busy = bool(self._owed)
        self.pause()
        if was_busy:
            self.say(f"Paused. {self.news()}")
        else:
            self._owed, self._running = self.most // _RUNS_TO_FILL, True
            self._step()

    def _step(self) -> None:
        room = self.most - self.made()
        if room <= 0:
            self.pause()
            raise RulesError(f"The lab is full, at {self.most:,}. Clear it to make more.")
        pace = 1 + self.made() // _GROWTH if self._running else room
        self._owed = min(self._owed, room)
        made = self.make(min(self._owed, pace))  # which may pause the lab
        self._owed -= made
        if self._owed:
            self._run.description = "Pause"
            self.bridge.timers.after("frame", self.rest, self._frame)
        else:
            self.pause()
            self.say(self.news())

    def _frame(self) -> None:
        self._step()
        self.draw_chart() if self._owed else self.redraw()
        self._frames += 1
        if not self._owed or self._frames % 16 == 0:
            self.keep()
