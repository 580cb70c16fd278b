"""Runs every page's long jobs one at a time, in order, so that taps are answered between them."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextvars import Context

_GAP_SECONDS = 0.002


class JobQueue:
    def __init__(self) -> None:
        self._waiting: deque[Callable[[], object]] = deque()

    def add(self, job: Callable[[], object]) -> None:
        self._waiting.append(job)
        if len(self._waiting) == 1:
            self._schedule_next()

    def _schedule_next(self) -> None:
        # A job must not inherit the page or the language of whoever began the queue.
        asyncio.get_running_loop().call_later(_GAP_SECONDS, self._run_next, context=Context())

    def _run_next(self) -> None:
        try:
            self._waiting[0]()
        finally:
            self._waiting.popleft()
            if self._waiting:
                self._schedule_next()
