"""Spreads out the disk's work on a big file.

Saving an answer waits for the disk. Left alone, the system writes or frees hundreds of megabytes
at a time, and every tap in the class would wait a second behind that.
"""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread

BYTES_AT_A_TIME = 8_000_000
_SECONDS_BETWEEN_FLUSHES = 0.1
_SECONDS_BETWEEN_CUTS = 0.05


@contextmanager
def paced(path: Path) -> Iterator[None]:
    """Flush a file as it is written. If it is deleted meanwhile, free it slowly afterwards."""
    is_over = Event()
    if sys.platform != "win32":  # where a file that is open cannot be deleted
        with suppress(OSError):
            handle = os.open(path, os.O_WRONLY | os.O_NOFOLLOW)
            Thread(target=_look_after, args=(handle, is_over), daemon=True).start()
    try:
        yield
    finally:
        is_over.set()


def _look_after(handle: int, is_over: Event) -> None:
    with suppress(OSError):  # a full disk is told of by whoever is writing
        flushed_at = 0
        while not is_over.wait(_SECONDS_BETWEEN_FLUSHES):
            status = os.fstat(handle)
            if status.st_size > BYTES_AT_A_TIME and status.st_mtime_ns != flushed_at:
                flushed_at = status.st_mtime_ns
                os.fsync(handle)
        status = os.fstat(handle)
        if status.st_nlink == 0:
            for size in reversed(range(BYTES_AT_A_TIME, status.st_size, BYTES_AT_A_TIME)):
                os.ftruncate(handle, size)
                time.sleep(_SECONDS_BETWEEN_CUTS)
    with suppress(OSError):
        os.close(handle)
