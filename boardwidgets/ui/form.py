"""A part of an activity's view that is one template and a list of actions."""

from collections.abc import Callable
from typing import Any

import ipywidgets as ipw

from boardwidgets import templates
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.panel import LONGEST_TYPING, Actions, Panel, from_page
from boardwidgets.ui.parts import styled


class Form(Panel):
    """Its template is in the package's `sheets`, and can use the parts in `_toolkit.html`.

    The template is given the activity as `model`, and a `prefix` for its elements' ids.
    That changes when the work is replaced, so that each box then shows the work afresh.
    """

    def __init__(
        self, owner: ActivityView[Any], package: str, template: str, actions: Actions
    ) -> None:
        checked = {name: from_page(each, LONGEST_TYPING) for name, each in actions.items()}
        super().__init__({name: owner.act(each) for name, each in checked.items()})
        self._activity = owner.model
        self._package = package
        self._template = template

    def draw(self, **values: object) -> None:
        self.html = templates.render(
            self._template,
            self._package,
            __package__,
            model=self._activity,
            prefix=f"bw-{self.model_id[:8]}-{self._activity.loads}",
            **values,
        )


class WithPicture(ipw.Box):
    """Puts a picture beside a form. It is a panel of its own, so it is sent only if it changes."""

    def __init__(self, form: Form, picture: Callable[[], str]) -> None:
        """`picture` returns HTML, or nothing if there is no picture."""
        self._picture_html = picture
        self._picture = styled(Panel({}), "bw-beside")
        super().__init__([self._picture, form])
        styled(self, "bw-layout")

    def draw(self) -> None:
        self._picture.html = self._picture_html()
