"""Holds back what Python says until the browser has stored what it did."""

import asyncio
from collections.abc import Awaitable, Callable

from boardwidgets.hosts.guests.outbox import Message
from boardwidgets.hosts.guests.wire import encode_message
from boardwidgets.mark_book.database import Database


class KeepingTransport:
    """So nothing is shown as done that closing the tab could lose.

    `keep` stores the folder's changed files, or tells the teacher that it cannot. If another tab
    has taken the mark book over, it never ends.
    """

    is_behind = False

    def __init__(
        self,
        database: Database,
        post: Callable[[bytes], None],
        keep: Callable[[], Awaitable[object]],
    ) -> None:
        self._database = database
        self._post = post
        self._keep = keep
        self._held: list[bytes] = []
        self._is_due = False
        self._keeping: asyncio.Task[None] | None = None

    def send(self, messages: list[Message]) -> None:
        self._held += map(encode_message, messages)
        self.keep_soon()

    def keep_soon(self) -> None:
        self._is_due = True
        if not self._keeping or self._keeping.done():
            self._keeping = asyncio.create_task(self._keep_then_post())

    def disconnect(self, is_final: bool = False) -> None:
        """Do nothing, because only a room disconnects pages."""

    async def _keep_then_post(self) -> None:
        while self._is_due:
            self._is_due = False
            ready = self._held
            self._held = []
            committed = asyncio.Event()
            self._database.when_saved(committed.set)
            await committed.wait()
            await self._keep()
            for message in ready:
                self._post(message)
