"""One pupil's attempts in one lesson, noted away from a room and handed in as a file."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

from boardwidgets.errors import SaveError
from boardwidgets.files.formats import Format
from boardwidgets.language import _, gettext_noop
from boardwidgets.mark_book.attempts import (
    RUNNING_TOTALS,
    Attempt,
    next_attempt,
)
from boardwidgets.mark_book.old_questions import skill_of_old_question
from boardwidgets.migrations.hand_ins import upgrade
from boardwidgets.ui.classroom import PromptKind, Reply

FORMAT = Format(
    "boardwidgets-hand-in",
    2,
    # Translators: a file of a pupil's work. It fills the blank "kind", as in "This hand-in is
    # damaged."
    gettext_noop("hand-in"),
    __package__,
    "hand_in.schema.json",
    upgrade=upgrade,
)
_NUMBER = re.compile(r"-?[0-9]{1,12}(\.[0-9]+)?(e[-+][0-9]{2})?")


@dataclass
class NotedPrompt:
    """A prompt, where in its lesson it comes, and any attempts at it."""

    kind: PromptKind
    words: str
    screen: int
    position: int
    attempts: list[Attempt] = field(default_factory=list)


@dataclass
class HandIn:
    lesson: str
    title: str
    prompts: dict[str, NotedPrompt] = field(default_factory=dict)
    name: str = ""
    record: str | None = None
    author: str = ""  # a random id, the same in all of one pupil's hand-ins, or none
    homework: str = ""  # its id, if the work was done from a link that set it

    @classmethod
    def from_text(cls, text: str | bytes) -> "HandIn":
        fields = FORMAT.fields(text)
        fields["prompts"] = {id_: _noted(each) for id_, each in fields["prompts"].items()}
        return cls(**fields)

    def to_text(self) -> str:
        prompts = {
            id_: vars(noted) | {"attempts": list(map(_written, noted.attempts))}
            for id_, noted in self.prompts.items()
        }
        document = FORMAT.heading | vars(self) | {"prompts": prompts}
        if not self.homework:
            del document["homework"]
        return json.dumps(document, separators=(",", ":"))

    @property
    def answered(self) -> int:
        return sum(bool(each.attempts) for each in self.prompts.values())

    def note(
        self, slot: str, screen: int, position: int, reply: Reply, is_event: bool = False
    ) -> None:
        prompt = reply.prompt
        if prompt.kind == "league":  # one device's league is not the class's
            return
        blank = NotedPrompt(prompt.kind, prompt.words, screen, position)
        noted = self.prompts.setdefault(f"{slot}/{prompt.id}", blank)
        if attempt := next_attempt(noted.attempts, reply, is_event):
            if prompt.kind in RUNNING_TOTALS:
                noted.attempts.clear()
            noted.attempts.append(attempt)


def is_hand_in(content: bytes) -> bool:
    return f'"{FORMAT.name}"'.encode() in content and not content.startswith(b"SQLite")


def _written(attempt: Attempt) -> dict[str, Any]:
    return attempt._asdict() | {"findings": json.loads(attempt.findings)}


def _noted(fields: dict[str, Any]) -> NotedPrompt:
    noted = NotedPrompt(fields["kind"], fields["words"], fields["screen"], fields["position"])
    noted.attempts = list(map(_attempt, fields["attempts"]))
    numbers = (each.given for each in noted.attempts if noted.kind == "estimate")
    if not all(given is None or _NUMBER.fullmatch(given) for given in numbers):
        raise SaveError(_("This hand-in is damaged: a prediction is not a number."))
    return noted


def _attempt(fields: dict[str, Any]) -> Attempt:
    skill = fields["skill"] if "skill" in fields else skill_of_old_question(fields["words"])
    return Attempt(**fields)._replace(findings=_packed(fields), skill=skill)


def _packed(fields: dict[str, Any]) -> str:
    return json.dumps(fields["findings"], separators=(",", ":"))
