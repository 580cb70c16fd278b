"""The settings behind the More button. They last from one game to the next."""

from dataclasses import dataclass

import ipywidgets as ipw

from boardwidgets.widgets.parts import button, group, on_change, show, styled
from boardwidgets.widgets.timers import Action

SLOWNESS = {"Slow": 1.8, "Normal": 1.0, "Fast": 0.45, "Instant": 0.0}
BOT_PAUSE = {
    "Slow": 2.0,
    "Normal": 1.1,
    "Fast": 0.5,
    "Instant": 0.3,
}  # seconds, to read what happened


@dataclass
class Settings:
    speed: str = "Normal"
    real_die: bool = False
    chances: bool = False
    teach: bool = False
    danger: bool = False


def make_menu(settings: Settings, changed: Action, download: Action, has_chances: bool) -> ipw.Box:
    speed = ipw.Dropdown(description="Speed", options=list(SLOWNESS), value=settings.speed)
    real_die = ipw.Checkbox(description="Use a real die", value=settings.real_die, indent=False)
    chances = ipw.Checkbox(description="Chances of winning", value=settings.chances, indent=False)
    show(chances, has_chances)

    def update() -> None:
        settings.speed, settings.real_die = speed.value, real_die.value
        settings.chances = chances.value
        changed()

    for control in (speed, real_die, chances):
        on_change(control, update)
    files = [button("Download game", download), button("Open a saved game", None, "bw-open")]
    return group(
        "bw-menu", styled(speed, "bw-inline"), real_die, chances, group("bw-steps", *files)
    )
