"""Reads a number however a pupil writes it: 1/6, 0.167, 0,167, 16.7% or 1 in 6."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from reprlib import repr as shown
from typing import NamedTuple

from boardwidgets.errors import RulesError

LONGEST_ANSWER = 60
_SPACED = r"[1-9][0-9]{0,2}(?: [0-9]{3})+"
_NUMBER = rf"[0-9]*[.,]?[0-9]+|[0-9]{{1,3}}(?:,[0-9]{{3}})+(?:\.[0-9]+)?|{_SPACED}(?:[.,][0-9]+)?"
_LEAD_IN = r"(?:(?:[a-z][a-z ]*(?:\([^()]*\))? ?)?[=≈] ?)?(?:(?:about|roughly|~) ?)?"
_FORM = re.compile(
    rf"{_LEAD_IN}(?P<minus>-)?(?:(?P<whole>[0-9]+) (?=[0-9]+ ?/))?(?P<top>{_NUMBER}) ?"
    rf"(?:(?P<percent>%|per ?cent)|(?:/|in|out of) ?(?P<bottom>{_NUMBER}))?"
    r"(?: ?(?:turn|throw|roll|time|game|way|square)s?)?\.?"
)


class Reading(NamedTuple):
    value: Fraction
    last_digit: Fraction  # the place value of a decimal's last digit; 0 for a fraction
    is_share: bool  # written as a fraction or a percentage

    def is_near(self, exact: Fraction) -> bool:
        """Return whether this is the exact value, rounded or cut off at its last digit."""
        return self._is_rounded(exact) or self._is_cut_off(exact)

    def matches(self, exact: Fraction) -> bool:
        """Return whether this is exact, rounded to two figures or more, or cut off to three."""
        if self.value == exact or exact.denominator == 1:
            return self.value == exact
        digits = abs(self.value) / self.last_digit if self.last_digit else 0
        return (self._is_rounded(exact) and digits >= 10) or (
            self._is_cut_off(exact) and digits >= 100 and self.last_digit < 1
        )

    def _is_rounded(self, exact: Fraction) -> bool:
        # Just over a half, because pupils round figures that the screen has rounded already.
        return abs(self.value - exact) <= self.last_digit * Fraction(55, 100)

    def _is_cut_off(self, exact: Fraction) -> bool:
        return self.value * exact >= 0 and 0 <= abs(exact) - abs(self.value) < self.last_digit


def read_number(text: str) -> Reading:
    if len(text) > LONGEST_ANSWER:
        raise RulesError(f"That is too long for a number. The limit is {LONGEST_ANSWER} letters.")
    # The space keeps 1½ from becoming 11/2.
    spaced = "".join(
        f" {c}" if "FRACTION" in unicodedata.name(c, "") and c.isnumeric() else c for c in text
    )
    plain = unicodedata.normalize("NFKC", spaced).lower().translate({0x2044: "/", 0x2212: "-"})
    in_our_digits = re.sub(r"\d", lambda digit: str(int(digit[0])), plain)
    form = _FORM.fullmatch(" ".join(in_our_digits.split()))
    if not form:
        given = f"{shown(text.strip())} is not a number that I can read. " if text.strip() else ""
        raise RulesError(f"{given}Type a number such as 12, 0.25, 25% or 1/4.")
    value, last_digit = _decimal(form["top"])
    if form["percent"]:
        value, last_digit = value / 100, last_digit / 100
    elif form["bottom"]:
        if not (bottom := _decimal(form["bottom"])[0]):
            raise RulesError("A fraction cannot have 0 underneath.")
        value, last_digit = value / bottom + int(form["whole"] or 0), Fraction()
    is_share = bool(form["percent"] or form["bottom"])
    return Reading(-value if form["minus"] else value, last_digit, is_share)


def read_counts(text: str, low: int, high: int) -> list[int]:
    """Return the whole numbers in a list such as "3, 7 12"."""
    numbers = []
    for word in re.findall(r"[^\s,;]+", text):
        digits = re.fullmatch(r"([0-9]{1,12})(\.0*)?", word)
        if not digits or not low <= int(digits[1]) <= high:
            raise RulesError(f"{shown(word)} is not a whole number from {low} to {high:,}.")
        numbers.append(int(digits[1]))
    return numbers


def undrifted(cell: str) -> str:
    """Return 1/3, 0.3 or 12 for a number as a spreadsheet writes it, which nobody would type."""
    if re.fullmatch(r"-?\d([.,]\d{1,15})?[eE][-+]\d\d?", cell):
        return f"{Decimal(cell.replace(',', '.')).normalize():f}"
    if not re.fullmatch(r"-?\d{1,9}[.,]\d{9,20}", cell):
        return cell
    value = Fraction(cell.replace(",", "."))
    near = value.limit_denominator(1000)
    if abs(near - value) > Fraction(1, 10**9):
        return cell
    return f"{float(near):.12g}" if 1000 % near.denominator == 0 else str(near)


def _decimal(text: str) -> tuple[Fraction, Fraction]:
    if " " in text:  # spaces part the thousands, so a comma can only be a decimal point
        text = text.replace(" ", "").replace(",", ".")
    if re.fullmatch(r"[1-9][0-9]{0,2},(?!000)[0-9]{3}", text):
        meanings = f"{text.replace(',', '')} or {text.replace(',', '.')}"
        raise RulesError(f"{text} could mean {meanings}. Type the one that you mean.")
    in_thousands = re.fullmatch(r"[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?", text)
    digits = text.replace(",", "" if in_thousands or text.count(",") + text.count(".") > 1 else ".")
    return Fraction(digits), Fraction(1, 10 ** len(digits.partition(".")[2]))
