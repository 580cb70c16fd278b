"""Files on their way to and from the teacher's browser, which are too big for a message.

`hosts/server/transfer_handlers.py` carries them.
"""

import asyncio
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum, auto

from boardwidgets.errors import SaveError
from boardwidgets.language import _
from boardwidgets.mark_book.scratch import ScratchFile

FOLDER = "transfers/"  # under the room's address
SECONDS_OF_PATIENCE = 120
# Takes one piece of an upload: where it starts, the whole file's size, and its bytes.
Receiver = Callable[[int, int, bytes], None]


class JobKind(StrEnum):
    EXPORTING = auto()
    COPYING = auto()
    RECEIVING = auto()
    CHECKING = auto()
    MERGING = auto()


@dataclass
class Job:
    kind: JobKind
    owner: object
    task: asyncio.Task[None]
    percent: int | None = None


@dataclass
class Download:
    scratch: ScratchFile
    name: str
    on_sent: Callable[[], None] = lambda: None
    taken: asyncio.Event = field(default_factory=asyncio.Event)


class Upload:
    def __init__(self, size: int) -> None:
        self.size = size
        self.received = 0
        self.scratch = ScratchFile()
        self._news = asyncio.Event()

    def add(self, piece: bytes) -> None:
        self.scratch.file.write(piece)
        self.scratch.file.flush()
        self.received += len(piece)
        self._news.set()

    async def arrival(self, on_progress: Callable[[float], None]) -> None:
        while self.received < self.size:
            on_progress(self.received / self.size)
            self._news.clear()
            await _patiently(self._news, _("The file stopped arriving, so nothing was merged."))


class Transfers:
    def __init__(self) -> None:
        self.job: Job | None = None  # one at a time, whichever page asked for it
        self.news = ""  # how a job ended, if its page had closed
        self.receivers: dict[str, Receiver] = {}  # by address
        self._downloads: dict[str, Download] = {}

    def receive_with(self, receiver: Receiver) -> str:
        """Return an address to upload to."""
        address = _new_address()
        self.receivers[address] = receiver
        return address

    async def offer(self, download: Download, tell: Callable[[str], None]) -> None:
        """Tell a browser where a file is, and wait until it comes for it."""
        address = _new_address()
        self._downloads[address] = download
        try:
            tell(address)
            await _patiently(
                download.taken, _("This browser did not download the file. Try again.")
            )
        finally:
            if self._downloads.pop(address, None):
                download.scratch.close()

    def take(self, address: str) -> Download | None:
        """Whoever takes a file must close it."""
        if download := self._downloads.pop(address, None):
            download.taken.set()
        return download


def _new_address() -> str:
    return FOLDER + secrets.token_hex(16)


async def _patiently(event: asyncio.Event, otherwise: str) -> None:
    try:
        async with asyncio.timeout(SECONDS_OF_PATIENCE):
            await event.wait()
    except TimeoutError:
        raise SaveError(otherwise) from None
