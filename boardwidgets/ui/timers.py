"""Time, and things to do later. No threads: Binder's kernels cannot draw from one."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from boardwidgets.ui.host import Host
from boardwidgets.ui.page import current_page

Action = Callable[[], object]


class Timers:
    """Named timers. Setting a name again replaces its timer."""

    def __init__(self, run: Callable[[Action], None], host: Host | None = None) -> None:
        self._run = run
        self._host = host or current_page().host
        self._waiting: dict[object, asyncio.TimerHandle] = {}

    @staticmethod
    def now() -> float:
        return time.monotonic()

    def after(self, name: object, seconds: float, action: Action, is_long: bool = False) -> None:
        def run() -> None:
            if self._waiting.get(name) is timer:  # it may be cancelled while it waits its turn
                del self._waiting[name]
                self._run(action)

        self.cancel(name)
        with suppress(RuntimeError):  # no event loop means no kernel, and so nobody watching
            timer = asyncio.get_running_loop().call_later(seconds, self._host.run, run, is_long)
            self._waiting[name] = timer

    def cancel(self, name: object) -> None:
        if timer := self._waiting.pop(name, None):
            timer.cancel()

    def cancel_all(self) -> None:
        for name in list(self._waiting):
            self.cancel(name)
