"""A child's latest first tries at each numeral and each skill, with their days.

One is written as its day, counted from the start of 2020, and a letter: H if the number was heard,
and S if it was seen. The letter is small if the answer was wrong. So "2557h" is a miss by ear.
"""

from datetime import date, timedelta
from typing import NamedTuple

from boardwidgets.activities.counting.model.tasks import Task

MOST_TRIES = 4  # that are kept for each topic
NUMERAL_KINDS = ("find", "match", "dots")
_FIRST_DAY = date(2020, 1, 1)


class Try(NamedTuple):
    day: int
    is_heard: bool
    is_right: bool

    @classmethod
    def from_text(cls, text: str) -> "Try":
        letter = text[-1]
        return cls(int(text[:-1]), letter in "Hh", letter.isupper())

    def to_text(self) -> str:
        letter = "H" if self.is_heard else "S"
        return f"{self.day}{letter if self.is_right else letter.lower()}"


def day_number(day: str) -> int:
    return max(0, (date.fromisoformat(day) - _FIRST_DAY).days)


def date_of(day: int) -> date:
    return _FIRST_DAY + timedelta(days=day)


def topic_of(task: Task) -> str:
    """Return what a task is evidence of: a numeral such as "7", or a skill such as "line/10"."""
    return str(task.number) if task.kind in NUMERAL_KINDS else f"{task.kind}/{task.top}"
