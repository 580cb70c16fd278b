"""Removes the differences that come from a keyboard or a word processor, and not from a pupil."""

import re
import unicodedata

from boardwidgets.phrases import plain_digits

_AS_TYPED = str.maketrans(
    {
        **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-"),
        **dict.fromkeys("\u2018\u2019\u02bc\u2032\u00b4`", "'"),
        **dict.fromkeys("\u201c\u201d\u201e\u2033", '"'),
        **dict.fromkeys("\u2044\u2215", "/"),
        **dict.fromkeys("\u00ba\u02da", "\u00b0"),  # what phones offer for a degree sign
        "\u2236": ":",
        "\u00b7": ".",
    }
)
_POWER = re.compile("[\u207b\u2070\u00b9\u00b2\u00b3\u2074-\u2079]+(?![\u2044/][\u2080-\u2089])")
_FRACTION_SIGN = re.compile("[\u00bc-\u00be\u2150-\u215e]|[\u2070\u00b9\u00b2\u00b3\u2074-\u2079]+")
_RECURRING = re.compile(r"(\d\.\d*?)(\d)(?:\2+\.\.\.|\2* recurring)")
_AS_IF_FOR_EVER = 15


def tidy(text: str) -> str:
    """Return text with plain signs, digits and spaces. Capitals and accents stay."""
    if text.isascii() and "`" not in text:
        return " ".join(text.split())
    text = "".join(each for each in text if unicodedata.category(each) != "Cf")
    # Left to Unicode, 2² would become 22, and 1½ would become 11/2.
    text = _POWER.sub(r"^\g<0>", text)
    text = _FRACTION_SIGN.sub(r" \g<0>", text).replace("^ ", "^").replace("\u207b ", "\u207b")
    text = unicodedata.normalize("NFKC", text.translate(_AS_TYPED)).translate(_AS_TYPED)
    return " ".join(plain_digits(text).split())


def loose(text: str) -> str:
    """Return tidy text without capitals, hyphens between words, or stops after words."""
    plain = tidy(text).casefold()
    bare = re.sub(r"(?<=[^\W\d]{2})-(?=[^\W\d]{2})", " ", plain)
    bare = re.sub(r"(?<=[^\W\d])\.(?=[^\W\d]{2})", ". ", bare)  # St.George
    bare = re.sub(r"\b([^\W\d])\. ?(?=[^\W\d]\.)", r"\1", bare)  # C. S. Lewis
    bare = re.sub(r"(?<=[^\W\d])\.(?!\d)|(?<=\brs)\.", "", bare)
    bare = _RECURRING.sub(lambda found: found[1] + found[2] * _AS_IF_FOR_EVER, bare)
    if quoted := re.fullmatch(r"""(["'])(.+)\1\.?""", bare):
        bare = quoted[2]
    return bare.rstrip(".!?\u3002\u0964\u061f ") or plain
