"""Traces a cell's failure to the code that a pupil changed."""

import traceback
from collections.abc import Mapping
from textwrap import shorten
from typing import NamedTuple

from boardwidgets.hosts.screens.cells import file_name
from boardwidgets.language import _
from boardwidgets.room.lessons import LessonCell
from boardwidgets.strategy.python_errors import explain_error

_LONGEST_QUOTE = 120


class Mistake(NamedTuple):
    cell: str
    words: str
    line: int | None = None  # None if it was the lesson's own code that could not go on
    code: str = ""  # on that line


def find_mistake(
    error: BaseException, failed: LessonCell, changed: Mapping[LessonCell, str]
) -> Mistake:
    """Return which of the pupil's cells is most likely to have caused an error, and why.

    `changed` has the pupil's code for each changed cell that has run, in order.
    """
    cells = {file_name(source): cell for cell, source in changed.items()}
    lines = [
        (cells[frame.f_code.co_filename], line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename in cells
    ]
    if not lines and failed in changed:  # so it could not even be read
        lines = [(failed, getattr(error, "lineno", None) or 1)]
    if lines:
        cell, line = lines[-1]
        return _on_line(cell, changed[cell], line, explain_error(error))
    if isinstance(error, NameError):
        for cell in changed:
            if error.name in compile(cell.source, cell.id, "exec").co_names:
                words = _(
                    "The lesson needs the name %(name)s, which this code no longer makes.",
                    name=error.name,
                )
                return Mistake(cell.id, words)
    latest = list(changed)[-1]
    words = _("The lesson could not use what this code makes.")
    return Mistake(latest.id, f"{words} {explain_error(error)}")


def _on_line(cell: LessonCell, source: str, line: int, words: str) -> Mistake:
    lines = source.rstrip().split("\n")
    line = min(line, len(lines))  # Python may notice only after the end
    return Mistake(cell.id, words, line, shorten(lines[line - 1], _LONGEST_QUOTE))
