"""The two-minute check. Its questions never change, so that before and after can be compared.

Only the wrong cards depend on the child's language.
"""

from collections.abc import Sequence
from functools import cache
from random import Random

from boardwidgets.activities.counting.model.tasks import Task, make

_FORMS = {
    10: {
        "find": (2, 5, 8, 1, 6, 3, 10, 7, 4, 9),
        "ahead": (4, 8),
        "land": (5, 7, 9),
        "line": (2, 7, 4),
    },
    20: {
        "find": (6, 11, 15, 9, 20, 13, 17, 12, 19, 16),
        "ahead": (9, 14),
        "land": (8, 11, 17),
        "line": (4, 15, 9),
    },
    100: {
        "find": (9, 13, 50, 27, 16, 40, 61, 89, 72, 15),
        "ahead": (38, 71),
        "land": (24, 41, 72),
        "line": (12, 67, 35),
    },
}
RANGES = tuple(_FORMS)


@cache
def asked_about(top: int) -> tuple[tuple[str, int], ...]:
    """Return each question's kind and number."""
    return tuple((kind, number) for kind, numbers in _FORMS[top].items() for number in numbers)


def question(kind: str, number: int, top: int, alike: Sequence[int] | None = None) -> Task:
    return make(kind, number, top, Random(f"{kind}/{number}/{top}"), alike)


def questions(top: int) -> tuple[Task, ...]:
    return tuple(question(kind, number, top) for kind, number in asked_about(top))
