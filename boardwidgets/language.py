"""Puts sentences into the language of the page that is being drawn.

A sentence is written whole, with named blanks: `_("Your vote: %(option)s", option="Red")`.
A name that is declared at import is marked with `gettext_noop`, and shown with `gettext`.
Where one English line has two senses, `pgettext` gives one of them a line of its own.
Templates have `_`, `ngettext` and `pgettext` too, and `gettext` as a filter.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from gettext import NullTranslations

from boardwidgets import bidi


@dataclass(eq=False)
class Language(NullTranslations):
    """How a language is written. Its catalogue is added as a fallback."""

    code: str = "en"
    name: str = "English"  # in the language itself
    direction: str = "ltr"
    decimal_mark: str = "."
    digits: str = "0123456789"  # those of its own script

    def __post_init__(self) -> None:
        super().__init__()


ENGLISH = Language()
_current: ContextVar[Language] = ContextVar("language")
_usual = ENGLISH  # outside any page. A ContextVar would not last from one cell to the next


def current_language() -> Language:
    return _current.get(_usual)


def set_usual_language(language: Language) -> None:
    """Set the language of a kernel, which is one page. A server leaves this alone."""
    global _usual
    _usual = language


def stay_in_language(language: Language) -> None:
    """Put the rest of this asyncio task in a language, as a request's handler does."""
    _current.set(language)


@contextmanager
def in_language(language: Language) -> Iterator[None]:
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


def _(sentence: str, /, **blanks: object) -> str:
    """Return a sentence translated, with its blanks filled in. Write a per cent sign as %%."""
    return filled(current_language().gettext(sentence), blanks)


def ngettext(singular: str, plural: str, num: int, /, **blanks: object) -> str:
    """Return the form of a sentence that suits a number, which fills the blank `num`."""
    return filled(current_language().ngettext(singular, plural, num), {"num": num, **blanks})


def pgettext(context: str, sentence: str, /, **blanks: object) -> str:
    """Return a sentence translated in one of its senses, as in `pgettext("button", "Start")`."""
    return filled(current_language().pgettext(context, sentence), blanks)


def filled(sentence: str, blanks: Mapping[str, object]) -> str:
    """Fill in a translated sentence, so that no blank upsets its order. HTML stays HTML."""
    text = sentence % blanks
    is_on_rtl_page = current_language().direction == "rtl"
    if not (is_on_rtl_page or bidi.has_right_to_left(text)):
        return text
    if bidi.is_translated_right_to_left(sentence):
        return text  # its catalogue has the marks already
    names = [name for name, blank in blanks.items() if bidi.has_right_to_left(str(blank))]
    marked = bidi.with_blanks_isolated(sentence, names)
    return type(sentence)(bidi.left_to_right(marked) if is_on_rtl_page else marked) % blanks


def joined(separator: str, items: Iterable[str]) -> str:
    """Join items so that they follow one another in the page's direction, whatever their own."""
    items, direction = list(items), current_language().direction
    if len(items) > 1 and (direction == "rtl" or any(map(bidi.has_right_to_left, items))):
        items = [bidi.isolated(each, direction) for each in items]
    return separator.join(items)


def gettext(text: str, /) -> str:
    """Return a declared name translated. Any other text, such as a user's own, is left as it is."""
    # A catalogue keeps its own header under the empty text.
    return current_language().gettext(text) if text else text


def gettext_noop(sentence: str) -> str:
    """Mark words that are written before any page exists, and are translated when shown."""
    return sentence
