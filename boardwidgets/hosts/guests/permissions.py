"""Which of a widget's traits a browser may set: only what its controls let somebody change."""

import ipywidgets as ipw

from boardwidgets.ui.bridge import Bridge
from boardwidgets.ui.panel import LONGEST_TYPING

_OF_THE_DEVICE = frozenset(
    {
        "today",
        "has_voice",
        "is_scanning",
        "reduced_motion",
        "is_upright",
        "is_upright_phone",
        "board_pixels",
    }
)
_MOST_PIXELS = 20_000


def may_set(widget: ipw.Widget, name: str, value: object) -> bool:
    """Nothing that is allowed can refer to another widget, or be drawn as HTML."""
    if name not in widget.keys or not _is_plain(value):
        return False
    if isinstance(widget, Bridge):
        is_sane = name != "board_pixels" or (isinstance(value, int) and 0 < value <= _MOST_PIXELS)
        return name in _OF_THE_DEVICE and is_sane
    return name == _changed_by_hand(widget)


def _changed_by_hand(widget: ipw.Widget) -> str:
    """Return the trait that one of Jupyter's own controls sets."""
    # Not at the top, because the site imports those controls only for a lesson that has some.
    from ipywidgets.widgets.widget_selection import _MultipleSelection, _Selection

    only_shown = (ipw.HTML, ipw.HTMLMath, ipw.Label, ipw.Image, ipw.Audio, ipw.Video, ipw.Valid)
    if isinstance(widget, _Selection | _MultipleSelection):
        return "index"
    if isinstance(widget, ipw.ValueWidget) and not isinstance(widget, only_shown):
        return "value"
    return "selected_index"


def _is_plain(value: object) -> bool:
    parts = value if isinstance(value, list) and len(value) <= 100 else [value]
    return all(
        len(each) <= LONGEST_TYPING
        if isinstance(each, str)
        else isinstance(each, int | float | None)
        for each in parts
    )
