"""The Python behind the open mark book. `teachers_worker.js` calls the public methods."""

from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from boardwidgets.activities.dashboard.editor_errands import desk_errands
from boardwidgets.activities.dashboard.model.server_info import ServerInfo
from boardwidgets.activities.dashboard.pupil_panel import PupilsScreen
from boardwidgets.activities.dashboard.view import TeachersView
from boardwidgets.errors import RefusalError
from boardwidgets.hosts.guests.editor_page import EditorPage
from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.jobs import JobQueue
from boardwidgets.hosts.guests.rehearsals import Rehearsals
from boardwidgets.hosts.guests.wire import decode_message
from boardwidgets.hosts.site.teacher.book_notes import BookNotes
from boardwidgets.hosts.site.teacher.desk import SiteDesk
from boardwidgets.hosts.site.teacher.keeping import KeepingTransport
from boardwidgets.language import _, gettext_noop
from boardwidgets.mark_book.book import MarkBook
from boardwidgets.mark_book.book_copies import SIGNATURE, BookCopy
from boardwidgets.room.room import Room


class TeachersApp:
    def __init__(
        self,
        folder: Path,
        site: str,
        post: Callable[[bytes], None],
        keep: Callable[[], Awaitable[object]],
        choose_language: Callable[[str], None],
    ) -> None:
        """`folder` has the lessons and the mark book, and `keep` stores it in the browser."""
        book = MarkBook(folder)
        self.room = Room(folder, book)
        self.room.state.site_address = site
        self._notes = BookNotes(folder, book)
        if self._notes.was_merging:
            book.transfers.news = _(
                "The merge was stopped. Merge the file in again to add the rest."
            )
        self._transport = KeepingTransport(book.database, post, keep)
        self._jobs = JobQueue()
        self.rehearsals = Rehearsals(self.room, self._jobs)
        self.guest = Guest(self._transport, self._jobs)
        self.guest.show(partial(self._make_page, site, choose_language))
        self.guest.send_all()
        self.room.new_homework += self._notes.unrehearsed
        self.room.watchers.append(self._hear_of_change)
        self.room.changed()

    def receive(self, message: Any) -> None:
        """Take a message from the widgets, as one of JavaScript's arrays of bytes."""
        if decoded := decode_message(message.to_bytes()):
            self.guest.receive(*decoded)

    def take_piece(self, address: str, start: int, size: int, piece: Any) -> bool:
        """Take some of a mark book that is to be merged in, and say whether to send the rest."""
        try:
            self.room.book.transfers.receivers[address](start, size, piece.to_bytes())
        except RefusalError:  # the page says why
            return False
        return True

    def give_file(self, address: str) -> bytes | None:
        if not (download := self.room.book.transfers.take(address)):
            return None
        with closing(download.scratch) as scratch:
            scratch.file.seek(0)
            content = scratch.file.read()
            if content.startswith(SIGNATURE):
                self._notes.note_download(BookCopy(scratch))
        download.on_sent()
        return content

    def _make_page(self, site: str, choose_language: Callable[[str], None]) -> EditorPage:
        server_info = ServerInfo(lambda: site, is_in_browser=True)
        desk = SiteDesk(self.room, server_info, self._notes, choose_language)
        view = TeachersView(self.room, server_info, PupilsScreen(), lambda *_: desk, [__package__])
        self.view = view
        errands = desk_errands(view)._replace(
            teach=view.act(desk.set_as_homework),
            teach_label=gettext_noop("Set it as homework"),
            on_return=view.act(desk.read_lessons),
            on_filed=desk.filed_lessons.note_file,
        )
        return EditorPage(self.guest, self.room.folder, errands, view)

    def _hear_of_change(self, _whose: str) -> None:
        self._notes.note_job()
        while self.room.new_homework:
            self._rehearse(self.room.new_homework.pop())
        self._transport.keep_soon()

    def _rehearse(self, homework: str) -> None:
        """This finds its questions. If the page closes first, the next one does it again."""
        self._notes.note_rehearsal(homework, is_done=False)
        if at := self.room.homework_place("", homework):
            self.rehearsals.ensure(at.lesson, homework)
        self._jobs.add(partial(self._notes.note_rehearsal, homework, is_done=True))
        self._jobs.add(self._transport.keep_soon)
