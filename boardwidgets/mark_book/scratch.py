"""A temporary file for children's names and work, which a killed server must not leave for good."""

import os
import sqlite3
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from boardwidgets.errors import SaveError
from boardwidgets.language import _, gettext_noop
from boardwidgets.mark_book.disk_pacing import paced
from boardwidgets.mark_book.long_work import Steps, between_taps

NO_ROOM = gettext_noop(
    "That could not be done, because this computer's disk has no room for a temporary file."
)
_PREFIX = "boardwidgets-scratch-"
_SECONDS_UNTIL_LEFT_OVER = 12 * 3600


class ScratchFile:
    """It is open both as bytes and as a database, because it may lose its name at once."""

    def __init__(self) -> None:
        handle, name = tempfile.mkstemp(prefix=_PREFIX)
        path = Path(name)
        self._held = held = ExitStack()
        held.enter_context(paced(path))
        self.file = os.fdopen(handle, "r+b")
        self.connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        if sys.platform in ("win32", "darwin"):
            # Windows deletes no open file, and Apple's SQLite stops reading one that is deleted.
            held.callback(path.unlink, missing_ok=True)
            _drop_leftovers(path.parent)
        else:
            path.unlink()
        held.enter_context(self.file)
        held.enter_context(closing(self.connection))

    def close(self) -> None:
        with suppress(OSError):  # what a full disk would not take is not wanted now
            self._held.close()


async def written(
    writing: Callable[[ScratchFile], Steps],
    on_progress: Callable[[float], None] = lambda _share: None,
) -> ScratchFile:
    """Return a file that has been written between taps."""
    try:
        scratch = ScratchFile()
        try:
            await between_taps(writing(scratch), on_progress)
            scratch.file.flush()
        except BaseException:
            scratch.close()
            raise
    except (OSError, sqlite3.OperationalError):
        raise SaveError(_(NO_ROOM)) from None
    return scratch


def _drop_leftovers(folder: Path) -> None:
    for path in folder.glob(f"{_PREFIX}*"):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > _SECONDS_UNTIL_LEFT_OVER:
                path.unlink()
