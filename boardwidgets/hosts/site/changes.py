"""The code that a pupil has changed in one lesson."""

from collections.abc import Container
from dataclasses import dataclass, field

from boardwidgets.errors import SaveError
from boardwidgets.files import work
from boardwidgets.room.lessons import LessonCell
from boardwidgets.ui.device import Device

LONGEST_CODE = 20_000


@dataclass
class CodeWork:
    """Each is by cell. A cell that is missing has the lesson's own code."""

    typed: dict[str, str] = field(default_factory=dict)
    in_use: dict[str, str] = field(default_factory=dict)  # the last that ran to its end
    aside: dict[str, list[str]] = field(default_factory=dict)  # the next to come back is last


class CodeChanges:
    def __init__(self, device: Device, folder: str) -> None:
        self._device = device
        self._name = f"{folder}code"
        self.work = self._kept()

    def catch_up(self, showing: Container[str]) -> None:
        """Take in what another tab has done to cells other than those that are showing here."""
        kept = self._kept()
        for name, ours in vars(self.work).items():
            merged = {id_: it for id_, it in getattr(kept, name).items() if id_ not in showing}
            merged |= {id_: it for id_, it in ours.items() if id_ in showing}
            setattr(self.work, name, merged)

    def text(self, cell: LessonCell) -> str:
        return self.work.typed.get(cell.id, cell.source)

    def type_in(self, cell: LessonCell, text: str) -> None:
        self.work.typed[cell.id] = text.replace("\r\n", "\n")[:LONGEST_CODE]
        if self.text(cell) == cell.source:
            del self.work.typed[cell.id]
        self._keep()

    def others(self, cell: LessonCell) -> list[str]:
        """Return the pupil's versions that are set aside."""
        return [each for each in self.work.aside.get(cell.id, ()) if each != self.text(cell)]

    def put_lessons_back(self, cell: LessonCell) -> None:
        if cell.id in self.work.typed:
            self.work.aside[cell.id] = [*self.others(cell), self.text(cell)]
            self.type_in(cell, cell.source)

    def bring_mine_back(self, cell: LessonCell) -> None:
        """Go round the pupil's versions, the latest first."""
        if others := self.others(cell):
            showing = [self.text(cell)] if cell.id in self.work.typed else []
            self.work.aside[cell.id] = showing + others[:-1]
            self.type_in(cell, others[-1])

    def use(self, sources: dict[str, str]) -> None:
        if sources != self.work.in_use:
            self.work.in_use = sources
            self._keep()

    def _kept(self) -> CodeWork:
        try:
            return work.from_text(self._device.entries[self._name], "code", CodeWork)
        except (SaveError, KeyError):
            return CodeWork()

    def _keep(self) -> None:
        self._device.put(self._name, work.to_text("code", self.work))
