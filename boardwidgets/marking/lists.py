"""Answers of several parts whose order does not matter: 3 or -3, blue and yellow, 2 x 2 x 3."""

import re

from boardwidgets.marking.asking import Asking
from boardwidgets.marking.typography import loose

_MOST_PARTS = 12
_JOINS = {
    "list": re.compile(r", (?:and |or )?|,(?!\d{3}\b)|;| and | or | & "),
    "sum": re.compile(r"\+"),
    "product": re.compile(r"[\u00d7*]|(?<=\d) ?x ?(?=\d)"),
}
_ASKS_FOR_A_SET = ("factors", "multiples", "primes", "name", "list", "which", "solve")
_ASKS_FOR_AN_ORDER = ("order", "sequence", "next", "first", "then", "ratio", "coordinates")


def parts_of(asking: Asking, key: str, typed: str) -> tuple[list[str], list[str]] | None:
    """Return the parts of a key and of an answer, if they may be given in any order."""
    if any(map(asking.mentions, _ASKS_FOR_AN_ORDER)) or "(" in key:
        return None
    for kind, join in _JOINS.items():
        wanted, given = (_split(join, text) for text in (key, typed))
        if not 1 < len(wanted) == len(given) <= _MOST_PARTS:
            continue
        # Commas alone may be a count, such as 5, 4, 3.
        has_joining_word = re.search(r" (and|or|&) ", key)
        if kind != "list" or has_joining_word or any(map(asking.mentions, _ASKS_FOR_A_SET)):
            return wanted, given
    return None


def _split(join: re.Pattern[str], text: str) -> list[str]:
    plain = re.sub(r"\u00b1 ?([\d.]+)", r"\1 or -\1", loose(text))
    return [part.strip() for part in join.split(plain)]
