"""A piece of a page that is drawn from a template, and whose buttons and forms say what to do."""

from collections.abc import Callable, Mapping
from inspect import signature

import traitlets

from boardwidgets.ui.assets import Scripted

LONGEST_TYPING = 50_000
Actions = Mapping[str, Callable[..., object]]  # what a page's links and buttons do, by name


def from_page(action: Callable[..., object], longest: int = 200) -> Callable[..., None]:
    """Return an action that takes whatever a page sends as text, and ignores what does not fit."""
    parameters = signature(action)

    def checked(*given: object) -> None:
        try:
            parameters.bind(*given)
        except TypeError:
            return
        if all(isinstance(each, str | int) for each in given):
            action(*(str(each)[:longest] for each in given))

    return checked


class Panel(Scripted):
    """An element's `data-do` is a JSON list: an action's name, then its arguments.

    A form adds what is in its boxes, and a list of choices adds the one chosen.
    """

    html = traitlets.Unicode().tag(sync=True)  # anything that a user typed must be escaped first

    def __init__(self, actions: Actions, html: str = "", module: str = "panel.js") -> None:
        super().__init__(module, html=html)
        self._actions = actions
        self.add_class("bw-html")
        self.on_msg(self._heard)

    def _heard(self, _: object, message: object, __: object) -> None:
        match message:
            case {"do": [str(name), *arguments]} if name in self._actions:
                self._actions[name](*arguments)
