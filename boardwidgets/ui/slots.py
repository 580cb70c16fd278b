"""Names the place in the browser where each widget keeps its work."""

import json
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from boardwidgets.ui import first_release
from boardwidgets.ui.page import current_page


class Request(NamedTuple):
    """What a cell asked for, as JSON values."""

    kind: str  # an id that never changes
    choices: Sequence[object]  # what would make it other work. Never wording
    as_first_released: Sequence[Any]  # how version 0.1 described it
    key: str | None = None  # an author's own id, which needs no cell to tell it from others
    sequel: bool = False  # it goes on with the work of the earlier widget that has this key


class Notebook(NamedTuple):
    path: str
    file: int  # its number on the disk, which a rename keeps and a copy does not; 0 if unknown

    @classmethod
    def at(cls, path: str) -> "Notebook":
        try:
            return cls(path, Path(unquote(path)).stat().st_ino if path else 0)
        except OSError:
            return cls(path, 0)

    def likeness(self, earlier: "Notebook") -> tuple[bool, ...]:
        """Return the signs, best first, that this is a notebook which was once `earlier`."""
        same_folder = Path(earlier.path).parent == Path(self.path).parent
        return (
            bool(self.file) and earlier.file == self.file,
            earlier.path == self.path,
            same_folder and not (earlier.file and Notebook.at(earlier.path).file),
        )


class Slot(NamedTuple):
    name: str  # the same whatever the notebook is called
    notebook: Notebook
    first_keys: Mapping[str, Sequence[Any]]  # where version 0.1 kept it, and for what request
    sequel: bool = False

    @property
    def place(self) -> str:
        """Tells a sequel from the widget whose work it shares."""
        return f"{self.name}, again" if self.sequel else self.name

    def within(self, part: str) -> "Slot":
        first_keys = {f"{key}/{part}": asked for key, asked in self.first_keys.items()}
        return Slot(f"{self.name}-{part}", self.notebook, first_keys)


def new_slot(request: Request) -> Slot:
    """Return a slot that is the same each time a cell is run, and differs for any other widget."""
    page = current_page()
    widget = identity(request)
    cell = page.host.cell.id
    path = page.host.notebook
    if request.sequel:
        return Slot(_hashed(["", 1, widget]), Notebook.at(path), {}, sequel=True)
    nth, of_all = page.count(widget)
    places = [(cell, of_all, request.as_first_released)]
    places += first_release.places(Path(path).name, widget, in_cells=bool(cell))
    first_keys = {_hashed([path, *place]): place[2] for place in places}
    name = _hashed(["" if request.key else cell, nth, widget])
    return Slot(name, Notebook.at(path), first_keys)


def identity(request: Request) -> str:
    return _hashed([request.kind, request.key or request.choices])


def _hashed(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:24]
