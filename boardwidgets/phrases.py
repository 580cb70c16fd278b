"""Lists, numbers and places, as the page's language writes them."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from difflib import get_close_matches
from typing import Literal

from boardwidgets.language import _, joined, ngettext
from boardwidgets.translations.thousands import regrouped
from boardwidgets.translations.vocabulary import DIRECTION_MARK

# Arabic's decimal mark, thousands mark, per cent sign, comma and semicolon.
_PLAIN_SIGNS = str.maketrans("\u066b\u066c\u066a\u060c\u061b", ".,%,;")


def listed(items: Iterable[object], last: Literal["and", "or"] = "and", most: int = 12) -> str:
    """Return items as "1, 2 and 3", cut short after `most`."""
    words = [str(item) for item in items]
    if len(words) > most:
        left_out = len(words) - most + 1
        # Translators: ends a list that has been cut short, as in "1, 2, 3 and 40 more".
        more = ngettext("%(count)s more", "%(count)s more", left_out, count=in_figures(left_out))
        words[most - 1 :] = [more]
    words = [word for word in words if word]
    if len(words) < 2:
        return "".join(words)
    others = with_commas(words[:-1])
    if last == "or":
        # Translators: ends a list, as in "1, 2 or 3".
        return _("%(others)s or %(last)s", others=others, last=words[-1])
    # Translators: ends a list, as in "1, 2 and 3".
    return _("%(others)s and %(last)s", others=others, last=words[-1])


def with_commas(items: Iterable[object]) -> str:
    """Return items as "1, 2, 3"."""
    # Translators: goes between the items of a list.
    return joined(_(", "), map(str, items))


def in_figures(number: float, form: str = "") -> str:
    """Return "12,000" for 12000. `form` is such as ".2f"."""
    return regrouped(format(number, f",{form}"))


def plain_digits(text: str) -> str:
    """Return text with 0 to 9 for any script's digits, and with their signs as English has them."""
    if text.isascii():
        return text
    plain = DIRECTION_MARK.sub("", text).translate(_PLAIN_SIGNS)
    return re.sub(r"\d", lambda digit: str(int(digit[0])), plain)


def day_in_words(day: date) -> str:
    """Return "Friday 8 January"."""
    weekdays = (
        *(_("Monday"), _("Tuesday"), _("Wednesday"), _("Thursday"), _("Friday")),
        *(_("Saturday"), _("Sunday")),
    )
    months = (
        *(_("January"), _("February"), _("March"), _("April"), _("May"), _("June"), _("July")),
        *(_("August"), _("September"), _("October"), _("November"), _("December")),
    )
    # Translators: a date, as in "Friday 8 January".
    return _(
        "%(weekday)s %(day)s %(month)s",
        weekday=weekdays[day.weekday()],
        day=day.day,
        month=months[day.month - 1],
    )


def did_you_mean(given: str, known: Sequence[str]) -> str:
    """Return a sentence that offers the nearest name, or failing that, all of them."""
    by_small_letters = {name.lower(): name for name in reversed(known)}
    if close := get_close_matches(given.lower(), by_small_letters, 1):
        return _("Did you mean %(name)s?", name=by_small_letters[close[0]])
    return _("Choose from %(names)s.", names=listed(known, most=len(known)))


def ordinal(place: int) -> str:
    """Return "1st", "2nd" and so on, for places up to 20th."""
    # Languages differ in which are irregular, so each place at a board has its own words.
    # Translators: a place in a game. This and the others also fill the blank "place".
    at_a_board = {1: _("1st"), 2: _("2nd"), 3: _("3rd"), 4: _("4th"), 5: _("5th"), 6: _("6th")}
    # Translators: a place from 7th to 20th.
    return at_a_board.get(place) or _("%(place)sth", place=place)
