"""One page's long work with the mark book: making downloads, and receiving and merging copies."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from importlib import import_module
from typing import Any

from boardwidgets.errors import RefusalError, SaveError, StepError
from boardwidgets.language import _, current_language, in_language
from boardwidgets.mark_book.book_copies import BookCopy
from boardwidgets.mark_book.long_work import Steps, between_taps
from boardwidgets.mark_book.merging import Merge
from boardwidgets.mark_book.scratch import NO_ROOM, ScratchFile, written
from boardwidgets.mark_book.transfers import Download, Job, JobKind, Upload
from boardwidgets.room.base import EVERYBODY
from boardwidgets.room.room import Room
from boardwidgets.ui.activity import Activity

AfterMerge = Callable[[Merge], None]
_log = logging.getLogger("boardwidgets")


class BookJobs:
    def __init__(self, room: Room, desk: Activity[Any]) -> None:
        """The teacher's `desk` shows the messages, and has the browser."""
        self._desk = desk
        self._room = room
        self._book = room.book
        self._transfers = self._book.transfers
        self.waiting: Merge | None = None  # for the teacher's yes
        self._after_merge: AfterMerge | None = None
        self._upload: Upload | None = None
        self._is_closed = False
        self._addresses: list[str] = []
        self.upload_address = self.new_upload_address()

    def new_upload_address(self, after_merge: AfterMerge | None = None) -> str:
        """With `after_merge` the copy is our own, and needs no yes unless it has strangers."""

        def receive(start: int, size: int, piece: bytes) -> None:
            with in_language(language):  # a piece comes by HTTP, and not from the page
                self._receive(after_merge, start, size, piece)

        language = current_language()
        address = self._transfers.receive_with(receive)
        self._addresses.append(address)
        return address

    def download(
        self,
        kind: JobKind,
        name: str,
        writing: Callable[[ScratchFile], Steps],
        on_sent: Callable[[], None] = lambda: None,
    ) -> None:
        def tell(address: str) -> None:
            self._desk.device.ask("download", name=name, address=address)

        async def work() -> None:
            if name.endswith(".xlsx"):
                await asyncio.to_thread(import_module, "openpyxl")  # which is too slow for a slice
            scratch = await written(writing, self._note_progress)
            await self._transfers.offer(Download(scratch, name, on_sent), tell)

        job = self._transfers.job
        is_second_tap = job and job.owner is self and job.task.get_name() == name
        if not is_second_tap:
            self._begin(kind, work).set_name(name)

    def merge(self) -> None:
        if merge := self.waiting:
            self._begin(JobKind.MERGING, partial(self._merge, merge, self._after_merge))
            self.waiting = None

    def drop_waiting(self) -> None:
        if self.waiting:
            self.waiting.copy.close()
        self.waiting = None

    def stop_job(self) -> None:
        if job := self._transfers.job:
            job.task.cancel()

    def close(self) -> None:
        """A merge that has begun needs no page, and goes on to its end."""
        self._is_closed = True
        self.drop_waiting()
        for address in self._addresses:
            self._transfers.receivers.pop(address, None)
        job = self._transfers.job
        if job and job.owner is self and job.kind != JobKind.MERGING:
            job.task.cancel()

    def _receive(self, after_merge: AfterMerge | None, start: int, size: int, piece: bytes) -> None:
        try:
            if start == 0:
                self._begin_receiving(size, after_merge)
            upload = self._upload
            if not upload or (upload.received, upload.size) != (start, size):
                raise StepError(_("The file stopped arriving, so nothing was merged."))
            try:
                upload.add(piece)
            except OSError:
                self.stop_job()
                raise
        except OSError:
            self._say(_(NO_ROOM))
            raise SaveError(_(NO_ROOM)) from None
        except RefusalError as refusal:
            self._say(refusal.plain_words)
            raise

    def _begin_receiving(self, size: int, after_merge: AfterMerge | None) -> None:
        def tidy(_task: object) -> None:
            self._upload = None
            if not is_kept.is_set():
                upload.scratch.close()

        async def work() -> None:
            await upload.arrival(self._note_progress)
            self._upload = None
            merge = await self._check(upload.scratch)
            if after_merge and not merge.strangers:
                self._go_on_to(JobKind.MERGING)
                await self._merge(merge, after_merge)
                return
            is_kept.set()
            self.waiting = merge
            self._after_merge = after_merge

        self._refuse_if_busy()
        self.drop_waiting()
        is_kept = asyncio.Event()
        upload = self._upload = Upload(size)
        self._begin(JobKind.RECEIVING, work).add_done_callback(tidy)

    async def _check(self, scratch: ScratchFile) -> Merge:
        self._go_on_to(JobKind.CHECKING)
        copy = BookCopy(scratch)
        await copy.check_in_a_thread()
        merge = Merge(self._book, copy)
        await between_taps(merge.finding_strangers())
        return merge

    async def _merge(self, merge: Merge, after_merge: AfterMerge | None) -> None:
        try:
            await between_taps(merge.steps(), self._note_progress)
        except asyncio.CancelledError:
            self._desk.message = _(
                "The merge was stopped. Merge the file in again to add the rest."
            )
            raise
        finally:
            merge.copy.close()
        # A new book begins with an empty class, which is not the one that is wanted.
        register = self._book.register
        used = next((each for each in register.classes() if register.pupils(each.id)), None)
        if used and not register.pupils(self._room.state.class_id):
            self._room.teach(used.id)
        self._room.open_sittings.offer_merged_work()
        is_club = self._room.is_club
        self._say(_("The club book is merged in.") if is_club else _("The mark book is merged in."))
        self._room.changed(EVERYBODY)
        if after_merge:
            after_merge(merge)

    def _refuse_if_busy(self) -> None:
        if self._transfers.job:
            raise StepError(
                _("Another file is being worked on. Wait for it, or stop it, and then try again.")
            )

    def _begin(self, kind: JobKind, work: Callable[[], Awaitable[None]]) -> asyncio.Task[None]:
        self._refuse_if_busy()
        task = self._book.database.tasks.begin(self._attempt(work))
        task.add_done_callback(self._end)
        self._transfers.job = Job(kind, self, task)
        self._desk.message = ""
        self._room.changed()
        return task

    async def _attempt(self, work: Callable[[], Awaitable[None]]) -> None:
        try:
            await work()
        except RefusalError as refusal:
            self._say(refusal.plain_words)
        except Exception:
            _log.exception("A job with the mark book could not finish")
            self._say(_("Sorry, that could not be finished. Nothing has been lost."))

    def _end(self, _task: object) -> None:
        self._transfers.job = None
        if not self._book.database.is_closed:
            self._room.changed()

    def _go_on_to(self, kind: JobKind) -> None:
        if job := self._transfers.job:
            job.kind = kind
            job.percent = None
            self._room.changed()

    def _note_progress(self, share: float) -> None:
        job = self._transfers.job
        if job and job.percent != int(100 * share):
            job.percent = int(100 * share)
            self._room.changed()

    def _say(self, news: str) -> None:
        if self._is_closed:
            self._transfers.news = news
        self._desk.message = news
        self._room.changed()
