"""Turns what a pupil types on a page in another language into the English that the marker reads.

That is done once, and the English is stored, so an answer means the same on every page.
"""

import re
from collections.abc import Callable, Container, Iterator
from math import inf, log
from typing import NamedTuple

from boardwidgets.errors import RulesError
from boardwidgets.language import ENGLISH, _, current_language, gettext
from boardwidgets.marking.asking import read_asking
from boardwidgets.marking.marker import Rubric, mark
from boardwidgets.marking.quantities import LONGEST_ANSWER, Quantity, read_quantity
from boardwidgets.marking.results import Mark, Reason, Verdict
from boardwidgets.marking.translated_words import are_alike, are_among, with_english_words
from boardwidgets.phrases import plain_digits
from boardwidgets.translations.thousands import has_decimal_comma

_FIGURES = re.compile(r"\d+(?:[.,]\d+)+")
_DECIMAL_COMMA = re.compile(r"(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+),\d+")
_POINTS_IN_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+")
# 1.500 and 1,500 each mean one thing in Spain, and the other in Mexico.
TWO_WAYS = re.compile(r"(?<![\d.,])([1-9]\d{0,2})[.,](\d{3})(?![.,]?\d)")
_POINT_MAY_BE_DECIMAL = re.compile(r"(?<![\d.,])[1-9]\d{0,2}\.(?!000)\d{3}(?![.,]?\d)")


class Marked(NamedTuple):
    english: str  # to be stored, in place of what was typed
    mark: Mark


def mark_typed(rubric: Rubric, typed: str, shown: Callable[[str], str] = gettext) -> Marked:
    """Mark an answer as the page's language reads it. `shown` translates a key or a mistake."""
    known = [*rubric.keys, *rubric.mistakes]
    if typed in known or len(typed) > LONGEST_ANSWER:
        return Marked(typed, mark(rubric, typed))
    figures = plain_digits(typed)
    if current_language() is ENGLISH:
        # A phone's keyboard may have other digits than its page, and the teacher must read them.
        english = figures if read_quantity(figures) else typed
        return Marked(english, mark(rubric, english))
    for english in known:
        words = shown(english)
        if words != english and any(are_alike(typed, form) for form in words.split(" | ")):
            return Marked(english, mark(rubric, english))
    if key := next(filter(None, map(read_quantity, rubric.keys)), None):
        return _mark_number(rubric, key, figures)
    # Here a comma more likely parts a list, and the key may be in the pupil's language already.
    readings = figures, _with_points(figures), with_english_words(_with_points(figures))
    marked = [Marked(each, mark(rubric, each)) for each in readings]
    return next((each for each in marked if _is_recognised(each.mark)), marked[0])


def number_in_english(typed: str, most: float | None = None) -> str:
    """Return a number that has no key. 1.250 is in the thousands, if `most` allows that."""
    if current_language() is ENGLISH or len(typed) > LONGEST_ANSWER:
        return typed
    first, *others = map(_as_quantity, _readings(plain_digits(typed)))
    quantity = read_quantity(first)
    is_too_big = quantity and (quantity.is_share or (most is not None and quantity.value > most))
    return others[0] if others and is_too_big else first


def key_in_english(typed: str, stored: Container[str] = ()) -> str:
    """Return a teacher's answer so that it means, on any page, what it did on theirs.

    Only such as 3,125 and 1.296 need this. One that is `stored` is in English already.
    """
    figures = plain_digits(typed)
    if typed in stored or not has_decimal_comma() or not read_quantity(figures):
        return typed
    if not (number := TWO_WAYS.search(figures)):
        return typed
    if "," in number[0]:
        return _with_points(figures)
    raise RulesError(
        _(
            "%(number)s could be read in two ways. Type %(whole)s or %(decimal)s.",
            number=number[0],
            whole=number[1] + number[2],
            decimal=f"{number[1]},{number[2]}",
        )
    )


def _mark_number(rubric: Rubric, key: Quantity, figures: str) -> Marked:
    readings = list(_readings(figures))
    if not read_asking(rubric.ask).wants_digits:
        readings = [
            each if _is_right_as_typed(rubric, each) else _as_quantity(each) for each in readings
        ]
    english = min(readings, key=lambda each: _distance(each, key))
    result = mark(rubric, english)
    if result.verdict == Verdict.WRONG and has_decimal_comma():
        other_ways = (_as_quantity(TWO_WAYS.sub(way, figures)) for way in (r"\1\2", r"\1.\2"))
        if TWO_WAYS.search(figures) and any(mark(rubric, each).is_right for each in other_ways):
            result = Mark(Verdict.ASK_AGAIN, Reason.UNCLEAR_THOUSANDS)
    return Marked(english, result)


def _is_right_as_typed(rubric: Rubric, typed: str) -> bool:
    """The marker takes any strange word for what is counted, but "5 mil" is not 5 of something."""
    if not mark(rubric, typed).is_right:
        return False
    quantity = read_quantity(typed)
    if not quantity or are_among(quantity.label, " ".join([rubric.ask, *rubric.keys])):
        return True
    return mark(rubric, _as_quantity(typed)).is_right


def _readings(figures: str) -> Iterator[str]:
    """Yield the language's own reading, and then any other. Our charts show 3.125 everywhere."""
    yield _with_points(figures)
    if has_decimal_comma() and _POINT_MAY_BE_DECIMAL.search(figures):
        yield figures


def _with_points(figures: str) -> str:
    def rewritten(found: re.Match[str]) -> str:
        number = found[0]
        if _DECIMAL_COMMA.fullmatch(number) or _POINTS_IN_THOUSANDS.fullmatch(number):
            return number.replace(".", "").replace(",", ".")
        return number

    return _FIGURES.sub(rewritten, figures) if has_decimal_comma() else figures


def _as_quantity(text: str) -> str:
    """Words are changed only if that makes a number, or else an answer would be half English."""
    english = with_english_words(text)
    return english if read_quantity(english) or read_quantity(text) else text


def _distance(reading: str, key: Quantity) -> float:
    """Two readings differ a thousandfold, so the one that was meant is much nearer to the key."""
    quantity = read_quantity(reading)
    if not (quantity and quantity.value):
        return inf
    return abs(log(abs(quantity.value)) - log(abs(key.value) or 1))


def _is_recognised(result: Mark) -> bool:
    return result.is_right or result.reason == Reason.KNOWN_MISTAKE
