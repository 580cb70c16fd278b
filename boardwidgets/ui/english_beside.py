"""Finds the English of what a pupil can see, by looking it up backwards in their catalogues.

The page sends the words that it is showing, so it is told nothing that is being held back.
"""

import re
import unicodedata
from collections.abc import Sequence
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
_MARKDOWN = re.compile(r"\*\w|\$.+\$|`|\]\(|</\w+>")
_LINKS_AND_BLOCKS = re.compile(r"</?(?:a|p|img|ol|li)\b[^>]*>")
_ICON = re.compile(r"^[+\u2190-\u21ff\u25a0-\u27bf] ?| [\u2190-\u21ff]$")  # a tick or an arrow
_FULL_STOPS = ".\u0964"
_TAG = re.compile("<[^>]*>")


def english_html(texts: Sequence[object], wording: Wording) -> list[str]:
    """Return HTML for the English of each text, or nothing where there is none to give."""
    fit = [
        _ICON.sub("", text) if isinstance(text, str) and len(text) <= LONGEST_TEXT else ""
        for text in texts[:MOST_TEXTS]
    ]
    lessons = [_passages(each) for each in wording.catalogues()]
    # A teacher who writes in Spanish must not have part of a sentence taken for a line of ours.
    as_written = {_passages_key(each) for each in wording.untranslated}

    def in_lesson(text: str) -> str | None:
        key = _key(text)
        for passages in lessons:
            if key in passages:
                return passages[key]
            # A fault in a diagram names a card without its full stop.
            for stop in _FULL_STOPS:
                if key + stop in passages:
                    return passages[key + stop].removesuffix(".")
        return (whole_english(text) or text) if key in as_written else None

    def html(text: str, english: str) -> str:
        if english == as_seen(text) and _key(text) in as_written:
            return ""
        return _html(english) if in_lesson(text) else str(stacked(english))

    return list(map(html, fit, english_for(fit, in_lesson)))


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
