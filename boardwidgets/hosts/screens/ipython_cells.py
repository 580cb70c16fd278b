"""Runs cells with IPython, for its magics and for all that other libraries display."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr
from functools import cache
from io import StringIO
from types import ModuleType
from typing import Any

from IPython.core.displaypub import DisplayPublisher
from IPython.core.getipython import get_ipython
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display
from traitlets.config import Config

from boardwidgets.hosts.screens import capturing
from boardwidgets.hosts.screens.bundles import Bundle
from boardwidgets.hosts.screens.capturing import Transcript, current_transcript
from boardwidgets.hosts.screens.cells import CellRunner
from boardwidgets.room.lessons import Lesson


class IPythonRunner(CellRunner):
    def __init__(self, lesson: Lesson, time_limit: float | None = None) -> None:
        super().__init__(lesson, time_limit)
        self._names["get_ipython"] = _shell
        self._names["display"] = display

    @staticmethod
    def _as_python(source: str) -> str:
        return str(_shell().transform_cell(source))

    @contextmanager
    def _capturing(self, transcript: Transcript) -> Iterator[None]:
        shell = _shell()
        usual = shell.display_pub  # in the app, the kernel's
        shell.display_pub = _Publisher()  # type: ignore[no-untyped-call]
        try:
            # A library's warnings are not for pupils.
            with super()._capturing(transcript), redirect_stderr(StringIO()):
                yield
        finally:
            shell.display_pub = usual

    def _display(self, value: object) -> None:
        display(value)


class _Publisher(DisplayPublisher):
    def publish(
        self,
        data: Bundle,
        *_: object,
        transient: dict[str, str] | None = None,
        update: bool = False,
        **__: object,
    ) -> None:
        if not (transcript := current_transcript()):
            return
        if display_id := (transient or {}).get("display_id"):
            transcript.add_named(dict(data), display_id, update)
        else:
            transcript.add(dict(data))

    def clear_output(self, wait: bool = False) -> None:
        capturing.clear_output(wait)


class _QuietShell(InteractiveShell):
    def enable_gui(self, gui: object = None) -> None:
        """There are no windows here, and `%matplotlib inline` needs none."""

    def showtraceback(self, *_: Any, **__: Any) -> None:
        capturing.show_error()


@cache
def _shell() -> Any:
    if shell := get_ipython():
        return shell
    # Any other would open a window on the teacher's computer, and the room would wait for it.
    os.environ["MPLBACKEND"] = "module://matplotlib_inline.backend_inline"
    config = Config({"HistoryManager": {"enabled": False}})
    return _QuietShell.instance(
        config=config, user_module=ModuleType("lesson"), display_pub_class=_Publisher
    )
