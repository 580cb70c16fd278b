"""The words of an answer in the page's language: numbers, units, yes and no."""

import re
from functools import cache

from boardwidgets.language import current_language
from boardwidgets.marking.number_words import in_digits
from boardwidgets.translations.number_words import LARGEST, in_words
from boardwidgets.translations.vocabulary import (
    LETTER,
    LONGEST_PHRASE,
    bare_words,
    folded,
    vocabulary,
)

_WORDS = re.compile(rf"{LETTER}+(?:[ -]{LETTER}+)*")


def are_alike(typed: str, wanted: str) -> bool:
    """Return whether two differ only by capitals, accents, an article or a full stop."""
    return _plain(typed) == _plain(wanted)


def with_english_words(text: str) -> str:
    """Return "3 quarters" for "tres cuartos". Text with no word that is known stays as it is."""
    code = current_language().code
    plain = folded(text)
    if not _WORDS.search(plain):
        return text
    english = _WORDS.sub(lambda found: _translated(found[0], _known_words(code)), plain)
    for phrase, link in vocabulary(code, "turned_round").items():
        english = re.sub(rf"(\S+) {phrase} (\S+)", rf"\2 {link} \1", english)
    if english == plain:
        return text
    return in_digits(re.sub(r"^(?=thousand|lakh|million)", "one ", english))


def _plain(text: str) -> str:
    words = folded(text).strip(" .!?\u00a1\u00bf\u061f\u0964").split()
    for article, kind in vocabulary(current_language().code, "prefixes").items():
        if kind == "the":
            words = [word.removeprefix(article) for word in words]
    articles = vocabulary(current_language().code, "articles")
    return " ".join(words[1:] if len(words) > 1 and words[0] in articles else words)


def _translated(run: str, known: dict[str, str]) -> str:
    """Take the longest phrase that is known, each time."""
    words = bare_words(run).split()
    result = []
    while words:
        lengths = range(min(len(words), LONGEST_PHRASE), 1, -1)
        length = next((each for each in lengths if " ".join(words[:each]) in known), 1)
        phrase = " ".join(words[:length])
        result.append(known.get(phrase, phrase))
        del words[:length]
    return " ".join(result)


@cache
def _known_words(code: str) -> dict[str, str]:
    numbers = {bare_words(in_words(number, code)): str(number) for number in range(LARGEST + 1)}
    return numbers | vocabulary(code, "answers")
