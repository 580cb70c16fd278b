"""A part of a widget that is one template and a list of actions."""

from collections.abc import Callable
from typing import Protocol

import ipywidgets as ipw

from boardwidgets import templates
from boardwidgets.ui.panel import LONGEST_TYPING, Actions, FileActions, Panel, from_page
from boardwidgets.ui.parts import styled


class FormOwner(Protocol):
    """The widget that a form is in."""

    def act(self, change: Callable[..., object]) -> Callable[..., None]: ...

    def template_values(self) -> dict[str, object]: ...


class Form(Panel):
    """Its template is in the `sheets` of the package (or of one of several),
    and can use the parts in `_toolkit.html`.

    The template is given its owner's values, such as an activity's `model`, and a `prefix` for its
    elements' ids. That changes when the work is replaced, so that each box shows the work afresh.
    """

    def __init__(
        self,
        owner: FormOwner,
        package: str | tuple[str, ...],
        template: str,
        actions: Actions | None = None,
        file_actions: FileActions | None = None,
        module: str = "panel.js",
    ) -> None:
        super().__init__(
            {
                name: owner.act(from_page(action, LONGEST_TYPING))
                for name, action in (actions or {}).items()
            },
            module=module,
            file_actions={name: owner.act(each) for name, each in (file_actions or {}).items()},
        )
        self._owner = owner
        self._packages = (package,) if isinstance(package, str) else package
        self._template = template

    def draw(self, **values: object) -> None:
        values = self._owner.template_values() | values
        prefix = f"bw-{self.model_id[:8]}-{values.get('loads', 0)}"
        self.html = templates.render(
            self._template, *self._packages, __package__, prefix=prefix, **values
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
