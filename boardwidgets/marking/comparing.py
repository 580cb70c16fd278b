"""Compares an answer with one key: as a time of day, as a quantity, as words or as a list."""

import re

from boardwidgets.marking.asking import Asking, read_asking
from boardwidgets.marking.clock_times import mark_time
from boardwidgets.marking.labels import needs_label
from boardwidgets.marking.lists import parts_of
from boardwidgets.marking.measures import possible_marks
from boardwidgets.marking.quantities import Quantity, quantities_in, read_quantity
from boardwidgets.marking.results import DIFFERENT, SAME, Mark, Reason, Verdict, best_of
from boardwidgets.marking.typography import loose, tidy
from boardwidgets.marking.units import MEANINGS
from boardwidgets.marking.words import are_same_words, as_words

_TERM = re.compile(r"-?[\d.]+ ?([a-z])(\^\d)?")
_SMALL_ONLY_IN_ALGEBRA = "ajknvw"  # as units, these are capitals
_DECADE = re.compile(r"\d{3}0s")
_ARTICLE = re.compile(r"(an?|the) ")


def compare(asking: Asking, key: str, typed: str) -> Mark:
    if fault := _fault_of_spelling(asking, key, typed):
        return fault
    if loose(typed) == loose(key):
        return SAME
    if as_time := mark_time(asking, key, typed):
        return as_time
    wanted = _quantity_in(asking, key)
    given = _quantity_in(asking, _without_working(asking, typed))
    if wanted and given:
        return best_of(possible_marks(asking, wanted, given))
    if are_same_words(key, typed) or _name_one_unit(asking, key, typed):
        return SAME
    if _are_same_parts(asking, key, typed):
        return SAME
    if not wanted or wanted.is_in_words:
        return DIFFERENT
    has_the_number = any(each.value == wanted.value for each in quantities_in(typed))
    if has_the_number or not needs_label(wanted):  # "a profit of £5" may be "£5 profit"
        return _not_a_number(asking, typed)
    return DIFFERENT


def _not_a_number(asking: Asking, typed: str) -> Mark:
    """A letter after a number is a slip of the finger, unless it is the question's algebra."""
    term = _TERM.fullmatch(loose(typed))
    if term and asking.mentions(term[1]):
        return Mark(Verdict.WRONG, Reason.OTHER_LETTER)
    return Mark(Verdict.ASK_AGAIN, Reason.NOT_A_NUMBER)


def _quantity_in(asking: Asking, text: str) -> Quantity | None:
    """3m is not always three metres, and 3n is seldom three newtons."""
    term = _TERM.fullmatch(tidy(text))
    if term and (asking.is_algebra or (term[1] in _SMALL_ONLY_IN_ALGEBRA and " " not in text)):
        return None
    return None if _DECADE.fullmatch(text) else read_quantity(text)


def _without_working(asking: Asking, typed: str) -> str:
    """Return 56 for "7 x 8 = 56", if 7 x 8 is what was asked."""
    working, _, result = typed.rpartition("=")
    is_the_question = re.search(r"\d", working) and as_words(asking.text).rstrip("=?").endswith(
        as_words(working)
    )
    return result if is_the_question else typed


def _name_one_unit(asking: Asking, key: str, typed: str) -> bool:
    """Return True for "centimetres" and "cm". A letter alone may be anything."""
    wanted = loose(key)
    given = loose(typed)
    is_clear = len(wanted) > 3 and not asking.mentions(given) and not asking.wants_words
    return is_clear and wanted in MEANINGS and MEANINGS[wanted] == MEANINGS.get(given)


def _are_same_parts(asking: Asking, key: str, typed: str) -> bool:
    if not (parts := parts_of(asking, key, typed)):
        return False
    wanted, given = parts
    for part in given:
        alike = (each for each in wanted if _is_same_part(each, part))
        if (found := next(alike, None)) is None:
            return False
        wanted.remove(found)
    return True


def _is_same_part(key: str, typed: str) -> bool:
    wanted = read_quantity(key)
    given = read_quantity(typed)
    if wanted and given:
        return SAME in possible_marks(read_asking(""), wanted, given)
    return as_words(key) == as_words(typed)


def _fault_of_spelling(asking: Asking, key: str, typed: str) -> Mark | None:
    """Capitals, articles, punctuation and zeros in front count where they are the question."""
    if tidy(typed) == tidy(key):
        return None
    if re.match(r"0\d+(?![\d:.])", key) and loose(typed).rstrip("°") == key.rstrip("°").lstrip("0"):
        return Mark(Verdict.ASK_AGAIN, Reason.NEEDS_ZEROS)
    if asking.wants_words and re.search(r"\d", typed) and not re.search(r"\d", key):
        return Mark(Verdict.WRONG, Reason.NEEDS_WORDS)
    if as_words(typed) != as_words(key):
        return None
    is_to_be_corrected = tidy(key) not in asking.text and as_words(key) in as_words(asking.text)
    if asking.wants_punctuation and is_to_be_corrected:
        return Mark(Verdict.WRONG, Reason.NEEDS_PUNCTUATION)
    articles = {found[1] for each in (key, typed) if (found := _ARTICLE.match(loose(each)))}
    if asking.mentions("translate") and "the" in articles and len(articles) > 1:
        return DIFFERENT
    is_a_symbol = any(map(asking.mentions, ("symbol", "formula", "genotype", "case")))
    if is_a_symbol and len(key) < 4 and loose(typed) == loose(key):
        return Mark(Verdict.ASK_AGAIN, Reason.NEEDS_PUNCTUATION)
    return None
