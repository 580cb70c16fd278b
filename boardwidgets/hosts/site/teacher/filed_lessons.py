"""Which of a teacher's own lessons exist nowhere but in this browser."""

from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from boardwidgets.activities.authoring import library
from boardwidgets.errors import SaveError
from boardwidgets.files import work

_FILE_NAME = ".filed-lessons.json"
_KIND = "filed-lessons"


@dataclass
class _Filed:
    digests: dict[str, str] = field(default_factory=dict)  # of each, as its latest file has it


class FiledLessons:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._file = folder / _FILE_NAME
        self._filed = _Filed()
        with suppress(OSError, SaveError):
            self._filed = work.from_text(self._file.read_text("utf-8"), _KIND, _Filed)
        self.look_again()

    def look_again(self) -> None:
        self.without_a_file = {
            path: title
            for path, title in library.own_lessons(self._folder).items()
            if self._filed.digests.get(path) != self._digest(path)
        }

    def note_file(self, path: str) -> None:
        """The lesson has just been downloaded, or opened from a file."""
        if library.is_own(path):
            self._filed.digests[path] = self._digest(path)
            self._file.write_text(work.to_text(_KIND, self._filed), "utf-8")
            self.look_again()

    def _digest(self, path: str) -> str:
        """A picture's name comes from its content, so the files that name it are enough."""
        notebook = self._folder / path
        files = notebook, *sorted(notebook.with_suffix("").glob("*.toml"))
        return sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
