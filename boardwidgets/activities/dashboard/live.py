"""Redraws a teacher's widget as the room changes, without taking much of the class's time."""

import time
from collections.abc import Callable

from boardwidgets.room.room import Room
from boardwidgets.ui.bridge import Bridge

_SOONEST = 0.25  # seconds
_LATEST = 15  # as time passing changes who seems stuck
_REST_FOR_EACH_SECOND = 15


def rest_after(seconds: float) -> float:
    """Return how long to leave the room alone, after drawing for so long."""
    return max(_SOONEST, seconds * _REST_FOR_EACH_SECOND)


class RoomWatch:
    def __init__(self, room: Room, bridge: Bridge, redraw: Callable[[], None]) -> None:
        self._room = room
        self._timers = bridge.timers
        self._redraw = redraw
        self._is_due = False
        self._rest = _SOONEST
        room.watchers.append(self._hear)

    def stop(self) -> None:
        self._room.watchers.remove(self._hear)
        self._timers.cancel(self)

    def _hear(self, _: str) -> None:
        if not self._is_due:
            self._is_due = True
            self._timers.after(self, self._rest, self._catch_up)

    def _catch_up(self) -> None:
        self._is_due = False
        began = time.perf_counter()
        self._timers.after(self, _LATEST, self._catch_up)
        self._redraw()
        self._rest = rest_after(time.perf_counter() - began)
