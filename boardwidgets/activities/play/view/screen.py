"""One of the views that a board's widget goes between."""

import ipywidgets as ipw

from boardwidgets.ui.form import Form
from boardwidgets.ui.panel import Actions, FileActions
from boardwidgets.ui.shell import Shell

PACKAGE = "boardwidgets.activities.play"


class Screen(ipw.Box):
    def say(self, text: str) -> None:
        raise NotImplementedError

    def before_action(self) -> None:
        """Forget what was said about the last action."""

    def draw(self) -> None:
        """Show what an action has changed."""

    def repaint(self) -> None:
        """Paint any canvas of its own afresh, as the page has loaded or changed its size."""

    def focus_next(self) -> None:
        """Move the keyboard to whatever is likeliest to be wanted."""


class FormScreen(Screen):
    """One template, which is given the `message`, and may use the parts in this package's sheets.

    The keyboard goes to the element whose `data-part` is "next".
    """

    def __init__(
        self,
        owner: Shell,
        package: str,
        template: str,
        actions: Actions,
        file_actions: FileActions | None = None,
    ) -> None:
        self._bridge = owner.bridge
        self._message = ""
        self._form = Form(owner, (package, PACKAGE), template, actions, file_actions)
        super().__init__([self._form])
        self.add_class("bw-form-screen")
        self.draw()

    def values(self) -> dict[str, object]:
        """Return what else the template is given."""
        return {}

    def draw(self) -> None:
        self._form.draw(message=self._message, **self.values())

    def say(self, text: str) -> None:
        self._message = text
        self.draw()

    def before_action(self) -> None:
        self._message = ""

    def focus_next(self) -> None:
        self._bridge.move_focus('[data-part="next"]')
