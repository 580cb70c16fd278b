"""`start_class`: the button that opens a live class from a notebook."""

import os

from boardwidgets.drawing import printing
from boardwidgets.ui.host import START_VARIABLE
from boardwidgets.ui.page import current_page
from boardwidgets.ui.panel import Panel


def start_class() -> Panel:
    """Return a button that starts a live class on this Jupyter server. Pupils never see it.

    Example:
        bw.start_class()
    """
    host = current_page().host
    address = os.environ.get(START_VARIABLE)
    html = "" if host.is_in_class else printing.render("start.html", __package__, address=address)
    return Panel({}, html, module="opener.js" if host.shows_code else "panel.js")
