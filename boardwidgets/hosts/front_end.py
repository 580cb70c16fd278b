"""The files with which a room or the site draws widgets, with no notebook round them."""

import gzip
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path

from jupyter_core.paths import jupyter_path

from boardwidgets.content.notebooks import PACKAGE
from boardwidgets.ui.assets import all_scripts, all_styles

Files = dict[str, Callable[[], bytes]]  # how to read each, by its address

_FOLDERS = {"widgets": "hosts/static", "own": "hosts/server/static", "ui": "ui/static"}
# Not `mimetypes`: Windows takes those from its registry, where they are often wrong.
_KINDS = {".js": "text/javascript", ".css": "text/css"}


def own_files() -> Files:
    found: Files = {
        f"{name}/{file.name}": file.read_bytes
        for name, folder in _FOLDERS.items()
        for file in sorted((PACKAGE / folder).iterdir())
        if file.suffix in _KINDS
    }
    found["ui/all.js"] = lambda: all_scripts().encode()
    found["ui/all.css"] = lambda: all_styles().encode()
    return found


def library_files(folders: Iterable[Path]) -> Files:
    """Return the scripts that widget libraries have put in Jupyter's `nbextensions` folders."""
    return {address: file.read_bytes for address, file in _library_scripts(folders)}


@cache
def files() -> Files:
    """Return every file that a room may be asked for. Nothing else is ever opened."""
    return own_files() | library_files(_installed_folders())


def address(base: str) -> str:
    return f"{base}files/{_edition()}"


@cache
def served(name: str, is_zipped: bool) -> tuple[str, bytes]:
    content = files()[name]()
    return _KINDS[Path(name).suffix], gzip.compress(content, 6) if is_zipped else content


def _library_scripts(folders: Iterable[Path]) -> Iterator[tuple[str, Path]]:
    for folder in folders:
        for file in sorted(folder.rglob("*.js")):
            yield f"jupyter/{file.relative_to(folder).as_posix()}", file


def _installed_folders() -> list[Path]:
    """Jupyter lists the most important first, and here the last wins."""
    return [Path(each) for each in reversed(jupyter_path("nbextensions"))]


@cache
def _edition() -> str:
    mark = sha256(b"".join(read() for read in own_files().values()))
    for name, file in _library_scripts(_installed_folders()):
        mark.update(f"{name} {file.stat().st_size} {file.stat().st_mtime}".encode())
    return mark.hexdigest()[:12]
