"""Time, and things to do later. No threads: Binder's kernels cannot draw from one."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

Action = Callable[[], object]


class Timers:
    """Named timers. Setting a name again replaces its timer."""

    def __init__(self, run: Callable[[Action], None]) -> None:
        self._run = run
        self._waiting: dict[object, asyncio.TimerHandle] = {}

    @staticmethod
    def now() -> float:
        return time.monotonic()

    def after(self, name: object, seconds: float, action: Action) -> None:
        self.cancel(name)
        with suppress(RuntimeError):  # no event loop means no kernel, and so nobody watching
            self._waiting[name] = asyncio.get_running_loop().call_later(seconds, self._run, action)

    def cancel(self, name: object) -> None:
        if timer := self._waiting.pop(name, None):
            timer.cancel()
