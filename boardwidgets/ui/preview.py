"""Shows what was found in a teacher's table, and lets them correct it, before anything changes."""

from collections.abc import Callable
from typing import Any

import ipywidgets as ipw

from boardwidgets.files.previews import Preview
from boardwidgets.ui.bridge import Bridge
from boardwidgets.ui.form import Form
from boardwidgets.ui.panel import Actions
from boardwidgets.ui.parts import styled
from boardwidgets.ui.timers import Action


class PreviewView(ipw.Box):
    def __init__(
        self, preview: Preview[Any], bridge: Bridge, leave: Callable[[Action | None], None]
    ) -> None:
        """`leave` closes it, and then does the action that was chosen, if any was."""
        self._preview = preview
        self._bridge = bridge
        self._leave = leave
        actions: Actions = {
            "choose_sheet": preview.choose_sheet,
            "choose_heading": preview.choose_heading,
            "set_role": preview.set_role,
            "use_row": preview.use_row,
            "decide": self._decide,
            "take": self._take,
            "cancel": lambda: leave(None),
        }
        self._form = Form(self, __package__, "preview.html", actions)
        super().__init__([self._form])
        styled(self, "bw-import")
        self._draw()
        bridge.move_focus(".bw-import .bw-exits")

    def act(self, change: Callable[..., object]) -> Callable[..., None]:
        def changed(*arguments: object) -> None:
            change(*arguments)
            if self.comm:  # unless it has just been closed
                self._draw()

        return self._bridge.guarded(changed)

    def template_values(self) -> dict[str, object]:
        return {"preview": self._preview, "plan": self._preview.table.plan}

    def _draw(self) -> None:
        self._outcome = self._preview.outcome()
        self._form.draw(outcome=self._outcome)

    def _decide(self, column: int, role: str) -> None:
        self._preview.set_role(column, role)
        self._bridge.move_focus(".bw-findings")

    def _take(self, words: str) -> None:
        if action := self._outcome.offer.actions.get(words):
            self._leave(action)
