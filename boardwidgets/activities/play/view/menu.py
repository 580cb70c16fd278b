"""The controls behind the More button."""

from collections.abc import Callable, Mapping
from functools import partial

import ipywidgets as ipw

from boardwidgets.activities.play.model.settings import SPEEDS, Settings
from boardwidgets.ui.bridge import Bridge
from boardwidgets.ui.parts import button, choice, group, on_change, open_button, show, styled
from boardwidgets.ui.timers import Action


class Menu(ipw.Box):
    def __init__(
        self,
        bridge: Bridge,
        settings: Settings,
        choose: Callable[..., None],
        download: Action,
        open_file: Callable[[bytes], None],
        has_chances: bool,
        wordings: Mapping[str, str],
    ) -> None:
        self._settings = settings
        self._choose = choose
        self._controls = {
            "speed": choice("Speed", {speed.words: name for name, speed in SPEEDS.items()}),
            "real_die": ipw.Checkbox(description="Use a real die", indent=False),
            "chances": ipw.Checkbox(description="Chances of winning", indent=False),
            "lookout": ipw.Checkbox(description="Explore the board", indent=False),
        }
        if wordings:
            self._controls["wording"] = choice("Squares", {v: k for k, v in wordings.items()})
        show(self._controls["chances"], has_chances)
        for name, control in self._controls.items():
            on_change(control, bridge.guarded(partial(self._changed, name)))
        files = button("Download game", download), open_button("Open a saved game", open_file)
        self._download, self._open = files
        super().__init__([*self._controls.values(), group("bw-steps", *files)])
        styled(self, "bw-menu")

    def share(self, is_over: bool) -> None:
        """Leave out what would tell or choose a throw, in a game with other devices."""
        show(self._controls["real_die"], False)
        show(self._open, False)
        show(self._download, is_over)

    def draw(self) -> None:
        for name, control in self._controls.items():
            control.value = getattr(self._settings, name)

    def _changed(self, name: str) -> None:
        if (value := self._controls[name].value) != getattr(self._settings, name):
            self._choose(**{name: value})
