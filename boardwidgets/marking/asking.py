"""Reads a question for what it says about how to write the answer."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from boardwidgets.marking.number_words import MULTIPLIERS, in_digits
from boardwidgets.marking.quantities import Notation, Quantity, quantities_in
from boardwidgets.marking.typography import loose, tidy
from boardwidgets.marking.units import Unit, unit_at_start

# As in "as a decimal", "an improper fraction", "a mixed number", "a fraction" and "?%".
_NOTATIONS = {
    r"\bdecimals?\b(?! (place|point))": {Notation.DECIMAL},
    r"\b(improper|top heavy|single fraction)\b": {Notation.FRACTION},
    r"\bmixed (number|fraction)": {Notation.MIXED_NUMBER},
    r"(?<!improper )(?<!heavy )(?<!single )(?<!mixed )\bfraction\b": {
        Notation.FRACTION,
        Notation.MIXED_NUMBER,
    },
    r"(?<![\d ]) ?(\bper ?cent(age)?\b|%)|\d percentage": {Notation.PERCENTAGE},
}
_SIMPLEST = r"\bsimplif|\bsimplest\b|\blowest terms\b|^(cancel|reduce)\b"
_WORDS = r"\b(in|as|using|into) (a |english )?words?\b|\bspell|\bhomophone|\bword (for|form)\b"
_DIGITS = r"\b(in|as|using|into) (a )?(digits|figures|numerals?|numbers?)\b"
_ROUNDING = r"\bnearest\b|(^|[.:,] |then |and )round\b|\brounded\b"
_PLACES = r"\bdecimal places?\b|\bsig(nificant)? fig|\d ?(dp|sf)\b"
_REWRITING = r"\b(write|rewrite|convert|change|express|equivalent)\b"
_ALGEBRA = r"\b(simplify|expand|factori[sz]e|collect|expression|in terms of)\b"
_PUNCTUATION = (
    r"^(correct|rewrite|fix)\b|\bpunctuat|\ba or an\b|\barticle\b|\bcapitali[sz]|\bcapitals in\b"
    r"|\b(capital letters?|hyphens?|full stops?|commas?|question marks?)\b"
)
_UNKNOWN = re.compile(r"(?<!\w)(?<!\d )([a-z]) ?[-+=]|[-+] ?([a-z])(?!\w)")  # h, in 4h - h
# What comes just before the unit that an answer is wanted in.
_BEFORE_A_UNIT = re.compile(r"(?:\b(?:how many|in|into|to|as)|[?_\u25a1]) ?(?=(.{1,30}))")


@dataclass(frozen=True)
class Asking:
    text: str  # tidy
    words: frozenset[str]
    numbers: tuple[Quantity, ...]
    notations: frozenset[Notation]  # those that it names
    units_wanted: tuple[Unit, ...]
    wants_simplest: bool
    wants_words: bool
    wants_digits: bool
    wants_rounding: bool
    wants_places: bool
    wants_rewriting: bool
    wants_punctuation: bool
    is_algebra: bool

    @property
    def names_a_form(self) -> bool:
        return bool(self.notations) or self.wants_rounding or self.wants_simplest

    def mentions(self, word: str) -> bool:
        return word in self.words or any(str(each.value) == word for each in self.numbers)

    def mentions_bottom(self, key: Quantity) -> bool:
        """Return True for 4/8 and "in eighths", "?/8" or "a denominator of 8"."""
        is_in_words = any(MULTIPLIERS.get(word) == 1 / key.bottom for word in self.words)
        is_named = re.search(rf"denominator\D*{key.bottom}\b", self.text)
        return is_in_words or bool(is_named) or self.has_gap_over(key.bottom)

    def has_gap_over(self, bottom: Fraction) -> bool:
        return bool(re.search(rf"[?_\u25a1] ?/ ?{bottom}\b", self.text))


@lru_cache(maxsize=1000)
def read_asking(question: str) -> Asking:
    text = loose(question)

    def says(pattern: str) -> bool:
        return bool(re.search(pattern, text))

    in_figures = in_digits(text)
    named = (found for pattern, found in _NOTATIONS.items() if re.search(pattern, in_figures))
    after_leads = (re.split(r"[,;:?=()]", each)[0] for each in _BEFORE_A_UNIT.findall(text))
    return Asking(
        text=tidy(question),
        words=frozenset(re.findall(r"[^\W\d]+", text)),
        numbers=tuple(quantities_in(question)),
        notations=frozenset[Notation]().union(*named),
        units_wanted=tuple(unit for each in after_leads for unit in unit_at_start(each)[0]),
        wants_simplest=says(_SIMPLEST),
        wants_words=says(_WORDS),
        wants_digits=says(_DIGITS),
        wants_rounding=says(_ROUNDING) or says(_PLACES),
        wants_places=says(_PLACES),
        wants_rewriting=says(_REWRITING),
        wants_punctuation=says(_PUNCTUATION),
        is_algebra=says(_ALGEBRA) or bool(_UNKNOWN.search(text)),
    )
