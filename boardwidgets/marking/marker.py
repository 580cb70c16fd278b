"""The one marker, for quizzes, decks, diagrams and votes."""

import re
import unicodedata
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from boardwidgets.marking import precision
from boardwidgets.marking.asking import Asking, read_asking
from boardwidgets.marking.measures import marks_against, needs_label
from boardwidgets.marking.quantities import LONGEST_ANSWER, Quantity, read_quantity
from boardwidgets.marking.results import DIFFERENT, ROUNDED, SAME, Mark, Reason, Verdict
from boardwidgets.marking.typography import loose, tidy
from boardwidgets.marking.words import as_words

_BEST_FIRST = (Verdict.RIGHT, Verdict.ASK_AGAIN, Verdict.WRONG)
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
    best = _best(_mark_against(asking, key, typed) for key in rubric.keys)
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


def _best(marks: Iterable[Mark]) -> Mark:
    def rank(each: Mark) -> tuple[int, bool, bool]:
        return _BEST_FIRST.index(each.verdict), each != SAME, each == DIFFERENT

    return min(marks, key=rank)


def _mark_against(asking: Asking, key: str, typed: str) -> Mark:
    if _tests_punctuation(asking, key) and as_words(typed) == as_words(key):
        is_same = tidy(typed) == tidy(key)
        return SAME if is_same else Mark(Verdict.WRONG, Reason.NEEDS_PUNCTUATION)
    wanted = _quantity_in_key(asking, key)
    given = read_quantity(typed)
    if wanted and given:
        return SAME if loose(typed) == loose(key) else _best(marks_against(asking, wanted, given))
    if as_words(typed) == as_words(key):
        return SAME
    if wanted and not wanted.is_in_words and not needs_label(asking, wanted):
        return _mark_unread(asking, typed)
    return DIFFERENT


def _mark_unread(asking: Asking, typed: str) -> Mark:
    """A number is wanted. A letter after it is a slip of the finger, unless it is algebra."""
    term = re.fullmatch(r"-?[\d.]+ ?([a-z])", loose(typed))
    if term and asking.mentions(term[1]):
        return Mark(Verdict.WRONG, Reason.OTHER_LETTER)
    return Mark(Verdict.ASK_AGAIN, Reason.NOT_A_NUMBER)


def _quantity_in_key(asking: Asking, key: str) -> Quantity | None:
    is_a_term = asking.is_algebra and re.fullmatch(r"-?[\d.]+ ?[a-z](\^\d)?", loose(key))
    return None if is_a_term else read_quantity(key)  # 3m is not always three metres


def _tests_punctuation(asking: Asking, key: str) -> bool:
    """The question has the key's own words, and asks for them to be written properly."""
    if not asking.wants_punctuation or tidy(key) in asking.text:
        return False
    return as_words(key) in as_words(asking.text)


def _known_mistake(rubric: Rubric, typed: str, best: Mark) -> str | None:
    if best == SAME:
        is_a_key = loose(typed) in map(loose, rubric.keys)
        alike = (each for each in rubric.mistakes if loose(each) == loose(typed))
        return None if is_a_key else next(alike, None)
    return next(_mistakes_like(rubric.mistakes, typed), None)


def _mistakes_like(mistakes: Sequence[str], typed: str) -> Iterator[str]:
    yield from (each for each in mistakes if meaning(each) == meaning(typed))
    if given := read_quantity(typed):
        for mistake in mistakes:
            known = read_quantity(mistake)
            if known and precision.compare(given, known).verdict != Verdict.WRONG:
                yield mistake


def _is_right_with_a_point(asking: Asking, keys: Sequence[str], typed: str) -> bool:
    """1,500 is fifteen hundred, but in much of the world it is one and a half."""
    with_point = _ONE_COMMA.sub(r"\1.\2", tidy(typed))
    return any(_mark_against(asking, key, with_point).is_right for key in keys)
