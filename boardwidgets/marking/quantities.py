"""Reads a number with whatever is written round it: 1/6, 16.7%, £2.50, x = 3, 9 hops."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from fractions import Fraction
from functools import lru_cache
from reprlib import repr as shown

from boardwidgets.errors import RulesError
from boardwidgets.language import _
from boardwidgets.marking.number_words import MULTIPLIERS, in_digits
from boardwidgets.marking.typography import loose
from boardwidgets.marking.units import MEANINGS, MONEY, Unit, unit_at_start
from boardwidgets.translations.vocabulary import LETTER

LONGEST_ANSWER = 100
_MOST_NUMBERS_IN_PARTS = 3  # after the first, as in 1 h 5 min 2.5 s


class Notation(StrEnum):
    DECIMAL = auto()  # which includes whole numbers
    FRACTION = auto()
    MIXED_NUMBER = auto()
    PERCENTAGE = auto()
    TWO_UNITS = auto()  # such as 1 hour 30 minutes


@dataclass(frozen=True)
class Quantity:
    value: Fraction  # 1/2 for 50%
    notation: Notation = Notation.DECIMAL
    last_digit: Fraction = Fraction(0)  # the place value of its last digit; 0 for a fraction
    bottom: Fraction = Fraction(1)  # of a fraction, as it was written
    is_in_words: bool = False
    units: tuple[Unit, ...] = ()  # all that its unit may mean
    label: str = ""  # such as "hops"
    name: str = ""  # such as "x", in x = 3
    count: Fraction | None = None  # 3, in "3 quarters" or "3 out of 4"
    counted: str = ""  # "quarters", or "4"

    @property
    def is_share(self) -> bool:
        return self.notation in (Notation.FRACTION, Notation.MIXED_NUMBER, Notation.PERCENTAGE)

    @property
    def is_simplest(self) -> bool:
        if self.value.denominator == 1:
            return self.notation == Notation.DECIMAL
        return self.bottom == self.value.denominator

    def times(self, factor: Fraction) -> "Quantity":
        return replace(self, value=self.value * factor, last_digit=self.last_digit * factor)

    def as_percentage(self) -> "Quantity":
        """Return 50% for 50."""
        return replace(self.times(Fraction(1, 100)), notation=Notation.PERCENTAGE)


_THOUSANDS = r"[1-9]\d{0,2}(?:(?:,\d\d)*,\d{3})+"  # in pairs too, as in India
_GROUPED = {  # each pattern, and what parts its groups
    rf"{_THOUSANDS}(?:\.\d+)?": ",",
    r"[1-9]\d{0,2}(?: \d{3})+(?:[.,]\d+)?": " ",
    r"[1-9]\d{0,2}(?:(?:\.\d{3})+,\d+|(?:\.\d{3}){2,})": ".",
}
_DIGITS = rf"(?:{'|'.join(_GROUPED)}|\d+(?:[.,]\d+)?|\.\d+)(?![.,]?\d)"
_MULTIPLIER = rf"(?:{'|'.join(MULTIPLIERS)})\b"
# Such as -£5, 1 1/2, 3 quarters or 12.5%. OVER stands for what may come between top and bottom.
_NUMBER = (
    r"(?P<sign>(?:[-+]|minus |negative ) ?)?(?:(?P<money>[£$€₹¥]|\brs) ?(?P<debt>-)?)?"
    rf"(?:(?P<whole>\d+) (?:and )?(?=\d+(?: ?/| {_MULTIPLIER})))?(?P<top>{_DIGITS})"
    rf"(?: ?(?P<over>OVER) ?(?P<bottom>{_DIGITS})| ?(?P<multiplier>{_MULTIPLIER}))?"
    r"(?P<percent> ?(?:%|per ?cent\b))?"
)
_NAME = r"(?:(?P<name>[^\W\d][\w ]*?(?:\([^()]*\))?)? ?(?:[=≈]|(?<=^\w )(?:is|equals)) ?)?"
_LEAD_IN = (
    r"(?:(?:it is|it's|its|(?:the )?answer(?: is)?:?|there are|it has|i think"
    r"|on|in|the|square|number|exactly|about|around|roughly|approx(?:imately)?|an?|~) ?)*"
)
_ANSWER = re.compile(
    _NAME + _LEAD_IN + _NUMBER.replace("OVER", "/|over|(?:chances? )?in(?: every)?|(?:out )?of")
)
_IN_A_QUESTION = re.compile(r"(?<![\w.,/])" + _NUMBER.replace("OVER", "[/\u00f7]"))
_HOW_ROUNDED = re.compile(r" (?:\(|to )(?:to )?\d ?(?:dp|sf)\)?$")  # 4.57 (2 d.p.)
_LABEL = re.compile(rf"{LETTER}{{2,}}(?: {LETTER}+){{0,3}}")
# After a number, any other words only say what is being counted.
_CHANGES_A_NUMBER = re.compile(
    r"\b(or|not|no$|and|to|plus|minus|below|under|than|squared|cubed|root|pi|point"
    rf"|recurring|repeating|remainder|negative|{_MULTIPLIER})\b"
)


@lru_cache(maxsize=1000)
def read_quantity(text: str) -> Quantity | None:
    """Return the quantity that the whole of an answer says, if it says one."""
    if len(text) > LONGEST_ANSWER:
        return None
    written = _HOW_ROUNDED.sub("", loose(text))
    digits = in_digits(written)
    found = _ANSWER.match(digits)
    if not (found and (quantity := _number(found))):
        return None
    quantity = replace(quantity, name=(found["name"] or "").replace(" ", ""))
    if digits != written:
        quantity = replace(quantity, is_in_words=True)
    return _with_ending(quantity, digits[found.end() :])


def read_number(text: str) -> Quantity:
    """Return the same as `read_quantity`, but refuse what is not a number."""
    if len(text) > LONGEST_ANSWER:
        raise RulesError(
            _("That is too long for a number. The limit is %(most)s letters.", most=LONGEST_ANSWER)
        )
    if not text.strip():
        raise RulesError(_("Type a number."))
    if not (quantity := read_quantity(text)):
        raise RulesError(
            _(
                "%(typed)s is not a number that I can read. Type it again.",
                typed=shown(text.strip()),
            )
        )
    return quantity


def quantities_in(question: str) -> Iterator[Quantity]:
    written = loose(question)
    digits = in_digits(written)
    in_figures = {found[0] for found in _IN_A_QUESTION.finditer(written)}
    for found in _IN_A_QUESTION.finditer(digits):
        if quantity := _number(found):
            words_after = re.split(r"[,;:?=()]|\. ", digits[found.end() :][:40])[0]
            quantity = _with_unit(quantity, words_after)[0]
            yield replace(quantity, is_in_words=quantity.is_in_words or found[0] not in in_figures)


def _number(found: re.Match[str]) -> Quantity | None:
    top = _decimal(found["top"])
    quantity = top
    if found["bottom"]:
        if not (bottom := _decimal(found["bottom"]).value):
            return None
        quantity = Quantity(top.value / bottom, Notation.FRACTION, bottom=bottom)
        if top.value.denominator == 1:
            quantity = replace(quantity, count=top.value, counted=str(bottom))
    elif word := found["multiplier"]:
        size = MULTIPLIERS[word]
        if size < 1:
            quantity = Quantity(top.value, Notation.FRACTION, bottom=1 / size)
        quantity = replace(quantity.times(size), is_in_words=True, count=top.value, counted=word)
    if found["whole"]:
        value = int(found["whole"]) + quantity.value
        quantity = replace(quantity, value=value, notation=Notation.MIXED_NUMBER, count=None)
    if found["percent"]:
        quantity = quantity.as_percentage()
    if found["debt"] or (found["sign"] or "+").strip() != "+":
        quantity = replace(quantity, value=-quantity.value)
    return replace(quantity, units=MEANINGS.get(found["money"], ()))


def _decimal(digits: str) -> Quantity:
    for pattern, separator in _GROUPED.items():
        if re.fullmatch(pattern, digits):
            digits = digits.replace(separator, "")
            break
    digits = digits.replace(",", ".")
    places = len(digits.partition(".")[2])
    return Quantity(Fraction(digits), last_digit=Fraction(1, 10**places))


def _with_unit(quantity: Quantity, ending: str) -> tuple[Quantity, str]:
    """Return a quantity with any unit that follows it, and the words after that."""
    if quantity.is_share:
        ending = re.sub(r"^ (of )?an? ", "", ending)  # half an hour
    units, rest = unit_at_start(ending)
    if not quantity.units:
        return replace(quantity, units=units), rest
    is_same_money = any(unit.measures == quantity.units[0].measures for unit in units)
    return quantity, rest if is_same_money else ending.strip()  # £2.50p


def _with_ending(quantity: Quantity, ending: str) -> Quantity | None:
    quantity, rest = _with_unit(quantity, ending)
    if not rest:
        return quantity
    if quantity.units and quantity.units[0].measures in MONEY and re.fullmatch(r"\d\d", rest):
        return replace(quantity, value=quantity.value + Fraction(int(rest), 100))  # 1 pound 50
    may_have_parts = quantity.units and len(re.findall(r"\d+", rest)) <= _MOST_NUMBERS_IN_PARTS
    if may_have_parts and (smaller := read_quantity(rest.removeprefix("and "))):
        return _added(quantity, smaller)
    is_a_term = len(ending) <= 2 and not ending.startswith(" ")  # such as 3xy
    if is_a_term or not _LABEL.fullmatch(rest) or _CHANGES_A_NUMBER.search(rest):
        return None
    return replace(quantity, label=rest)


def _added(larger: Quantity, smaller: Quantity) -> Quantity | None:
    """Return 90 minutes for 1 hour and 30 minutes."""
    for big in larger.units:
        for small in smaller.units:
            if big.measures == small.measures and big.size > small.size and larger.value >= 0:
                return replace(
                    smaller,
                    value=larger.value * big.size / small.size + smaller.value,
                    notation=Notation.TWO_UNITS,
                    units=(small,),
                )
    return None
