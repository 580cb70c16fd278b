"""Collects the messages for one browser, and sends them together once an action has ended."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

_SECONDS_TO_FINISH_DRAWING = 10


class Message(NamedTuple):
    """One message of Jupyter's protocol."""

    kind: str
    content: dict[str, Any]
    parent: dict[str, Any]  # the header of the message that it answers
    buffers: Sequence[Any]


class Outbox:
    def __init__(self, send: Callable[[list[Message]], None]) -> None:
        self._send = send
        self.parent: dict[str, Any] = {}  # the header of the message being answered
        self._messages: list[Message] = []
        self._to_close: list[str] = []
        self.has_widgets = False  # until the browser has them, changes need not be sent
        self._is_due = False

    def post(self, kind: str, content: dict[str, Any], buffers: Any = None) -> None:
        if kind.startswith("comm_") and not self.has_widgets:
            return
        if buffers or not self._joined_to_last(content):
            self._messages.append(Message(kind, content, self.parent, buffers or ()))
        if not self._is_due:
            self._is_due = True
            asyncio.get_running_loop().call_soon(self.flush)

    def close_later(self, comm_id: str) -> None:
        """Close a widget after a delay, because an animation may still be drawing on it."""
        if self.has_widgets:
            if not self._to_close:
                asyncio.get_running_loop().call_later(_SECONDS_TO_FINISH_DRAWING, self._close_now)
            self._to_close.append(comm_id)

    def flush(self) -> None:
        self._is_due = False
        ready = self._messages
        self._messages = []
        if ready:
            self._send(ready)

    def _close_now(self) -> None:
        closing = self._to_close
        self._to_close = []
        for comm_id in closing:
            self.post("comm_close", {"comm_id": comm_id, "data": {}})

    def _joined_to_last(self, content: dict[str, Any]) -> bool:
        """Add a widget's new state to the message before, if that holds its state too."""
        if not self._messages or content.get("data", {}).get("method") != "update":
            return False
        last = self._messages[-1]
        if last.content.get("comm_id") != content["comm_id"] or last.buffers:
            return False
        if last.kind != "comm_open" and last.content["data"].get("method") != "update":
            return False
        last.content["data"]["state"].update(content["data"]["state"])
        return True
