"""Carries the teacher's big files, a piece at a time, so that none is ever whole in memory."""

import asyncio
import os
from contextlib import closing, suppress
from urllib.parse import quote

from tornado.iostream import StreamClosedError
from tornado.web import HTTPError, stream_request_body

from boardwidgets.bidi import unmarked
from boardwidgets.errors import RefusalError
from boardwidgets.hosts.server.handlers import RoomHandler
from boardwidgets.mark_book.transfers import Download

LARGEST_PIECE = 1_000_000  # which any proxy lets through. `ui/static/files.js` cuts them


@stream_request_body  # so that only the teacher may send more than a form
class TransferHandler(RoomHandler):
    async def prepare(self) -> None:
        await super().prepare()
        if not self.is_teacher:
            raise HTTPError(403)
        self._transfers = self.service.room.book.transfers
        self._piece = bytearray()
        self.request.connection.set_max_body_size(LARGEST_PIECE)  # type: ignore[union-attr]

    def data_received(self, chunk: bytes) -> None:
        self._piece += chunk

    def put(self, address: str) -> None:
        if not (receiver := self._transfers.receivers.get(address)):
            raise HTTPError(404)
        start = self._number("start")
        size = self._number("size")
        try:
            receiver(start, size, bytes(self._piece))
        except RefusalError:  # the teacher's page says why
            self.finish({"wanted": False})
        else:
            self.finish({"wanted": True})

    async def get(self, *path: str) -> None:
        if not (download := self._transfers.take(path[0])):
            raise HTTPError(404)
        with closing(download.scratch), suppress(StreamClosedError):
            await self._send(download)
            download.on_sent()

    async def _send(self, download: Download) -> None:
        file = download.scratch.file
        name = quote(unmarked(download.name))
        self.set_header("Content-Type", "application/octet-stream")
        self.set_header("Content-Disposition", f"attachment; filename*=UTF-8''{name}")
        self.set_header("Content-Length", file.seek(0, os.SEEK_END))
        file.seek(0)
        while piece := file.read(LARGEST_PIECE):
            self.write(piece)
            await self.flush()
            await asyncio.sleep(0)  # a fast line never makes a flush wait

    def _number(self, name: str) -> int:
        try:
            return int(self.get_query_argument(name))
        except ValueError:
            raise HTTPError(400) from None
