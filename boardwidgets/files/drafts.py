"""Writes a file by way of a draft, so that a full disk or a power cut never leaves half of one."""

import os
import secrets
import time
from pathlib import Path

_SECONDS_BETWEEN_TRIES = (0.01, 0.02, 0.04, 0.08, 0.16)


def write_whole(file: Path, content: bytes) -> None:
    """A file that is there already keeps its permissions."""
    # With a dot in front, some systems would leave the file hidden.
    draft = file.parent / f"saving-{secrets.token_hex(4)}.draft"
    try:
        write_draft(draft, content)
        if file.is_file():
            draft.chmod(file.stat().st_mode)
        put_in_place(draft, file)
    finally:
        draft.unlink(missing_ok=True)


def write_draft(draft: Path, content: bytes) -> None:
    with draft.open("wb") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())


def put_in_place(draft: Path, file: Path) -> None:
    """Windows refuses while either is open, as a virus checker or OneDrive has any new file."""
    for seconds in _SECONDS_BETWEEN_TRIES:
        try:
            draft.replace(file)
        except PermissionError:
            time.sleep(seconds)
        else:
            return
    draft.replace(file)
