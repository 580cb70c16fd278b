"""Runs cells with IPython, for its magics and for all that other libraries display."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from types import ModuleType
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

from boardwidgets.hosts.screens.cells import Bundle, CellRunner
from boardwidgets.room.lessons import Lesson


class IPythonRunner(CellRunner):
    def __init__(self, lesson: Lesson, time_limit: float | None = None) -> None:
        super().__init__(lesson, time_limit)
        self._names["get_ipython"] = _shell

    @staticmethod
    def _as_python(source: str) -> str:
        return str(_shell().transform_cell(source))

    @contextmanager
    def _capturing(self, bundles: list[Bundle]) -> Iterator[None]:
        shell = _shell()
        with capture_output() as captured:
            yield
            shell.events.trigger("post_execute")  # which shows matplotlib's figures
        bundles += [{"text/plain": captured.stdout}, *(each.data for each in captured.outputs)]

    def _formatted(self, value: object) -> Bundle:
        return dict(_shell().display_formatter.format(value)[0])


class _QuietShell(InteractiveShell):
    def enable_gui(self, gui: object = None) -> None:
        """There are no windows here, and `%matplotlib inline` needs none."""


@cache
def _shell() -> Any:
    if shell := get_ipython():
        return shell
    os.environ.setdefault("MPLBACKEND", "module://matplotlib_inline.backend_inline")
    config = Config({"HistoryManager": {"enabled": False}})
    return _QuietShell.instance(config=config, user_module=ModuleType("lesson"))
