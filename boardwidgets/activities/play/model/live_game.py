"""A match in progress, with its bots and its clock. Any number of screens may show it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Protocol

from boardwidgets.engine.state import Decline, Move
from boardwidgets.match import Match
from boardwidgets.ui.countdown import Countdown
from boardwidgets.ui.host import Host
from boardwidgets.ui.timers import Action, Timers

_SECONDS_BETWEEN_TICKS = 5  # each lets the screens save the time


@dataclass(frozen=True)
class Roll:
    real_score: int | None = None


@dataclass(frozen=True)
class Undo:
    pass


@dataclass(frozen=True)
class Respond:
    given: str | None  # None from a player who does not know


Play = Roll | Move | Decline | Respond


class Viewer(Protocol):
    is_showing: bool

    def game_changed(self) -> None: ...

    def clock_changed(self) -> None: ...

    def wait_before_bot(self) -> float | None:
        """Return the seconds that this screen needs first, or None until it has caught up."""

    def attempt(self, action: Action) -> None:
        """Run an action, and show any error."""


class LiveGame:
    def __init__(self, match: Match, host: Host | None = None) -> None:
        """A game that outlives the page that began it needs a `host` of its own."""
        self.match = match
        self.clock = Countdown(match.record)
        self.position = 0  # counts every change, so that an action can say what it was meant for
        self.viewers: list[Viewer] = []
        self._timers = Timers(self._attempt, host)
        match.watchers.append(self)

    @classmethod
    def of(cls, match: Match) -> "LiveGame":
        """Return the match's one live game, so that two screens never run two clocks."""
        return next((each for each in match.watchers if isinstance(each, cls)), None) or cls(match)

    def __call__(self) -> None:
        self.position += 1
        if self.match.over:
            self.clock.stop()
        for viewer in self.viewers:
            viewer.game_changed()

    def act(self, action: Play | Undo, seats: Collection[int], position: int) -> bool:
        """Take an action from whoever holds `seats`. Return False if it is late or out of turn."""
        match = self.match
        if self.clock.running and not self.clock.read():
            self._tick()  # the bell comes before a late roll
        may_act = (
            bool(seats)
            if isinstance(action, Undo)
            else match.turn in seats and not match.bot_to_act
        )
        if position != self.position or not may_act:
            return False
        match action:
            case Undo():
                match.undo()
                return True
            case Roll(real_score):
                match.roll(real_score)
            case Move(token):
                match.move(token)
            case Decline():
                match.decline()
            case Respond(given):
                match.answer(given)
        self.start_clock()
        return True

    def cue_bots(self) -> None:
        """Let a bot move once every screen is ready. With none showing, bots wait."""
        self._timers.cancel("bot")
        waits = [viewer.wait_before_bot() for viewer in self.viewers if viewer.is_showing]
        if self.match.bot_to_act and waits and None not in waits:
            position = self.position
            self._timers.after(
                "bot", max(filter(None, waits), default=0), lambda: self._play_bot(position)
            )

    def start_clock(self) -> None:
        if not (self.match.over or self.clock.running):
            self.clock.start()
            self._tick()

    def toggle_clock(self) -> None:
        if self.clock.running:
            self.clock.stop()
            self._tick()
        else:
            self.start_clock()

    def look_away(self, viewer: Viewer) -> None:
        """Stop the clock if this was the last screen to be watched."""
        others = (each for each in self.viewers if each is not viewer)
        if self.clock.running and not any(each.is_showing for each in others):
            self.toggle_clock()

    def _play_bot(self, position: int) -> None:
        if position == self.position:
            self.match.step_bot()

    def _tick(self) -> None:
        left = self.clock.read()
        self._timers.cancel("clock")
        if self.clock.running and left:
            self._timers.after("clock", min(left, _SECONDS_BETWEEN_TICKS), self._tick_if_running)
        elif self.clock.running:
            self.clock.stop()
            if left == 0 and not self.match.record.now.state.roll_off:
                self.match.time_up()
        if left is not None:
            for viewer in self.viewers:
                viewer.clock_changed()

    def _tick_if_running(self) -> None:
        if self.clock.running:
            self._tick()

    def _attempt(self, action: Action) -> None:
        if self.viewers:
            self.viewers[0].attempt(action)
