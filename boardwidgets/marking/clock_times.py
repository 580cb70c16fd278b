"""Times of day: 3:15, 3.15 pm, 15:15 and quarter past three."""

import re
from typing import NamedTuple

from boardwidgets.marking.asking import Asking
from boardwidgets.marking.number_words import in_digits
from boardwidgets.marking.results import DIFFERENT, SAME, Mark, Reason, Verdict
from boardwidgets.marking.typography import loose

_HALF_A_DAY = 12 * 60
_HALF = r" ?(?P<half>am|pm)?"
_IN_FIGURES = re.compile(
    rf"(?P<hour>\d\d?)(?:[:.]?(?P<minute>[0-5]\d))?(?P<said> o'? ?clock)?{_HALF}"
)
_IN_WORDS = re.compile(
    rf"(?:1 (?P<part>quarter|half)|(?P<minute>\d\d?)(?: minutes?)?) (?P<said>past|to) "
    rf"(?P<hour>\d\d?){_HALF}"
)
_SURELY_A_TIME = re.compile(r"\d:[0-5]\d$|\d ?[ap]m$|clock$| past \d|quarter to \d")


class ClockTime(NamedTuple):
    minutes: int  # from midnight, or from twelve if it does not say which half of the day
    says_which_half: bool
    is_in_words: bool
    has_am_or_pm: bool


def mark_time(asking: Asking, key: str, typed: str) -> Mark | None:
    """Return None unless both are times."""
    is_a_ratio = asking.mentions("ratio") or asking.wants_simplest
    if is_a_ratio or not _SURELY_A_TIME.search(in_digits(loose(key))):
        return None
    wanted = _read(key)
    given = _read(typed)
    if not (wanted and given):
        return None
    day = 2 * _HALF_A_DAY if wanted.says_which_half and given.says_which_half else _HALF_A_DAY
    if (wanted.minutes - given.minutes) % day:
        return DIFFERENT
    is_about_form = asking.wants_rewriting or asking.wants_words or asking.mentions("digital")
    if is_about_form and (given.is_in_words, given.has_am_or_pm) != wanted[2:]:
        return Mark(Verdict.WRONG, Reason.OTHER_CLOCK)
    if wanted.says_which_half and not given.says_which_half:
        return Mark(Verdict.WRONG if is_about_form else Verdict.ASK_AGAIN, Reason.OTHER_CLOCK)
    return SAME


def _read(text: str) -> ClockTime | None:
    plain = in_digits(loose(text))
    found = _IN_FIGURES.fullmatch(plain) or _IN_WORDS.fullmatch(plain)
    if not found or (hour := int(found["hour"])) > 23:
        return None
    minute = {"quarter": 15, "half": 30}.get(found.groupdict().get("part") or "")
    minute = minute or int(found["minute"] or 0)
    if found["half"]:
        hour = hour % 12 + (12 if found["half"] == "pm" else 0)
    return ClockTime(
        minutes=60 * hour + (-minute if found["said"] == "to" else minute),
        says_which_half=bool(found["half"]) or hour > 12 or found["hour"].startswith("0"),
        is_in_words=bool(found["said"]),
        has_am_or_pm=bool(found["half"]),
    )
