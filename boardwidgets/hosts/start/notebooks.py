"""JupyterLab, in a process of its own, so that it can never hold up a class."""

import asyncio
import multiprocessing
import os
import signal
import socket
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.process import BaseProcess
from pathlib import Path
from threading import Thread
from typing import Any

from boardwidgets.content.lists import fill_in_lists
from boardwidgets.content.notebooks import SHIPPED
from boardwidgets.errors import RulesError
from boardwidgets.language import _
from boardwidgets.ui.host import START_VARIABLE

_SECONDS_BETWEEN_LOOKS = 0.1
_SECONDS_TO_STOP = 20
_QUIETLY = ("--ServerApp.log_level=ERROR", "--LabApp.log_level=ERROR")


class Notebooks:
    def __init__(self, folder: Path, options: Sequence[str], port: int) -> None:
        self._folder = folder
        self._options = [*options, f"--port={port}", "--no-browser", *_QUIETLY]
        self._port = port
        self._process: BaseProcess | None = None
        self._pipe: Any = None  # its type depends on the system
        self._link = ""

    @property
    def is_open(self) -> bool:
        return self._process is not None and self._process.is_alive()

    async def link(self, start_page: str) -> str:
        """Return the address that opens JupyterLab, once it is ready."""
        if not self.is_open:
            self._start(start_page)
        try:
            while not self._link:
                if self._pipe.poll():
                    self._link = self._pipe.recv()
                else:
                    await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        except (EOFError, OSError):
            raise RulesError(self._why_not()) from None
        return self._link

    def close(self) -> None:
        if self._process:
            self._pipe.close()
            self._process.join(_SECONDS_TO_STOP)
            self._process.kill()
        self._process = None

    def _start(self, start_page: str) -> None:
        self.close()
        context = multiprocessing.get_context("spawn")  # a fork would share the open mark book
        self._link = ""
        self._pipe, other_end = context.Pipe()
        given = (self._folder, self._options, start_page, other_end)
        self._process = context.Process(target=_serve, args=given)
        self._process.start()
        other_end.close()

    def _why_not(self) -> str:
        # A browser keeps work by port, so JupyterLab must not quietly move to another.
        with suppress(OSError), socket.create_connection(("127.0.0.1", self._port), 0.2):
            return _(
                "Another program, perhaps another Jupyter, is using port %(port)s. "
                "Close it, and try again.",
                port=self._port,
            )
        return _("The notebooks could not be opened. The boardwidgets window says why.")


def _serve(folder: Path, options: list[str], start_page: str, pipe: Any) -> None:
    """Run JupyterLab until the pipe closes, as it does however the start page's process ends."""
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C reaches both processes
    from jupyterlab.labapp import LabApp  # only this process needs it

    if folder != SHIPPED:  # whose notebooks are committed with no outputs
        fill_in_lists(folder)
    server = LabApp.initialize_server(options)  # type: ignore[no-untyped-call]
    # A notebook's own buttons then lead to the same class as the start page's do.
    os.environ[START_VARIABLE] = start_page

    def report_and_wait() -> None:
        page = f"http://localhost:{server.port}{server.default_url}"
        with suppress(EOFError, OSError):
            pipe.send(f"{page}?token={server.identity_provider.token}")
            pipe.recv()
        server.io_loop.add_callback(server.stop)

    server.io_loop.add_callback(Thread(target=report_and_wait, daemon=True).start)
    server.start()
