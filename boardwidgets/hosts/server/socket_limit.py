"""Keeps a crowd within the 512 sockets that Python can watch on Windows.

Past that, the whole server would stop. A browser keeps up to six connections after it has loaded
a page, so about eighty devices are enough. It opens another whenever it finds one closed.
"""

import sys
from typing import Any
from weakref import WeakSet

from tornado.httpserver import HTTPServer
from tornado.httputil import HTTPConnection, HTTPMessageDelegate
from tornado.iostream import IOStream

MOST_SOCKETS = 480 if sys.platform == "win32" else None

# A class and a club in one process share the limit.
_streams: WeakSet[IOStream] = WeakSet()
_plain: dict[Any, None] = {}  # the connections that are not websockets, longest unused first


class LimitedServer(HTTPServer):
    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        if MOST_SOCKETS and sum(not each.closed() for each in _streams) >= MOST_SOCKETS:
            unused = next((each for each in _plain if not each.stream.closed()), None)
            if not unused:
                stream.close()
                return
            unused.stream.close()
        _streams.add(stream)
        super().handle_stream(stream, address)

    def start_request(
        self, server_conn: object, request_conn: HTTPConnection
    ) -> HTTPMessageDelegate:
        """Tornado calls this whenever a connection begins to wait for its next request."""
        if MOST_SOCKETS:
            _plain.pop(server_conn, None)
            _plain[server_conn] = None
        return super().start_request(server_conn, request_conn)

    def on_close(self, server_conn: object) -> None:
        """Tornado also calls this when a connection becomes a websocket."""
        _plain.pop(server_conn, None)
        super().on_close(server_conn)
