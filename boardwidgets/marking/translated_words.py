"""The words of an answer in the page's language: numbers, units, yes and no."""

import re
from functools import cache

from boardwidgets.language import current_language
from boardwidgets.marking.number_words import in_digits
from boardwidgets.marking.units import MEANINGS
from boardwidgets.phrases import plain_digits
from boardwidgets.translations.languages import open_language
from boardwidgets.translations.number_words import LARGEST, in_words
from boardwidgets.translations.vocabulary import (
    LETTER,
    bare_words,
    folded,
    phrase_by_phrase,
    vocabulary,
)

_WORDS = re.compile(rf"{LETTER}+(?:[ -]{LETTER}+)*")


def are_alike(typed: str, wanted: str) -> bool:
    """Return whether two match, but for capitals, accents, digits' script, an article or a stop."""
    return _plain(typed) == _plain(wanted)


def are_among(words: str, text: str) -> bool:
    """Return whether a text has each of some words, or another form of it."""
    known = _known_words(current_language().code)
    present = bare_words(text).split()
    meanings = {known[each] for each in present if each in known}
    return all(each in present or known.get(each) in meanings for each in bare_words(words).split())


def with_english_words(text: str) -> str:
    """Return "3 quarters" for "tres cuartos". Text with no word that is known stays as it is."""
    code = current_language().code
    plain = folded(text)
    if not _WORDS.search(plain):
        return text
    english = _WORDS.sub(lambda found: phrase_by_phrase(found[0], _known_words(code)), plain)
    for phrase, link in vocabulary(code, "turned_round").items():
        english = re.sub(rf"(\S+) {phrase} (\S+)", rf"\2 {link} \1", english)
    if english == plain:
        return text
    return in_digits(re.sub(r"^(?=thousand|lakh|million)", "one ", english))


def _plain(text: str) -> str:
    words = folded(plain_digits(text)).strip(" .!?\u00a1\u00bf\u061f\u0964").split()
    for article, kind in vocabulary(current_language().code, "prefixes").items():
        if kind == "the":
            words = [word.removeprefix(article) for word in words]
    articles = vocabulary(current_language().code, "articles")
    return " ".join(words[1:] if len(words) > 1 and words[0] in articles else words)


@cache
def _known_words(code: str) -> dict[str, str]:
    numbers = {bare_words(in_words(number, code)): str(number) for number in range(LARGEST + 1)}
    # Advice names a unit in the page's language, so that word must be understood.
    names = {unit.name for units in MEANINGS.values() for unit in units}
    catalogue = open_language(code)
    units = {
        bare_words(words): name for name in names if (words := catalogue.gettext(name)) != name
    }
    return units | numbers | vocabulary(code, "answers")
