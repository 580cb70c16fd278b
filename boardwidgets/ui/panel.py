"""A piece of a page that is drawn from a template, and whose buttons and forms say what to do."""

from collections.abc import Callable, Mapping, Sequence
from inspect import signature

import traitlets

from boardwidgets.files.formats import LARGEST_DOCUMENT
from boardwidgets.files.opened import OpenedFile
from boardwidgets.ui.assets import Scripted

LONGEST_TYPING = 50_000
Actions = Mapping[str, Callable[..., object]]  # what a page's links and buttons do, by name
FileActions = Mapping[str, Callable[[bytes], object]]


def from_page(action: Callable[..., object], longest: int = 200) -> Callable[..., None]:
    """Return an action that takes what a page sends, and ignores what does not fit.

    A parameter that is annotated `int` or `bool` is given one. Any other is given text.
    """
    expected = signature(action)

    def checked(*given: object) -> None:
        try:
            expected.bind(*given)
            kinds = [each.annotation for each in expected.parameters.values()]
            kinds += [str] * len(given)
            values = [_as(kind, each, longest) for kind, each in zip(kinds, given, strict=False)]
        except (TypeError, ValueError):
            return
        action(*values)

    return checked


def _as(kind: object, given: object, longest: int) -> str | int:
    if not isinstance(given, str | int):
        raise TypeError(given)
    if kind is bool:
        return given is True
    text = str(given)[:longest]
    return int(text) if kind is int else text


class Panel(Scripted):
    """An element's `data-do` is a JSON list: an action's name, then its arguments.

    A form adds what is in its boxes, a list of choices adds the one chosen, and a tick box adds
    whether it is ticked. An element's `data-file-action` names one of the file actions, which is
    given the file that the element opens, or the cells that are pasted in it.
    """

    html = traitlets.Unicode().tag(sync=True)  # anything that a user typed must be escaped first
    largest_file = traitlets.Int(LARGEST_DOCUMENT).tag(sync=True)

    def __init__(
        self,
        actions: Actions,
        html: str = "",
        module: str = "panel.js",
        file_actions: FileActions | None = None,
    ) -> None:
        super().__init__(module, html=html)
        self._actions = actions
        self._file_actions = file_actions or {}
        self.add_class("bw-html")
        self.on_msg(self._heard)

    def _heard(self, _: object, message: object, buffers: Sequence[memoryview]) -> None:
        match message:
            case {"do": [str(name), *arguments]} if name in self._actions:
                self._actions[name](*arguments)
            case {"file": str(name), **details} if name in self._file_actions:
                file = OpenedFile(b"".join(buffers), str(details.get("called", "")))
                self._file_actions[name](file)
