"""Which numbers children take for each other. That depends on their language and their digits."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from boardwidgets.digits import USUAL_DIGITS, current_digits
from boardwidgets.language import ENGLISH, current_language
from boardwidgets.translations.counting_notes import counting_notes

TEENS_AND_TENS = tuple((10 + digit, 10 * digit) for digit in range(2, 10))
SIX_AND_NINE = ((6, 9),)


class Confusions(NamedTuple):
    says_ones_first: bool
    words: Sequence[Sequence[int]]  # pairs of numbers that sound alike
    digits: Sequence[Sequence[int]]  # pairs of digits that look alike

    def swapped(self, number: int) -> set[int]:
        """Return 61 for 16."""
        tens, ones = divmod(number, 10)
        return {10 * ones + tens} - {number} if 0 < tens < 10 and ones else set()

    def by_ear(self, number: int) -> set[int]:
        """Return, in English, 30 for 13."""
        return _partners(number, self.words)

    def by_eye(self, number: int) -> set[int]:
        """Return the numbers that differ by one digit for its like, as 29 does from 26."""
        text = str(number)
        return {
            int(f"{text[:place]}{other}{text[place + 1 :]}")
            for place, digit in enumerate(text)
            for other in _partners(int(digit), self.digits)
        }

    def look_alikes(self, number: int) -> list[int]:
        """Return all that might be taken for a number, with the likeliest first."""
        swapped = self.swapped(number)
        by_ear = self.by_ear(number)
        alike = sorted(swapped | by_ear | self.by_eye(number))
        if self.says_ones_first:
            alike.sort(key=lambda other: other not in swapped | by_ear)
        return alike


@cache
def confusions_in(code: str, digits: str) -> Confusions:
    """A language with no notes has only swapped digits, and 6 for 9."""
    notes = counting_notes(code)
    own = (pair for pair in notes.look_alike if set(pair) <= set(digits))
    return Confusions(
        notes.says_ones_first,
        TEENS_AND_TENS if code == ENGLISH.code else notes.sound_alike,
        SIX_AND_NINE if digits == USUAL_DIGITS else [list(map(int, pair)) for pair in own],
    )


def english_confusions() -> Confusions:
    return confusions_in(ENGLISH.code, USUAL_DIGITS)


def current_confusions() -> Confusions:
    return confusions_in(current_language().code, current_digits())


def look_alikes(number: int) -> list[int]:
    return current_confusions().look_alikes(number)


def _partners(number: int, pairs: Sequence[Sequence[int]]) -> set[int]:
    return {other for pair in pairs if number in pair for other in pair} - {number}
