"""The link to one browser, which holds its widgets' timers back while the browser is behind."""

from typing import Protocol

from boardwidgets.hosts.guests.jobs import JobQueue
from boardwidgets.hosts.guests.outbox import Message, Outbox
from boardwidgets.ui.timers import Action


class Transport(Protocol):
    """Carries messages to a browser: a websocket in a room, and the web worker on the site."""

    @property
    def is_behind(self) -> bool:
        """Whether much that was sent has yet to arrive."""

    def send(self, messages: list[Message]) -> None: ...

    def disconnect(self, is_final: bool = False) -> None:
        """Close the connection. The page reloads itself, unless this is final."""


class Connection:
    def __init__(self, transport: Transport, jobs: JobQueue) -> None:
        self.transport = transport
        self.outbox = Outbox(transport.send)
        self._jobs = jobs
        self._postponed: list[tuple[Action, bool]] = []

    def run(self, action: Action, is_long: bool = False) -> None:
        """Run an action, or queue it if it is long.

        It is postponed while the browser is behind, or an animation's frames would pile up.
        """
        if self.transport.is_behind:
            self._postponed.append((action, is_long))
        elif is_long:
            self._jobs.add(action)
        else:
            action()

    def run_postponed(self) -> None:
        """Call this when the browser has caught up."""
        waiting = self._postponed
        self._postponed = []
        for action, is_long in waiting:
            self.run(action, is_long)

    def close(self) -> None:
        self.outbox.has_widgets = False
        self._postponed = []
