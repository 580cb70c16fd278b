"""What is written on squares that count from any number, in any steps."""

from fractions import Fraction
from reprlib import repr as shown
from typing import Any, NamedTuple

from boardwidgets.errors import RulesError
from boardwidgets.language import _, gettext_noop
from boardwidgets.phrases import in_figures

STEPS = {
    # Translators: this and the next seven are steps to count in: "Twos" is 2, 4, 6.
    gettext_noop("Ones"): 1,
    gettext_noop("Twos"): 2,
    gettext_noop("Fives"): 5,
    gettext_noop("Tens"): 10,
    gettext_noop("Tenths"): 0.1,
    gettext_noop("Halves"): "1/2",
    gettext_noop("Quarters"): "1/4",
    gettext_noop("Ones, backwards"): -1,
}
LARGEST_NUMBER = 100_000
_FINEST = 100
_MINUS = "\u2212"


class SquareNumber(NamedTuple):
    whole: str  # with its sign, or all of a decimal
    top: int = 0
    bottom: int = 0

    def __str__(self) -> str:
        space = " " if self.whole.strip(_MINUS) else ""
        return f"{self.whole}{space}{self.top}/{self.bottom}" if self.top else self.whole


def checked_step(given: object) -> int | float | str:
    """Return a whole number or a decimal as a number, and a fraction as text."""
    step = _exact(_("The step to count in"), given)
    if not step:
        raise RulesError(_("The squares cannot count in steps of 0."))
    return _plain(step, is_fraction="/" in str(given))


def checked_first(given: object) -> int | float | str:
    return _plain(_exact(_("The first square's number"), given), is_fraction=False)


def numeral(square: int, first: object, step: object) -> SquareNumber:
    """Return square 1's `first`, and so on by `step`. With no `first`, counting starts from 0."""
    size = Fraction(str(step))
    value = size * square if first is None else Fraction(str(first)) + size * (square - 1)
    sign = _MINUS if value < 0 else ""
    (whole, part) = divmod(abs(value), 1)
    if part and (isinstance(step, str) or _FINEST % part.denominator):
        return SquareNumber(f"{sign}{whole or ''}", part.numerator, part.denominator)
    return SquareNumber(f"{sign}{float(abs(value)):.12g}")


def _exact(name: str, given: Any) -> Fraction:
    text = str(given).replace(_MINUS, "-")
    try:
        value = None if len(text) > 20 or "e" in text.lower() else Fraction(text)
    except (ValueError, ZeroDivisionError):
        value = None
    if value is None or abs(value) > LARGEST_NUMBER or value.denominator > _FINEST:
        raise RulesError(
            _(
                "%(name)s must be a number such as 5, -10, 0.1 or 1/4, no larger than %(largest)s "
                "and no finer than hundredths, not %(given)s.",
                name=name,
                largest=in_figures(LARGEST_NUMBER),
                given=shown(given),
            )
        )
    return value


def _plain(value: Fraction, is_fraction: bool) -> int | float | str:
    if value.denominator == 1:
        return int(value)
    return str(value) if is_fraction or _FINEST % value.denominator else float(value)
