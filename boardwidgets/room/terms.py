"""The words that differ between a teacher's class and a pupil's games club."""

from typing import NamedTuple


class Terms(NamedTuple):
    group: str
    leader: str
    book: str

    @property
    def is_club(self) -> bool:
        return self == CLUB


CLASS = Terms("class", "teacher", "mark book")
CLUB = Terms("club", "host", "club book")
