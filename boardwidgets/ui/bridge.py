"""The wire between one shell and its browser. `static/shell.js` is the other end."""

import logging
from collections.abc import Callable
from typing import Any

import traitlets

from boardwidgets.errors import RefusalError
from boardwidgets.language import _, current_language, gettext, gettext_noop, in_language
from boardwidgets.ui.assets import Scripted
from boardwidgets.ui.device import Device, Message
from boardwidgets.ui.page import current_page
from boardwidgets.ui.timers import Action, Timers

SORRY = gettext_noop("Sorry, something went wrong. Try again, or start a new game.")

_log = logging.getLogger("boardwidgets")
_log.addHandler(logging.NullHandler())  # or Python would print the traceback under the board


class Bridge(Scripted):
    watched = traitlets.List[str]().tag(sync=True)  # how the names of its stored entries begin
    browser = traitlets.Unicode(None, allow_none=True).tag(sync=True)  # the one that it serves
    notices = traitlets.Dict().tag(sync=True)
    today = traitlets.Unicode().tag(sync=True)
    has_voice = traitlets.Bool(False).tag(sync=True)
    is_scanning = traitlets.Bool(False).tag(sync=True)
    is_in_class = traitlets.Bool(False).tag(sync=True)  # where sounds are off at first
    has_records = traitlets.Bool(False).tag(sync=True)  # so the page asks for lasting storage
    reduced_motion = traitlets.Bool(False).tag(sync=True)
    is_upright = traitlets.Bool(False).tag(sync=True)
    is_upright_phone = traitlets.Bool(False).tag(sync=True)
    board_pixels = traitlets.Int(1120).tag(sync=True)  # the canvas width that would be sharp

    def __init__(self, device: Device, watched: list[str], complain: Callable[[str], None]) -> None:
        host = current_page().host
        too_old = _("This browser is too old for these boards. An iPad needs iPadOS 16.2 or later.")
        notices = host.notices | {"too_old": too_old}
        facts = {"notices": notices, "today": device.today, "is_in_class": host.is_in_class}
        super().__init__("shell.js", watched=watched, **facts)
        self.add_class("bw-bridge")
        self._complain = complain
        self._language = current_language()  # a notebook's may change, for the widgets made later
        self.device = device
        device.send = self._pass_on
        self._if_confirmed: Action | None = None
        self._listeners: dict[str, Callable[..., None]] = {"confirmed": self._confirmed}
        self.timers = Timers(self.attempt)
        self.on_msg(self._heard)
        # A class's records are dated by the server.
        heeded = ["has_voice", "is_scanning", *([] if device.classroom else ["today"])]
        self.observe(lambda change: setattr(device, change.name, change.new), heeded)

    def attempt(self, action: Action) -> None:
        """Run an action, turning any error into a sentence on the screen."""
        with in_language(self._language):
            try:
                action()
            except RefusalError as refusal:
                self._complain(refusal.plain_words)
            except Exception:
                _log.exception("A widget could not finish an action")
                self._complain(gettext(SORRY))

    def guarded(self, action: Callable[..., object]) -> Callable[..., None]:
        """Return a callback that does `attempt` on the action."""
        return lambda *arguments: self.attempt(lambda: action(*arguments))

    def listen(self, **listeners: Callable[..., None]) -> None:
        """Say what to call when the page reports an event, such as `ready` or `gone`."""
        self._listeners.update(listeners)

    def ask(self, question: str, yes: str, action: Action) -> None:
        """Ask before an action that loses work. Any answer but `yes` changes nothing."""
        self._if_confirmed = action
        self.send({"do": "confirm", "question": question, "yes": yes, "no": _("No, go back")})

    def withdraw_question(self) -> None:
        if self._if_confirmed:
            self._if_confirmed = None
            self.send({"do": "withdraw"})

    def move_focus(self, within: str, value: int | None = None) -> None:
        """Move the keyboard into a CSS selector, unless the user has gone elsewhere."""
        self.send({"do": "focus", "within": within, "value": value})

    def _pass_on(self, request: Message) -> None:
        self.send(request, [request.pop("bytes")] if "bytes" in request else None)

    def _confirmed(self) -> None:
        action = self._if_confirmed
        self._if_confirmed = None
        if action:
            action()

    def _heard(self, _: object, message: dict[str, Any], __: object) -> None:
        match message:
            case {"event": str(event), "details": [*details]} if event in self._listeners:
                self.guarded(self._listeners[event])(*details)
