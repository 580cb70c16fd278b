"""Somebody in a file who may or may not be one of ours. A name alone never settles that."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

NEW = "new"
LEFT_OUT = "left out"
UNDECIDED = ""


class Doubt(StrEnum):
    FIRST_FILE = auto()  # nothing has come from them before
    NAMESAKE = auto()  # somebody else with the name has sent work too
    SAME_NAME = auto()  # in another mark book
    ERASED = auto()
    MATCHED = auto()  # in a mark book that was merged in while their file waited


@dataclass
class Unmatched:
    id: str
    name: str
    doubt: Doubt
    candidates: Sequence[tuple[str, str]]  # the id and name of each who they may be
    choice: str  # one of those ids, or NEW, LEFT_OUT or UNDECIDED
    is_a_class: bool = False
    about: str = ""  # their class, or their lesson
    is_chosen: bool = False  # by the teacher, and not only suggested

    def choose(self, choice: str) -> None:
        if choice in (NEW, LEFT_OUT, *dict(self.candidates)):
            self.choice = choice
            self.is_chosen = True
