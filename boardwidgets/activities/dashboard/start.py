"""`start_class`: the buttons that open a live class or a games club from a notebook."""

import os
from pathlib import Path

from boardwidgets import templates
from boardwidgets.content.binder_links import binder_links_in
from boardwidgets.content.lesson_folders import front_page_folder
from boardwidgets.ui.host import START_VARIABLE
from boardwidgets.ui.page import current_page
from boardwidgets.ui.panel import Panel


def start_class() -> Panel:
    """Return buttons that start a class or a club on this Jupyter server. Guests never see them.

    Example:
        bw.start_class()
    """
    host = current_page().host
    module = "opener.js" if host.shows_code else "panel.js"
    if host.is_in_class:
        return Panel({}, module=module)
    here = Path.cwd()
    lessons = front_page_folder(here) or here
    html = templates.render(
        "start.html",
        __package__,
        address=os.environ.get(START_VARIABLE),
        is_on_site=host.is_on_site,
        root=os.path.relpath(lessons, here),
        binder_links=binder_links_in(lessons) if host.is_on_site else None,
    )
    return Panel({}, html, module=module)
