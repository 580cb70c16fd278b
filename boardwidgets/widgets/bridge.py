"""What ipywidgets cannot ask of the browser: storage, files, speech, focus and labels."""

import logging
import os
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from boardwidgets.errors import RefusalError
from boardwidgets.matches.stored import LARGEST_FILE
from boardwidgets.widgets.timers import Action, Timers

SORRY = "Sorry, something went wrong. Try again, or start a new game."
if "VOILA_REQUEST_URL" in os.environ:
    _CURE, _IF_STUCK = "Reload the page", ""
else:
    _CURE = "Open the Run menu and choose Run All Cells"
    _IF_STUCK = " If that does nothing, choose Restart Kernel and Run All Cells."
NOTICES = {
    "silent": f"This has stopped answering. {_CURE} to carry on from where you were.{_IF_STUCK}",
    "replaced": f"This was opened again in another tab. {_CURE} to carry on here.",
    "foreign": f"This belongs to another browser. {_CURE} to carry on with your own work.",
}

_log = logging.getLogger("boardwidgets")
_log.addHandler(logging.NullHandler())  # or Python would print the traceback under the board


def static_text(*names: str) -> str:
    return "\n".join((Path(__file__).parent / "static" / name).read_text("utf-8") for name in names)


class Bridge(anywidget.AnyWidget):
    """The Python end of `static/bridge.js`, which serves the `.bw-game` element that holds it."""

    _esm = static_text(
        "confirm.js", "files.js", "speech.js", "storage.js", "taps.js", "view.js", "bridge.js"
    )
    _css = static_text("style.css", "labs.css", "contest.css", "counting.css")

    watched = traitlets.List[str]().tag(sync=True)  # how the names of its stored entries begin
    browser = traitlets.Unicode(None, allow_none=True).tag(sync=True)  # the one that it serves
    today = traitlets.Unicode().tag(sync=True)  # by the device's clock
    largest_file = traitlets.Int(LARGEST_FILE).tag(sync=True)
    notices = traitlets.Dict(NOTICES).tag(sync=True)
    attributes = traitlets.Dict().tag(sync=True)  # selector: {attribute: value}
    reduced_motion = traitlets.Bool(False).tag(sync=True)
    has_voice = traitlets.Bool(False).tag(sync=True)
    board_pixels = traitlets.Int(1120).tag(sync=True)  # the canvas width that would be sharp

    def __init__(self, watched: list[str], complain: Callable[[str], None]) -> None:
        super().__init__(watched=watched, today=date.today().isoformat())
        self.add_class("bw-bridge")
        self._complain = complain
        self.shared: dict[str, str] = {}  # kept in step with every other widget in the browser
        self._listeners: dict[str, Callable[..., None]] = {
            "question": lambda: self.send({"do": "answer"}),
            "confirmed": self._confirmed,
        }
        self._if_confirmed: Action | None = None
        self.timers = Timers(self.attempt)
        self.on_msg(self._heard)

    def attempt(self, action: Action) -> None:
        """Run an action, turning any error into a sentence on the screen."""
        try:
            action()
        except RefusalError as refusal:
            self._complain(refusal.plain_words)
        except Exception:
            _log.exception("A board could not finish an action")
            self._complain(SORRY)

    def guarded(self, action: Callable[..., object]) -> Callable[..., None]:
        """Return a callback that does `attempt` on the action."""
        return lambda *arguments: self.attempt(lambda: action(*arguments))

    def listen(self, **listeners: Callable[..., None]) -> None:
        """Say what to call when the page reports an event, such as `ready`, `gone` or `file`."""
        self._listeners.update(listeners)

    def mark(self, marks: dict[str, dict[str, str]]) -> None:
        """Keep HTML attributes on the elements that match each selector."""
        merged = {
            selector: self.attributes.get(selector, {}) | marks[selector] for selector in marks
        }
        self.attributes = self.attributes | merged

    def confirm(self, question: str, yes: str, action: Action) -> None:
        """Ask before an action that loses work. Any answer but `yes` changes nothing."""
        self._if_confirmed = action
        self.send({"do": "confirm", "question": question, "yes": yes, "no": "No, go back"})

    def withdraw_question(self) -> None:
        if self._if_confirmed:
            self._if_confirmed = None
            self.send({"do": "withdraw"})

    def say_goodbye(self) -> None:
        """Leave a notice on any page that still shows the widget, which is about to close."""
        self.send({"do": "goodbye"})

    def move(self, name: str, new_name: str) -> None:
        """Rename an entry. If the browser has no room for the new one, it keeps the old."""
        self.hear({name: None, new_name: self.shared[name]})
        self.send({"do": "move", "name": name, "to": new_name})

    def share(self, name: str, text: str | None) -> None:
        """Keep an entry that other widgets can read too, or with None, forget it."""
        self.hear({name: text})
        self.send({"do": "share", "name": name, "text": text})

    def hear(self, news: Mapping[str, str | None]) -> None:
        """Take in changes to the shared entries."""
        self.shared = {
            name: text for name, text in {**self.shared, **news}.items() if text is not None
        }

    def speak(self, words: str, pause: float = 0, interrupt: bool = False) -> None:
        """Say words aloud, after a pause and after any others unless they are interrupted."""
        self.send({"do": "speak", "words": words, "pause": pause, "interrupt": interrupt})

    def arrive(self) -> None:
        """Bring a new widget into view, unless one above it has just come too."""
        self.send({"do": "arrive"})

    def print_page(self, html: str) -> None:
        self.send({"do": "print", "html": html})

    def download(self, name: str, content: str | bytes) -> None:
        if isinstance(content, str):
            self.send({"do": "download", "name": name, "text": content})
        else:
            self.send({"do": "download", "name": name}, [content])

    def take_files(self, within: str, use: Callable[..., None]) -> None:
        """Send elsewhere than to `file` what is opened or pasted inside an element."""
        self.mark({within: {"data-files-to": within}})
        self.listen(**{within: use})

    def move_focus(self, selector: str) -> None:
        """Move the keyboard to an element once it shows, unless the user has gone elsewhere."""
        self.send({"do": "focus", "selector": selector})

    def _confirmed(self) -> None:
        action, self._if_confirmed = self._if_confirmed, None
        if action:
            action()

    def _heard(self, _: object, message: dict[str, Any], buffers: Sequence[memoryview]) -> None:
        if listener := self._listeners.get(message.get("event", "")):
            self.guarded(listener)(*message.get("details", ()), *map(bytes, buffers))
