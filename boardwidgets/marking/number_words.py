"""Numbers in English words."""

import re
from fractions import Fraction

_SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    "nineteen",
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_PLACES = (
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
    "eleventh",
    "twelfth",
    *(f"{teen}th" for teen in _SMALL[13:]),
    "twentieth",
)
_SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_SCALES |= {"lakh": 10**5, "crore": 10**7, "bn": 10**9}
_VALUES = {word: value for value, word in enumerate(_SMALL)}
_VALUES |= {word: 10 * tens for tens, word in enumerate(_TENS, 2)}

_BOTTOMS = {word: bottom for bottom, word in enumerate(_PLACES[2:], 3)}
_BOTTOMS |= {"half": 2, "quarter": 4, "hundredth": 100, "thousandth": 1000}
_SIZES = {word: Fraction(1, bottom) for word, bottom in _BOTTOMS.items()}
_SIZES |= {word: Fraction(size) for word, size in _SCALES.items()}
_SIZES |= {"hundred": Fraction(100), "dozen": Fraction(12)}
# What can follow a number and multiply it, as in "3 quarters" or "2 million".
MULTIPLIERS = _SIZES | {f"{word}s": size for word, size in _SIZES.items()}
MULTIPLIERS |= {"halves": Fraction(1, 2), "tens": Fraction(10)}

_DIGIT = "|".join(_SMALL[:10])
_UNDER_100 = rf"(?:(?:{'|'.join(_TENS)})(?: (?:{'|'.join(_SMALL[1:10])})\b)?|{'|'.join(_SMALL)})\b"
_UNDER_1000 = rf"{_UNDER_100}(?: hundred\b(?: (?:and )?{_UNDER_100})?)?"
_WHOLE = rf"{_UNDER_1000}(?: (?:{'|'.join(_SCALES)})\b(?:,? (?:and )?{_UNDER_1000})?){{0,3}}"
_NUMBER = re.compile(rf"\b(?P<whole>{_WHOLE})(?: point(?P<decimals>(?: (?:{_DIGIT})\b)+))?")
_ONE_OF = re.compile(rf"\ban? (?=(?:{'|'.join(_SIZES)})\b)|^(?=(?:half|quarter|hundred)\b)")


def in_digits(text: str) -> str:
    """Return loose text with digits for its words: "twenty one cm" gives "21 cm"."""
    place, _, rest = text.removeprefix("the ").partition(" ")
    if place in _PLACES and rest in ("", "century", "place"):
        return f"{_PLACES.index(place) + 1}th {rest}".strip()
    text = re.sub(r"\bnought\b|^none$", "zero", _ONE_OF.sub("one ", text))
    return _NUMBER.sub(_digits, text)


def _digits(number: re.Match[str]) -> str:
    total = 0
    group = 0  # what has been said since the last "thousand" or "million"
    for word in re.findall(r"\w+", number["whole"]):
        if word in _SCALES:
            total += group * _SCALES[word]
            group = 0
        elif word == "hundred":
            group *= 100
        elif word != "and":
            group += _VALUES[word]
    decimals = "".join(str(_VALUES[word]) for word in (number["decimals"] or "").split())
    return f"{total + group}.{decimals}" if decimals else str(total + group)
