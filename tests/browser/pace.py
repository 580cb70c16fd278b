"""Holds the tests to a person's pace.

The widgets take two quick presses, on one spot or of Enter, for a double tap. A fast machine would
make one by accident whenever a button comes up where the last one was.

They also move the focus a few milliseconds after a new screen shows. A fast machine could reach a
control before that, and its keys would then go to another.
"""

import time
from functools import wraps

from playwright.sync_api import Keyboard, Locator

GAP = 0.42  # seconds; just over DOUBLE_MS in taps.js
_KEEP_THE_FOCUS = """async control => {
  for (let tries = 0; tries < 3; tries++) {
    control.focus();
    await new Promise(resolve => setTimeout(resolve, 200));
    if (document.activeElement === control) return;
  }
}"""


def keep_pace(monkeypatch):
    _settle_before_typing(monkeypatch)
    _space_presses(monkeypatch)


def _settle_before_typing(monkeypatch):
    """Make keys for a control wait until the focus has rested on it."""

    def settle(name):
        send = getattr(Locator, name)

        @wraps(send)
        def send_when_settled(self, *arguments, **options):
            self.wait_for()
            self.evaluate(_KEEP_THE_FOCUS)
            send(self, *arguments, **options)

        monkeypatch.setattr(Locator, name, send_when_settled)

    settle("fill")
    settle("press")


def _space_presses(monkeypatch):
    """Make each tap, and each Enter, wait for what is left of the gap since the one before."""
    free_at = {"tap": 0, "enter": 0}

    def pace(owner, name, kind, counts=lambda *_: True):
        press = getattr(owner, name)

        @wraps(press)
        def press_in_time(self, *arguments, **options):
            if is_paced := counts(*arguments):
                time.sleep(max(0, free_at[kind] - time.monotonic()))
            press(self, *arguments, **options)
            if is_paced:
                free_at[kind] = time.monotonic() + GAP

        monkeypatch.setattr(owner, name, press_in_time)

    for name in ("click", "dblclick", "tap", "check", "uncheck"):
        pace(Locator, name, "tap")
    for owner, name in ((Locator, "press"), (Keyboard, "press"), (Keyboard, "type")):
        pace(owner, name, "enter", lambda keys: keys.endswith(("Enter", "\n")))
