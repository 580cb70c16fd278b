"""Keeps one widget's work in the browser, finds it again, and notices another tab's changes."""

from collections.abc import Callable, Iterator

from boardwidgets.migrations.work import upgrade_widgets_work
from boardwidgets.ui.device import Device
from boardwidgets.ui.slots import Notebook, Slot

WORK = "work/"


def notebook_of(key: str) -> str:
    """Return the path of the notebook that some kept work belongs to."""
    return key.split("/", 4)[-1]


class WorkStore:
    """It writes nothing until it has seen what the browser holds."""

    def __init__(
        self, slot: Slot, device: Device, part: str = "work", blank: Callable[[], str] = str
    ) -> None:
        self._notebook = slot.notebook
        self._device = device
        self._prefix = f"{WORK}{slot.name}/{part}/"
        self.key = f"{self._prefix}{slot.notebook.file}/{slot.notebook.path}"
        self._blank = blank
        self._past = slot.past
        self._past_keys = list(slot.past.keys) if part == "work" else []
        self.watched = [self._prefix, *self._past_keys]
        self._has_looked = False
        self._known: set[int] = set()  # hashes, since a reloaded page may hold any earlier text
        self._latest: list[str | None] = []

    def write(self, text: str | None) -> None:
        self._latest = [text]
        self._known.add(hash(text))
        if self._has_looked and self._device.entries.get(self.key) != text:
            self._device.put(self.key, text)

    def news(self) -> str | None:
        """Return what the browser holds, if this widget did not put it there."""
        self._has_looked = True
        found_at = self.key
        if self.key not in self._device.entries and (earlier := next(self._earlier_keys(), None)):
            self._device.move(earlier, self.key)
            found_at = earlier
        stored = self._device.entries.get(self.key)
        if stored is None or hash(stored) in self._known:
            return None
        self._known = {hash(stored)}
        text = upgrade_widgets_work(stored, found_at, self._past, self._blank, self._device.entries)
        self.write(text)  # now, because no later page could tell where it was found
        return text

    def catch_up(self) -> None:
        """Store again whatever was written while no page was there to hear it."""
        for text in self._latest:
            self.write(text)

    def _earlier_keys(self) -> Iterator[str]:
        likeness = {}
        for key in self._device.entries:
            file, _, path = key.removeprefix(self._prefix).partition("/")
            if key.startswith(self._prefix) and file.isdecimal():
                likeness[key] = self._notebook.likeness(Notebook(path, int(file)))
        best_first = sorted(likeness, key=likeness.__getitem__, reverse=True)
        yield from (key for key in best_first if any(likeness[key][:2]))
        yield from (key for key in self._past_keys if key in self._device.entries)
        yield from (key for key in best_first if any(likeness[key]))
