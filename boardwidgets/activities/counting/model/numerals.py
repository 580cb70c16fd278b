"""What numbers are called, and which ones children take for each other."""

from boardwidgets.language import _, gettext, gettext_noop, ngettext
from boardwidgets.phrases import listed

_WORDS = {
    0: gettext_noop("zero"),
    1: gettext_noop("one"),
    2: gettext_noop("two"),
    3: gettext_noop("three"),
    4: gettext_noop("four"),
    5: gettext_noop("five"),
    6: gettext_noop("six"),
    7: gettext_noop("seven"),
    8: gettext_noop("eight"),
    9: gettext_noop("nine"),
    10: gettext_noop("ten"),
    11: gettext_noop("eleven"),
    12: gettext_noop("twelve"),
    13: gettext_noop("thirteen"),
    14: gettext_noop("fourteen"),
    15: gettext_noop("fifteen"),
    16: gettext_noop("sixteen"),
    17: gettext_noop("seventeen"),
    18: gettext_noop("eighteen"),
    19: gettext_noop("nineteen"),
    20: gettext_noop("twenty"),
    30: gettext_noop("thirty"),
    40: gettext_noop("forty"),
    50: gettext_noop("fifty"),
    60: gettext_noop("sixty"),
    70: gettext_noop("seventy"),
    80: gettext_noop("eighty"),
    90: gettext_noop("ninety"),
    1000: gettext_noop("one thousand"),
}
_UPSIDE_DOWN = {"6": "9", "9": "6"}


def name(number: int) -> str:
    """Return a number from 0 to 1,000 in words.

    Every number that is spoken comes from here. A language that does not build its numbers as
    English does needs only this function to be replaced.
    """
    if number in _WORDS:
        return gettext(_WORDS[number])
    if number < 100:
        ones = number % 10
        # Translators: a number such as "twenty-one".
        return _("%(tens)s-%(ones)s", tens=name(number - ones), ones=name(ones))
    hundreds, rest = divmod(number, 100)
    if rest:
        return _("%(digit)s hundred and %(rest)s", digit=name(hundreds), rest=name(rest))
    return _("%(digit)s hundred", digit=name(hundreds))


def in_tens(number: int) -> str:
    """Return, for 23, "two tens and three ones"."""
    hundreds, rest = divmod(number, 100) if number > 100 else (0, number)
    tens, ones = divmod(rest, 10)
    parts = (
        (
            hundreds,
            ngettext("%(count)s hundred", "%(count)s hundreds", hundreds, count=name(hundreds)),
        ),
        (tens, ngettext("%(count)s ten", "%(count)s tens", tens, count=name(tens))),
        (ones, ngettext("%(count)s one", "%(count)s ones", ones, count=name(ones))),
    )
    return listed(words for count, words in parts if count) or _("nothing")


def swapped(number: int) -> set[int]:
    """Return 61 for 16."""
    tens, ones = divmod(number, 10)
    return {10 * ones + tens} - {number} if 0 < tens < 10 and ones else set()


def sound_alikes(number: int) -> set[int]:
    """Return 30 for 13, and 13 for 30."""
    pairs = ({10 + digit, 10 * digit} for digit in range(2, 10))
    return next((pair - {number} for pair in pairs if number in pair), set())


def upturned(number: int) -> set[int]:
    """Return the numbers that differ by one 6 for a 9, or one 9 for a 6."""
    digits = str(number)
    return {
        int(digits[:place] + _UPSIDE_DOWN[digit] + digits[place + 1 :])
        for place, digit in enumerate(digits)
        if digit in _UPSIDE_DOWN
    }


def look_alikes(number: int) -> set[int]:
    return swapped(number) | sound_alikes(number) | upturned(number)
