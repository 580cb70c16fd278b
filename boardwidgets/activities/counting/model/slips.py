"""Names what wrong taps show. Where two causes fit, the name says only where the tap fell."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import pairwise

from boardwidgets.activities.counting.model import numerals

NEAR_MISS = 3  # a count can easily be out by this much, which is also the gap from 6 to 9


class Slip(StrEnum):
    """Pupils' records keep these values."""

    COUNTED_START = "counted-start"
    SKIPPED = "skipped"
    WRONG_WAY = "wrong-way"
    SHORT = "short"
    TOO_FAR = "too-far"
    SWAPPED = "swapped"
    TEEN = "teen"
    UPTURNED = "upturned"
    OTHER = "other"


LOOK_ALIKES = {
    Slip.SWAPPED: numerals.swapped,
    Slip.TEEN: numerals.sound_alikes,
    Slip.UPTURNED: numerals.upturned,
}


def mix_up(wanted: int, tapped: int) -> Slip | None:
    """Return how one numeral could be taken for another, if it could."""
    return next((slip for slip, alike in LOOK_ALIKES.items() if tapped in alike(wanted)), None)


def in_hop(at: int, ahead: Sequence[int], tapped: int, columns: int) -> Slip:
    """Name the slip of a child on `at`, who has the squares `ahead` still to tap."""
    wanted = ahead[0]
    onwards = (tapped - at) * (wanted - at)
    if onwards == 0:
        return Slip.COUNTED_START
    if onwards > 0 and (tapped in ahead or onwards <= NEAR_MISS):
        return Slip.SKIPPED
    if slip := mix_up(wanted, tapped):
        return slip
    if -NEAR_MISS <= onwards < 0 or _is_from_wrong_end(at, wanted, tapped, columns):
        return Slip.WRONG_WAY
    return Slip.OTHER


def in_landing(start: int, path: Sequence[int], tapped: int, columns: int | None = None) -> Slip:
    """Name the slip of a child who gave `tapped` as the end of `path`, with no hops to show how."""
    wanted = path[-1]
    if wanted != start + len(path):  # after a bounce, one square can be both short and too far
        return Slip.OTHER
    if start - len(path) <= tapped <= wanted + NEAR_MISS:
        return _by_place(start, wanted, tapped)
    if slip := mix_up(wanted, tapped):
        return slip
    if columns and _is_from_wrong_end(start, wanted, tapped, columns):
        return Slip.WRONG_WAY
    return Slip.OTHER


def in_count(start: int, path: Sequence[int], taps: Sequence[int]) -> Slip:
    """Name the slip of a child who hopped along with no help, and ended on the wrong square."""
    if len(taps) == 1:
        return in_landing(start, path, taps[0])
    if list(taps) == [start, *path[:-1]]:
        return Slip.COUNTED_START
    hops = taps[1:] if taps[0] == start else taps
    is_onward = all(here < there for here, there in pairwise([start, *hops]))
    # A child who goes straight to the right square, and then on, has not lost a square.
    if is_onward and len(hops) == len(path) and hops[0] < path[-1]:
        return Slip.SKIPPED
    return _by_place(start, path[-1], taps[-1])


def _by_place(start: int, wanted: int, tapped: int) -> Slip:
    if tapped < start:
        return Slip.WRONG_WAY
    return Slip.SHORT if tapped < wanted else Slip.TOO_FAR


def _is_from_wrong_end(start: int, wanted: int, tapped: int, columns: int) -> bool:
    """Return whether a move goes up into a new row, and the tap is as far in from its other end."""
    is_new_row = start > 0 and (wanted - 1) // columns > (start - 1) // columns
    return is_new_row and tapped == _mirrored(wanted, columns)


def _mirrored(square: int, columns: int) -> int:
    """Return the square reached by starting its row from the other end."""
    row, along = divmod(square - 1, columns)
    return row * columns + columns - along
