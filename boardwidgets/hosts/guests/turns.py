"""Long jobs for many pages on one event loop: one at a time, in the order that they were asked."""

import asyncio
from collections import deque
from collections.abc import Callable

_GAP_SECONDS = 0.002  # in which taps are heard and answered


class TurnQueue:
    def __init__(self) -> None:
        self._waiting: deque[Callable[[], object]] = deque()

    def add(self, job: Callable[[], object]) -> None:
        self._waiting.append(job)
        if len(self._waiting) == 1:
            self._cue()

    def _cue(self) -> None:
        asyncio.get_running_loop().call_later(_GAP_SECONDS, self._take_turn)

    def _take_turn(self) -> None:
        try:
            self._waiting[0]()
        finally:
            self._waiting.popleft()
            if self._waiting:
                self._cue()
