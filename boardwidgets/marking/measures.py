"""Decides whether a pupil's quantity is the key's: its letter, its unit, its value and its form."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from boardwidgets.marking import precision
from boardwidgets.marking.asking import Asking
from boardwidgets.marking.forms import fault_of_form
from boardwidgets.marking.labels import fault_of_label
from boardwidgets.marking.quantities import Notation, Quantity
from boardwidgets.marking.results import DIFFERENT, ROUNDED, SAME, Mark, Reason, Verdict
from boardwidgets.marking.units import MEANINGS, MONEY, Unit

_POWERS_OF_LENGTH = {"perimeter": "", "area": "^2", "volume": "^3"}


def possible_marks(asking: Asking, key: Quantity, given: Quantity) -> Iterator[Mark]:
    """Yield a mark for each thing that the key and the answer may fairly be taken to mean."""
    for meant_key in _with_count(asking, key):
        for meant in _with_count(asking, given):
            yield _mark_quantity(asking, meant_key, meant)
    is_plain = given.notation != Notation.PERCENTAGE and not given.units
    if key.notation == Notation.PERCENTAGE and is_plain:
        yield _mark_quantity(asking, key, given.as_percentage())
    elif is_plain and 0 < key.value < 1 and precision.compare(given.as_percentage(), key).is_right:
        yield Mark(Verdict.WRONG, Reason.NO_PERCENT_SIGN)
    is_in_pence = bool(key.units) and key.units[0].measures in MONEY and key.units[0].size < 1
    if is_in_pence and is_plain and given.last_digit < 1 and not asking.units_wanted:
        yield _mark_quantity(asking, key, given.times(1 / key.units[0].size))  # 0.65, for 65p
    if asking.notations == {Notation.PERCENTAGE} and given.notation != key.notation:
        yield _mark_quantity(asking, key.as_percentage(), given)  # the key has left off its sign


def _with_count(asking: Asking, quantity: Quantity) -> Iterator[Quantity]:
    """To "How many tens?", 3 tens is 3. To "How many of 60?", 10 out of 60 is 10."""
    yield quantity
    is_counted = asking.mentions("many") and asking.mentions(quantity.counted)
    if quantity.count is not None and (is_counted or asking.has_gap_over(quantity.bottom)):
        yield Quantity(quantity.count, last_digit=Fraction(1))


def _mark_quantity(asking: Asking, key: Quantity, given: Quantity) -> Mark:
    if not key.units:
        key = replace(key, units=_unit_implied(asking, given))
    has_other_unit = bool(key.units and given.units) and key.units[0] not in given.units
    if has_other_unit:
        mark = _mark_in_other_unit(asking, key, given)
    else:
        mark = _mark_value(asking, key, given)
    if mark.verdict == Verdict.WRONG:
        return mark
    if _has_other_letter(asking, key, given):
        return Mark(Verdict.WRONG, Reason.OTHER_LETTER)
    return fault_of_label(asking, key, given) or mark


def _has_other_letter(asking: Asking, key: Quantity, given: Quantity) -> bool:
    if key.name:
        return bool(given.name) and given.name != key.name
    return len(given.name) == 1 and asking.mentions("solve") and not asking.mentions(given.name)


def _mark_value(asking: Asking, key: Quantity, given: Quantity) -> Mark:
    mark = precision.compare(given, key)
    if mark == DIFFERENT:
        return mark
    if mark != SAME and key.last_digit and asking.wants_rounding:
        return DIFFERENT  # the rounding is the question
    written = {(each.value, each.notation) for each in asking.numbers}
    if mark != SAME and (given.value, given.notation) in written:
        return DIFFERENT  # which is larger, 1/3 or 0.33?
    if mark == ROUNDED and key.last_digit and _is_to_be_done_exactly(asking, key):
        return Mark(Verdict.ASK_AGAIN, Reason.NOT_EXACT)
    if key.is_in_words and key.units[:1] == MEANINGS["th"] and not given.units:
        return Mark(Verdict.ASK_AGAIN, Reason.INCOMPLETE)  # eight is not eighth
    return fault_of_form(asking, key, given) or mark


def _is_to_be_done_exactly(asking: Asking, key: Quantity) -> bool:
    """Return True for 1.234 + 1.11111, and for 1/32 as a decimal."""
    return any(
        0 < each.last_digit <= key.last_digit or each.value == key.value for each in asking.numbers
    )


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
    if key.notation == Notation.TWO_UNITS:
        return Mark(Verdict.ASK_AGAIN, Reason.NEEDS_TWO_UNITS)
    return Mark(Verdict.ASK_AGAIN, Reason.NEEDS_UNIT, wanted.name)


def _unit_implied(asking: Asking, given: Quantity) -> tuple[Unit, ...]:
    """Return the unit that a bare key must be in, among those of the kind that the pupil used."""
    sides = {unit.name for unit in _units_in(asking) if unit.measures == "length"}
    asked = [power for word, power in _POWERS_OF_LENGTH.items() if asking.mentions(word)]
    if len(sides) == len(asked) == 1 and not asking.units_wanted:
        has_other_measures = any(unit.measures != "length" for unit in _units_in(asking))
        return () if has_other_measures else MEANINGS.get(sides.pop() + asked[0], ())
    kinds = {unit.measures for unit in given.units}
    for units in (asking.units_wanted, _units_in(asking)):
        if alike := {unit for unit in units if unit.measures in kinds}:
            return tuple(alike) if len(alike) == 1 else ()
    return ()


def _units_in(asking: Asking) -> tuple[Unit, ...]:
    return tuple(unit for each in asking.numbers for unit in each.units[:1])
