"""Runs every page's long jobs one at a time, in order, so that taps are answered between them."""

import asyncio
from collections import deque
from collections.abc import Callable

_GAP_SECONDS = 0.002


class JobQueue:
    def __init__(self) -> None:
        self._waiting: deque[Callable[[], object]] = deque()

    def add(self, job: Callable[[], object]) -> None:
        self._waiting.append(job)
        if len(self._waiting) == 1:
            self._schedule_next()

    def _schedule_next(self) -> None:
        asyncio.get_running_loop().call_later(_GAP_SECONDS, self._run_next)

    def _run_next(self) -> None:
        try:
            self._waiting[0]()
        finally:
            self._waiting.popleft()
            if self._waiting:
                self._schedule_next()
