"""A catalogue's lines as patterns, which recognise the text that they were used to write."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from boardwidgets.translations.lines import Catalogue, Line
from boardwidgets.translations.vocabulary import as_seen

_BLANK = re.compile(r"%\((\w+)\)s")
_TAG = re.compile(r"</?[a-z][^>]*>")
_MOST_DIGITS_IN_A_COUNT = 19
# Only this blank's name tells "3/4 of 8" from "3 of 8", which Hindi says in different ways.
FRACTION = "fraction"

Blanks = dict[str, str]  # what fills each, by its name
Writer = Callable[[Blanks], str]  # writes the same line in the other language


class Pattern(NamedTuple):
    """The line "Roll %(score)s to win." has one blank, between "Roll " and " to win."."""

    fixed_parts: Sequence[str]
    blank_names: Sequence[str]
    write: Writer

    def blanks_in(self, text: str) -> Blanks | None:
        """Return what fills the blanks, or None if the text does not fit or one is empty."""
        first, *middle, last = self.fixed_parts
        if not (text.startswith(first) and text.endswith(last)):
            return None
        rest = text[len(first) : len(text) - len(last)]
        values = []
        for part in middle:
            start = rest.find(part, 1)
            if start < 0:
                return None
            values.append(rest[:start])
            rest = rest[start + len(part) :]
        blanks = dict(zip(self.blank_names, [*values, rest], strict=True))
        is_not_a_fraction = blanks.get(FRACTION, "").isdecimal()
        return None if is_not_a_fraction or not rest else blanks


class Index:
    """One catalogue's lines, by their words in one of its two languages."""

    def __init__(self) -> None:
        self.without_blanks: dict[str, Writer] = {}
        self._patterns: list[tuple[str, Pattern]] = []  # each after its longest fixed part

    def add(self, form: str, write: Writer) -> None:
        pieces = _BLANK.split(as_seen(_TAG.sub("", form)))
        fixed_parts = [part.replace("%%", "%") for part in pieces[::2]]
        blank_names = pieces[1::2]
        if not blank_names:
            self.without_blanks.setdefault(fixed_parts[0], write)
        elif longest := max(fixed_parts, key=len).strip():
            self._patterns.append((longest, Pattern(fixed_parts, blank_names, write)))

    def patterns_for(self, text: str) -> Iterator[Pattern]:
        """Yield the few that might fit some text, out of thousands."""
        return (pattern for longest, pattern in self._patterns if longest in text)


@lru_cache(maxsize=32)
def out_of_english(catalogue: Catalogue) -> Index:
    index = Index()
    for line in catalogue.lines():
        if line.context:  # stored English does not say that it is meant in that sense
            continue
        for form in line.english:
            index.add(form, partial(_write_translation, catalogue, line))
    return index


@lru_cache(maxsize=32)
def into_english(catalogue: Catalogue) -> Index:
    index = Index()
    for line in catalogue.lines():
        for plural_form, form in enumerate(line.translated):
            index.add(form, partial(_write_english, catalogue, line, plural_form))
    return index


def _write_translation(catalogue: Catalogue, line: Line, blanks: Blanks) -> str:
    if len(line.english) == 1:
        return _filled(line.translated[0], blanks)
    singular, plural = line.english
    count = _count_in(blanks)
    if count is None:  # English leaves the number out only of a singular
        count = 1
    return _filled(catalogue.ngettext(singular, plural, count), blanks, count)


def _write_english(catalogue: Catalogue, line: Line, plural_form: int, blanks: Blanks) -> str:
    if len(line.english) == 1:
        return _filled(line.english[0], blanks)
    singular, plural = line.english
    has_every_blank = set(_BLANK.findall(plural)) <= set(blanks)
    count = _count_in(blanks) if has_every_blank else None
    if count is None:
        # Arabic says "two tokens" in one word, so only the form shows what the number was.
        count = next((each for each in (1, 2, 3, 0) if catalogue.form_for(each) == plural_form), 3)
    return _filled(singular if count == 1 else plural, blanks, count)


def _count_in(blanks: Blanks) -> int | None:
    """Return the number that chose a plural: `num` or `count`, or else the first number."""
    for name in ("num", "count", *blanks):
        digits = re.sub("[, ]", "", blanks.get(name, ""))
        if digits.isdecimal() and len(digits) <= _MOST_DIGITS_IN_A_COUNT:
            return int(digits)
    return None


def _filled(form: str, blanks: Blanks, count: int | str = "") -> str:
    """A blank that the other language's form lacked is the one for the count."""
    plain = _TAG.sub("", form).replace("%%", "%")
    return _BLANK.sub(lambda blank: blanks.get(blank[1], str(count)), plain)
