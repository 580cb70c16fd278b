"""What a model may know of the pupil's device, and ask of it. No widgets are needed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from boardwidgets.bidi import unmarked, unmarked_document
from boardwidgets.drawing.motion import Sound
from boardwidgets.ui.classroom import Classroom
from boardwidgets.ui.timers import Timers

Message = dict[str, Any]
OWN_DIGITS = "counting/own-digits"  # an entry, while boards are to show a language's own


@dataclass
class Device:
    """Until a bridge takes over `send`, requests just gather in `requests`."""

    entries: dict[str, str] = field(default_factory=dict)  # a copy of what the browser keeps
    today: str = field(default_factory=lambda: date.today().isoformat())
    has_voice: bool = False
    is_scanning: bool = False  # the pupil chooses with a switch
    may_erase: bool = False  # the browser has refused to keep its entries for good
    requests: list[Message] = field(default_factory=list)
    send: Callable[[Message], None] | None = None
    classroom: Classroom | None = None  # which then keeps the entries, in place of the browser

    def now(self) -> float:
        return Timers.now()

    def put(self, name: str, text: str | None) -> None:
        """Keep an entry, or with None, forget it."""
        text = text and unmarked_document(text)
        if self.classroom:
            self.classroom.put(name, text)
        else:
            self.ask("put", name=name, text=text)
        self.hear({name: text})

    def move(self, name: str, to: str) -> None:
        """Rename an entry. If the browser has no room for the new one, it keeps the old."""
        self.hear({name: None, to: self.entries[name]})
        self.ask("move", name=name, to=to)

    def hear(self, news: Mapping[str, str | None]) -> None:
        merged = {**self.entries, **news}
        self.entries = {name: text for name, text in merged.items() if text is not None}

    def speak(self, words: str, pause: float = 0, interrupt: bool = False) -> None:
        """Say words aloud, after a pause and after any others unless they are interrupted."""
        self.ask("speak", words=unmarked(words), pause=pause, interrupt=interrupt)

    def play(self, sounds: Sequence[tuple[int, Sound]]) -> None:
        """Make sounds, each after so many milliseconds."""
        if sounds:
            self.ask("play", sounds=sounds)

    def print_page(self, html: str) -> None:
        self.ask("print", html=html)

    def download(self, name: str, content: str | bytes) -> None:
        if isinstance(content, bytes):
            self.ask("download", name=unmarked(name), bytes=content)
        else:
            self.ask("download", name=unmarked(name), text=unmarked_document(content))

    def share(self, name: str, text: str) -> None:
        """Offer a text file to the device's share sheet. If that fails, it is downloaded."""
        self.ask("share", name=unmarked(name), text=unmarked_document(text))

    def ask(self, request: str, **details: object) -> None:
        (self.send or self.requests.append)({"do": request, **details})
