"""What numbers are called in the page's language."""

from typing import Literal

from boardwidgets.language import _, current_language, ngettext
from boardwidgets.phrases import listed
from boardwidgets.translations.counting_notes import counting_notes
from boardwidgets.translations.number_words import in_words

Things = Literal["hops", "squares", "stars", "ones", "tens", "hundreds"]


def name(number: int) -> str:
    """Return a number in words, as it is said in counting."""
    return in_words(number, current_language().code)


def count_of(things: Things, number: int) -> str:
    """Return the word that goes before so many things, which may depend on their gender."""
    notes = counting_notes(current_language().code)
    if things in notes.feminine_things and 0 < number <= len(notes.feminine_numbers):
        return notes.feminine_numbers[number - 1]
    return name(number)


def in_tens(number: int) -> str:
    """Return, for 23, "two tens and three ones"."""
    hundreds, rest = divmod(number, 100) if number > 100 else (0, number)
    tens, ones = divmod(rest, 10)
    parts = []
    if hundreds:
        count = count_of("hundreds", hundreds)
        # Translators: place value, as in "one hundred". count is a number word.
        parts.append(ngettext("%(count)s hundred", "%(count)s hundreds", hundreds, count=count))
    if tens:
        count = count_of("tens", tens)
        # Translators: place value, as in "three tens". count is a number word.
        parts.append(ngettext("%(count)s ten", "%(count)s tens", tens, count=count))
    if ones:
        count = count_of("ones", ones)
        # Translators: place value, as in "four ones". count is a number word.
        parts.append(ngettext("%(count)s one", "%(count)s ones", ones, count=count))
    # Translators: said of zero, which has no tens and no ones.
    return listed(parts) or _("nothing")
