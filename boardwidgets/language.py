"""Puts sentences into the language of the page that is being drawn.

A sentence is written whole, with named blanks: `_("Your vote: %(option)s", option="Red")`.
A name that is declared at import is marked with `gettext_noop`, and shown with `gettext`.
Templates have `_` and `ngettext` too, and `gettext` as a filter.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from gettext import NullTranslations


@dataclass(eq=False)
class Language(NullTranslations):
    """How a language is written. Its catalogue is added as a fallback."""

    code: str = "en"
    name: str = "English"  # in the language itself
    direction: str = "ltr"
    decimal_mark: str = "."
    group_mark: str = ","  # between thousands
    digits: str = "0123456789"  # those of its own script

    def __post_init__(self) -> None:
        super().__init__()


ENGLISH = Language()
_current = ContextVar("language", default=ENGLISH)


def current_language() -> Language:
    return _current.get()


@contextmanager
def in_language(language: Language) -> Iterator[None]:
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


def _(sentence: str, /, **blanks: object) -> str:
    """Return a sentence translated, with its blanks filled in. Write a per cent sign as %%."""
    return current_language().gettext(sentence) % blanks


def ngettext(singular: str, plural: str, num: int, /, **blanks: object) -> str:
    """Return the form of a sentence that suits a number, which fills the blank `num`."""
    return current_language().ngettext(singular, plural, num) % {"num": num, **blanks}


def gettext(text: str, /) -> str:
    """Return a declared name translated. Any other text, such as a user's own, is left as it is."""
    # A catalogue keeps its own header under the empty text.
    return current_language().gettext(text) if text else text


def gettext_noop(sentence: str) -> str:
    """Mark words that are written before any page exists, and are translated when shown."""
    return sentence
