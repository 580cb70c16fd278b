"""Collects what code prints and displays. One process serves many pages, so each has its own."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from traceback import walk_tb
from typing import Any, TextIO

from boardwidgets.hosts.screens.bundles import FAILURE, LONGEST_PRINT, Bundle, bundle_of

MOST_OUTPUTS = 200  # in one place. The latest are kept
_GO_BETWEENS = {"anywidget", "ipycanvas", "ipywidgets", "traitlets", *sys.stdlib_module_names}


class Transcript:
    """What some code has shown, in order."""

    def __init__(self) -> None:
        self.bundles: list[Bundle] = []
        self.was_cleared = False
        self.open_blocks = 0  # of `capturing`
        self._printing: Bundle | None = None  # the latest output, if it is printed text
        self._by_id: dict[str, Bundle] = {}
        self._clears_next = False

    def add(self, bundle: Bundle) -> None:
        if self._clears_next:
            self.clear()
        self.bundles.append(bundle)
        del self.bundles[:-MOST_OUTPUTS]
        self._printing = None

    def add_named(self, bundle: Bundle, display_id: str, is_update: bool) -> None:
        if is_update and (earlier := self._by_id.get(display_id)):
            earlier.clear()
            earlier.update(bundle)
        else:
            self._by_id[display_id] = bundle
            self.add(bundle)

    def write(self, text: str) -> None:
        if self._printing is None or self._clears_next:
            self.add({"text/plain": ""})
            self._printing = self.bundles[-1]
        if len(self._printing["text/plain"]) <= LONGEST_PRINT:
            self._printing["text/plain"] += text

    def clear(self, wait: bool = False) -> None:
        """With `wait`, what is there stays until something comes to replace it."""
        self._clears_next = wait
        if not wait:
            self.forget()
            self.was_cleared = True

    def forget(self) -> None:
        """Begin again, because all that was here has been put on the page."""
        self.bundles = []
        self.was_cleared = False
        self._printing = None
        self._by_id = {}


_current = ContextVar[Transcript | None]("transcript", default=None)


def current_transcript() -> Transcript | None:
    """A timer inherits the transcript of the code that set it, which may have finished since."""
    transcript = _current.get()
    return transcript if transcript and transcript.open_blocks else None


class _Stdout:
    """Chooses the transcript at each write, as two pages' coroutines may take turns to print."""

    def __init__(self, usual: TextIO) -> None:
        self.usual = usual
        self.users = 0

    def write(self, text: str) -> int:
        if transcript := current_transcript():
            transcript.write(text)
            return len(text)
        return self.usual.write(text)

    def isatty(self) -> bool:
        return not current_transcript() and self.usual.isatty()

    def __getattr__(self, name: str) -> Any:
        return getattr(self.usual, name)


@contextmanager
def capturing(transcript: Transcript) -> Iterator[None]:
    stdout = sys.stdout if isinstance(sys.stdout, _Stdout) else _Stdout(sys.stdout)
    stdout.users += 1
    sys.stdout = stdout
    outer = _current.get()
    _current.set(transcript)
    transcript.open_blocks += 1
    try:
        yield
    finally:
        transcript.open_blocks -= 1
        _current.set(outer)
        stdout.users -= 1
        if not stdout.users:
            sys.stdout = stdout.usual


def display(*values: Any, raw: bool = False, **_: object) -> None:
    """Do the job of IPython's `display` on the site."""
    if transcript := current_transcript():
        for value in values:
            transcript.add(dict(value) if raw else bundle_of(value))


def clear_output(wait: bool = False) -> None:
    if transcript := current_transcript():
        transcript.clear(wait)


def show_error(*_: object, **__: object) -> None:
    """Take the place of IPython's `showtraceback`, through which ipywidgets reports a callback."""
    transcript = current_transcript()
    error = sys.exception()
    if transcript and error and is_from_the_lesson(error):
        transcript.add({FAILURE: error})
    else:
        logging.getLogger("boardwidgets").warning("A widget's callback failed", exc_info=error)


def is_from_the_lesson(error: BaseException) -> bool:
    """Return whether a lesson's own code failed, and not ours on some nonsense that a page sent."""
    for frame, _line in walk_tb(error.__traceback__):
        module = frame.f_globals.get("__name__", "")
        package = module.partition(".")[0]
        if package not in _GO_BETWEENS and not module.startswith("boardwidgets.hosts."):
            return bool(package != "boardwidgets")
    return False
