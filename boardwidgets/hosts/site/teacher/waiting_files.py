"""Keeps the hand-ins that have yet to be matched, so that a reload does not drop them."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from boardwidgets.activities.dashboard.model.inbox import Inbox
from boardwidgets.errors import RefusalError
from boardwidgets.files import work
from boardwidgets.mark_book.hand_ins import HandIn

_FOLDER_NAME = ".waiting-hand-ins"
_KIND = "waiting-hand-ins"


@dataclass
class _Matches:
    choices: dict[str, str] = field(default_factory=dict)  # by author
    file_names: dict[str, str] = field(default_factory=dict)  # the same


class WaitingFiles:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / _FOLDER_NAME
        self._folder.mkdir(exist_ok=True)
        self._matches_file = self._folder / "matches.json"
        self._kept: tuple[list[HandIn], _Matches] | None = None

    def bring_back(self, inbox: Inbox) -> None:
        matches = _Matches()
        with suppress(OSError, RefusalError):
            matches = work.from_text(self._matches_file.read_text("utf-8"), _KIND, _Matches)
        for file in sorted(self._folder.glob("*.txt")):
            with suppress(RefusalError):  # as when its homework has since gone to another class
                handed_in = HandIn.from_text(file.read_bytes())
                inbox.take(handed_in, matches.file_names.get(handed_in.author, ""))
        for id_ in matches.choices.keys() & inbox.strangers.keys():
            inbox.strangers[id_].choose(matches.choices[id_])

    def keep(self, inbox: Inbox) -> None:
        waiting = inbox.waiting
        choices = {id_: each.choice for id_, each in inbox.strangers.items() if each.is_chosen}
        matches = _Matches(choices, dict(inbox.file_names))
        if (waiting, matches) == self._kept:
            return
        kept = self._kept[0] if self._kept else []
        files = {self._folder / f"{at:04}.txt": at for at in range(len(waiting))}
        for file in set(self._folder.iterdir()).difference(files):
            file.unlink()
        for file, at in files.items():
            if waiting[at : at + 1] != kept[at : at + 1]:
                file.write_text(waiting[at].to_text(), "utf-8")
        if waiting:
            self._matches_file.write_text(work.to_text(_KIND, matches), "utf-8")
        self._kept = waiting, matches
