"""Reads an answer that is not a quantity: a name, a phrase, a date or some algebra."""

import re
from collections.abc import Iterator

from boardwidgets.marking.number_words import in_digits
from boardwidgets.marking.typography import loose
from boardwidgets.marking.units import MEANINGS

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"
)
_DAY = r"\b(\d\d?)(?:st|nd|rd|th)?\b"
_SIGNS = str.maketrans(
    {
        **dict.fromkeys("\u00d7*", "x"),
        **dict.fromkeys("\u00bf\u00a1"),  # which begin a question in Spanish
        "\u00f7": "/",
        "\u2264": "<=",
        "\u2265": ">=",
        "\u221a": "sqrt",
        "\u03c0": "pi",
        "\u0153": "oe",
        "&": " and ",
    }
)
# Each is applied in turn, and has an example of what it changes.
_REWRITINGS = (
    (rf"{_DAY}(?: of)? {_MONTH}", lambda found: f"{found[1]} {found[2][:3]}"),  # 5th of November
    (rf"\b{_MONTH} (?:the )?{_DAY}", lambda found: f"{found[2]} {found[1][:3]}"),  # November 5
    (r"(?<=\d) ?bce$", " bc"),  # 55 BCE
    (r"^(?:ad|ce) ?(?=\d)|(?<=\d) ?(?:ad|ce)$", ""),  # AD 43
    (r"(?<=\d) ?(?:remainder|rem) ?(?=\d)", "r"),  # 7 remainder 2
    (r"(?<=\d)'s\b", "s"),  # 1960's
    (r"(?<=\w) squared\b", "^2"),
    (r"(?<=\w) cubed\b", "^3"),
    (r"^less than$", "<"),
    (r"^(?:greater|more) than$", ">"),
    (r"^\( ?(-?[\d.]+ ?, ?-?[\d.]+) ?\)$", r"\1"),  # (3, 4)
    (r"[,;]|(?<=\S) +and (?= *\S)", " "),  # red, white and blue
)
_SHORT_FOR = {"t": "true", "f": "false", "y": "yes", "n": "no"}


def as_words(text: str) -> str:
    """Return what all ways of typing the same words have in common. Spelling and accents count."""
    plain = loose(text)
    words = re.sub(r"^(it is |it'?s )?(an?|the) (?=[^\W\d]{2})", "", plain)
    words = in_digits(words).translate(_SIGNS)
    for pattern, replacement in _REWRITINGS:
        words = re.sub(pattern, replacement, words)
    return _tight(" ".join(words.split())) or plain


def are_same_words(key: str, typed: str) -> bool:
    wanted = as_words(key)
    given = as_words(typed)
    if wanted == given or _SHORT_FOR.get(given) == wanted:
        return True
    if given in map(as_words, _shorter_forms(key)) or wanted in map(as_words, _without_unit(typed)):
        return True
    # "To" says a range or a ratio aloud.
    return any(re.sub(r"(?<=\d)to(?=\d)", sign, given) == wanted for sign in "-:")


def _shorter_forms(key: str) -> Iterator[str]:
    """A key's unit may be left off, and so may a word in brackets, as in "(the) dog"."""
    yield from _without_unit(key)
    if optional := re.fullmatch(r"(.*? |)\(([^\W\d]{2,})\)( .*|)", key):
        yield from (optional[1] + word + optional[3] for word in ("", optional[2]))


def _without_unit(text: str) -> Iterator[str]:
    """Yield 9π for 9π cm²."""
    amount, _, unit = loose(text).rpartition(" ")
    if re.search("[\u03c0\u221a^]|pi$", amount) and len(unit) > 1 and unit in MEANINGS:
        yield amount


def _tight(words: str) -> str:
    """A space counts only between two words, or between two numbers."""
    beside_signs = re.sub(r" ?([^\w ]) ?", r"\1", words)
    return re.sub(r"(?<=\d) (?=\D)|(?<=\D) (?=\d)", "", beside_signs)
