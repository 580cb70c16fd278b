"""Decides whether a right value is written in the way that its question wants.

A form counts only if the key is in that form, so a stray word in a question demands nothing.
"""

from collections.abc import Iterator

from boardwidgets.marking.asking import Asking
from boardwidgets.marking.precision import decimal_places
from boardwidgets.marking.quantities import Notation, Quantity
from boardwidgets.marking.results import Mark, Reason, Verdict

_NEEDS = {
    Notation.DECIMAL: Reason.NEEDS_DECIMAL,
    Notation.FRACTION: Reason.NEEDS_FRACTION,
    Notation.MIXED_NUMBER: Reason.NEEDS_MIXED_NUMBER,
    Notation.PERCENTAGE: Reason.NEEDS_PERCENTAGE,
    Notation.TWO_UNITS: Reason.NEEDS_TWO_UNITS,
}


def fault_of_form(asking: Asking, key: Quantity, given: Quantity) -> Mark | None:
    if fault := next(_against_instructions(asking, key, given), None):
        return fault
    if not (own := _number_to_rewrite(asking, key)):
        return None
    if _is_copied(own, given):
        # With no instruction, the question may only happen to hold its own answer.
        is_told = asking.wants_rewriting or asking.names_a_form
        return Mark(Verdict.WRONG if is_told else Verdict.ASK_AGAIN, Reason.OWN_NUMBER)
    if not asking.names_a_form and (reason := _unlike_the_key(own, key, given)):
        return Mark(Verdict.ASK_AGAIN, reason)
    return None


def _against_instructions(asking: Asking, key: Quantity, given: Quantity) -> Iterator[Mark]:
    if asking.wants_simplest and key.is_simplest and not given.is_simplest:
        is_whole = key.value.denominator == 1
        yield Mark(Verdict.WRONG, Reason.NEEDS_WHOLE_NUMBER if is_whole else Reason.NEEDS_SIMPLEST)
    if key.notation in asking.notations and given.notation not in asking.notations:
        yield Mark(Verdict.WRONG, _needs_notation(key))
    if not key.is_simplest and asking.mentions_bottom(key) and given.bottom != key.bottom:
        yield Mark(Verdict.WRONG, Reason.NEEDS_BOTTOM, str(key.bottom))
    if asking.wants_words and key.is_in_words and not given.is_in_words:
        yield Mark(Verdict.WRONG, Reason.NEEDS_WORDS)
    if asking.wants_digits and given.is_in_words and not key.is_in_words:
        yield Mark(Verdict.WRONG, Reason.NEEDS_DIGITS)
    if asking.wants_places and 0 < key.last_digit < 1 and given.last_digit != key.last_digit:
        yield Mark(Verdict.WRONG, Reason.NEEDS_PLACES, str(decimal_places(key)))


def _number_to_rewrite(asking: Asking, key: Quantity) -> Quantity | None:
    """Return the question's own number, if the key is that number written another way."""
    if len(asking.numbers) > 1 and not (asking.wants_rewriting or asking.names_a_form):
        return None  # as in 1 - 1/2
    same = [each for each in asking.numbers if _is_same_amount(each, key)]
    if not same or any(_is_copied(each, key) for each in same):
        return None
    return same[0]


def _unlike_the_key(own: Quantity, key: Quantity, given: Quantity) -> Reason | None:
    """Only what the key changes about the question's number is wanted of the pupil."""
    if own.notation != key.notation and given.notation == own.notation:
        return _needs_notation(key)
    if own.is_in_words != key.is_in_words and given.is_in_words == own.is_in_words:
        return Reason.NEEDS_WORDS if key.is_in_words else Reason.NEEDS_DIGITS
    if own.notation == key.notation and key.is_simplest and not own.is_simplest:
        return None if given.is_simplest else Reason.NEEDS_SIMPLEST
    return None


def _needs_notation(key: Quantity) -> Reason:
    if key.notation == Notation.DECIMAL and key.value.denominator == 1:
        return Reason.NEEDS_WHOLE_NUMBER
    return _NEEDS[key.notation]


def _is_same_amount(one: Quantity, other: Quantity) -> bool:
    if not (one.units and other.units):
        return one.value == other.value
    return any(
        a.measures == b.measures and one.value * a.size == other.value * b.size
        for a in one.units
        for b in other.units
    )


def _is_copied(own: Quantity, other: Quantity) -> bool:
    def form(each: Quantity) -> tuple[object, ...]:
        return each.value, each.notation, each.bottom, each.is_in_words

    return form(own) == form(other)
