"""Where the disk does not last, the teacher's browser keeps a copy of the mark book."""

from collections.abc import Sequence
from functools import partial
from hashlib import sha256
from typing import Any, NoReturn

import ipywidgets as ipw
import traitlets

from boardwidgets.activities.dashboard.live import render
from boardwidgets.activities.dashboard.model.book_desk import BookDesk
from boardwidgets.errors import NeedsYesError
from boardwidgets.room.room import Room
from boardwidgets.ui.assets import Scripted
from boardwidgets.ui.panel import Panel
from boardwidgets.ui.shell import Shell

SECONDS_BETWEEN_COPIES = 3


class Shelf(Scripted):
    name = traitlets.Unicode().tag(sync=True)  # so that a club is never offered a mark book


class Backup(ipw.Box):
    """Each session has a copy of its own, so a new and empty one never replaces an old one."""

    def __init__(self, owner: Shell, desk: BookDesk) -> None:
        self._owner, self._desk = owner, desk
        self._earlier: dict[str, str] = {}  # by session, the classes in its copy
        self._session, self._copied, self._is_due, self._is_open = "", -1, False, False
        self._offer = Panel({"restore": self._ask_for, "forget": owner.act(self._ask_to_forget)})
        self._book = desk.terms.book
        self._shelf = Shelf("shelf.js", name=f"boardwidgets-{self._book.replace(' ', '-')}s")
        self._shelf.on_msg(owner.act(self._heard))
        super().__init__([self._offer, self._shelf])

    def keep_up(self, room: Room) -> None:
        self._room, self._session = room, sha256(room.state.id.encode()).hexdigest()[:16]
        has_changed = room.book.database.changes != self._copied
        if self._is_open and has_changed and not self._is_due:
            self._is_due = True
            self._owner.bridge.timers.after(self, SECONDS_BETWEEN_COPIES, self._copy)

    def _copy(self, in_place_of: str = "") -> None:
        book, self._is_due = self._room.book, False
        self._copied, register = book.database.changes, book.register
        names = ", ".join(each.name for each in register.classes() if register.pupils(each.id))
        if names:
            about = f"{names}, {self._owner.device.today}"
            put = {"do": "put", "session": self._session, "about": about, "replaces": in_place_of}
            self._shelf.send(put, [self._desk.copy()])
        else:
            self._shelf.send({"do": "drop", "session": self._session})

    def _heard(self, _: object, message: dict[str, Any], buffers: Sequence[memoryview]) -> None:
        match message:
            case {"found": dict(copies)}:
                self._earlier = {at: about for at, about in copies.items() if at != self._session}
                self._offer.html = render("copies.html", copies=self._earlier, book=self._book)
                self._is_open = True
            case {"copy": str(session)}:
                self._desk.open_copy(bytes(buffers[0]), is_our_own=True)
                self._copy(in_place_of=session)
            case {"failed": _}:
                warning = f"This browser will not keep a copy of the {self._book}"
                self._owner.warn(f"{warning}, so be sure to download it.")

    def _ask_for(self, session: str) -> None:
        self._shelf.send({"do": "get", "session": session})

    def _ask_to_forget(self, session: str) -> NoReturn:
        drop = partial(self._shelf.send, {"do": "drop", "session": session})
        question = f"Erase this browser's copy of {self._earlier[session]}? This cannot be undone."
        raise NeedsYesError(question, "Yes, erase it", drop)
