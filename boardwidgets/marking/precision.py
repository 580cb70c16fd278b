"""Decides whether one number is another, allowing for rounding."""

from fractions import Fraction

from boardwidgets.marking.quantities import Notation, Quantity
from boardwidgets.marking.results import DIFFERENT, ROUNDED, SAME, Mark, Reason, Verdict

# Just over a half, because pupils round figures that the screen has rounded already.
_ROUNDING_ALLOWANCE = Fraction(55, 100)
_PLACES_NEVER_ROUNDED = 2  # money, quarters and fifths
_PLACES_MEANT_EXACTLY = 4  # a longer decimal has come from a calculator


def compare(given: Quantity, key: Quantity) -> Mark:
    if given.value == key.value:
        return SAME
    if _is_rounding_of(given, key.value) or _is_cut_from(given, key.value):
        return _mark_rounded(given, key)
    if _is_rounding_of(key, given.value) and key.last_digit <= Fraction(1, 100):
        return _mark_against_rounded_key(given, key)
    return DIFFERENT


def decimal_places(quantity: Quantity) -> int:
    """Return how many digits were written after the point."""
    scale = 100 if quantity.notation == Notation.PERCENTAGE else 1
    return len(str((quantity.last_digit * scale).denominator)) - 1


def _mark_rounded(given: Quantity, key: Quantity) -> Mark:
    if not given.value or _ends_within(key.value, _PLACES_NEVER_ROUNDED):
        return DIFFERENT
    digits = abs(given.value) / given.last_digit
    is_rounded_well = _is_rounding_of(given, key.value) and digits >= 10
    is_cut_well = digits >= 100 and given.last_digit < 1
    if not (is_rounded_well or is_cut_well):
        return Mark(Verdict.WRONG, Reason.TOO_ROUGH)
    if key.last_digit:
        may_be_meant_exactly = _ends_within(key.value, _PLACES_MEANT_EXACTLY)
    else:
        may_be_meant_exactly = given.last_digit >= 1  # 33 may be 100/3 without its remainder
    return Mark(Verdict.ASK_AGAIN, Reason.NOT_EXACT) if may_be_meant_exactly else ROUNDED


def _mark_against_rounded_key(given: Quantity, key: Quantity) -> Mark:
    """The pupil has been more exact than the key, which the teacher may have rounded."""
    if abs(key.value) / key.last_digit < 10:
        return DIFFERENT
    if not _ends_within(key.value, _PLACES_MEANT_EXACTLY):
        return ROUNDED
    if not given.last_digit and not _ends_within(given.value, 20):  # 1/3, for 0.33
        return ROUNDED
    return Mark(Verdict.ASK_AGAIN, Reason.NEEDS_PLACES, str(decimal_places(key)))


def _ends_within(value: Fraction, places: int) -> bool:
    return bool(10**places % value.denominator == 0)


def _is_rounding_of(rough: Quantity, exact: Fraction) -> bool:
    return abs(rough.value - exact) <= rough.last_digit * _ROUNDING_ALLOWANCE


def _is_cut_from(rough: Quantity, exact: Fraction) -> bool:
    return rough.value * exact >= 0 and 0 <= abs(exact) - abs(rough.value) < rough.last_digit
