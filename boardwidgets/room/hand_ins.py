"""One pupil's answers in one lesson, noted away from a room and handed in as a file."""

import json
import re
import time
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from boardwidgets.errors import SaveError
from boardwidgets.files.formats import Format
from boardwidgets.ui.classroom import PromptKind, Reply

FORMAT = Format("boardwidgets-hand-in", 1, "hand-in", __package__, "hand_in.schema.json")
_NUMBER = re.compile(r"-?[0-9]{1,12}(\.[0-9]+)?(e[-+][0-9]{2})?")


class Try(NamedTuple):
    given: str | None  # None after starting again
    right: bool | None
    at: float


@dataclass
class Noted:
    """A prompt, where in its lesson it comes, and any reply."""

    kind: PromptKind
    words: str
    screen: int
    position: int
    first: Try | None = None
    latest: Try | None = None
    tries: int = 0
    shown: bool = False
    findings: list[Any] = field(default_factory=list)  # each a label, a tally, and if it can be


@dataclass
class HandIn:
    lesson: str
    title: str
    prompts: dict[str, Noted] = field(default_factory=dict)
    name: str = ""
    record: str | None = None

    @classmethod
    def from_text(cls, text: str | bytes) -> "HandIn":
        fields = FORMAT.fields(text)
        for each in fields["prompts"].values():
            tries = {when: each[when] and Try(*each[when]) for when in ("first", "latest")}
            each.update(tries)
            numbers = (it.given for it in tries.values() if it and each["kind"] == "estimate")
            if not all(given is None or _NUMBER.fullmatch(given) for given in numbers):
                raise SaveError("This hand-in is damaged: a prediction is not a number.")
        fields["prompts"] = {id_: Noted(**each) for id_, each in fields["prompts"].items()}
        return cls(**fields)

    def to_text(self) -> str:
        return json.dumps(FORMAT.heading | asdict(self), separators=(",", ":"))

    @property
    def answered(self) -> int:
        return sum(each.first is not None for each in self.prompts.values())

    def note(self, slot: str, screen: int, position: int, reply: Reply) -> None:
        """Keep the latest reply. The first one stays, whatever follows."""
        if reply.prompt.kind == "league":  # one device's league is not the class's
            return
        prompt, now = reply.prompt, Try(reply.given, reply.right, time.time())
        blank = Noted(prompt.kind, prompt.words, screen, position)
        noted = self.prompts.setdefault(f"{slot}/{prompt.id}", blank)
        findings = json.loads(json.dumps(reply.findings))
        is_new = reply.given != (noted.latest and noted.latest.given)
        if is_new or findings != noted.findings:
            noted.first, noted.latest, noted.findings = noted.first or now, now, findings
            noted.tries += is_new and reply.given is not None and not reply.shown
            noted.shown |= reply.shown


def is_hand_in(content: bytes) -> bool:
    return f'"{FORMAT.name}"'.encode() in content and not content.startswith(b"SQLite")
