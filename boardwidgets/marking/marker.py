"""The one marker, for quizzes, decks, diagrams and votes."""

import re
import unicodedata
from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction
from itertools import chain
from typing import NamedTuple

from boardwidgets.marking import precision
from boardwidgets.marking.asking import Asking, read_asking
from boardwidgets.marking.comparing import compare
from boardwidgets.marking.quantities import LONGEST_ANSWER, read_quantity
from boardwidgets.marking.results import DIFFERENT, ROUNDED, SAME, Mark, Reason, Verdict, best_of
from boardwidgets.marking.typography import loose, tidy
from boardwidgets.marking.words import as_words

_ROUGHEST_MISTAKE = Fraction(1, 100)
_ONE_COMMA = re.compile(r"(?<![\d,.])([1-9]\d{0,2}),(\d{3})(?![\d,.])")


class Rubric(NamedTuple):
    """A question, as much of it as marking needs."""

    ask: str
    keys: Sequence[str]  # each is right
    mistakes: Sequence[str] = ()  # wrong choices, and wrong answers that have their own hint


def mark(rubric: Rubric, typed: str) -> Mark:
    """Return whether an answer is right or wrong, or must be asked for again, and why."""
    if typed in rubric.keys:
        return SAME
    if typed in rubric.mistakes:  # which may differ from a key only by a capital
        return Mark(Verdict.WRONG, Reason.KNOWN_MISTAKE, typed)
    if reason := _unfit(typed):
        return Mark(Verdict.ASK_AGAIN, reason)
    asking = read_asking(rubric.ask)
    best = best_of(compare(asking, key, typed) for key in rubric.keys)
    if mistake := _known_mistake(rubric, typed, best):
        if best == ROUNDED:  # so it may be either
            return Mark(Verdict.ASK_AGAIN, Reason.TOO_ROUGH)
        return Mark(Verdict.WRONG, Reason.KNOWN_MISTAKE, mistake)
    if best.verdict == Verdict.WRONG and _is_right_with_a_point(asking, rubric.keys, typed):
        return Mark(Verdict.ASK_AGAIN, Reason.UNCLEAR_COMMA)
    return best


def meaning(typed: str) -> Hashable:
    """Return something that is equal for all the ways of writing one answer."""
    if quantity := read_quantity(typed):
        return quantity.value, quantity.units[:1], quantity.label.removesuffix("s")
    return as_words(typed)


def _unfit(typed: str) -> Reason | None:
    if len(typed) > LONGEST_ANSWER:
        return Reason.TOO_LONG
    if not (text := tidy(typed)):
        return Reason.EMPTY
    if any(unicodedata.category(each) in ("Cc", "Cs") for each in text):
        return Reason.UNREADABLE
    return None


def _known_mistake(rubric: Rubric, typed: str, best: Mark) -> str | None:
    if best == SAME:
        is_a_key = loose(typed) in map(loose, rubric.keys)
        alike = (each for each in rubric.mistakes if loose(each) == loose(typed))
        return None if is_a_key else next(alike, None)
    like = _mistakes_like(rubric.mistakes, typed)
    if best == DIFFERENT:
        like = chain(like, _mistakes_rounded_to(rubric.mistakes, typed))
    return next(like, None)


def _mistakes_like(mistakes: Sequence[str], typed: str) -> Iterator[str]:
    yield from (each for each in mistakes if meaning(each) == meaning(typed))
    if given := read_quantity(typed):
        for mistake in mistakes:
            known = read_quantity(mistake)
            if known and precision.compare(given, known).verdict != Verdict.WRONG:
                yield mistake


def _mistakes_rounded_to(mistakes: Sequence[str], typed: str) -> Iterator[str]:
    """0.09 would be too rough for a right answer of 1/11, but it shows the same mistake."""
    given = read_quantity(typed)
    if given and given.last_digit <= _ROUGHEST_MISTAKE:
        for mistake in mistakes:
            known = read_quantity(mistake)
            if known and precision.compare(given, known).reason == Reason.TOO_ROUGH:
                yield mistake


def _is_right_with_a_point(asking: Asking, keys: Sequence[str], typed: str) -> bool:
    """1,500 is fifteen hundred, but in much of the world it is one and a half."""
    with_point = _ONE_COMMA.sub(r"\1.\2", tidy(typed))
    return any(compare(asking, key, with_point).is_right for key in keys)
