"""What a pupil did, as attempts that are only ever added, and what they come to."""

import json
import time
from collections import Counter
from collections.abc import Container, Sequence
from typing import NamedTuple

from boardwidgets.ids import new_id
from boardwidgets.ui.classroom import MOST_BOARD_GAMES, Finding, Reply

# The computer's work, which grows every second. Only its latest total is kept.
RUNNING_TOTALS = ("simulated", "league")
NO_FINDINGS = "[]"
MOST_FINDINGS = 12
_REST = {True: "the rest", False: "the rest, which cannot happen"}


class Attempt(NamedTuple):
    id: str
    sequence: int  # one more than any that came before it, so that no clock decides the order
    given: str | None  # None for starting again
    right: bool | None
    shown: bool  # the pupil asked to be shown the answer
    tries: int  # so far, with this one
    findings: str  # JSON: each a label, a tally, and whether it can have happened
    at: float
    words: str  # the question, as the pupil saw it
    skill: str = ""
    variant: str = ""  # which question it was, where a prompt holds one after another
    helped: bool = False  # by a hint or a released answer, before it was given

    @property
    def is_a_try(self) -> bool:
        return self.given is not None and not self.shown

    def found(self) -> list[Finding]:
        return [
            Finding(label, {int(value): count for value, count in tally.items()}, is_possible)
            for label, tally, is_possible in json.loads(self.findings)
        ]


class Answered(NamedTuple):
    """All of one pupil's attempts at one question, in one sitting."""

    first: str
    first_right: bool | None
    latest: str | None  # None after starting again
    latest_right: bool | None
    tries: int
    shown: bool
    at: float
    words: str


def packed(findings: Sequence[Finding], apart: Container[str] = ()) -> str:
    """A teacher cannot rule on thousands one by one, so those past a limit are added together."""
    kept = []
    rest: dict[bool, Counter[int]] = {}  # by whether they can have happened
    room_for = {"board": MOST_BOARD_GAMES, "typed": MOST_FINDINGS}
    for finding in findings:
        source = "board" if finding.is_from_a_board else "typed"
        room_for[source] -= 1
        if room_for[source] >= 0 or finding.label in apart:
            kept.append(finding)
        else:
            rest.setdefault(finding.possible, Counter()).update(finding.tally)
    kept += [Finding(_REST[is_possible], tally, is_possible) for is_possible, tally in rest.items()]
    return json.dumps(kept, separators=(",", ":"), sort_keys=True)


def next_attempt(
    earlier: Sequence[Attempt], reply: Reply, is_event: bool = False
) -> Attempt | None:
    """Return None if a reply only repeats the last. An event, as on a board, never does."""
    findings = packed(reply.findings)
    same = [each for each in earlier if each.variant == reply.prompt.variant]
    last = in_order(same)[-1] if same else None
    if last is None and reply.given is None:
        return None
    if last and not is_event and (last.given, last.findings) == (reply.given, findings):
        return None
    attempt = Attempt(
        id=new_id(),
        sequence=max((each.sequence for each in earlier), default=0) + 1,
        given=reply.given,
        right=reply.right,
        shown=reply.shown,
        tries=0,
        findings=findings,
        at=time.time(),
        words=reply.prompt.words,
        skill=reply.prompt.skill,
        variant=reply.prompt.variant,
        helped=reply.helped,
    )
    return attempt._replace(tries=_tries(same) + attempt.is_a_try)


def in_order(attempts: Sequence[Attempt]) -> list[Attempt]:
    """Of two that were made apart, the wrong one goes first, as neither was right first time."""
    return sorted(attempts, key=lambda each: (each.sequence, bool(each.right), each.id))


def summed_up(attempts: Sequence[Attempt]) -> Answered | None:
    """Where a prompt has held several questions, this is of the last."""
    ordered = in_order(attempts)
    ordered = [each for each in ordered if each.variant == ordered[-1].variant]
    first = next((each for each in ordered if each.given is not None), None)
    if first is None or first.given is None:
        return None
    latest = ordered[-1]
    return Answered(
        first=first.given,
        first_right=first.right,
        latest=latest.given,
        latest_right=latest.right,
        tries=_tries(ordered),
        shown=any(each.shown for each in ordered),
        at=latest.at,
        words=first.words,
    )


def _tries(attempts: Sequence[Attempt]) -> int:
    """An attempt may stand for tries that were counted but not kept."""
    counted = max((each.tries for each in attempts), default=0)
    return max(counted, sum(each.is_a_try for each in attempts))
