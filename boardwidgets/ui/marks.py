"""Attributes that ipywidgets cannot set: labels for screen readers, and commands for our scripts.

A widget carries its own marks, and the bridge sends those of its whole shell after each action.
"""

from collections.abc import Callable, Iterator
from typing import Any

import ipywidgets as ipw


def selector(widget: ipw.Widget) -> str:
    """Return a CSS selector for just this widget."""
    widget.add_class(name := f"id-{widget.model_id[:12]}")
    return f".{name}"


def mark(widget: ipw.Widget, inner: str = "", **attributes: str | bool) -> Any:
    """Return the widget, with attributes on it or on the `inner` elements. `_` stands for `-`."""
    own = vars(widget).setdefault("html_marks", {})
    own.setdefault(f"{selector(widget)} {inner}".strip(), {}).update(
        (name.replace("_", "-"), str(value).lower() if isinstance(value, bool) else value)
        for name, value in attributes.items()
    )
    return widget


def taking_files(widget: ipw.Widget, use: Callable[[bytes], object]) -> Any:
    """Return the widget, which now passes on any file opened by it, or cells pasted in it."""
    widget.use_file = use
    return mark(widget, data_files=widget.model_id)


def hand_file(root: ipw.Widget, taker: str, content: bytes) -> None:
    for widget in _within(root):
        if hasattr(widget, "use_file") and widget.model_id == taker:
            widget.use_file(content)
            return


def gathered(root: ipw.Widget) -> dict[str, dict[str, str]]:
    marks = (vars(widget).get("html_marks", {}) for widget in _within(root))
    return {at: dict(attributes) for own in marks for at, attributes in own.items()}


def _within(root: ipw.Widget) -> Iterator[ipw.Widget]:
    waiting = [root]
    while waiting:
        yield (widget := waiting.pop())
        waiting.extend(getattr(widget, "children", ()))
