"""A changing set of real buttons: a keypad, or targets laid over the board."""

from collections.abc import Callable
from typing import NotRequired, TypedDict

import traitlets

from boardwidgets.ui.assets import Scripted
from boardwidgets.ui.timers import Action


class Key(TypedDict):
    value: int
    label: str
    text: NotRequired[str]
    html: NotRequired[str]  # in place of text. Anything that a user typed must be escaped first
    spot: NotRequired[tuple[float, ...]]  # centre, width and any height, as shares of the board
    pressed: NotRequired[bool]  # for one of a set of choices
    twin: NotRequired[bool]  # does the same as another, so the keyboard can skip it


class Buttons(Scripted):
    items = traitlets.List[Key]().tag(sync=True)
    grid = traitlets.Bool().tag(sync=True)  # one Tab stop, and arrows that go the way they point
    waits = traitlets.Bool().tag(sync=True)  # the keyboard rests on the set, and not on an answer
    anchor = traitlets.Int(None, allow_none=True).tag(sync=True)  # where arrows and scanning begin

    def __init__(
        self, on_press: Callable[[int], None], grid: bool = False, on_unaimed: Action | None = None
    ) -> None:
        """`on_unaimed` is for Space or Enter while the keyboard is on no button."""
        super().__init__("buttons.js", grid=grid, waits=on_unaimed is not None)
        self._on_press = on_press
        self._on_unaimed = on_unaimed
        self.on_msg(self._heard)

    def _heard(self, _: object, message: object, __: object) -> None:
        match message:
            case {"pressed": int(value)}:
                self._on_press(value)
            case {"unaimed": True} if self._on_unaimed:
                self._on_unaimed()
