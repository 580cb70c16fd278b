"""Runs a browser during a build, through `browse.js`, to print the PDFs and to try the site."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from os import PathLike
from pathlib import Path
from threading import Thread

from boardwidgets.content.data_files import picture_type
from boardwidgets.hosts.site_builder.fetching import Programs, run

_A_BOARD = "play/snakes-and-ladders.html", ".bw-roll[aria-disabled=false]"
_KINDS = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".pdf": "application/pdf",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
}
_ANY_KIND = "application/octet-stream"


def print_pdfs(work: Path, programs: Programs, pages: Mapping[Path, str]) -> None:
    pdfs = [(html, str(file)) for file, html in pages.items()]
    _browse("make the PDFs", work, programs, pdfs=pdfs)


def open_a_board(work: Path, programs: Programs, site: Path) -> None:
    """Open the site, to show that it works."""
    page, sign = _A_BOARD
    with serving_site(site) as address:
        _browse("open the new site", work, programs, visits=[(address + page, sign)])


def serving_site(site: Path) -> AbstractContextManager[str]:
    return serving(partial(_PlainHandler, directory=str(site)))


class _PlainHandler(SimpleHTTPRequestHandler):
    def guess_type(self, path: str | PathLike[str]) -> str:
        """Not by `mimetypes`: Windows takes those from its registry, where they are often wrong."""
        return _KINDS.get(Path(path).suffix) or picture_type(str(path)) or _ANY_KIND

    def log_message(self, *_: object) -> None:
        """Leave the terminal to the build's own messages."""


@contextmanager
def serving(handler: Callable[..., SimpleHTTPRequestHandler]) -> Iterator[str]:
    """Yield the address of a server that only this computer can reach."""
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def _browse(task: str, work: Path, programs: Programs, **jobs: object) -> None:
    orders = work / f"{'-'.join(jobs)}.json"
    orders.write_text(json.dumps({"program": programs.browser, **jobs}), "utf-8")
    run(task, work, programs.node, "browse.js", orders.name)
