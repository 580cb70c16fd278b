"""Lesson files that a teacher has sent. The browser keeps the latest few, to be opened again."""

from base64 import b64decode, b64encode
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from time import time
from typing import NamedTuple

from boardwidgets.activities.kit.model.site_pupils import SITE
from boardwidgets.activities.sharing.lesson_file import unpack
from boardwidgets.activities.sharing.receiving import open_for_pupil
from boardwidgets.errors import SaveError
from boardwidgets.files import work
from boardwidgets.ids import id_from
from boardwidgets.room.site_links import SiteLink
from boardwidgets.ui.device import Device

MOST_KEPT = 12
_KIND = "sent-lesson"
_ENTRIES = f"{SITE}{_KIND}/"


class SentLesson(NamedTuple):
    folder: Path
    path: str
    title: str
    link: SiteLink | None

    @property
    def key(self) -> str:
        """A file that is sent again, with corrections, takes the place of the first."""
        return self.link.homework if self.link else id_from(self.path)


@dataclass
class Listing:
    key: str
    title: str
    due: date | None
    opened_at: float


class SentLessons:
    """The files are too big for the page's entries, which only list them."""

    def __init__(self, device: Device, scratch: Path) -> None:
        self._device = device
        self._scratch = scratch
        self.unpacked: dict[str, SentLesson] = {}  # by key

    def listings(self) -> list[Listing]:
        """Return them with the latest first."""
        found = []
        for name, text in self._device.entries.items():
            if name.startswith(_ENTRIES):
                with suppress(SaveError):
                    found.append(work.from_text(text, _KIND, Listing))
        return sorted(found, key=lambda each: -each.opened_at)

    def open_file(self, content: bytes) -> None:
        """The page keeps it, and then goes to its address."""
        sent = self._unpack(content)
        listing = Listing(sent.key, sent.title, sent.link.due if sent.link else None, time())
        self._device.put(_ENTRIES + sent.key, work.to_text(_KIND, listing))
        dropped = [each.key for each in self.listings()[MOST_KEPT:]]
        for key in dropped:
            self._device.put(_ENTRIES + key, None)
        text = b64encode(content).decode()
        self._device.ask("keep_lesson_file", key=sent.key, text=text, dropped=dropped)

    def take_kept(self, key: str, text: str) -> None:
        """It is checked afresh. One that the browser has lost is no longer listed."""
        try:
            self._unpack(b64decode(text))
        except ValueError:
            self._device.put(_ENTRIES + key, None)

    def _unpack(self, content: bytes) -> SentLesson:
        shared = unpack(content)
        sent = SentLesson(*open_for_pupil(shared, self._scratch), shared.title, shared.homework)
        self.unpacked[sent.key] = sent
        return sent
