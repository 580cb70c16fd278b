"""What ipywidgets cannot ask of the browser: storage, files, focus and accessible labels."""

import logging
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from boardwidgets.errors import RefusalError
from boardwidgets.matches.stored import LARGEST_FILE
from boardwidgets.widgets.timers import Action, Timers

SORRY = "Sorry, something went wrong. Try again, or start a new game."
SILENT = (
    "This has stopped answering. Open the Run menu and choose Run All Cells "
    "to carry on from where you were."
)

_log = logging.getLogger("boardwidgets")
_log.addHandler(logging.NullHandler())  # or Python would print the traceback under the board


def static_text(*names: str) -> str:
    return "\n".join((Path(__file__).parent / "static" / name).read_text("utf-8") for name in names)


class Bridge(anywidget.AnyWidget):
    """The Python end of `static/bridge.js`, which serves the `.bw-game` element that holds it."""

    _esm = static_text("files.js", "view.js", "bridge.js")
    _css = static_text("style.css", "labs.css")

    storage_key = traitlets.Unicode().tag(sync=True)
    largest_file = traitlets.Int(LARGEST_FILE).tag(sync=True)
    when_silent = traitlets.Unicode(SILENT).tag(sync=True)
    attributes = traitlets.Dict().tag(sync=True)  # selector: {attribute: value}
    reduced_motion = traitlets.Bool(False).tag(sync=True)
    board_pixels = traitlets.Int(1120).tag(sync=True)  # the canvas width that would be sharp

    def __init__(self, storage_key: str, complain: Callable[[str], None]) -> None:
        super().__init__(storage_key=storage_key)
        self.add_class("bw-bridge")
        self._complain = complain
        self.class_list: str | None = None  # the one thing stored for all widgets to share
        self._listeners: dict[str, Callable[..., None]] = {
            "question": lambda: self.send({"do": "answer"})
        }
        self.timers = Timers(self.attempt)
        self.on_msg(self._heard)

    def attempt(self, action: Action) -> None:
        """Run an action, turning any error into a sentence on the screen."""
        try:
            action()
        except RefusalError as refusal:
            self._complain(str(refusal))
        except Exception:
            _log.exception("A board could not finish an action")
            self._complain(SORRY)

    def guarded(self, action: Callable[..., object]) -> Callable[..., None]:
        """Return a callback that does `attempt` on the action."""
        return lambda *arguments: self.attempt(lambda: action(*arguments))

    def listen(self, **listeners: Callable[..., None]) -> None:
        """Say what to call when the page reports `ready`, `gone`, `file` or `storage_failed`."""
        self._listeners.update(listeners)

    def mark(self, marks: dict[str, dict[str, str]]) -> None:
        """Keep HTML attributes on the elements that match each selector."""
        merged = {
            selector: self.attributes.get(selector, {}) | marks[selector] for selector in marks
        }
        self.attributes = self.attributes | merged

    def store(self, text: str | None) -> None:
        """Keep a save in the browser, or with None, forget it."""
        self.send({"do": "store", "text": text})

    def store_class_list(self, text: str) -> None:
        self.class_list = text
        self.send({"do": "store_class_list", "text": text})

    def arrive(self) -> None:
        """Bring a new widget into view, unless one above it has just come too."""
        self.send({"do": "arrive"})

    def print_page(self, html: str) -> None:
        self.send({"do": "print", "html": html})

    def download(self, name: str, text: str) -> None:
        self.send({"do": "download", "name": name, "text": text})

    def move_focus(self, selector: str) -> None:
        """Move the keyboard to an element once it shows, unless the user has gone elsewhere."""
        self.send({"do": "focus", "selector": selector})

    def _heard(self, _: object, message: dict[str, Any], buffers: Sequence[memoryview]) -> None:
        if listener := self._listeners.get(message.get("event", "")):
            self.guarded(listener)(*message.get("details", ()), *map(bytes, buffers))
