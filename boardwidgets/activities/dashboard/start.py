"""`start_class`: the buttons that open a live class or a games club from a notebook."""

import os

from boardwidgets import templates
from boardwidgets.ui.host import START_VARIABLE
from boardwidgets.ui.page import current_page
from boardwidgets.ui.panel import Panel


def start_class() -> Panel:
    """Return buttons that start a class or a club on this Jupyter server. Guests never see them.

    Example:
        bw.start_class()
    """
    host = current_page().host
    address = os.environ.get(START_VARIABLE)
    html = (
        ""
        if host.is_in_class
        else templates.render(
            "start.html", __package__, address=address, is_on_site=host.is_on_site
        )
    )
    return Panel({}, html, module="opener.js" if host.shows_code else "panel.js")
