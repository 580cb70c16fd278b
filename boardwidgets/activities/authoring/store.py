"""A lesson's text files on disk: saved all together or not at all, with a history for undo.

The history is a hidden folder. It has each version of each file, named by its digest, and a list of
steps. A save writes drafts, then the list, and then moves the drafts into place. If it is cut off
after the list has been written, the next reader finishes it.
"""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from boardwidgets.content.lesson_folders import DETAILS, DIAGRAMS, EXHIBITS, QUESTIONS
from boardwidgets.content.notebooks import LARGEST_NOTEBOOK
from boardwidgets.errors import SaveError, StepError
from boardwidgets.language import _

NOTEBOOK = "notebook"
TOML_FILES = (DETAILS, QUESTIONS, DIAGRAMS, EXHIBITS)
HISTORY = ".history"
MOST_STEPS = 200
_HEADING = {"format": "boardwidgets-lesson-history", "version": 1}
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
            names = [NOTEBOOK, *(name for name in TOML_FILES if self._file(name).is_file())]
            for name in names:
                if self._file(name).stat().st_size > LARGEST_NOTEBOOK:
                    raise SaveError(_("%(file)s is too big to edit.", file=self._file(name).name))
            return {name: self._file(name).read_bytes() for name in names}
        except OSError as error:
            file = self._notebook.name
            trouble = _("%(file)s cannot be opened: %(cause)s.", file=file, cause=error.strerror)
            raise SaveError(trouble) from None

    def history(self, now: Files) -> History:
        history = self._kept_history()
        history.catch_up(step_of(now))
        return history

    def save(self, before: Files, after: Files, goes_on: bool = False) -> None:
        """With `goes_on` this is more of the last change, so that one undo takes back both."""
        history = self.history(before)
        if goes_on and history.at > 0:
            history.at -= 1
        history.catch_up(step_of(after))
        self._write(before, after, history)

    def add_pictures(self, pictures: dict[str, bytes]) -> None:
        """None is ever deleted, because an undo or a class in mid-lesson may need it."""
        with saving():
            for name, content in pictures.items():
                self._hidden.mkdir(parents=True, exist_ok=True)
                _write_through(self._draft("picture"), content)
                self._draft("picture").replace(self.folder / name)

    def travel(self, now: Files, steps: int) -> None:
        """Undo for -1, and redo for 1."""
        history = self.history(now)
        history.at += steps
        try:
            step = history.steps[history.at]
            then = {name: (self._hidden / digest).read_bytes() for name, digest in step.items()}
        except OSError:
            step = then = {}  # type: ignore[assignment]
        if not then or step_of(then) != step:
            raise SaveError(_("That version of the lesson is no longer kept."))
        self._write(now, then, history)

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
        with saving():
            self._hidden.mkdir(parents=True, exist_ok=True)
            self._keep_versions(before)
            self._keep_versions(after)
            if self.read() != before:
                raise ChangedElsewhereError
            kept = self._kept_history()
            self._forget_oldest(history, after)
            try:
                self._replace(before, after, history)
            except OSError:
                self._put_back(before, kept)
                raise
        with suppress(OSError):
            self._sweep(history)

    def _keep_versions(self, files: Files) -> None:
        for name, digest in step_of(files).items():
            version = self._hidden / digest
            if not version.is_file() or version.stat().st_size != len(files[name]):
                version.write_bytes(files[name])

    def _replace(self, before: Files, after: Files, history: History) -> None:
        changed = [name for name in (*TOML_FILES, NOTEBOOK) if before.get(name) != after.get(name)]
        for name in changed:
            if name in after:
                _write_through(self._draft(name), after[name])
        self._write_steps(history)
        for name in changed:
            if name in after:
                self._draft(name).replace(self._file(name))
            else:
                self._file(name).unlink()

    def _write_steps(self, history: History) -> None:
        text = json.dumps(_HEADING | {"at": history.at, "steps": history.steps})
        self._draft(_STEPS).write_text(text, "utf-8")
        self._draft(_STEPS).replace(self._hidden / _STEPS)

    def _put_back(self, before: Files, history: History) -> None:
        for name in (*TOML_FILES, NOTEBOOK):
            self._draft(name).unlink(missing_ok=True)
        self._replace(self.read(), before, history)

    def _finish_saving(self) -> None:
        for name in (*TOML_FILES, NOTEBOOK):
            draft = self._draft(name)
            if draft.is_file():
                history = self._kept_history()
                wanted = history.steps[history.at] if history.steps else {}
                file = self._file(name)
                is_newer = not file.exists() or draft.stat().st_mtime >= file.stat().st_mtime
                if is_newer and step_of({name: draft.read_bytes()}).items() <= wanted.items():
                    draft.replace(file)
                else:
                    draft.unlink()

    def _forget_oldest(self, history: History, files: Files) -> None:
        room = max(10, _LARGEST_HISTORY // len(files[NOTEBOOK]))
        extra = max(0, history.at - room)
        history.steps = history.steps[extra:]
        history.at -= extra

    def _sweep(self, history: History) -> None:
        needed = {digest for step in history.steps for digest in step.values()}
        for version in self._hidden.iterdir():
            if version.name not in needed and _DIGEST.fullmatch(version.name):
                version.unlink()


@contextmanager
def saving() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        trouble = _("The change could not be saved: %(cause)s.", cause=error.strerror)
        raise SaveError(trouble) from None


def _is_step(step: Step) -> bool:
    has_our_files = NOTEBOOK in step and step.keys() <= {NOTEBOOK, *TOML_FILES}
    return has_our_files and all(map(_DIGEST.fullmatch, step.values()))


def _write_through(file: Path, content: bytes) -> None:
    with file.open("wb") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())
