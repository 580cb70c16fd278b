"""Writes thousands so that nobody takes them for decimals.

Decimals have a point in every language, as they do on the charts and in the examinations.
"""

import re

from boardwidgets.language import current_language

_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?!,?\d)")


def has_decimal_comma() -> bool:
    return current_language().decimal_mark == ","


def regrouped(english: str) -> str:
    """Return text with its thousands as 1000 and 12 000, if a comma could be a decimal mark."""
    return _THOUSANDS.sub(_without_commas, english) if has_decimal_comma() else english


def _without_commas(number: re.Match[str]) -> str:
    return number[0].replace(",", "" if len(number[0]) == len("1,000") else "\u00a0")
