"""Carries a guest's messages over a websocket, in Jupyter's format, and holds it to its limits."""

import asyncio
import json
import time
from contextlib import suppress
from functools import partial
from typing import Any

from jupyter_client.jsonutil import json_default
from tornado.web import HTTPError
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from boardwidgets.files.formats import LARGEST_DOCUMENT
from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.outbox import Message
from boardwidgets.hosts.guests.wire import PROTOCOL, read_message, written
from boardwidgets.hosts.server.handlers import RoomHandler

LARGEST_MESSAGE = 1_100_000
MESSAGES_AT_ONCE = 600
MESSAGES_A_SECOND = 60
WORK_AT_ONCE = 2.0  # seconds of the processor
SHARE_OF_WORK = 0.1  # of the processor, after that
BEHIND_BYTES = 300_000
MOST_BYTES_BEHIND = 20_000_000
MOST_LETTERS_HELD = 20_000
SECONDS_BETWEEN_BEATS = 5
SECONDS_OF_SILENCE = 40
# What `static/page.js` makes of a closing.
COME_BACK = 4000
STAY_AWAY = 4001
ENDED = 4002
_json = json.JSONEncoder(default=json_default, separators=(",", ":")).encode


class RateLimit:
    """Holds up to `most`, and refills at a steady rate."""

    def __init__(self, most: float, rate: float) -> None:
        self._most = most
        self._rate = rate
        self._left = most
        self._at = time.monotonic()

    def spend(self, amount: float) -> float:
        """Return the seconds until any debt is made up."""
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._at) * self._rate) - amount
        self._at = now
        return max(0, -self._left / self._rate)


class GuestSocket(WebSocketHandler, RoomHandler):
    guest: Guest | None = None

    def prepare(self) -> None:
        super().prepare()
        self._role = self.path_args[0]
        self._device = self.device
        self._pass = "" if self._role == "pupil" else self.pass_to(self._role)
        self._is_trusted = self._role not in ("pupil", "projector") and self.is_teacher
        if not self.may_be(self._role):
            raise HTTPError(403)

    @property
    def max_message_size(self) -> int:
        return LARGEST_MESSAGE + (LARGEST_DOCUMENT if self._is_trusted else 0)

    def select_subprotocol(self, subprotocols: list[str]) -> str | None:
        return PROTOCOL if PROTOCOL in subprotocols else None

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 1, "mem_level": 5}

    def open(self, *_: str, **__: str) -> None:
        self.set_nodelay(True)
        self._sent = self._arrived = 0  # bytes
        self._is_asking = False
        self._heard_at = time.monotonic()
        self._messages = RateLimit(MESSAGES_AT_ONCE, MESSAGES_A_SECOND)
        self._work = RateLimit(WORK_AT_ONCE, SHARE_OF_WORK)
        self._service = service = self.service
        if self._role != "pupil":
            origin = self.request.headers.get("Origin", f"http://{self.request.host}")
            server_info = self.room_server.server_info(origin + self.base)
            if self._role == "host":
                device = None if self._pass else self.device
                self.guest = service.seat_host(self, server_info, device)
            else:
                self.guest = service.seat_teacher(self, self._role, server_info)
            if self._pass:
                service.note_pass(self.guest, self._pass)
        elif pupil := service.room.door.pupil_at(self.device):
            self.guest = service.seat_pupil(self, self.device, pupil.id)
        else:
            self.send_away()
        self._beat()

    async def on_message(self, message: str | bytes) -> None:
        if not (guest := self.guest):
            return
        if self._has_lapsed():
            self.send_away()
            return
        if self._messages.spend(1) or not (read := read_message(message)):
            self.send_away(is_for_good=True)
            return
        self._heard_at = time.monotonic()
        guest.hear(*read)
        used = guest.seconds_used
        guest.seconds_used = 0
        wait = self._work.spend(0 if self._is_trusted else used)
        # No more is read from this guest meanwhile. Even no wait lets the others be heard.
        await asyncio.sleep(min(wait, SECONDS_OF_SILENCE / 2))

    def on_pong(self, data: bytes) -> None:
        self._heard_at = time.monotonic()
        self._is_asking = False
        with suppress(ValueError):
            self._arrived = min(self._sent, max(self._arrived, int(data)))
        if self.is_behind:
            self._ask_what_has_arrived()
        elif self.guest:
            self.guest.catch_up()

    def on_close(self) -> None:
        guest = self.guest
        self.guest = None
        if guest:
            self._service.part_with(guest)

    @property
    def is_behind(self) -> bool:
        return self._sent - self._arrived > BEHIND_BYTES

    def send(self, letters: list[Message]) -> None:
        """Nothing is shown as accepted until it is on the disk."""
        self._service.room.book.database.when_saved(partial(self._send, letters))

    def _send(self, letters: list[Message]) -> None:
        unsent = self.ws_connection and self.ws_connection.stream
        is_hopeless = self._sent - self._arrived > MOST_BYTES_BEHIND and not self._is_trusted
        if is_hopeless or not unsent:
            self.send_away()
            return
        with suppress(WebSocketClosedError):
            for message in (written(letter, _json) for letter in letters):
                self._sent += len(message)
                self.write_message(message, binary=True).add_done_callback(_forget)
        if self._sent - self._arrived > BEHIND_BYTES // 4:
            self._ask_what_has_arrived()

    def send_away(self, is_for_good: bool = False) -> None:
        code = STAY_AWAY if is_for_good else COME_BACK
        self.close(ENDED if self._service.is_stopped else code)
        asyncio.get_running_loop().call_soon(self.on_close)  # now, and not when it agrees

    def _has_lapsed(self) -> bool:
        """The first tap of a new day must not count as the last child's."""
        room = self._service.room
        room.end_if_abandoned()
        return self._role == "pupil" and not room.state.holders.get(self._device)

    def _ask_what_has_arrived(self) -> None:
        """A proxy takes whatever it is sent, so only the browser's own reply can tell."""
        if not self._is_asking:
            self._is_asking = True
            with suppress(WebSocketClosedError):
                self.ping(str(self._sent))

    def _beat(self) -> None:
        """Let the page know that the line is alive, and find out whether the page is."""
        if not self.guest:
            return
        self._service.room.end_if_abandoned()
        is_silent = time.monotonic() - self._heard_at > SECONDS_OF_SILENCE
        if is_silent or len(self.guest.outbox) > MOST_LETTERS_HELD:
            self.send_away()
            return
        self.guest.outbox.post("status", {"execution_state": "idle"})
        self._ask_what_has_arrived()
        asyncio.get_running_loop().call_later(SECONDS_BETWEEN_BEATS, self._beat)


def _forget(writing: "asyncio.Future[None]") -> None:
    """A write fails only when the socket has closed, and `on_close` deals with that."""
    writing.cancelled() or writing.exception()
