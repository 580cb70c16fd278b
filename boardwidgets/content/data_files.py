"""Reads the files in a lesson's folder."""

import tomllib
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path
from typing import Any

from boardwidgets import checks
from boardwidgets.errors import RefusalError, RulesError, SaveError
from boardwidgets.language import _
from boardwidgets.phrases import did_you_mean, listed

LARGEST_FILE = 1_000_000
LARGEST_PICTURE = 3_000_000
# Not `mimetypes`: Windows takes those from its registry, where they are often wrong.
_PICTURE_TYPES = {
    ".apng": "image/apng",
    ".avif": "image/avif",
    ".bmp": "image/bmp",
    ".gif": "image/gif",
    ".ico": "image/vnd.microsoft.icon",
    ".jfif": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}
_pinned = ContextVar[dict[Path, str]]("pinned")


@contextmanager
def naming(file: Path, part: str = "") -> Iterator[None]:
    """Make any refusal say which file, and which part of it, is at fault."""
    try:
        yield
    except RefusalError as refusal:
        place = f"{file.parent.name}/{file.name}"
        raise SaveError(f"{place}, {part}: {refusal}" if part else f"{place}: {refusal}") from None


@contextmanager
def pinned(texts: Iterable[tuple[Path, str]]) -> Iterator[None]:
    """Have some files read as they once were, whatever has been saved since."""
    token = _pinned.set(dict(texts))
    try:
        yield
    finally:
        _pinned.reset(token)


def read_text(file: Path) -> str:
    if file in (texts := _pinned.get({})):
        return texts[file]
    with naming(file):
        try:
            if file.stat().st_size > LARGEST_FILE:
                raise SaveError(_("It is over %(size)s MB.", size=LARGEST_FILE // 10**6))
            return file.read_text("utf-8-sig")
        except OSError as error:
            raise SaveError(_("It cannot be opened: %(cause)s.", cause=error.strerror)) from None
        except UnicodeDecodeError:
            raise SaveError(_("It is not in UTF-8. Save it again, in that encoding.")) from None


def read_toml(file: Path) -> dict[str, Any]:
    """The result is shared between callers, so they must not change it."""
    text = read_text(file)
    with naming(file):
        return parsed_toml(text)


def picture_type(path: str) -> str:
    """Return a picture's media type, or nothing for any other file."""
    return _PICTURE_TYPES.get(Path(path).suffix.lower(), "")


def embedded_picture(folder: Path, path: str) -> str:
    """Return a picture as a `data:` address, or nothing if the folder has no such picture."""
    file = (folder / path).resolve()
    kind = picture_type(path)
    is_own = kind and file.is_relative_to(folder.resolve())
    if is_own and file.is_file() and file.stat().st_size <= LARGEST_PICTURE:
        return f"data:{kind};base64,{b64encode(file.read_bytes()).decode()}"
    return ""


def checked_table(given: object, keys: Sequence[str], needed: Sequence[str] = ()) -> dict[str, Any]:
    table = checks.instance("It", given, dict, 'lines of key = "value"')
    for key in table:
        if key not in keys:
            unknown = _("There is no key called %(key)s.", key=key)
            raise RulesError(f"{unknown} {did_you_mean(key, keys)}")
    if missing := [key for key in needed if key not in table]:
        raise RulesError(_("It needs %(keys)s.", keys=listed(missing)))
    return table


def parsed_toml(text: str) -> dict[str, Any]:
    try:
        return _parsed(text)
    except (ValueError, RecursionError) as error:
        raise SaveError(_("It is not TOML. %(cause)s.", cause=error)) from None


@lru_cache(maxsize=200)  # a room reads the same questions again for each pupil
def _parsed(text: str) -> dict[str, Any]:
    return tomllib.loads(text)
