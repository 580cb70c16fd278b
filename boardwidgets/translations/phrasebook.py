"""Translates a sentence whose blanks are filled in already, into a page's language or out of it.

A generated question is stored in English, and a pupil can ask for the English of what they see.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from boardwidgets.language import ENGLISH, Language, current_language
from boardwidgets.translations.lines import Catalogue, Line, catalogues_of
from boardwidgets.translations.thousands import regrouped
from boardwidgets.translations.vocabulary import LETTER, as_seen

BLANK = re.compile(r"%\((\w+)\)s")
_TAG = re.compile(r"</?[a-z][^>]*>")
_SENTENCE_END = re.compile(r"(?<=[.!?:\u061f\u0964]) ")
_LIST_COMMA = re.compile(r"[,\u060c] ")
_LETTER = re.compile(LETTER)
_MOST_SENTENCES_IN_A_LINE = 5
_MOST_WORDS_IN_A_NAME = 6
_ENOUGH_LETTERS = 4  # in a line, for it to be no accident that some text fits it
_MOST_SEARCHES = 500  # for one screen, so that none can hold up a room

Blanks = dict[str, str]
OwnWords = Callable[[str], str | None]  # gives None for text that it does not know


class Pattern(NamedTuple):
    """One form of a line that has blanks, and what writes it in the other language."""

    parts: Sequence[str]  # before, between and after the blanks
    names: Sequence[str]
    write: Callable[[Blanks], str]

    @property
    def spans_sentences(self) -> bool:
        return any(map(_SENTENCE_END.search, self.parts))

    def blanks_in(self, text: str) -> Blanks | None:
        first, *middle, last = self.parts
        if not (text.startswith(first) and text.endswith(last)):
            return None
        rest = text[len(first) : len(text) - len(last)]
        values = []
        for part in middle:
            if (at := rest.find(part, 1)) < 0:
                return None
            values.append(rest[:at])
            rest = rest[at + len(part) :]
        return dict(zip(self.names, [*values, rest], strict=True)) if rest else None


class Phrasebook:
    """One catalogue's lines, by their words in one of its two languages."""

    def __init__(self) -> None:
        self.whole: dict[str, Callable[[Blanks], str]] = {}
        self.patterns: list[tuple[str, Pattern]] = []  # each with its longest part

    def add(self, form: str, write: Callable[[Blanks], str]) -> None:
        pieces = BLANK.split(as_seen(_TAG.sub("", form)))
        parts = [part.replace("%%", "%") for part in pieces[::2]]
        if len(parts) == 1:
            self.whole.setdefault(parts[0], write)
        elif longest := max(parts, key=len).strip():
            self.patterns.append((longest, Pattern(parts, pieces[1::2], write)))


class Found(NamedTuple):
    text: str
    missed: int  # letters that were left as they are, such as those of a name


class Search:
    """Finds the lines that a text was made from, so as to leave the fewest letters over."""

    def __init__(
        self, books: Sequence[Phrasebook], comma: str, own: OwnWords | None = None
    ) -> None:
        self._books = books
        self._comma = comma
        self._own = own
        self._found: dict[str, Found] = {}

    def find(self, text: str, is_a_blank: bool = False) -> Found:
        if text not in self._found:
            self._found[text] = best = Found(text, _letters_in(text))
            has_more_to_find = best.missed or (is_a_blank and _LIST_COMMA.search(text))
            if has_more_to_find and len(self._found) < _MOST_SEARCHES:
                for found in self._ways(text, is_a_blank):
                    if not found.missed:
                        best = found
                        break
                    best = min(best, found, key=lambda each: each.missed)
            self._found[text] = best
        return self._found[text]

    def _ways(self, text: str, is_a_blank: bool) -> Iterator[Found]:
        if self._own and (words := self._own(text)) is not None:
            yield Found(words, 0)
        for book in self._books:
            if write := book.whole.get(text):
                yield Found(write({}), 0)
        fitting = [each for book in self._books for part, each in book.patterns if part in text]
        fitting.sort(key=_outermost_first)
        # Or a short line, such as "%(one)s of %(other)s", might take in the next sentence.
        yield from self._fits(text, [each for each in fitting if each.spans_sentences], is_a_blank)
        for end in reversed(list(_SENTENCE_END.finditer(text))[:_MOST_SENTENCES_IN_A_LINE]):
            yield self._joined([text[: end.start()], text[end.end() :]], " ")
        if is_a_blank and len(items := _LIST_COMMA.split(text)) > 1:
            yield self._joined(items, self._comma, is_a_blank=True)
        yield from self._fits(text, fitting, is_a_blank)

    def _fits(self, text: str, patterns: list[Pattern], is_a_blank: bool) -> Iterator[Found]:
        for pattern in patterns:
            blanks = pattern.blanks_in(text)
            if blanks and (found := self._filled(pattern, blanks, is_a_blank)):
                yield found

    def _filled(self, pattern: Pattern, blanks: Blanks, is_a_blank: bool) -> Found | None:
        found = {name: self.find(value.strip(), is_a_blank=True) for name, value in blanks.items()}
        left = [each for each in found.values() if each.missed]
        is_sure = is_a_blank or _letters_in("".join(pattern.parts)) >= _ENOUGH_LETTERS
        if left and not (is_sure and all(map(_may_be_names, left))):
            return None
        text = pattern.write({name: each.text for name, each in found.items()})
        return Found(text, sum(each.missed for each in left))

    def _joined(self, texts: list[str], between: str, is_a_blank: bool = False) -> Found:
        found = [self.find(each, is_a_blank) for each in texts]
        return Found(between.join(each.text for each in found), sum(each.missed for each in found))


def translated(english: str, own: OwnWords | None = None) -> str:
    """Return one of the package's sentences in the page's language. Other text stays as it is.

    `own` is asked first, about the whole text and about each blank.
    """
    language = current_language()
    if language is ENGLISH or not english:
        return english
    return regrouped(_translated(language, english, own) if own else _remembered(language, english))


def english_for(texts: Iterable[str], own: OwnWords | None = None) -> Iterator[str]:
    """Yield the English of each text on the page, or nothing if it came from no catalogue."""
    books = [_into_english(each) for each in catalogues_of(current_language())]
    search = Search(books, ", ", own)
    for text in map(as_seen, texts):
        found = search.find(text)
        yield as_seen(found.text) if found.missed < _letters_in(text) else ""


def _translated(language: Language, english: str, own: OwnWords | None = None) -> str:
    if own and (words := own(english)) is not None:
        return words
    if (whole := language.gettext(english)) != english:
        return whole
    books = [_out_of_english(each) for each in catalogues_of(language)]
    found = Search(books, language.gettext(", "), own).find(english)
    return english if found.missed else found.text


_remembered = lru_cache(maxsize=2000)(_translated)


@lru_cache(maxsize=32)
def _out_of_english(catalogue: Catalogue) -> Phrasebook:
    book = Phrasebook()
    for line in catalogue.lines():
        if line.context:  # stored English does not say that it is meant in that sense
            continue
        for form in line.english:
            book.add(form, partial(_in_other_language, catalogue, line))
    return book


@lru_cache(maxsize=32)
def _into_english(catalogue: Catalogue) -> Phrasebook:
    book = Phrasebook()
    for line in catalogue.lines():
        for place, form in enumerate(line.translated):
            book.add(form, partial(_in_english, catalogue, line, place))
    return book


def _in_other_language(catalogue: Catalogue, line: Line, blanks: Blanks) -> str:
    if len(line.english) == 1:
        return _fill(line.translated[0], blanks, "")
    count = _count_in(blanks)
    count = 1 if count is None else count
    return _fill(catalogue.ngettext(line.english[0], line.english[1], count), blanks, str(count))


def _in_english(catalogue: Catalogue, line: Line, place: int, blanks: Blanks) -> str:
    if len(line.english) == 1:
        return _fill(line.english[0], blanks, "")
    # A form for one or for two may say its number in a word, and so have no blank for it.
    says_its_number = set(BLANK.findall(line.english[1])) <= set(blanks)
    count = _count_in(blanks) if says_its_number else None
    if count is None:
        count = next((each for each in (1, 2, 3, 0) if catalogue.form_for(each) == place), 3)
    return _fill(line.english[count != 1], blanks, str(count))


def _count_in(blanks: Blanks) -> int | None:
    """Return the number that chose a plural, which is `num` or `count` if there is one."""
    for name in ("num", "count", *blanks):
        digits = re.sub("[, ]", "", blanks.get(name, ""))
        if digits.isdecimal() and len(digits) < 20:
            return int(digits)
    return None


def _fill(form: str, blanks: Blanks, count: str) -> str:
    plain = _TAG.sub("", form).replace("%%", "%")
    return BLANK.sub(lambda blank: blanks.get(blank[1], count), plain)


def _outermost_first(pattern: Pattern) -> tuple[bool, int]:
    """In "1 of 5 and 2 of 9", the list's "and" must be taken before either "of"."""
    return sorted(pattern.names) != ["last", "others"], -sum(map(len, pattern.parts))


def _letters_in(text: str) -> int:
    return len(_LETTER.findall(text))


def _may_be_names(found: Found) -> bool:
    items = _LIST_COMMA.split(found.text)
    is_short = all(len(each.split()) <= _MOST_WORDS_IN_A_NAME for each in items)
    return is_short or 2 * found.missed < _letters_in(found.text)
