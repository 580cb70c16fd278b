"""A lesson's text files on disk: saved all together or not at all, with a history for undo.

The history is a hidden folder. It has each version of each file, named by its digest, and a list of
steps. A save writes drafts, then the list, and then moves the drafts into place. If it is cut off
after the list has been written, the next reader finishes it.
"""

import json
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from boardwidgets.content.lesson_folders import DETAILS, DIAGRAMS, EXHIBITS, QUESTIONS
from boardwidgets.content.notebooks import LARGEST_NOTEBOOK
from boardwidgets.errors import SaveError, StepError
from boardwidgets.files.drafts import put_in_place, write_draft, write_whole
from boardwidgets.language import _

NOTEBOOK = "notebook"
TOML_FILES = (DETAILS, QUESTIONS, DIAGRAMS, EXHIBITS)
HISTORY = ".history"
MOST_STEPS = 200
_HEADING = {"format": "boardwidgets-lesson-history", "version": 1}
_IN_ORDER = (*TOML_FILES, NOTEBOOK)  # in which they are saved
_STEPS = "steps.json"
_LARGEST_HISTORY = 20_000_000  # a notebook that was saved with its outputs may be big
_DIGEST = re.compile(r"[0-9a-f]{16}")

Files = dict[str, bytes]  # the notebook, and whichever TOML files there are
Step = dict[str, str]  # the digest of each


class ChangedElsewhereError(StepError):
    """Another tab, or JupyterLab, has changed what this page was about to change."""

    def __init__(self) -> None:
        super().__init__(_("That was changed in another window. Look at it, and then try again."))


@dataclass
class History:
    steps: list[Step] = field(default_factory=list)
    at: int = -1

    def catch_up(self, now: Step) -> None:
        """A change that was made in JupyterLab is a step too."""
        if self.at < 0 or self.steps[self.at] != now:
            self.add(now)

    def add(self, step: Step) -> None:
        self.steps = [*self.steps[: self.at + 1], step][-MOST_STEPS:]
        self.at = len(self.steps) - 1


def step_of(files: Files) -> Step:
    return {name: sha256(content).hexdigest()[:16] for name, content in files.items()}


class Store:
    def __init__(self, notebook: Path) -> None:
        self._notebook = notebook
        self.folder = notebook.with_suffix("")
        self._hidden = self.folder / HISTORY

    def read(self) -> Files:
        try:
            self._finish_saving()
            return self._on_disk()
        except OSError as error:
            file = self._notebook.name
            trouble = _("%(file)s cannot be opened: %(cause)s.", file=file, cause=error.strerror)
            raise SaveError(trouble) from None

    def history(self, now: Files) -> History:
        history = self._kept_history()
        history.catch_up(step_of(now))
        return history

    def save(self, before: Files, after: Files, joins_last: bool = False) -> bool:
        """Return whether the change has a step in the history, which the next might join.

        With `joins_last` this is more of the last change, so that one undo takes back both.
        """
        history = self.history(before)
        if joins_last and history.at > 0:
            history.at -= 1
        is_a_step = history.steps[history.at] != step_of(after)
        history.catch_up(step_of(after))
        self._write(before, after, history)
        return is_a_step

    def add_pictures(self, pictures: dict[str, bytes]) -> None:
        """None is ever deleted, because an undo or a class in mid-lesson may need it."""
        with explaining_disk_errors():
            for name, content in pictures.items():
                self.folder.mkdir(exist_ok=True)
                write_whole(self.folder / name, content)

    def undo(self, now: Files) -> None:
        self._go_by(now, -1)

    def redo(self, now: Files) -> None:
        self._go_by(now, 1)

    def _go_by(self, now: Files, steps: int) -> None:
        history = self.history(now)
        history.at += steps
        step = history.steps[history.at]
        then: Files = {}
        with suppress(OSError):
            then = {name: (self._hidden / digest).read_bytes() for name, digest in step.items()}
        if step_of(then) != step:
            raise SaveError(_("That version of the lesson is no longer kept."))
        self._write(now, then, history)

    def _on_disk(self) -> Files:
        names = [NOTEBOOK, *(name for name in TOML_FILES if self._file(name).is_file())]
        for name in names:
            if self._file(name).stat().st_size > LARGEST_NOTEBOOK:
                raise SaveError(_("%(file)s is too big to edit.", file=self._file(name).name))
        return {name: self._file(name).read_bytes() for name in names}

    def _file(self, name: str) -> Path:
        return self._notebook if name == NOTEBOOK else self.folder / name

    def _draft(self, name: str) -> Path:
        return self._hidden / f"{name}.draft"

    def _kept_history(self) -> History:
        """One that is missing or damaged only means that there is nothing to undo."""
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            written = json.loads((self._hidden / _STEPS).read_bytes())
            history = History(list(written["steps"]), written["at"])
            is_ours = _HEADING.items() <= written.items() and type(history.at) is int
            if (
                is_ours
                and 0 <= history.at < len(history.steps)
                and all(map(_is_step, history.steps))
            ):
                return history
        return History()

    def _write(self, before: Files, after: Files, history: History) -> None:
        with explaining_disk_errors():
            self._hidden.mkdir(parents=True, exist_ok=True)
            self._keep_versions(before)
            self._keep_versions(after)
            kept = self._kept_history()
            self._forget_oldest(history, after)
            replaced: list[str] = []
            try:
                self._write_drafts(before, after, history)
                # JupyterLab may have saved while we waited for the disk, so this comes last.
                if self._on_disk() != before:
                    raise ChangedElsewhereError
                for name in _changed(before, after):
                    self._put_in_place(name, after)
                    replaced.append(name)
            except (OSError, ChangedElsewhereError):
                self._put_back(replaced, before, kept)
                raise
        with suppress(OSError):
            self._sweep(history)

    def _keep_versions(self, files: Files) -> None:
        for name, digest in step_of(files).items():
            version = self._hidden / digest
            if not version.is_file() or version.stat().st_size != len(files[name]):
                version.write_bytes(files[name])

    def _write_drafts(self, before: Files, after: Files, history: History) -> None:
        for name in _changed(before, after):
            if name in after:
                write_draft(self._draft(name), after[name])
        self._write_steps(history)

    def _put_in_place(self, name: str, files: Files) -> None:
        if name in files:
            put_in_place(self._draft(name), self._file(name))
        else:
            self._file(name).unlink()

    def _write_steps(self, history: History) -> None:
        text = json.dumps(_HEADING | {"at": history.at, "steps": history.steps})
        write_whole(self._hidden / _STEPS, text.encode())

    def _put_back(self, replaced: list[str], before: Files, history: History) -> None:
        for name in _IN_ORDER:
            self._draft(name).unlink(missing_ok=True)
        for name in replaced:
            if name in before:
                write_draft(self._draft(name), before[name])
            self._put_in_place(name, before)
        self._write_steps(history)

    def _finish_saving(self) -> None:
        for name in _IN_ORDER:
            draft = self._draft(name)
            if draft.is_file():
                history = self._kept_history()
                wanted = history.steps[history.at] if history.steps else {}
                file = self._file(name)
                is_newer = not file.exists() or draft.stat().st_mtime >= file.stat().st_mtime
                if is_newer and step_of({name: draft.read_bytes()}).items() <= wanted.items():
                    put_in_place(draft, file)
                else:
                    draft.unlink()

    def _forget_oldest(self, history: History, files: Files) -> None:
        most = max(10, _LARGEST_HISTORY // len(files[NOTEBOOK]))
        extra = max(0, history.at - most)
        history.steps = history.steps[extra:]
        history.at -= extra

    def _sweep(self, history: History) -> None:
        needed = {digest for step in history.steps for digest in step.values()}
        for version in self._hidden.iterdir():
            if version.name not in needed and _DIGEST.fullmatch(version.name):
                version.unlink()


def create_lesson(notebook: Path, files: Files, to_copy: Iterable[Path] = ()) -> None:
    """The notebook is written last, so that no half of a lesson is ever listed."""
    folder = notebook.with_suffix("")
    with explaining_disk_errors():
        folder.mkdir(parents=True)
        try:
            for other in to_copy:
                if other.is_dir():
                    shutil.copytree(other, folder / other.name, copy_function=shutil.copyfile)
                else:
                    shutil.copyfile(other, folder / other.name)
            for name in files.keys() - {NOTEBOOK}:
                (folder / name).write_bytes(files[name])
            write_whole(notebook, files[NOTEBOOK])
        except OSError:
            shutil.rmtree(folder, ignore_errors=True)
            raise


@contextmanager
def explaining_disk_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        trouble = _("The change could not be saved: %(cause)s.", cause=error.strerror)
        raise SaveError(trouble) from None


def _is_step(step: Step) -> bool:
    has_our_files = NOTEBOOK in step and step.keys() <= {NOTEBOOK, *TOML_FILES}
    return has_our_files and all(map(_DIGEST.fullmatch, step.values()))


def _changed(before: Files, after: Files) -> list[str]:
    return [name for name in _IN_ORDER if before.get(name) != after.get(name)]
