"""A temporary file for children's names and work, which not even a killed server leaves behind."""

import os
import sqlite3
import tempfile
from contextlib import suppress
from pathlib import Path

_PREFIX = "boardwidgets-scratch-"


class ScratchFile:
    """It is open both as bytes and as a database, because it loses its name at once."""

    def __init__(self) -> None:
        handle, name = tempfile.mkstemp(prefix=_PREFIX)
        self._named: Path | None = None
        self.file = os.fdopen(handle, "r+b")
        self.connection = sqlite3.connect(name, isolation_level=None, check_same_thread=False)
        try:
            Path(name).unlink()
        except PermissionError:
            # Windows deletes no open file. So any that it does delete is from a killed server.
            self._named = Path(name)
            for leftover in self._named.parent.glob(f"{_PREFIX}*"):
                with suppress(OSError):
                    leftover.unlink()

    def close(self) -> None:
        self.connection.close()
        with suppress(OSError):  # what a full disk would not take is not wanted now
            self.file.close()
        if self._named:
            self._named.unlink(missing_ok=True)
