"""Long work on the event loop that serves a class, cut into slices so that taps are answered."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Generator
from contextlib import closing

Steps = Generator[float, None, None]  # pauses often, each time with the share that is done
SECONDS_IN_A_SLICE = 0.015
_GAP_SECONDS = 0.002


async def between_taps(steps: Steps, on_progress: Callable[[float], None] = lambda _: None) -> None:
    with closing(steps):
        began = time.perf_counter()
        for share in steps:
            if time.perf_counter() - began > SECONDS_IN_A_SLICE:
                on_progress(share)
                await asyncio.sleep(_GAP_SECONDS)  # which saving the slice may use up
                await asyncio.sleep(_GAP_SECONDS)
                began = time.perf_counter()


def as_part(steps: Steps, start: float, end: float) -> Steps:
    """Count some steps as one stretch of a longer job."""
    with closing(steps):
        for share in steps:
            yield start + share * (end - start)


class Tasks:
    """Work that must stop when the mark book closes."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def begin(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return task

    def cancel_all(self) -> None:
        for task in self._running:
            task.cancel()
