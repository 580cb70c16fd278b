"""Saved games as text and as files."""

import json
from os import PathLike
from pathlib import Path

from boardwidgets.engine.record import Record
from boardwidgets.errors import SaveError
from boardwidgets.files.drafts import write_whole
from boardwidgets.files.formats import LARGEST_DOCUMENT
from boardwidgets.files.spreadsheets import file_start
from boardwidgets.language import _
from boardwidgets.saving.save_document import FORMAT, from_document, to_document


def to_text(record: Record) -> str:
    """Return the save as JSON, one line to a field. It is ASCII, so no re-encoding can harm it."""
    lines = (f' "{name}": {json.dumps(value)}' for name, value in to_document(record).items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def from_text(text: str | bytes) -> Record:
    return FORMAT.build(text, from_document)


def write(record: Record, path: str | PathLike[str]) -> None:
    text = to_text(record)
    target = Path(path).expanduser().resolve()
    try:
        write_whole(target, text.encode("ascii"))
    except OSError as error:
        raise SaveError(
            _(
                "The game could not be saved as %(path)s: %(cause)s.",
                path=path,
                cause=error.strerror,
            )
        ) from None


def read(path: str | PathLike[str]) -> Record:
    return from_text(file_start(path, LARGEST_DOCUMENT + 1))
