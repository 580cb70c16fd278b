"""Says why a line of a catalogue cannot be used. Such a line is shown in English."""

import re
from collections.abc import Sequence

from babel.messages.catalog import Catalog, Message

_BLANK = re.compile(r"%\((\w+)\)s")
# A template's sentences are trusted as HTML, so a translation may not bring its own tags.
_TAG = re.compile(r"<[/!a-zA-Z][^>]*>?")


def unusable_lines(catalogue: Catalog) -> list[str]:
    faults = ((message, fault_in(message)) for message in catalogue if message.id)
    return [f"{fault}: {forms(message.id)[0]}" for message, fault in faults if fault]


def fault_in(message: Message) -> str | None:
    english, translated = forms(message.id), forms(message.string)
    if not all(translated):
        return "missing"
    if message.fuzzy:
        return "outdated"
    if not _has_right_blanks(english, translated):
        return "its blanks differ from the English"
    if any(sorted(_TAG.findall(each)) != sorted(_TAG.findall(english[-1])) for each in translated):
        return "its HTML differs from the English"
    return None


def forms(text: str | Sequence[str] | None) -> list[str]:
    """Return a line's singular and plurals, or its one form."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def _has_right_blanks(english: list[str], translated: list[str]) -> bool:
    wanted = {name for each in english for name in _BLANK.findall(each)}
    if not any(map(_has_stray_per_cent, english)) and any(map(_has_stray_per_cent, translated)):
        return False
    found = [set(_BLANK.findall(each)) for each in translated]
    if len(english) == 1:
        return found[0] == wanted
    # A form for one or for two may say its number in a word.
    return all(each <= wanted | {"num"} for each in found) and wanted <= set().union(*found)


def _has_stray_per_cent(text: str) -> bool:
    return "%" in _BLANK.sub("", text.replace("%%", ""))
