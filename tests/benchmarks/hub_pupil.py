"""A pupil at a tournament table, sending the hub just the messages that a browser would."""

import asyncio
import json
import re
import secrets
import time

from jupyter_server.services.kernels.connection.base import deserialize_binary_message
from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

from boardwidgets.saving import saves

PAGE = "voila/render/lessons/play/tournament-table.ipynb"
PATIENCE = 60


class Pupil:
    def __init__(self, address, token, fixture):
        self._address, self._fixture = address, fixture
        self._headers = {"Authorization": f"token {token}"}
        self._session = secrets.token_hex(8)
        self._widgets, self._changed = {}, asyncio.Event()
        self._drawings, self._drawn_at, self._saved = 0, 0, None
        self.expected = fixture.match()

    async def sit_down(self):
        page = await AsyncHTTPClient().fetch(
            f"http://{self._address}/{PAGE}", headers=self._headers, request_timeout=180
        )
        kernel = re.search(r'"kernelId": "([\w-]+)"', page.body.decode())[1]
        channels = f"ws://{self._address}/api/kernels/{kernel}/channels?session_id={self._session}"
        request = HTTPRequest(channels, headers=self._headers, request_timeout=180)
        self._socket = await websocket_connect(request, on_message_callback=self._hear)
        control = secrets.token_hex(8)
        opening = {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}}
        self._send("comm_open", opening, {"version": "1.0.0"})
        self._tell(control, method="request_states")
        await self._until(lambda: self._widgets)
        self._do("bw-bridge", event="ready", details=[{}, self._session])
        self._do("bw-big-code", do=["enter_code", self._fixture.code])
        await self._until(lambda: self._saved)

    async def play(self, seconds, chance):
        """Play as soon as the board allows, and return the time taken to answer each move."""
        match, waits, ends = self.expected, [], time.monotonic() + seconds
        while not match.over and time.monotonic() < ends:
            await self._until(self._invited)
            await asyncio.sleep(chance.uniform(0.3, 1))
            drawings, sent = self._drawings, time.perf_counter()
            if match.choices:
                self._do("bw-tokens", pressed=(token := chance.choice(match.choices)))
                match.move(token)
            else:
                self._do("bw-roll", do=["roll"])
                match.roll()
            await self._until(lambda before=drawings: self._drawings > before)
            waits.append(self._drawn_at - sent)
            await self._until(lambda: not self._invited())
        await self._until(lambda: match.over or self._invited())
        return waits

    def lost_nothing(self):
        """Return whether the game that the page was told to keep has every move, in order."""
        return saves.from_text(self._saved).is_same_game(self.expected.record)

    def _invited(self):
        throw = self._widgets[self._find("bw-roll")]["html"]
        may_roll = 'aria-disabled="false"' in throw
        return may_roll or self._widgets[self._find("bw-tokens")]["items"]

    def _find(self, name):
        return next(
            at
            for at, each in self._widgets.items()
            if name in each.get("_dom_classes", ()) or name in each.get("html", "")
        )

    async def _until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                self._changed.clear()
                await self._changed.wait()

    def _do(self, name, **content):
        self._tell(self._find(name), method="custom", content=content)

    def _tell(self, widget, **data):
        self._send("comm_msg", {"comm_id": widget, "data": data})

    def _send(self, kind, content, metadata=None):
        header = {"msg_id": secrets.token_hex(8), "msg_type": kind, "session": self._session}
        message = {"header": header | {"version": "5.3"}, "parent_header": {}, "channel": "shell"}
        self._socket.write_message(
            json.dumps(message | {"content": content, "metadata": metadata or {}})
        )

    def _hear(self, frame):
        if frame is None:
            return
        message = (
            deserialize_binary_message(frame) if isinstance(frame, bytes) else json.loads(frame)
        )
        widget, data = message["content"].get("comm_id"), message["content"].get("data", {})
        self._widgets |= {at: each["state"] for at, each in data.get("states", {}).items()}
        if "state" in data:
            self._widgets.setdefault(widget, {}).update(data["state"])
        if "dtype" in (said := data.get("content", {})):
            self._drawings, self._drawn_at = self._drawings + 1, time.perf_counter()
        elif said.get("do") == "put" and "/work/" in said["name"]:
            self._saved = said["text"]
        self._changed.set()
