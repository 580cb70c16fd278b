"""A guest's websocket. It carries Jupyter's messages, and limits how much each guest may ask."""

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
from boardwidgets.hosts.guests.wire import PROTOCOL, decode_message, encode_message
from boardwidgets.hosts.server.handlers import RoomHandler, homework_in

LARGEST_MESSAGE = 1_100_000
MESSAGES_AT_ONCE = 600
MESSAGES_A_SECOND = 60
WORK_AT_ONCE = 2.0  # seconds of the processor
SHARE_OF_WORK = 0.1  # of the processor, after that
BEHIND_BYTES = 300_000
MOST_BYTES_BEHIND = 20_000_000
HEARTBEAT_SECONDS = 5
SECONDS_OF_SILENCE = 40
# Close codes, which tell `static/line.js` whether to reconnect.
COME_BACK = 4000
STAY_AWAY = 4001
ENDED = 4002
_json = json.JSONEncoder(default=json_default, separators=(",", ":")).encode


class RateLimit:
    """A token bucket. It holds up to `most`, and refills by `rate` each second."""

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

    async def prepare(self) -> None:
        await super().prepare()
        self._role = self.path_args[0]
        self._device = self.device
        self._homework = homework_in(self._role)
        is_pupil = self._role == "pupil" or bool(self._homework)
        self._pass = "" if is_pupil else self.pass_to(self._role)
        self._is_trusted = not is_pupil and self._role != "projector" and self.is_teacher
        if not self.may_be(self._role):
            raise HTTPError(403)

    def language_code(self) -> str:
        """It is the page's, so that the catalogue has been read by the time that it opens."""
        room = self.service.room
        role = self.path_args[0]
        if role == "projector":
            return room.languages.of_projector
        if homework := homework_in(role):
            pupil = room.homework_door.pupil_at(self.device, homework)
        else:
            is_pupil = role == "pupil" or not self.pass_to(role)
            pupil = room.door.pupil_at(self.device) if is_pupil else None
        return room.languages.of_pupil(pupil.id) if pupil else room.languages.of_teacher

    @property
    def max_message_size(self) -> int:
        return LARGEST_MESSAGE + (LARGEST_DOCUMENT if self._is_trusted else 0)

    def select_subprotocol(self, subprotocols: list[str]) -> str | None:
        return PROTOCOL if PROTOCOL in subprotocols else None

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 1, "mem_level": 5}

    def open(self, *_: str, **__: str) -> None:
        self.set_nodelay(True)
        self._sent = 0  # bytes
        self._arrived = 0
        self._is_asking = False
        self._heard_at = time.monotonic()
        self._messages = RateLimit(MESSAGES_AT_ONCE, MESSAGES_A_SECOND)
        self._work = RateLimit(WORK_AT_ONCE, SHARE_OF_WORK)
        service = self.service
        self._service = service
        if self._homework:
            if pupil := service.room.homework_door.pupil_at(self.device, self._homework):
                self.guest = service.connect_homework(self, self.device, pupil.id, self._homework)
            else:
                self.disconnect()
        elif self._role != "pupil":
            origin = self.request.headers.get("Origin", f"http://{self.request.host}")
            server_info = self.hosted_room.server_info(origin + self.base)
            if self._role == "host":
                device = None if self._pass else self.device
                self.guest = service.connect_host(self, server_info, device)
            else:
                self.guest = service.connect_teacher(self, self._role, server_info)
            if self._pass:
                service.note_pass(self.guest, self._pass)
        elif pupil := service.room.door.pupil_at(self.device):
            self.guest = service.connect_pupil(self, self.device, pupil.id)
        else:
            self.disconnect()
        self._heartbeat()

    async def on_message(self, message: str | bytes) -> None:
        if not (guest := self.guest):
            return
        if self._has_lapsed():
            self.disconnect()
            return
        if self._messages.spend(1) or not (read := decode_message(message)):
            self.disconnect(is_final=True)
            return
        self._heard_at = time.monotonic()
        guest.receive(*read)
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
            self.guest.connection.run_postponed()

    def on_close(self) -> None:
        guest = self.guest
        self.guest = None
        if guest:
            self._service.remove(guest)

    @property
    def is_behind(self) -> bool:
        return self._sent - self._arrived > BEHIND_BYTES

    def send(self, messages: list[Message]) -> None:
        """Send once the mark book is saved, so that no page shows unsaved work as accepted."""
        self._service.room.book.database.when_saved(partial(self._send, messages))

    def _send(self, messages: list[Message]) -> None:
        is_open = self.ws_connection and self.ws_connection.stream
        is_hopeless = self._sent - self._arrived > MOST_BYTES_BEHIND and not self._is_trusted
        if is_hopeless or not is_open:
            self.disconnect()
            return
        with suppress(WebSocketClosedError):
            for message in messages:
                encoded = encode_message(message, _json)
                self._sent += len(encoded)
                self.write_message(encoded, binary=True).add_done_callback(_forget)
        if self._sent - self._arrived > BEHIND_BYTES // 4:
            self._ask_what_has_arrived()

    def disconnect(self, is_final: bool = False) -> None:
        code = STAY_AWAY if is_final else COME_BACK
        self.close(ENDED if self._service.is_stopped else code)
        asyncio.get_running_loop().call_soon(self.on_close)  # without waiting for the browser

    def _has_lapsed(self) -> bool:
        """Return whether this device has been signed out, as it is when a new day begins."""
        room = self._service.room
        room.end_if_abandoned()
        if self._homework:
            return not room.homework_door.pupil_at(self._device, self._homework)
        return self._role == "pupil" and not room.state.holders.get(self._device)

    def _ask_what_has_arrived(self) -> None:
        """Ping the browser. A proxy buffers what it is sent, so only a reply shows progress."""
        if not self._is_asking:
            self._is_asking = True
            with suppress(WebSocketClosedError):
                self.ping(str(self._sent))

    def _heartbeat(self) -> None:
        """Let the page know that the connection is alive, and find out whether the page is."""
        if not self.guest:
            return
        self._service.room.end_if_abandoned()
        if time.monotonic() - self._heard_at > SECONDS_OF_SILENCE:
            self.disconnect()
            return
        self.guest.connection.outbox.post("status", {"execution_state": "idle"})
        self._ask_what_has_arrived()
        asyncio.get_running_loop().call_later(HEARTBEAT_SECONDS, self._heartbeat)


def _forget(writing: "asyncio.Future[None]") -> None:
    """A write fails only when the socket has closed, and `on_close` deals with that."""
    writing.cancelled() or writing.exception()
