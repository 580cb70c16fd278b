"""What pupils have put into one lesson widget, as the browser keeps it."""

import json
import secrets
from dataclasses import dataclass, field
from typing import Any

from boardwidgets.matches.stored import Format

FORMAT = Format(
    "boardwidgets-work", 1, "piece of work", "boardwidgets.classroom", "work.schema.json"
)


@dataclass
class Work:
    """Each part is keyed by the question or experiment that it belongs to."""

    seed: int = field(default_factory=lambda: secrets.randbits(48))
    settings: dict[str, Any] = field(default_factory=dict)
    predictions: dict[str, float] = field(default_factory=dict)
    revealed: list[str] = field(default_factory=list)
    answers: dict[str, list[str]] = field(default_factory=dict)  # as typed, latest last
    groups: dict[str, list[list[str]]] = field(default_factory=dict)  # a name, then what was typed
    counts: dict[str, list[int]] = field(default_factory=dict)

    def to_text(self) -> str:
        return json.dumps(FORMAT.heading | vars(self), separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> "Work":
        return cls(**FORMAT.fields(text))
