"""Keeps matplotlib's figures apart. pyplot has one current figure for a whole room of pupils."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from boardwidgets.hosts.screens.capturing import current_transcript


@contextmanager
def own_figures(are_wanted: bool = True) -> Iterator[None]:
    """Run some code that begins with no figure open, and leaves none. Display those it drew."""
    _discard_figures()
    try:
        yield
        if are_wanted:
            _flush_figures()
    finally:
        _discard_figures()


def is_drawn_already(value: object) -> bool:
    """Return whether a value is what pyplot returns from drawing, which tells a pupil nothing."""
    if not (pyplot := sys.modules.get("matplotlib.pyplot")):
        return False
    if isinstance(value, pyplot.Figure):
        return pyplot.fignum_exists(getattr(value, "number", -1)) and _is_inline(pyplot)
    parts: Any = value if isinstance(value, list | tuple) else [value]
    if getattr(value, "dtype", None) == "object" and hasattr(value, "flat"):  # a grid of axes
        parts = value.flat
    drawn = sys.modules["matplotlib.artist"].Artist, sys.modules["matplotlib.container"].Container
    return any(isinstance(each, drawn) for each in parts)


def _is_inline(pyplot: Any) -> bool:
    return "inline" in pyplot.get_backend()


def _flush_figures() -> None:
    if (inline := sys.modules.get("matplotlib_inline.backend_inline")) and current_transcript():
        inline.flush_figures()


def _discard_figures() -> None:
    pyplot = sys.modules.get("matplotlib.pyplot")
    if pyplot and pyplot.get_fignums():
        pyplot.close("all")
        _flush_figures()  # which has nothing to draw now, but lets go of them
