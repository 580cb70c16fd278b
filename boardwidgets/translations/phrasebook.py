"""Translates text whose blanks are filled in already, into the page's language or out of it.

gettext needs "What is %(number)s doubled?", but sometimes there is only "What is 7 doubled?":
a generated question is stored like that, and so is a screen whose English a pupil asks for.

`patterns.py` makes each line of a catalogue into a pattern that can recognise such text, and
`pattern_search.py` chooses the patterns that account for the most of it.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from boardwidgets.language import ENGLISH, Language, current_language
from boardwidgets.translations.lines import catalogues_of
from boardwidgets.translations.pattern_search import OwnWords, Search, letters_in
from boardwidgets.translations.patterns import into_english, out_of_english
from boardwidgets.translations.thousands import regrouped
from boardwidgets.translations.vocabulary import as_seen


def translated(english: str, own: OwnWords | None = None) -> str:
    """Return the package's words in the page's language, or as they are if any is unknown.

    `own` gives a lesson's words. It is asked first, about the whole text and about each blank.
    """
    language = current_language()
    if language is ENGLISH or not english:
        return english
    if own:
        return regrouped(_translated(language, english, own))
    return regrouped(_remembered(language, english))


def english_for(texts: Iterable[str], own: OwnWords | None = None) -> Iterator[str]:
    """Yield the English of each text on the page, or "" if none of it came from a catalogue.

    Names, and whatever else a pupil typed into a blank, are kept.
    """
    search = _search_for_english(own)
    for text in map(as_seen, texts):
        english = search.translate(text)
        is_any_known = english.unknown_letters < letters_in(text)
        yield as_seen(english.text) if is_any_known else ""


def whole_english(text: str) -> str | None:
    """Return the English of a text only if every word of it came from the package's catalogues."""
    english = _search_for_english().translate(as_seen(text))
    return None if english.unknown_letters else as_seen(english.text)


def _search_for_english(own: OwnWords | None = None) -> Search:
    return Search([into_english(each) for each in catalogues_of(current_language())], ", ", own)


def _translated(language: Language, english: str, own: OwnWords | None = None) -> str:
    if own and (words := own(english)) is not None:
        return words
    if (whole := language.gettext(english)) != english:
        return whole
    indexes = [out_of_english(each) for each in catalogues_of(language)]
    result = Search(indexes, language.gettext(", "), own).translate(english)
    return english if result.unknown_letters else result.text


_remembered = lru_cache(maxsize=2000)(_translated)
