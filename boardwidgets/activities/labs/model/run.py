"""Piles up results a frame at a time, so that they can be watched and paused."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Any, NoReturn

from boardwidgets.activities.labs.model.lab import Lab
from boardwidgets.errors import NeedsYesError, RulesError
from boardwidgets.language import _
from boardwidgets.phrases import in_figures
from boardwidgets.ui.activity import Cue, W
from boardwidgets.ui.device import Device

FRAME_SECONDS = 0.06
_WORK_SECONDS = 0.07
_WORK_SECONDS_IN_CLASS = 0.025  # there, everybody else's taps wait for it
_GROWTH = 25  # a run adds a 25th each frame, so that the first few results can be watched
_RUNS_TO_FILL = 5  # a run left alone stops, and leaves room for the next step of the lesson


def time_limit(device: Device) -> Callable[[], bool]:
    """Return what tells a lab that its work for this frame must end."""
    until = device.now() + (_WORK_SECONDS_IN_CLASS if device.classroom else _WORK_SECONDS)
    return lambda: device.now() > until


class RunningLab(Lab[W]):
    run: "Run"
    most: int  # results that one experiment can hold
    steps: tuple[int, ...] = (1, 10, 100, 10_000)  # results that one press can add

    @abstractmethod
    def made(self) -> int:
        """Return how many throws or games the computer has made, in the emptiest experiment."""

    @abstractmethod
    def make(self, wanted: int) -> int | None:
        """Work for one frame on the results wanted. Return how many came, or None if none can."""

    @abstractmethod
    def news(self) -> str:
        """Return what to announce when the computer stops."""

    @abstractmethod
    def clear_results(self) -> None: ...

    def step_name(self, count: int) -> str:
        """Return the words on the button that adds so many results."""
        # Translators: a button: play this many games.
        return _("Play %(count)s", count=in_figures(count))

    def take_step(self, count: int) -> None:
        if count in self.steps:
            self.run.add(count)

    def begin_run(self) -> None:
        """Get ready for the computer's results to be watched."""

    def pause(self) -> None:
        self.run.stop()

    @property
    def cue(self) -> Cue | None:
        return self.run.cue

    @property
    def is_busy(self) -> bool:
        return bool(self.run.owed)


class Run:
    def __init__(self, lab: RunningLab[Any], rest: float = FRAME_SECONDS) -> None:
        self._lab = lab
        self._rest = rest
        self.owed = self._frames = 0  # results still to make
        self._is_growing = False

    @property
    def cue(self) -> Cue | None:
        return Cue(self._frames, self._rest, self._step) if self.owed else None

    def stop(self) -> None:
        self.owed = 0
        self._is_growing = False

    def add(self, count: int) -> None:
        self._lab.pause()
        self._lab.begin_run()
        self.owed = count
        self._step()

    def toggle(self) -> None:
        was_busy = bool(self.owed)
        self._lab.pause()
        if was_busy:
            self._lab.message = _("Paused. %(news)s", news=self._lab.news())
        else:
            self._lab.begin_run()
            self.owed = self._lab.most // _RUNS_TO_FILL
            self._is_growing = True
            self._step()

    def ask_to_clear(self) -> NoReturn:
        question = _(
            "Clear the computer's results? Your prediction and your own results will stay."
        )
        raise NeedsYesError(question, _("Yes, clear them"), self._clear)

    def _clear(self) -> None:
        self._lab.pause()
        self._lab.clear_results()
        self._lab.drawer = ""
        self._lab.message = _("The computer's results are cleared. Your prediction stays.")
        self._lab.move_focus("after predicting")

    def _step(self) -> None:
        lab = self._lab
        self._frames = self._frames + 1
        if (room := lab.most - lab.made()) <= 0:
            self.stop()
            full = _(
                "The lab is full, at %(most)s. Clear it to make more.", most=in_figures(lab.most)
            )
            raise RulesError(full)
        pace = 1 + lab.made() // _GROWTH if self._is_growing else room
        owed = min(self.owed, room)
        self.owed = 0  # so that an error ends the run
        made = lab.make(min(owed, pace))
        self.owed = 0 if made is None else owed - made
        if made == 0:
            lab.message = _("Playing many games at once\u2026")
        if not self.owed:
            self.stop()
            lab.message = lab.news()
