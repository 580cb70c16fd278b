"""A pupil of a class, and the picture that tells them from the others."""

from typing import NamedTuple

from boardwidgets.engine.players import TOKENS

# Seven has no factor in common with 36, so two pupils with one picture have different colours.
_COLOURS = ("#ffd84d", "#7cc4ff", "#ff9fb8", "#8fe08a", "#c9a8ff", "#ffb066", "#f2f2f2")


class Member(NamedTuple):
    id: str
    name: str
    badge: int

    @property
    def picture(self) -> str:
        """Which is also their token, wherever they play."""
        return TOKENS[self.badge % len(TOKENS)]

    @property
    def colour(self) -> str:
        return _COLOURS[self.badge % len(_COLOURS)]
