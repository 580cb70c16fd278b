"""Small helpers for building screens from ipywidgets."""

from collections.abc import Callable, Mapping
from typing import Any

import ipywidgets as ipw

from boardwidgets.drawing.layout import Layout
from boardwidgets.drawing.shapes import Picture
from boardwidgets.drawing.svg import to_svg
from boardwidgets.ui.marks import mark, taking_files


def styled(widget: Any, classes: str) -> Any:
    """Return the widget with these classes from our style sheets."""
    for name in classes.split():
        widget.add_class(name)
    return widget


def group(classes: str, *children: ipw.Widget) -> Any:
    return styled(ipw.Box(children), classes)


def words(classes: str, html: str = "") -> Any:
    """Return a piece of HTML. Anything that a user typed must be escaped first."""
    return styled(ipw.HTML(html), classes)


def button(label: str, on_click: Callable[[], object] | None, classes: str = "") -> Any:
    made = styled(ipw.Button(description=label), classes)
    if on_click:
        made.on_click(lambda _: on_click())
    return made


def status(classes: str = "") -> Any:
    """Return a place for words that are announced whenever they change."""
    return mark(words(f"bw-message {classes}"), role="status")


def form(classes: str, *children: ipw.Widget) -> Any:
    """Return a row in which Enter presses the first button."""
    return mark(group(f"bw-entry {classes}", *children), data_form=True)


def open_button(label: str, use: Callable[[bytes], object]) -> Any:
    return mark(taking_files(button(label, None), use), data_command="open")


def full_screen_button() -> Any:
    return mark(button("Full screen", None), data_command="full-screen")


def code_to_copy(label: str, copied: Callable[[], object], *more: ipw.Widget) -> tuple[Any, Any]:
    """Return a box for a code, and its row with a Copy button."""
    box = mark(entry(label), "input", readonly="")
    return box, group("bw-entry", box, mark(button("Copy", copied), data_command="copy"), *more)


def entry(label: str) -> Any:
    return ipw.Text(description=label)


def choice(label: str, options: Mapping[str, object]) -> Any:
    return styled(ipw.Dropdown(description=label, options=options), "bw-inline")


def fit_board(widget: Any, layout: Layout) -> Any:
    """Return the widget, kept narrow enough for this board to fit the height of the screen."""
    widget.layout.max_width = f"calc(var(--bw-board-height) * {layout.width / layout.height:.3f})"
    return widget


def on_change(widget: ipw.Widget, action: Callable[[], None]) -> None:
    widget.observe(lambda _: action(), "value")


def show(widget: ipw.DOMWidget, visible: bool) -> None:
    widget.layout.display = None if visible else "none"


def is_shown(widget: ipw.DOMWidget) -> bool:
    return bool(widget.layout.display != "none")


def set_class(widget: ipw.DOMWidget, name: str, on: bool) -> None:
    (widget.add_class if on else widget.remove_class)(name)


def unspoken(picture: Picture | None) -> str:
    """Return HTML for a picture that a screen reader should skip, since words say the same."""
    return f'<div aria-hidden="true">{to_svg(picture) if picture else ""}</div>'


def close_all(widget: ipw.Widget) -> None:
    """Close a widget and all that it holds; ipywidgets would otherwise keep them for ever."""
    held = [getattr(widget, name, None) for name in ("layout", "style")]
    inner = [*getattr(widget, "children", ()), *held]
    widget.close()
    for part in inner:
        if isinstance(part, ipw.Widget):
            close_all(part)
