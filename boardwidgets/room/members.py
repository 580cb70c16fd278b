"""A pupil of a class, and the picture that tells them from the others."""

from typing import NamedTuple

from boardwidgets.engine.players import TOKENS

# With the animals, these tell 63 children apart without their names.
_COLOURS = ("#ffd84d", "#7cc4ff", "#ff9fb8", "#8fe08a", "#c9a8ff", "#ffb066", "#f2f2f2")


class Member(NamedTuple):
    id: str
    name: str
    badge: int

    @property
    def animal(self) -> str:
        return TOKENS[self.badge % len(TOKENS)]

    @property
    def colour(self) -> str:
        return _COLOURS[self.badge % len(_COLOURS)]
