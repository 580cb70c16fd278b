"""Decides whether a pupil's quantity is the key's: its letter, its unit, its value and its form."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from boardwidgets.marking import precision
from boardwidgets.marking.asking import Asking
from boardwidgets.marking.forms import fault_of_form
from boardwidgets.marking.quantities import Notation, Quantity
from boardwidgets.marking.results import DIFFERENT, SAME, Mark, Reason, Verdict
from boardwidgets.marking.units import MONEY, Unit
from boardwidgets.marking.words import is_same_label


def marks_against(asking: Asking, key: Quantity, given: Quantity) -> Iterator[Mark]:
    """Yield a mark for each thing that the key and the answer may fairly be taken to mean."""
    for meant_key in _with_count(asking, key):
        for meant in _with_count(asking, given):
            yield _mark(asking, meant_key, meant)
    is_plain = given.notation != Notation.PERCENTAGE and not given.units
    if key.notation == Notation.PERCENTAGE and is_plain:
        yield _mark(asking, key, given.as_percentage())
    elif is_plain and 0 < key.value < 1 and precision.compare(given.as_percentage(), key).is_right:
        yield Mark(Verdict.WRONG, Reason.NO_PERCENT_SIGN)
    if asking.notations == {Notation.PERCENTAGE} and given.notation != key.notation:
        yield _mark(asking, key.as_percentage(), given)  # the key has left off its sign


def needs_label(asking: Asking, key: Quantity) -> bool:
    """Return True for "5 November", and False for "9 hops", which 9 would answer."""
    words = key.label.split()
    return bool(words) and not (words[-1].endswith("s") or any(map(asking.mentions, words)))


def _with_count(asking: Asking, quantity: Quantity) -> Iterator[Quantity]:
    """To "How many tens?", 3 tens is 3. To "How many of 60?", 10 out of 60 is 10."""
    yield quantity
    if quantity.count is not None and asking.mentions(quantity.counted) and "many" in asking.words:
        yield Quantity(quantity.count, last_digit=Fraction(1))


def _mark(asking: Asking, key: Quantity, given: Quantity) -> Mark:
    if not key.units:
        key = replace(key, units=_unit_implied(asking, given))
    has_other_unit = bool(key.units and given.units) and key.units[0] not in given.units
    if has_other_unit:
        mark = _mark_in_other_unit(asking, key, given)
    else:
        mark = _mark_value(asking, key, given)
    if mark.verdict == Verdict.WRONG:
        return mark
    if key.name and given.name and key.name != given.name:
        return Mark(Verdict.WRONG, Reason.OTHER_LETTER)
    if _has_other_label(key, given):
        return Mark(Verdict.WRONG, Reason.OTHER_UNIT)
    if needs_label(asking, key) and not given.label:
        return Mark(Verdict.ASK_AGAIN, Reason.INCOMPLETE)
    return mark


def _mark_value(asking: Asking, key: Quantity, given: Quantity) -> Mark:
    mark = precision.compare(given, key)
    if mark == DIFFERENT:
        return mark
    if mark != SAME and key.last_digit and asking.wants_rounding:
        return DIFFERENT  # the rounding is the question
    return fault_of_form(asking, key, given) or mark


def _mark_in_other_unit(asking: Asking, key: Quantity, given: Quantity) -> Mark:
    wanted = key.units[0]
    if set(key.units) & set(given.units) and given.value == key.value:  # 20 degrees, or 20°C
        is_meant = any(unit in given.units for unit in _units_in(asking))
        return SAME if is_meant else Mark(Verdict.ASK_AGAIN, Reason.NEEDS_UNIT, wanted.name)
    used = next((unit for unit in given.units if unit.measures == wanted.measures), None)
    if not used or given.value * used.size != key.value * wanted.size:
        return Mark(Verdict.WRONG, Reason.OTHER_UNIT) if given.value == key.value else DIFFERENT
    is_copied = any(used in each.units and each.value == given.value for each in asking.numbers)
    if wanted in asking.units_wanted or is_copied:
        return Mark(Verdict.WRONG, Reason.NEEDS_UNIT, wanted.name)
    if wanted.measures in MONEY:  # 250p and £2.50 are both how a price is written
        return SAME
    return Mark(Verdict.ASK_AGAIN, Reason.NEEDS_UNIT, wanted.name)


def _has_other_label(key: Quantity, given: Quantity) -> bool:
    if not key.label:
        return False
    if not given.label:
        return bool(given.units and not key.units)  # 9 cm, for 9 hops
    counted = key.label.split()[-1]
    return not any(is_same_label(counted, word) for word in given.label.split())


def _unit_implied(asking: Asking, given: Quantity) -> tuple[Unit, ...]:
    """Return the unit that a bare key must be in, among those of the kind that the pupil used."""
    kinds = {unit.measures for unit in given.units}
    for units in (asking.units_wanted, _units_in(asking)):
        if alike := {unit for unit in units if unit.measures in kinds}:
            return tuple(alike) if len(alike) == 1 else ()
    return ()


def _units_in(asking: Asking) -> tuple[Unit, ...]:
    return tuple(unit for each in asking.numbers for unit in each.units[:1])
