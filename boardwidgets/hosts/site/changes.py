"""The code that a pupil has changed in one lesson."""

from contextlib import suppress
from dataclasses import dataclass, field

from boardwidgets.activities.hand_in.model import site_entry
from boardwidgets.errors import SaveError
from boardwidgets.files import work
from boardwidgets.room.lessons import LessonCell
from boardwidgets.ui.device import Device

LONGEST_CODE = 20_000


@dataclass
class CodeWork:
    """Each is by cell. A cell that is missing has the lesson's own code."""

    typed: dict[str, str] = field(default_factory=dict)
    in_use: dict[str, str] = field(default_factory=dict)
    aside: dict[str, str] = field(default_factory=dict)  # while the lesson's own is back


class CodeChanges:
    def __init__(self, device: Device, lesson: str) -> None:
        self._device, self._name, self.work = device, site_entry(lesson, "code"), CodeWork()
        with suppress(SaveError, KeyError):
            self.work = work.from_text(device.entries[self._name], "code", CodeWork, lambda _: {})

    def text(self, cell: LessonCell) -> str:
        return self.work.typed.get(cell.id, cell.source)

    def type_in(self, cell: LessonCell, text: str) -> None:
        self.work.typed[cell.id] = text.replace("\r\n", "\n")[:LONGEST_CODE]
        if self.text(cell) == cell.source:
            del self.work.typed[cell.id]
        self._keep()

    def swap_label(self, cell: LessonCell) -> str:
        if cell.id in self.work.typed:
            return "Put the lesson's back"
        return "Bring mine back" if cell.id in self.work.aside else ""

    def swap(self, cell: LessonCell) -> None:
        """Change between the pupil's code and the lesson's, and lose neither."""
        typed, aside = self.work.typed, self.work.aside
        source, target = (typed, aside) if cell.id in typed else (aside, typed)
        if cell.id in source:
            target[cell.id] = source.pop(cell.id)
        self._keep()

    def use(self, sources: dict[str, str]) -> None:
        if sources != self.work.in_use:
            self.work.in_use = sources
            self._keep()

    def _keep(self) -> None:
        self._device.put(self._name, work.to_text("code", self.work))
