"""Finds the English of what a pupil can see, by looking it up backwards in their catalogues.

The page sends the words that it is showing, so it is told nothing that is being held back.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from html import unescape

from boardwidgets.content.wording import Wording
from boardwidgets.drawing.maths_text import stacked
from boardwidgets.files.markdown import markdown_html
from boardwidgets.translations.lines import Catalogue
from boardwidgets.translations.phrasebook import english_for, whole_english
from boardwidgets.translations.vocabulary import as_seen

MOST_TEXTS = 150
LONGEST_TEXT = 1500
_MOST_IN_ALL = 12_000  # characters
_MARKDOWN = re.compile(r"\*\w|\$.+\$|`|\]\(|</\w+>")
_LINKS_AND_BLOCKS = re.compile(r"</?(?:a|p|img|ol|li)\b[^>]*>")
_ICON = re.compile(r"^[+\u2190-\u21ff\u25a0-\u27bf] ?| [\u2190-\u21ff]$")  # a tick or an arrow
_LABELLED = re.compile(r"^([A-Z] )?(.+?)( [0-9/]+)?$")
_MOST_WORDS_IN_A_LABEL = 2
_FULL_STOPS = ".\u0964"
_TAG = re.compile("<[^>]*>")


def english_html(texts: Sequence[object], wording: Wording) -> list[str]:
    """Return HTML for the English of each text, or nothing where there is none to give."""
    fit = [_ICON.sub("", text) for text in _within_limits(texts)]
    lesson = _Lesson(wording)
    return list(map(lesson.html, fit, english_for(fit, lesson.english_of)))


def _within_limits(texts: Sequence[object]) -> Iterator[str]:
    """Yield each text, or a blank in its place. A room waits while they are looked up."""
    left = _MOST_IN_ALL
    for text in texts[:MOST_TEXTS]:
        fit = text if isinstance(text, str) and len(text) <= min(LONGEST_TEXT, left) else ""
        left -= len(fit)
        yield fit


class _Lesson:
    """The words on a screen that are not simply lines of the package's."""

    def __init__(self, wording: Wording) -> None:
        self._catalogues = [_passages(each) for each in wording.catalogues()]
        self._as_written = set(map(_passages_key, wording.untranslated))

    def english_of(self, text: str) -> str | None:
        if english := self._passage(text):
            return english
        if _key(text) in self._as_written:
            # A teacher who writes in Spanish must not have part of it taken for a line of ours.
            return whole_english(text) or text
        return self._with_label(text)

    def html(self, text: str, english: str) -> str:
        if english == as_seen(text) and _key(text) in self._as_written:
            return ""
        return _html(english) if self._passage(text) else str(stacked(english))

    def _passage(self, text: str) -> str | None:
        key = _key(text)
        for passages in self._catalogues:
            if key in passages:
                return passages[key]
            # A fault in a diagram names a card without its full stop.
            for stop in _FULL_STOPS:
                if key + stop in passages:
                    return passages[key + stop].removesuffix(".")
        return None

    def _with_label(self, text: str) -> str | None:
        """Return the English of such as "A Fox climbs.", "Certain 1" or "Medium 2"."""
        before, words, after = _LABELLED.findall(as_seen(text) or " ")[0]
        if not (before or after):
            return None
        english = self._passage(words)
        if not english and len(words.split()) <= _MOST_WORDS_IN_A_LABEL and not whole_english(text):
            english = whole_english(words)
        return f"{before}{english}{after}" if english else None


@lru_cache(maxsize=32)
def _passages(lesson: Catalogue) -> dict[str, str]:
    """Return the English of a lesson's lines, by what each looks like on a page."""
    return {_passages_key(line.translated[0]): line.english[0] for line in lesson.lines()}


@lru_cache(maxsize=2000)
def _passages_key(passage: str) -> str:
    if _MARKDOWN.search(passage):
        return _key(unescape(_TAG.sub("", markdown_html(passage))))
    return _key(passage)


def _html(passage: str) -> str:
    if _MARKDOWN.search(passage):
        return _LINKS_AND_BLOCKS.sub("", markdown_html(passage)).strip()
    return str(stacked(passage))


def _key(text: str) -> str:
    """A page has its own spaces, and shows 2^3 with a raised figure."""
    return re.sub(r"[\s^]", "", unicodedata.normalize("NFKC", as_seen(text)))
