"""Runs what no page asked for, such as a bot's move. With no page to tell, an error is logged."""

import logging

from boardwidgets.ui.timers import Action

_log = logging.getLogger("boardwidgets")


def attempt(action: Action) -> None:
    try:
        action()
    except Exception:
        _log.exception("A table could not finish an action")
