"""Where in the browser each widget keeps its work, and how it finds that work again."""

import json
import os
from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from IPython.core.getipython import get_ipython

from boardwidgets.games.rules import Rules
from boardwidgets.matches.options import encode
from boardwidgets.widgets.bridge import Bridge

_made: dict[str, Counter[str]] = {}  # by cell, how many widgets of each request
_last_run: dict[str, str] = {}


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
    first_key: str  # where the first release kept the work

    def within(self, part: str) -> "Slot":
        return Slot(f"{self.name}-{part}", self.notebook, f"{self.first_key}/{part}")


class Keeper:
    """One widget's stored texts. It writes nothing until it has seen what the browser holds."""

    def __init__(self, slot: Slot, bridge: Bridge, part: str = "work") -> None:
        self._slot, self._bridge = slot, bridge
        self._prefix = f"work/{slot.name}/{part}/"
        self._key = f"{self._prefix}{slot.notebook.file}/{slot.notebook.path}"
        self._first_keys = [slot.first_key] if part == "work" else []
        self._has_looked = False
        self._known: set[int] = set()  # hashes, since a reloaded page may hold any earlier text
        self._latest: list[str | None] = []
        bridge.watched = [*bridge.watched, self._prefix, *self._first_keys]

    def write(self, text: str | None) -> None:
        self._latest = [text]
        self._known.add(hash(text))
        if self._has_looked and self._bridge.shared.get(self._key) != text:
            self._bridge.share(self._key, text)

    def news(self) -> str | None:
        """Return what the browser holds, if this widget did not put it there."""
        self._has_looked, entries = True, self._bridge.shared
        if self._key not in entries and (earlier := next(self._earlier_keys(), None)):
            self._bridge.move(earlier, self._key)
        text = self._bridge.shared.get(self._key)
        if text is None or hash(text) in self._known:
            return None
        self._known, self._latest = {hash(text)}, [text]
        return text

    def catch_up(self) -> None:
        """Store again whatever was written while no page was there to hear it."""
        for text in self._latest:
            self.write(text)

    def _earlier_keys(self) -> Iterator[str]:
        likeness = {}
        for key in self._bridge.shared:
            file, _, path = key.removeprefix(self._prefix).partition("/")
            if key.startswith(self._prefix) and file.isdecimal():
                likeness[key] = self._slot.notebook.likeness(Notebook(path, int(file)))
        best_first = sorted(likeness, key=likeness.__getitem__, reverse=True)
        yield from (key for key in best_first if any(likeness[key][:2]))
        yield from (key for key in self._first_keys if key in self._bridge.shared)
        yield from (key for key in best_first if any(likeness[key]))


def new_slot(request: object) -> Slot:
    """Return a slot that is the same each time a cell is run, and differs for every other widget.

    `request` is what the cell asked for, as JSON values, so that an edited cell starts afresh.
    """
    kernel = getattr(get_ipython(), "kernel", None)
    message = kernel.get_parent() if kernel else {}
    cell = message.get("metadata", {}).get("cellId", "")
    run = message.get("header", {}).get("msg_id", "")
    # A front end that names no cells runs each once, so counting all its boards will do.
    if cell and _last_run.get(cell) != run:
        _last_run[cell], _made[cell] = run, Counter()
    made, asked = _made.setdefault(cell, Counter()), _hashed(request)
    made[asked] += 1
    # By the file and not its address, which on Binder is new for every session.
    path = (
        str(Path.cwd() / Path(urlsplit(page).path).name)
        if (page := os.environ.get("VOILA_REQUEST_URL"))
        else os.environ.get("JPY_SESSION_NAME", "")
    )
    first_key = _hashed([path, cell, made.total(), request])
    return Slot(_hashed([cell, made[asked], request]), Notebook.at(path), first_key)


def unusual_options(rules: Rules) -> dict[str, object]:
    """Return rules for a request. A release that adds an option then loses nothing stored."""
    usual = encode(type(rules)()) | {"kind": None}
    return {name: value for name, value in encode(rules).items() if value != usual[name]}


def _hashed(identity: object) -> str:
    return sha256(json.dumps(identity, sort_keys=True).encode()).hexdigest()[:24]
