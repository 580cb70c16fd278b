"""The settings behind the More button. They last from one game to the next."""

from dataclasses import dataclass

import ipywidgets as ipw

from boardwidgets.widgets.parts import button, group, on_change, styled
from boardwidgets.widgets.timers import Action

SLOWNESS = {"Slow": 1.8, "Normal": 1.0, "Fast": 0.45, "Instant": 0.0}


@dataclass
class Settings:
    speed: str = "Normal"
    real_die: bool = False


def make_menu(settings: Settings, changed: Action, download: Action) -> ipw.Box:
    speed = ipw.Dropdown(description="Speed", options=list(SLOWNESS), value=settings.speed)
    real_die = ipw.Checkbox(description="Use a real die", value=settings.real_die, indent=False)

    def update() -> None:
        settings.speed, settings.real_die = speed.value, real_die.value
        changed()

    for control in (speed, real_die):
        on_change(control, update)
    files = [button("Download game", download), button("Open a saved game", None, "bw-open")]
    return group("bw-menu", styled(speed, "bw-inline"), real_die, *files)
