"""What a board's screen needs from its presenter, and from the widget that it is in."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from boardwidgets.activities.play.model.settings import Settings
from boardwidgets.drawing.layout import Landmark
from boardwidgets.ui.bridge import Bridge
from boardwidgets.ui.device import Device
from boardwidgets.ui.form import FormOwner
from boardwidgets.ui.timers import Action
from boardwidgets.ui.work_store import WorkStore


class BoardOwner(FormOwner, Protocol):
    bridge: Bridge
    device: Device
    work_store: WorkStore
    settings: Settings

    @property
    def is_seen(self) -> bool: ...

    def choose_settings(self, **choices: object) -> None: ...

    def set_up(self) -> None: ...

    def open_file(self, content: bytes) -> None: ...

    def review(self, own_seat: int | None) -> None: ...

    def end_review(self) -> None: ...


class BoardActions(NamedTuple):
    roll: Callable[[int | None], None]  # given what a real die showed, if one was used
    move: Callable[[int], None]
    decline: Action
    answer: Callable[[str | None], None]
    undo: Action
    point_out: Callable[[Landmark], None]
    read_square: Callable[[int], None]
    download: Action
