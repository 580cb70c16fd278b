"""Finds the languages, and what CLDR says of each."""

import json
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

from boardwidgets.language import ENGLISH, Language
from boardwidgets.translations.catalogues import open_catalogue

FOLDER = Path(__file__).parent
SENTENCES = "sentences.po"
GLOSSARY = "glossary.po"
DESCRIBED = "languages.json"  # which the website has in place of Babel

# Each is given a language's code before its files are read. The website fetches them then.
before_opening: list[Callable[[str], None]] = []

# CLDR names a script's digits, which follow its zero in Unicode. Babel does not list them.
_ZEROS = {"arab": "٠", "arabext": "۰", "beng": "০", "deva": "०", "gujr": "૦", "guru": "੦"}  # noqa: RUF001


@cache
def languages() -> dict[str, Language]:
    """Return every language by its code, English first. No catalogue is read."""
    if (FOLDER / DESCRIBED).is_file():
        others = [Language(**each) for each in json.loads((FOLDER / DESCRIBED).read_bytes())]
    else:
        names = sorted(file.parent.name for file in FOLDER.glob(f"*/{SENTENCES}"))
        others = [_described(name) for name in names if is_language_code(name)]
    return {each.code: each for each in (ENGLISH, *others)}


def language_names() -> dict[str, str]:
    """Return each language's own name for itself, by its code."""
    return {code: each.name for code, each in languages().items()}


@cache
def open_language(code: str) -> Language:
    """Return a language with its sentences. A code that we do not have gives English."""
    if code == "en" or code not in languages():
        return ENGLISH
    for prepare in before_opening:
        prepare(code)
    language = replace(languages()[code])
    language.add_fallback(open_catalogue(FOLDER / code / SENTENCES))
    return language


def best_code(wanted: Iterable[str]) -> str:
    """Return the first that we have of a browser's languages, such as "es-MX", or else "en"."""
    codes = (each.split("-")[0].strip().lower() for each in wanted)
    return next((code for code in codes if code in languages()), "en")


def is_language_code(text: str) -> bool:
    """Return whether CLDR knows it as a language with no region, as it does "fr"."""
    from babel import localedata

    return text.isalpha() and text.islower() and localedata.exists(text)


def _described(code: str) -> Language:
    from babel import Locale

    locale = Locale.parse(code)
    zero = ord(_ZEROS.get(locale.other_numbering_systems["native"], "0"))
    name = locale.language_name or code
    return Language(
        code=code,
        name=name[0].upper() + name[1:],
        direction=locale.text_direction,
        decimal_mark=locale.number_symbols["latn"]["decimal"],
        digits="".join(chr(zero + digit) for digit in range(10)),
    )
