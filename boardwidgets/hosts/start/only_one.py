"""Lets one start page run for a folder, and tells any later start where to find it."""

import json
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from boardwidgets.errors import SaveError
from boardwidgets.language import _

LOOPBACK = "127.0.0.1"
NOTE = ".boardwidgets-start.json"
SECONDS_TO_ANSWER = 120  # a first start is slow, while a virus checker reads every file
_SECONDS_BETWEEN_LOOKS = 0.2
_HEADING = {"format": "boardwidgets-start", "version": 1}


class Address(NamedTuple):
    port: int
    key: str

    @property
    def root(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/"

    @property
    def link(self) -> str:
        return f"{self.root}?key={self.key}"


@contextmanager
def running_already(folder: Path) -> Iterator[Address | None]:
    """Give the address of the folder's start page. With None, it is this process's turn."""
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / ".boardwidgets-start.lock")
    if address := _take_or_find(lock, folder):
        yield address
        return
    try:
        (folder / NOTE).unlink(missing_ok=True)  # left by one that was killed
        yield None
    finally:
        with suppress(OSError):
            (folder / NOTE).unlink()
        lock.release()


def leave_note(folder: Path, address: Address) -> None:
    note = folder / NOTE
    note.touch(0o600)  # the key opens the mark book, and can run code
    note.write_text(json.dumps(_HEADING | address._asdict()), "utf-8")


def _take_or_find(lock: FileLock, folder: Path) -> Address | None:
    """Whoever holds the lock may be starting or quitting, so keep trying both."""
    give_up_at = time.monotonic() + SECONDS_TO_ANSWER
    while time.monotonic() < give_up_at:
        with suppress(Timeout):
            lock.acquire(timeout=_SECONDS_BETWEEN_LOOKS)
            return None
        if address := _noted_and_listening(folder):
            return address
    raise SaveError(
        _(
            "boardwidgets is already running from %(folder)s, but does not answer here. "
            "It may be on another computer. Quit it there, or close its window, and start again.",
            folder=folder,
        )
    )


def _noted_and_listening(folder: Path) -> Address | None:
    try:
        noted = json.loads((folder / NOTE).read_bytes())
        address = Address(int(noted["port"]), str(noted["key"]))
        socket.create_connection((LOOPBACK, address.port), timeout=1).close()
    except (OSError, ValueError, LookupError, TypeError, OverflowError):
        return None
    return address
