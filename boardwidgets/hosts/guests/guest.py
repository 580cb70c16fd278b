"""Stands in for a kernel to one browser. It runs no code, and speaks only of its own widgets."""

import logging
import time
from collections.abc import Callable, Sequence
from typing import Any, Protocol

import ipywidgets as ipw
from ipywidgets.widgets.widget import _remove_buffers
from traitlets import TraitError

from boardwidgets.hosts.guests.hosting import GuestComm, GuestHost
from boardwidgets.hosts.guests.outbox import Message, Outbox
from boardwidgets.hosts.guests.permissions import may_set
from boardwidgets.hosts.guests.turns import TurnQueue
from boardwidgets.hosts.screens.cells import widget_called
from boardwidgets.ui.bridge import Bridge
from boardwidgets.ui.timers import Action

ROOT = "root"  # the model that the page draws
_CONTROL = "jupyter.widget.control"
_REPORTS = ("ready", "gone", "question", "tapped")  # what a page says by itself
_KERNEL_INFO = {
    "status": "ok",
    "protocol_version": "5.3",
    "implementation": "boardwidgets",
    "language_info": {"name": "none"},
}
_log = logging.getLogger("boardwidgets")


class Line(Protocol):
    """The way to a browser."""

    @property
    def is_behind(self) -> bool:
        """Whether much that was sent has yet to arrive."""

    def send(self, letters: list[Message]) -> None: ...

    def send_away(self, is_for_good: bool = False) -> None:
        """End the visit. The page loads itself again, unless it is for good."""


class Guest:
    def __init__(self, line: Line, turns: TurnQueue) -> None:
        self.line = line
        self.outbox = Outbox(line.send)
        self._turns = turns
        self.comms: dict[str, GuestComm] = {}
        self.host = GuestHost(self)
        self.seconds_used = 0.0  # by what the browser asked for
        self.on_action: list[Action] = []  # a person's, as against what a page says by itself
        self._frame: ipw.Box | None = None
        self._control: object = None
        self._put_off: list[tuple[Action, bool]] = []

    def show(self, make: Callable[[], ipw.Widget]) -> None:
        def frame() -> None:
            self._frame = ipw.Box([make()], layout={"overflow": "visible"})

        self.host.enter(frame)

    def run(self, action: Action, is_long: bool = False) -> None:
        """While the line is behind nothing runs by itself, so no frames are made to queue up."""
        if self.line.is_behind:
            self._put_off.append((action, is_long))
        elif is_long:
            self._turns.add(action)
        else:
            action()

    def catch_up(self) -> None:
        waiting = self._put_off
        self._put_off = []
        for each in waiting:
            self.run(*each)

    def close(self) -> None:
        self.outbox.has_widgets = False
        self._put_off = []
        for host in {self.host, *(each.host for each in self.comms.values())}:
            host.close()

    def hear(self, header: dict[str, Any], content: object, buffers: Sequence[bytes]) -> None:
        """Answer any message. One that is not allowed does nothing."""
        began = time.perf_counter()
        self.outbox.parent = header
        self.outbox.post("status", {"execution_state": "busy"})
        try:
            self._answer(header["msg_type"], content, buffers)
        except Exception:
            _log.debug("A guest's message was refused", exc_info=True)
        self.outbox.post("status", {"execution_state": "idle"})
        self.outbox.parent = {}
        self.outbox.flush()
        self.seconds_used += time.perf_counter() - began

    def _answer(self, kind: str, content: object, buffers: Sequence[bytes]) -> None:
        match kind, content:
            case "kernel_info_request", _:
                self.outbox.post("kernel_info_reply", _KERNEL_INFO)
            case "comm_open", {"target_name": target, "comm_id": str(id_)} if target == _CONTROL:
                self._control = id_[:100]
            case "comm_msg", {"comm_id": id_, "data": {"method": "request_states"}}:
                if id_ == self._control and not self.outbox.has_widgets:
                    self._send_states()
            case "comm_msg", {"comm_id": str(id_), "data": dict(data)} if id_ in self.comms:
                self.outbox.is_held = False
                host = self.comms[id_].host
                host.enter(lambda: self._pass_on(widget_called(id_), data, buffers, host.is_frozen))

    def _send_states(self) -> None:
        assert self._frame
        states = {
            id_: {
                "model_name": widget._model_name,
                "model_module": widget._model_module,
                "model_module_version": widget._model_module_version,
                "state": widget.get_state(),
            }
            for id_ in self.comms
            if (widget := widget_called(id_))
        }
        states[ROOT] = states.pop(self._frame.model_id)
        states, paths, buffers = _remove_buffers(states)
        data = {"method": "update_states", "states": states, "buffer_paths": paths}
        self.outbox.has_widgets = True
        self.outbox.post("comm_msg", {"comm_id": self._control, "data": data}, None, buffers)
        self.outbox.flush()
        self.outbox.is_held = True  # a page loses what comes before it has drawn, and spoken

    def _pass_on(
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
            case {"method": "custom", "content": dict(said)}:
                is_report = is_bridge and said.get("event") in _REPORTS
                if is_report or not is_frozen:
                    widget._handle_custom_msg(said, [memoryview(each) for each in buffers])
                is_action = not is_report and not is_canvas and said.get("do") != ["drawn"]
            case _:
                return
        for listener in self.on_action if is_action else ():
            listener()

    def _set(self, widget: ipw.Widget, state: dict[str, Any]) -> None:
        try:
            widget.set_state(state)
        except TraitError:
            widget.send_state(list(state))
