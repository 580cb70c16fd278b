"""The settings behind the More button. They last from one game to the next."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import ipywidgets as ipw

from boardwidgets.classroom.work import Work
from boardwidgets.widgets.parts import button, group, on_change, show, styled
from boardwidgets.widgets.timers import Action

SLOWNESS = {"Slow": 1.8, "Normal": 1.0, "Fast": 0.45, "Instant": 0.0}
BOT_PAUSE = {
    "Slow": 2.0,
    "Normal": 1.1,
    "Fast": 0.5,
    "Instant": 0.3,
}  # seconds, to read what happened
_SWITCHES = ("real_die", "chances", "teach", "danger")


@dataclass
class Settings:
    keep: Callable[[str], None]
    speed: str = "Normal"
    real_die: bool = False
    chances: bool = False
    teach: bool = False
    danger: bool = False

    def change(self, **choices: object) -> None:
        vars(self).update(choices)
        settings = {name: getattr(self, name) for name in ("speed", *_SWITCHES)}
        self.keep(Work(seed=0, settings=settings).to_text())

    def read(self, text: str) -> None:
        kept = Work.from_text(text).settings
        self.speed = next((speed for speed in SLOWNESS if speed == kept.get("speed")), self.speed)
        vars(self).update({name: bool(kept.get(name)) for name in _SWITCHES})


class Menu(ipw.Box):
    def __init__(
        self, settings: Settings, changed: Action, download: Action, has_chances: bool
    ) -> None:
        self._settings, self._changed = settings, changed
        self._controls = {
            "speed": styled(ipw.Dropdown(description="Speed", options=list(SLOWNESS)), "bw-inline"),
            "real_die": ipw.Checkbox(description="Use a real die", indent=False),
            "chances": ipw.Checkbox(description="Chances of winning", indent=False),
        }
        show(self._controls["chances"], has_chances)
        for name, control in self._controls.items():
            on_change(control, partial(self._choose, name))
        files = [button("Download game", download), button("Open a saved game", None, "bw-open")]
        super().__init__([*self._controls.values(), group("bw-steps", *files)])
        styled(self, "bw-menu")

    def draw(self) -> None:
        for name, control in self._controls.items():
            control.value = getattr(self._settings, name)

    def _choose(self, name: str) -> None:
        if (value := self._controls[name].value) != getattr(self._settings, name):
            self._settings.change(**{name: value})
            self._changed()
