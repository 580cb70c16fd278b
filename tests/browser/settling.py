"""Waits for the page's own signal that it has settled. See `ui/static/settling.js`."""

import json

BUSY = "html[data-busy] > body"
# A test taps faster than any child, and a busy machine answers more slowly than any class's.
INTERVALS = {"doubleTap": 0, "resize": 0, "patience": 60_000}
# The counting games look for double taps in Python too. This is code for their kernel.
QUICK_COUNTING = """
from boardwidgets.activities.counting.model import child, count_on, rounds
child.DOUBLE_TAP_SECONDS = count_on.TO_HEAR_HELP = rounds.SETTLING_SECONDS = 0
"""
_LENGTHEN_AFTER_ONE_CLICK = """control => control.addEventListener(
  "click", () => (boardwidgetsIntervals.doubleTap = 60_000), { once: true })"""


def prepare(context, **intervals):
    """Make every action and `expect`, in any page of this browser, wait until it has settled."""
    chosen = json.dumps(INTERVALS | intervals)
    context.add_init_script(f"window.boardwidgetsIntervals = {chosen}")
    context.on("page", lambda page: page.add_locator_handler(page.locator(BUSY), lambda: None))
    return context


def settle(page):
    """Wait before a step that Playwright would not: reading a value, a bare key or a reload."""
    page.locator(BUSY).wait_for(state="detached")


def set_intervals(page, **intervals):
    page.evaluate("chosen => Object.assign(boardwidgetsIntervals, chosen)", intervals)


def double_click(control):
    """Click twice, and have it count as a double tap however long the machine takes over it."""
    control.evaluate(_LENGTHEN_AFTER_ONE_CLICK)
    control.dblclick()
    set_intervals(control.page, doubleTap=0)
