"""The digits in which the page's boards are numbered: 0 to 9, or those of its language."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from boardwidgets.language import ENGLISH, _, current_language

USUAL_DIGITS = ENGLISH.digits
_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")
_ARABIC_DECIMAL_MARK = "\u066b"
_LEFT_TO_RIGHT_MARK = "\u200e"


@dataclass
class OwnDigits:
    """Whether a teacher wants one page's boards in the digits of its language."""

    for_page: bool = False  # by a room, or by `bw.language`
    on_device: bool = False  # under Grown-ups


KERNELS_CHOICE = OwnDigits()
_current = ContextVar("own digits", default=KERNELS_CHOICE)


@contextmanager
def with_digits(choice: OwnDigits) -> Iterator[None]:
    token = _current.set(choice)
    try:
        yield
    finally:
        _current.reset(token)


def current_digits() -> str:
    """Return the ten digits that boards show, from zero."""
    choice = _current.get()
    return current_language().digits if choice.for_page or choice.on_device else USUAL_DIGITS


def written(number: object, digits: str | None = None) -> str:
    """Return a number, or a sum, in these digits or else in the page's."""
    text = str(number)
    digits = digits or current_digits()
    if digits == USUAL_DIGITS:
        return text
    if unicodedata.name(digits[0]).startswith("ARABIC"):
        if len(_NUMBER.findall(text)) > 1:  # or the signs between them would turn a sum round
            text = _NUMBER.sub(rf"\g<0>{_LEFT_TO_RIGHT_MARK}", text)
        text = text.replace(".", _ARABIC_DECIMAL_MARK)  # since zero is a dot
    return text.translate(str.maketrans(USUAL_DIGITS, digits))


def digits_name(digits: str) -> str:
    """Return what a teacher's page calls some digits, which is a few of them."""
    # Translators: names a script's digits by showing some, as in "Digits 123".
    return _("Digits %(examples)s", examples=digits[1:4])
