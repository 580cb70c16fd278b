"""Where the disk does not last, the teacher's browser keeps a locked copy of the mark book."""

import asyncio
import time
import unicodedata
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NoReturn
from weakref import WeakKeyDictionary

import ipywidgets as ipw
import traitlets

from boardwidgets.activities.dashboard.model.book_desk import BookDesk
from boardwidgets.errors import NeedsYesError, SaveError
from boardwidgets.ids import new_id
from boardwidgets.language import _
from boardwidgets.mark_book.merging import Merge
from boardwidgets.mark_book.scratch import written
from boardwidgets.mark_book.strangers import LEFT_OUT
from boardwidgets.mark_book.transfers import Download, JobKind
from boardwidgets.room.room import Room
from boardwidgets.ui.assets import Scripted
from boardwidgets.ui.form import Form
from boardwidgets.ui.panel import Actions
from boardwidgets.ui.shell import Shell

SECONDS_BETWEEN_COPIES = 3
SHORTEST_PASSPHRASE = 12
_REST_FOR_EACH_SECOND = 5


class BrowserCopies(Scripted):
    name = traitlets.Unicode().tag(sync=True)  # so that a club is never offered a mark book


@dataclass
class Session:
    """What outlasts a reload of the page. It is only ever in the server's memory."""

    id: str = field(default_factory=new_id)
    passphrase: str = ""
    merged: set[str] = field(default_factory=set)  # earlier sessions, which its copy replaces


_sessions: WeakKeyDictionary[Room, Session] = WeakKeyDictionary()


class Backup(ipw.Box):
    """Each session has a copy of its own, so a new and empty one never replaces an old one."""

    def __init__(self, owner: Shell, room: Room, desk: BookDesk) -> None:
        self._owner = owner
        self._room = room
        self._desk = desk
        self._session = _sessions.setdefault(room, Session())
        self._earlier: dict[str, Any] | None = None  # by session, once the browser has said
        self._trouble = ""  # an id, which the sheet puts into words
        self._copied = -1  # the book's count of changes
        self._copying: asyncio.Task[None] | None = None
        self._answered = asyncio.Event()
        self._rest: float = SECONDS_BETWEEN_COPIES
        actions: Actions = {
            "lock": self._lock,
            "restore": self._restore,
            "forget": self._ask_to_forget,
        }
        self._offer = Form(owner, __package__, "copies.html", actions)
        name = f"boardwidgets-{desk.terms.book.replace(' ', '-')}s"
        self._browser_copies = BrowserCopies("browser_copies.js", name=name)
        self._browser_copies.on_msg(owner.act(self._heard))
        super().__init__([self._offer, self._browser_copies])

    def keep_up(self) -> None:
        self._draw()
        database = self._room.book.database
        is_copying = self._copying and not self._copying.done()
        is_ready = self._session.passphrase and self._earlier is not None
        if is_ready and not is_copying and database.changes != self._copied:
            self._copying = database.tasks.begin(self._copy_until_up_to_date())

    def close(self) -> None:
        if self._copying:
            self._copying.cancel()
        super().close()

    def _draw(self) -> None:
        self._offer.draw(
            copies=self._earlier or {},
            merged=self._session.merged,
            is_club=self._room.is_club,
            has_passphrase=bool(self._session.passphrase),
            shortest=SHORTEST_PASSPHRASE,
            trouble=self._trouble,
        )

    async def _copy_until_up_to_date(self) -> None:
        book = self._room.book
        while book.database.changes != self._copied:
            await asyncio.sleep(self._rest)
            if (job := book.transfers.job) and job.kind == JobKind.MERGING:
                continue
            self._copied = book.database.changes
            began = time.monotonic()
            try:
                await self._copy()
            except SaveError:
                self._trouble = "put"
                self._draw()
            seconds = time.monotonic() - began
            self._rest = max(SECONDS_BETWEEN_COPIES, seconds * _REST_FOR_EACH_SECOND)

    async def _copy(self) -> None:
        def tell(address: str) -> None:
            self._ask("put", session.id, session.passphrase, address=address, replaces=replaces)

        session = self._session
        replaces = sorted(session.merged)
        if not self._room.book.register.has_pupils():
            self._ask("drop", session.id)
            return
        self._answered.clear()
        scratch = await written(self._desk.writing_copy)
        await self._room.book.transfers.offer(Download(scratch, "copy"), tell)
        await self._answered.wait()

    def _heard(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        match message:
            case {"found": dict(copies)}:
                self._note_copies(copies)
            case {"opened_with": str(passphrase)} if not self._session.passphrase:
                self._use(passphrase)
            case {"kept": _}:
                self._answered.set()
                if self._trouble == "put":
                    self._trouble = ""
            case {"failed": str(request)}:
                self._answered.set()
                self._trouble = "get" if request == "get" else "put"
            case {"wrong": _}:
                self._trouble = "wrong"
            case {"newer": _}:
                self._trouble = "newer"
        self.keep_up()

    def _note_copies(self, copies: dict[str, Any]) -> None:
        is_first = self._earlier is None
        self._earlier = {id_: copy for id_, copy in copies.items() if id_ != self._session.id}
        if is_first and self._session.passphrase:
            self._ask("lock", passphrase=self._session.passphrase)

    def _lock(self, typed: str) -> None:
        passphrase = _tidy(typed)
        if len(passphrase) < SHORTEST_PASSPHRASE:
            self._trouble = "short"
        elif not self._session.passphrase:
            self._use(passphrase)
        self.keep_up()

    def _use(self, passphrase: str) -> None:
        self._trouble = ""
        self._session.passphrase = passphrase
        self._ask("lock", passphrase=passphrase)
        self._room.changed()

    def _restore(self, session: str, typed: str = "") -> None:
        self._trouble = ""
        is_plain = not (self._earlier or {}).get(session, {}).get("is_locked")
        if is_plain and not self._session.passphrase:
            self._lock(typed)  # or the plain copy would have to stay
            if self._trouble:
                return
        address = self._desk.jobs.new_upload_address(partial(self._note_merge, session))
        self._ask("get", session, _tidy(typed) or self._session.passphrase, address=address)
        self._draw()

    def _note_merge(self, session: str, merge: Merge) -> None:
        """An earlier copy stays for as long as it has any work that the new one lacks."""
        if all(each.choice != LEFT_OUT for each in merge.strangers.values()):
            self._session.merged.add(session)
            self._copied = -1
            self._rest = 0

    def _ask_to_forget(self, session: str) -> NoReturn:
        question = _("Erase this browser's copy, and all the work in it? This cannot be undone.")
        # Translators: "it" may be a copy, some work or a tournament, so a bare verb is safest.
        raise NeedsYesError(question, _("Yes, erase it"), partial(self._ask, "drop", session))

    def _ask(self, request: str, session: str = "", passphrase: str = "", **more: object) -> None:
        self._browser_copies.send(
            {"do": request, "session": session, "passphrase": passphrase, **more}
        )


def _tidy(typed: str) -> str:
    """A stray space, or another keyboard's accents, must not lock the teacher out."""
    return " ".join(unicodedata.normalize("NFKC", typed).split())
