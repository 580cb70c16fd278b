"""The words that people type in each language, with the English that our readers know.

They are in `CODE/reading.toml`, which a language may leave out.
"""

import re
import tomllib
import unicodedata
from functools import cache
from pathlib import Path

READING = "reading.toml"
LONGEST_PHRASE = 6  # words
DIRECTION_MARK = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_FOLDER = Path(__file__).parent
# Letters that keyboards and hurried writers put for each other, and marks that only decorate.
_ALIKE = str.maketrans(
    {
        "\u0629": "\u0647",  # teh marbuta, heh
        "\u0649": "\u064a",  # alef maksura, yeh
        "\u06cc": "\u064a",  # Farsi yeh
        "\u06a9": "\u0643",  # keheh, kaf
        "\u0640": None,  # tatweel
        "\u0901": "\u0902",  # candrabindu, anusvara
    }
)
# Python's \w leaves out the vowel signs of India's scripts, and so would cut their words up.
LETTER = r"(?:[^\W\d_]|[\u0900-\u0963\u0981-\u0dff])"


def as_seen(text: str) -> str:
    """Return text with single spaces, and without the marks that only say which way it runs."""
    return " ".join((text if text.isascii() else DIRECTION_MARK.sub("", text)).split())


def folded(text: str) -> str:
    """Return text without its capitals, accents and unseen marks."""
    if text.isascii():
        return text.lower()
    kept = (
        each
        for each in unicodedata.normalize("NFKD", text.casefold())
        if not unicodedata.combining(each) and unicodedata.category(each) != "Cf"
    )
    return "".join(kept).translate(_ALIKE)


def bare_words(text: str) -> str:
    """Return folded words and numbers, with one space between each."""
    return " ".join(re.findall(rf"(?:{LETTER}|\d)+", folded(text)))


@cache
def codes() -> list[str]:
    """Return the languages that have a vocabulary."""
    return sorted(file.parent.name for file in _FOLDER.glob(f"*/{READING}"))


@cache
def vocabulary(code: str, topic: str) -> dict[str, str]:
    """Return the English for each of a language's phrases, which are as `bare_words` gives them."""
    phrases = _read(code).get(topic, {})
    return {
        bare_words(phrase): english
        for english, forms in phrases.items()
        for phrase in forms.split("|")
    }


@cache
def _read(code: str) -> dict[str, dict[str, str]]:
    if code not in codes():
        return {}
    return tomllib.loads((_FOLDER / code / READING).read_text("utf-8"))


def in_english_words(cell: str, topic: str) -> str:
    """Return a cell's bare words, with the phrase that they begin with in English.

    It may be in any language, whatever the page's: "Opción 2" gives "option 2".
    """
    words = bare_words(cell).split()
    known = _of_every_language(topic)
    for length in range(min(len(words), LONGEST_PHRASE), 0, -1):
        if english := known.get(" ".join(words[:length])):
            letters = _of_every_language("letters")
            return " ".join([english, *(letters.get(word, word) for word in words[length:])])
    return " ".join(words)


def all_in_english_words(cell: str, topic: str) -> str:
    """Return a cell's bare words, with every phrase that any language has in English."""
    return phrase_by_phrase(cell, _of_every_language(topic))


def phrase_by_phrase(text: str, known: dict[str, str]) -> str:
    """Translate the longest phrase that is known, each time. Other words are left bare."""
    words = bare_words(text).split()
    result = []
    while words:
        lengths = range(min(len(words), LONGEST_PHRASE), 1, -1)
        length = next((each for each in lengths if " ".join(words[:each]) in known), 1)
        phrase = " ".join(words[:length])
        result.append(known.get(phrase, phrase))
        del words[:length]
    return " ".join(result)


@cache
def _of_every_language(topic: str) -> dict[str, str]:
    return {
        phrase: english for code in codes() for phrase, english in vocabulary(code, topic).items()
    }
