"""Works out what a wrong tap was meant to be."""

from collections.abc import Sequence
from enum import StrEnum

from boardwidgets.activities.counting.model import numerals


class Slip(StrEnum):
    """Pupils' records keep these values."""

    COUNTED_START = "counted-start"
    SKIPPED = "skipped"
    WRONG_WAY = "wrong-way"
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
    if tapped == at:
        return Slip.COUNTED_START
    if tapped in ahead or tapped - wanted == wanted - at:
        return Slip.SKIPPED
    if slip := mix_up(wanted, tapped):
        return slip
    onwards = (tapped - at) * (wanted - at)
    if -3 <= onwards < 0 or (at % columns == 0 and tapped == _mirrored(wanted, columns)):
        return Slip.WRONG_WAY
    return Slip.SKIPPED if onwards == 3 else Slip.OTHER


def in_landing(start: int, path: Sequence[int], tapped: int, columns: int | None = None) -> Slip:
    """Name the slip of a child who was asked for the end of `path` straight away."""
    *_, before, wanted = start, *path
    if tapped in (start, before):
        return Slip.COUNTED_START
    if tapped - wanted == wanted - before:
        return Slip.SKIPPED
    if slip := mix_up(wanted, tapped):
        return slip
    if start - len(path) <= tapped < start:
        return Slip.WRONG_WAY
    turned = columns and (start - 1) // columns != (wanted - 1) // columns
    return (
        Slip.WRONG_WAY
        if columns and turned and tapped == _mirrored(wanted, columns)
        else Slip.OTHER
    )


def _mirrored(square: int, columns: int) -> int:
    """Return the square reached by starting its row from the other end."""
    row, along = divmod(square - 1, columns)
    return row * columns + columns - along
