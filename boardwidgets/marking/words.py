"""Reads an answer that is not a quantity: a name, a phrase, a list or some algebra."""

import re

from boardwidgets.marking.number_words import in_digits
from boardwidgets.marking.typography import loose

_SIGNS = str.maketrans(
    {
        "\u00d7": "x",
        "*": "x",
        "\u00f7": "/",
        "\u2264": "<=",
        "\u2265": ">=",
        "\u221a": "sqrt",
        "\u03c0": "pi",
        "&": " and ",
    }
)


def as_words(text: str) -> str:
    """Return what all ways of typing the same words have in common. Spelling and accents count."""
    plain = loose(text)
    words = re.sub(r"^(it is |it's )?(an?|the) (?=[^\W\d]{2})", "", plain)
    words = in_digits(words).translate(_SIGNS)
    words = re.sub(r"(?<=\d) ?(remainder|rem) ?(?=\d)", "r", words)
    words = re.sub(r"[,;]|(?<=\S) +and (?= *\S)", " ", words)
    # A space counts only between two words, or between two numbers.
    words = " ".join(words.split())
    return re.sub(r" ?([^\w ]) ?|(?<=\d) (?=\D)|(?<=\D) (?=\d)", r"\1", words) or plain


def is_same_label(one: str, other: str) -> bool:
    """Return True for hop and hops, for Nov and November, and for party and parties."""
    shorter, longer = sorted((one, other), key=len)
    stem = shorter.removesuffix("y")
    return shorter == longer or (len(shorter) >= 3 and longer.startswith(stem))
