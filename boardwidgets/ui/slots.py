"""Names the place in the browser where each widget keeps its work."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from boardwidgets.content.notebooks import OWN_FOLDER
from boardwidgets.ids import key_from
from boardwidgets.migrations.browser_keys import EarlierKeys, lessons_key, past_of
from boardwidgets.ui.page import current_page


class Request(NamedTuple):
    """What a cell asked for, as JSON values."""

    kind: str  # an id that never changes
    choices: Sequence[object]  # what would make it other work. Never wording
    key: str | None = None  # an author's own id, which needs no cell to tell it from others
    sequel: bool = False  # it goes on with the work of the earlier widget that has this key
    labels: Sequence[str] = ()  # the cell's names for its choices, which may be reworded


class Notebook(NamedTuple):
    path: str
    file: int  # its number on the disk, which a rename keeps and a copy does not; 0 if unknown

    @classmethod
    def at(cls, path: str) -> "Notebook":
        file = Path(unquote(path))
        if file.parent.name == OWN_FOLDER and file.with_suffix("").is_dir():
            # The editor replaces a notebook at each change, and its number may go to another.
            file = file.with_suffix("")
        try:
            return cls(path, file.stat().st_ino if path else 0)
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
    past: EarlierKeys  # where else its work may be
    sequel: bool = False

    @property
    def place(self) -> str:
        """Tells a sequel from the widget whose work it shares."""
        return f"{self.name}, again" if self.sequel else self.name

    def within(self, part: str) -> "Slot":
        return Slot(f"{self.name}-{part}", self.notebook, self.past.within(part))


def new_slot(request: Request) -> Slot:
    """Return a slot that is the same each time a cell is run, and differs for any other widget."""
    page = current_page()
    request = request._replace(key=request.key or lessons_key(request))
    identity = key_from(request.kind, request.key or request.choices)
    cell = page.host.cell.id
    path = page.host.notebook
    if request.sequel:
        return Slot(
            key_from("", 1, identity), Notebook.at(path), EarlierKeys(request, {}), sequel=True
        )
    nth, of_all = page.count(identity)
    name = key_from("" if request.key else cell, nth, identity)
    return Slot(name, Notebook.at(path), past_of(request, identity, path, cell, of_all))
