"""The long board. Each finished sitting is one move on it, whatever the child's level."""

from random import Random
from typing import NamedTuple

from boardwidgets.engine.players import TOKENS
from boardwidgets.language import gettext, gettext_noop

LANDS = {
    # Translators: this and the next five fill "You have reached ...!" and "Your path through ...".
    "meadow": gettext_noop("the meadow"),
    "sea": gettext_noop("the sea"),
    "jungle": gettext_noop("the jungle"),
    "desert": gettext_noop("the desert"),
    "snow": gettext_noop("the snowy mountains"),
    "space": gettext_noop("outer space"),
}
SQUARES = 36  # in each land
LADDER = 17, 20
# Nobody stops on a ladder's foot or beneath it.
STOPS = [square for square in range(1, SQUARES + 1) if not LADDER[0] <= square < LADDER[1]]


class Place(NamedTuple):
    """Where a child is after so many sittings. After the last land, the first comes again."""

    finished: int

    @property
    def land_number(self) -> int:
        return self.finished // len(STOPS)

    @property
    def square(self) -> int:
        return STOPS[self.finished % len(STOPS)]

    @property
    def way_here(self) -> list[int]:
        """The squares of the last move, as far as they are in this land."""
        if self.square == LADDER[1]:
            return [LADDER[0] - 1, *LADDER]
        return [each for each in (self.square - 1, self.square) if each]

    def stickers_in(self, land_number: int, own_picture: str) -> dict[int, str]:
        """Return the sticker that each sitting in a land has left, by its square."""
        earned = max(0, self.finished - land_number * len(STOPS))
        pictures = [each for each in TOKENS if each != own_picture]
        Random(land_number).shuffle(pictures)
        return dict(zip(STOPS[:earned], pictures, strict=False))

    def latest_sticker(self, own_picture: str) -> str:
        before = Place(self.finished - 1)
        return self.stickers_in(before.land_number, own_picture)[before.square]


def land(land_number: int) -> str:
    return list(LANDS)[land_number % len(LANDS)]


def land_name(land_number: int) -> str:
    return gettext(LANDS[land(land_number)])
