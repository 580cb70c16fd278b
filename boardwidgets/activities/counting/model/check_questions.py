"""The two-minute check. Its questions never change, so that before and after can be compared."""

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
def questions(top: int) -> tuple[Task, ...]:
    return tuple(
        make(kind, number, top, Random(f"{kind}/{number}/{top}"))
        for kind, numbers in _FORMS[top].items()
        for number in numbers
    )
