"""Small helpers for the boxes that lay out panels and canvases."""

from typing import Any

import ipywidgets as ipw

from boardwidgets.drawing.layout import Layout


def styled(widget: Any, classes: str) -> Any:
    """Return the widget with these classes from our style sheets."""
    for name in classes.split():
        widget.add_class(name)
    return widget


def group(classes: str, *children: ipw.Widget) -> Any:
    return styled(ipw.Box(children), classes)


def fit_board(widget: Any, layout: Layout) -> Any:
    """Return the widget, kept narrow enough for this board to fit the height of the screen."""
    widget.layout.max_width = f"calc(var(--bw-board-height) * {layout.width / layout.height:.3f})"
    return widget


def show(widget: ipw.DOMWidget, visible: bool) -> None:
    widget.layout.display = None if visible else "none"


def is_shown(widget: ipw.DOMWidget) -> bool:
    return bool(widget.layout.display != "none")


def set_class(widget: ipw.DOMWidget, name: str, on: bool) -> None:
    (widget.add_class if on else widget.remove_class)(name)


def close_all(widget: ipw.Widget) -> None:
    """Close a widget and all that it holds; ipywidgets would otherwise keep them for ever."""
    held = [getattr(widget, name, None) for name in ("layout", "style")]
    inner = [*getattr(widget, "children", ()), *held]
    widget.close()
    for part in inner:
        if isinstance(part, ipw.Widget):
            close_all(part)
