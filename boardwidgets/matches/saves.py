"""Saved games as text and as files."""

import json
import os
import secrets
from functools import cache
from importlib.resources import files
from os import PathLike
from pathlib import Path
from reprlib import repr as shown
from textwrap import shorten
from typing import TYPE_CHECKING, Any

from boardwidgets.errors import RulesError, SaveError
from boardwidgets.matches.document import FORMAT, MOST_STEPS, VERSION, from_document, to_document
from boardwidgets.matches.record import Record

if TYPE_CHECKING:
    from jsonschema.protocols import Validator

LARGEST_FILE = 8_000_000


def to_text(record: Record) -> str:
    """Return the save as JSON, one line to a field. It is ASCII, so no re-encoding can harm it."""
    lines = (f' "{name}": {json.dumps(value)}' for name, value in to_document(record).items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def from_text(text: str | bytes) -> Record:
    if len(text) > LARGEST_FILE:
        raise SaveError(
            f"This is too big to be a saved game. The limit is {LARGEST_FILE // 10**6} MB."
        )
    try:
        document = json.loads(text, parse_float=_plain_number)
    except (ValueError, RecursionError) as error:
        raise SaveError(
            f"This is not a saved game, or it is damaged: it is not complete JSON ({error})."
        ) from None
    _check_format(document)
    try:
        return from_document(document)
    except RulesError as error:
        raise SaveError(f"This saved game is damaged. {error}") from None


def write(record: Record, path: str | PathLike[str]) -> None:
    text = to_text(record)
    target = Path(path).expanduser().resolve()
    draft = target.parent / f".saving-{secrets.token_hex(8)}"
    try:
        try:
            with draft.open("x", encoding="ascii") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            if target.is_file():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise SaveError(f"The game could not be saved as {path}: {error.strerror}.") from None


def read(path: str | PathLike[str]) -> Record:
    try:
        with Path(path).expanduser().open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise SaveError(f"{path} could not be opened: {error.strerror}.") from None
    return from_text(content)


def _plain_number(text: str) -> float:
    """Return 4 for 4.0, which the schema accepts as whole but Python cannot index with."""
    value = float(text)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def _check_format(document: Any) -> None:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise SaveError(f'This is not a boardwidgets saved game: its "format" is not "{FORMAT}".')
    version = document.get("version")
    if isinstance(version, int) and version > VERSION:
        raise SaveError(
            f"This game was saved by a newer boardwidgets, in version {shown(version)} of the "
            f"format. This one reads up to version {VERSION}; update it to open the game."
        )
    for name in ("steps", "undone"):
        if isinstance(document.get(name), list) and len(document[name]) > MOST_STEPS:
            raise SaveError(f'This save has too many "{name}". The limit is {MOST_STEPS:,}.')
    try:
        fault = next(iter(_validator().iter_errors(document)), None)
    except RecursionError:
        raise SaveError("This saved game is damaged: it is nested too deeply.") from None
    if fault:
        where = "/".join(map(str, fault.absolute_path)) or "the top"
        raise SaveError(f"This saved game is damaged at {where}: {shorten(fault.message, 160)}.")


@cache
def _validator() -> "Validator":
    from jsonschema import Draft202012Validator  # slow to import, and only opening needs it

    schema = files("boardwidgets.matches").joinpath("save.schema.json").read_bytes()
    return Draft202012Validator(json.loads(schema))
