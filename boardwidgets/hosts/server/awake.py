"""Keeps this computer awake, and its screen on, while a class needs it."""

import logging
from threading import Event, Thread

SECONDS_OF_TALK = 45 * 60  # the longest that a class is taken to go on with no tap


class StayAwake:
    def __init__(self) -> None:
        self._release: Event | None = None

    def set(self, is_needed: bool) -> None:
        if is_needed and not self._release:
            self._release = Event()
            # Asking the system can take seconds, and wakepy must be left where it was entered.
            Thread(target=_stay_awake_until, args=[self._release], daemon=True).start()
        elif self._release and not is_needed:
            self._release.set()
            self._release = None


def _stay_awake_until(release: Event) -> None:
    from wakepy import keep  # only a class that other devices have joined needs it

    # Not `keep.running`: many laptops go to sleep as soon as their screen is off.
    with keep.presenting(on_fail="pass") as mode:
        if not mode.active:
            logging.getLogger("boardwidgets").info("This computer cannot be kept awake.")
        release.wait()
