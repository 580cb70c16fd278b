"""A crowd of browsers, each keeping its connections, as far as Windows allows and beyond."""

import asyncio
import sys
from urllib.parse import urlsplit

import pytest

from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.hosts.server import socket_limit
from boardwidgets.hosts.server.room_server import RoomServer
from tests.guests import Client


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.mark.anyio
async def test_unused_connections_give_way_and_pupils_stay_in(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    monkeypatch.setattr("boardwidgets.hosts.server.hosted_room.book_folder", lambda _: tmp_path)
    if sys.platform != "win32":
        monkeypatch.setattr(socket_limit, "MOST_SOCKETS", 20)
    server = RoomServer(SHIPPED)
    server.listen("127.0.0.1", 0)
    link = f"{server.own_address}join/{server.open().room.state.code}"
    asha = await Client(server.own_address).join(link, "Asha")
    kept = []
    try:
        for _ in range(socket_limit.MOST_SOCKETS + 60):
            reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(link).port)
            kept.append((reader, writer))
            writer.write(b"GET /state HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
            assert b"200 OK" in await asyncio.wait_for(reader.readuntil(b"}"), 30)
        assert await asyncio.wait_for(kept[0][0].read(), 30) == b""
        assert not kept[-1][0].at_eof()
        await asha.settle()
        assert not asha.is_closed
    finally:
        for _, writer in kept:
            writer.close()
        asha.close()
        server.close()
