"""Version 1 of the mark book and of the hand-in kept only a first and a latest answer."""

from typing import Any, NamedTuple

from boardwidgets.ids import id_from

_NO_FINDINGS = "[]"


class OldReply(NamedTuple):
    first: str
    first_right: bool | None
    first_at: float
    latest: str | None  # None after starting again
    latest_right: bool | None
    at: float
    tries: int
    shown: bool
    words: str


def as_attempts(prompt: str, reply: OldReply, findings: str) -> list[dict[str, Any]]:
    """The ids come from the answers, so that a reply which arrives twice is kept once."""
    first = {
        "id": id_from(prompt, reply.first, reply.first_at),
        "sequence": 1,
        "given": reply.first,
        "right": reply.first_right,
        "shown": False,
        "tries": 1,
        "findings": _NO_FINDINGS,
        "at": reply.first_at,
        "words": reply.words,
    }
    is_only = reply.latest == reply.first and reply.tries <= 1 and not reply.shown
    if is_only and findings == _NO_FINDINGS:
        return [first]
    latest = {
        "id": id_from(prompt, reply.latest, reply.at, findings),
        "sequence": max(2, reply.tries + reply.shown + (reply.latest is None)),
        "given": reply.latest,
        "right": reply.latest_right,
        "shown": reply.shown,
        "tries": reply.tries,
        "findings": findings,
        "at": reply.at,
        "words": reply.words,
    }
    return [latest | {"sequence": 1}] if is_only else [first, latest]
