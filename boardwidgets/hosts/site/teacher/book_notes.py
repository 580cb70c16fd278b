"""What a browser's mark book remembers of itself: its last download, and unfinished jobs."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from boardwidgets.errors import SaveError
from boardwidgets.files import work
from boardwidgets.mark_book.book import MarkBook
from boardwidgets.mark_book.book_copies import BookCopy
from boardwidgets.mark_book.fingerprints import fingerprint
from boardwidgets.mark_book.transfers import JobKind

FILE_NAME = ".mark-book-notes.json"
_KIND = "mark-book-notes"


@dataclass(frozen=True)
class _Noted:
    downloaded: str = ""  # that copy's fingerprint
    is_merging: bool = False
    unrehearsed: frozenset[str] = frozenset()  # pieces of homework


class BookNotes:
    def __init__(self, folder: Path, book: MarkBook) -> None:
        self._file = folder / FILE_NAME
        self._book = book
        self._noted = _Noted()
        with suppress(OSError, SaveError):
            self._noted = work.from_text(self._file.read_text("utf-8"), _KIND, _Noted)
        self.was_merging = self._noted.is_merging  # when the page was last closed
        self._compared_at = -1  # the book's count of changes
        self._is_ahead = False  # of the last download

    @property
    def unrehearsed(self) -> frozenset[str]:
        return self._noted.unrehearsed

    @property
    def is_blank(self) -> bool:
        classes = self._book.register.classes()
        has_homework = any(self._book.homework.of_class(each.id) for each in classes)
        return not (has_homework or self._book.register.has_pupils())

    @property
    def needs_download(self) -> bool:
        """Comparing reads the whole book, so it is not done again once that is ahead."""
        if self.is_blank:
            return False
        database = self._book.database
        if not self._is_ahead and self._compared_at != database.changes:
            self._compared_at = database.changes
            downloaded = self._noted.downloaded
            self._is_ahead = not downloaded or downloaded != fingerprint(database.rows)
        return self._is_ahead

    def note_download(self, copy: BookCopy) -> None:
        self._note(replace(self._noted, downloaded=fingerprint(copy.rows)))
        self._compared_at = -1
        self._is_ahead = False

    def note_job(self) -> None:
        job = self._book.transfers.job
        self._note(replace(self._noted, is_merging=bool(job and job.kind == JobKind.MERGING)))

    def note_rehearsal(self, homework: str, is_done: bool) -> None:
        left = self.unrehearsed - {homework} if is_done else self.unrehearsed | {homework}
        self._note(replace(self._noted, unrehearsed=left))

    def _note(self, noted: _Noted) -> None:
        if noted != self._noted:
            self._noted = noted
            self._file.write_text(work.to_text(_KIND, noted), "utf-8")
