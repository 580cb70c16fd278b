"""Answers one browser as a kernel would. It accepts no code, only events for its own widgets."""

import logging
import time
from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as ipw
from ipywidgets.widgets.widget import _remove_buffers
from traitlets import TraitError

from boardwidgets.hosts.guests.connection import Connection, Transport
from boardwidgets.hosts.guests.guest_host import GuestComm, GuestHost
from boardwidgets.hosts.guests.jobs import JobQueue
from boardwidgets.hosts.guests.permissions import may_set
from boardwidgets.hosts.screens.cells import find_widget
from boardwidgets.ui.bridge import Bridge
from boardwidgets.ui.timers import Action

ROOT = "root"  # the model that the page draws
_REPORTS = ("ready", "gone", "ping", "tapped")  # events that no person has caused
_log = logging.getLogger("boardwidgets")


class Guest:
    """One open page, in a room or on the site. `hosts/static/manager.js` is its other end."""

    def __init__(self, transport: Transport, jobs: JobQueue) -> None:
        self.connection = Connection(transport, jobs)
        self._outbox = self.connection.outbox
        self.comms: dict[str, GuestComm] = {}
        self.host = GuestHost(self.connection, self.comms)  # of the widgets outside any screen
        self.seconds_used = 0.0  # on the browser's messages
        self.on_action: list[Action] = []  # called when a person taps or types
        self._frame: ipw.Box | None = None

    def show(self, make: Callable[[], ipw.Widget]) -> None:
        """Make the widget that fills the page."""

        def frame() -> None:
            self._frame = ipw.Box([make()], layout={"overflow": "visible"})

        self.host.enter(frame)

    def send_all(self) -> None:
        """Bring the page up to date now, without waiting for it to ask for its widgets."""
        if not self._outbox.has_widgets:
            self._send_states()
        self._outbox.flush()

    def disconnect(self, is_final: bool = False) -> None:
        self.connection.transport.disconnect(is_final)

    def close(self) -> None:
        self.connection.close()
        for host in {self.host, *(each.host for each in self.comms.values())}:
            host.close()

    def receive(self, header: dict[str, Any], content: object, buffers: Sequence[bytes]) -> None:
        """Answer a message from the browser. One that is not allowed is ignored."""
        began = time.perf_counter()
        self._outbox.parent = header
        try:
            self._answer(header["msg_type"], content, buffers)
        except Exception:
            _log.debug("A guest's message was refused", exc_info=True)
        self._outbox.post("status", {"execution_state": "idle"})
        self._outbox.parent = {}
        self._outbox.flush()
        self.seconds_used += time.perf_counter() - began

    def _answer(self, kind: str, content: object, buffers: Sequence[bytes]) -> None:
        match kind, content:
            case "request_states", _:
                self.send_all()
            case "comm_msg", {"comm_id": str(id_), "data": dict(data)} if id_ in self.comms:
                host = self.comms[id_].host
                host.enter(lambda: self._deliver(find_widget(id_), data, buffers, host.is_frozen))

    def _send_states(self) -> None:
        assert self._frame
        states = {id_: widget.get_state() for id_ in self.comms if (widget := find_widget(id_))}
        states[ROOT] = states.pop(self._frame.model_id)
        states, paths, buffers = _remove_buffers(states)
        self._outbox.has_widgets = True
        data = {"states": states, "buffer_paths": paths}
        self._outbox.post("states", {"data": data}, buffers)

    def _deliver(
        self, widget: ipw.Widget, data: dict[str, Any], buffers: Sequence[bytes], is_frozen: bool
    ) -> None:
        is_bridge = isinstance(widget, Bridge)
        is_canvas = widget._model_module == "ipycanvas"
        match data:
            case {"method": "update", "state": dict(state)}:
                allowed = {key: each for key, each in state.items() if may_set(widget, key, each)}
                if is_bridge or not is_frozen:
                    self._set(widget, allowed)
                else:
                    widget.send_state(list(allowed))
                is_action = not is_bridge
            case {"method": "custom", "content": dict(event)}:
                is_report = is_bridge and event.get("event") in _REPORTS
                if is_report or not is_frozen:
                    widget._handle_custom_msg(event, [memoryview(each) for each in buffers])
                is_action = not is_report and not is_canvas and event.get("do") != ["drawn"]
            case _:
                return
        for listener in self.on_action if is_action else ():
            listener()

    def _set(self, widget: ipw.Widget, state: dict[str, Any]) -> None:
        try:
            widget.set_state(state)
        except TraitError:
            widget.send_state(list(state))
