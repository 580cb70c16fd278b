"""A child's first tries at counting, by skill. They are kept only in their counting record."""

import json
from collections import defaultdict
from collections.abc import Iterator
from datetime import date, datetime, time
from functools import lru_cache
from typing import Any, NamedTuple

from boardwidgets.activities.counting.model.roster import OUTSIDE_RECORD, OWN_RECORD
from boardwidgets.activities.counting.model.tasks import ACTIVITIES, Task, skill_of
from boardwidgets.activities.counting.model.tries import NUMERAL_KINDS, Try, date_of
from boardwidgets.mark_book.book import MarkBook
from boardwidgets.mark_book.first_tries import BySkill
from boardwidgets.mark_book.skill_rule import FirstTry

# A child who has met only 1, 2 and 3 is not secure in the numerals to 10.
FEWEST_NUMERALS = 8
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, OSError)


class _Noted(NamedTuple):
    day: date
    kind: str
    number: int
    is_right: bool


def counting_tries(book: MarkBook, pupil: str) -> BySkill:
    """Two records may hold the same answers, so only the one that was used last is read."""
    texts = book.work(pupil, "", [OWN_RECORD, OUTSIDE_RECORD]).values()
    return max(map(_by_skill, texts), key=_last_used, default={})


def _last_used(tries: BySkill) -> float:
    return max((own[-1].at for own in tries.values() if own), default=0)


def _by_skill(text: str) -> BySkill:
    """Opening thirty records, with all of their checks, would hold up the room."""
    tries = defaultdict(list)
    numerals = defaultdict(set)
    try:
        for day, kind, number, is_right in sorted(_noted(json.loads(text)), key=lambda it: it.day):
            skill = skill_of(kind, number)
            tries[skill].append(FirstTry(_noon_of(day), is_right))
            if not ACTIVITIES[kind].skill:
                numerals[skill].add(number)
    except DAMAGE:
        return {}
    too_narrow = [skill for skill, met in numerals.items() if len(met) < FEWEST_NUMERALS]
    return {skill: [] if skill in too_narrow else own for skill, own in tries.items()}


def _noted(record: dict[str, Any]) -> Iterator[_Noted]:
    """A record has its latest notes whole, and before those the last few tries at each topic."""
    yield from _settled(record)
    for check in record.get("old_checks", ()):
        if check["note"]:
            yield from _in_note(*check["note"])
        yield from _settled(check["since"])
    for note in record.get("notes", ()):
        yield from _in_note(*note)


def _settled(fields: dict[str, Any]) -> Iterator[_Noted]:
    for topic, tries in fields.get("tries", {}).items():
        kind, _slash, number = topic.rpartition("/")
        for each in map(Try.from_text, tries):
            yield _Noted(date_of(each.day), kind or NUMERAL_KINDS[0], int(number), each.is_right)


def _in_note(day: str, kind: str, *details: Any) -> Iterator[_Noted]:
    answers = []
    if kind in ("answer", "fact"):
        answers = [details[:2]]
    elif kind == "check":
        answers = list(zip(details[0], details[1], strict=True))
    for written, tapped in answers:
        task = Task(*written)
        yield _Noted(date.fromisoformat(day), task.kind, task.number, task.is_right(tapped))


@lru_cache(1000)
def _noon_of(day: date) -> float:
    return datetime.combine(day, time(12)).timestamp()
