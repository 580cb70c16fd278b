"""Names what wrong taps show. Where two causes fit, the name says only where the tap fell."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import pairwise

from boardwidgets.activities.counting.model import confusions

NEAR_MISS = 3  # a count can easily be out by this much, which is also the gap from 6 to 9


class Slip(StrEnum):
    """Pupils' records keep these values."""

    COUNTED_START = "counted-start"
    SKIPPED = "skipped"
    WRONG_WAY = "wrong-way"
    SHORT = "short"
    TOO_FAR = "too-far"
    SWAPPED = "swapped"
    TEEN = "teen"  # the numbers that sound alike in English
    SOUND_ALIKE = "sound-alike"
    UPTURNED = "upturned"  # the digits that look alike in 0 to 9
    LOOK_ALIKE = "look-alike"
    OTHER = "other"


LOOK_ALIKES = {Slip.SWAPPED, Slip.TEEN, Slip.SOUND_ALIKE, Slip.UPTURNED, Slip.LOOK_ALIKE}


def mix_up(wanted: int, tapped: int) -> Slip | None:
    """Return how one numeral could be taken for another on this page, if it could."""
    alike = confusions.current_confusions()
    if tapped in alike.swapped(wanted):
        return Slip.SWAPPED
    if tapped in alike.by_ear(wanted):
        return Slip.TEEN if alike.words == confusions.TEENS_AND_TENS else Slip.SOUND_ALIKE
    if tapped in alike.by_eye(wanted):
        return Slip.UPTURNED if alike.digits == confusions.SIX_AND_NINE else Slip.LOOK_ALIKE
    return None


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
