"""Checks on what users pass in. Each returns the value in its plain form, or refuses it.

`name` is what the refusal calls the value. Translate it, unless only a program can get it wrong.
"""

import inspect
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import islice
from numbers import Integral, Real
from reprlib import repr as shown
from typing import Any, Self, TypeVar

from boardwidgets.errors import OptionError, RefusalError, RulesError
from boardwidgets.language import _
from boardwidgets.phrases import did_you_mean, in_figures, listed, plain_digits

T = TypeVar("T")


class NamesItsOptions:
    """Meets a misspelt or unnamed option with what to type."""

    def __new__(cls, *given: Any, **named: Any) -> Self:
        unnamed, options = _options_of(cls.__init__)
        if options and (unknown := [name for name in named if name not in options]):
            advice = did_you_mean(unknown[0], options)
            raise OptionError(f"{cls.__name__} has no option called {unknown[0]}. {advice}")
        if options and len(given) > unnamed:
            raise OptionError(
                f"{cls.__name__} does not know which option {shown(given[unnamed])} is for. "
                f"Type its name and = in front. The options are {listed(options)}."
            )
        return super().__new__(cls)


@cache
def _options_of(initialiser: Callable[..., None]) -> tuple[int, list[str]]:
    """Return how many arguments need no name, and all their names: none, if any would do."""
    _self, *arguments = inspect.signature(initialiser).parameters.values()
    if any(each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD) for each in arguments):
        return 0, []
    return sum(each.kind != each.KEYWORD_ONLY for each in arguments), [a.name for a in arguments]


def whole_number(
    name: str, value: object, low: int, high: int, error: type[RefusalError] = RulesError
) -> int:
    if isinstance(value, float) and value.is_integer():  # such as 1e6
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, Integral) or not low <= int(value) <= high:
        cure = "Leave out the quotes." if isinstance(value, str) and value.isdecimal() else ""
        if high >= 10**9 and not isinstance(value, Integral):
            # Translators: here and in like sentences, name is a phrase such as "A team's size".
            words = _(
                "%(name)s must be a whole number, not %(given)s.", name=name, given=shown(value)
            )
        else:
            words = _(
                "%(name)s must be a whole number from %(low)s to %(high)s, not %(given)s.",
                name=name,
                low=in_figures(low),
                high=in_figures(high),
                given=shown(value),
            )
        raise error(words, in_code=cure)
    return int(value)


def read_counts(text: str, low: int, high: int) -> list[int]:
    """Return the whole numbers in a list such as "3, 7 12"."""
    numbers = []
    for word in re.findall(r"[^\s,;]+", plain_digits(text)):
        digits = re.fullmatch(r"([0-9]{1,12})(\.0{0,2})?", word)  # 1.000 may be a thousand
        if not digits or not low <= int(digits[1]) <= high:
            raise RulesError(
                _(
                    "%(given)s is not a whole number from %(low)s to %(high)s.",
                    given=shown(word),
                    low=low,
                    high=in_figures(high),
                )
            )
        numbers.append(int(digits[1]))
    return numbers


def seed(value: object) -> int:
    return whole_number("seed", value, -(2**128), 2**128)


def number(name: str, value: Any, low: float, high: float) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not low <= value <= high:  # type: ignore[operator]
        raise RulesError(
            _(
                "%(name)s must be a number from %(low)s to %(high)s, not %(given)s.",
                name=name,
                low=in_figures(low),
                high=in_figures(high),
                given=shown(value),
            )
        )
    return int(value) if isinstance(value, Integral) else float(value)


def flag(name: str, value: object) -> bool:
    return one_of(name, value, (True, False))


def one_of(name: str, value: object, allowed: Sequence[T]) -> T:
    if value not in allowed:
        raise RulesError(
            _(
                "%(name)s must be %(allowed)s, not %(given)s.",
                name=name,
                allowed=listed(map(repr, allowed), "or"),
                given=shown(value),
            )
        )
    return allowed[allowed.index(value)]


def instance(name: str, value: object, kind: type[T], example: str) -> T:
    if not isinstance(value, kind):
        raise RulesError(
            _(
                "%(name)s must be something like %(example)s, not %(given)s.",
                name=name,
                example=example,
                given=shown(value),
            )
        )
    return value


def items(name: str, value: object, low: int, high: int) -> tuple[Any, ...]:
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        raise RulesError(
            _("%(name)s must be a list, not %(given)s.", name=name, given=shown(value))
        )
    # One past the limit is enough to refuse, even when the iterable never ends.
    found = tuple(islice(value, high + 1))
    if not low <= len(found) <= high:
        wanted = (
            f"{low:,}"
            if low == high
            else _("%(low)s to %(high)s", low=in_figures(low), high=in_figures(high))
        )
        if len(found) > high:
            raise RulesError(
                # Translators: name is a phrase such as "A spinner's sectors". There must be that
                # many of them.
                _("%(name)s must number %(wanted)s, not more.", name=name, wanted=wanted)
            )
        raise RulesError(
            _(
                "%(name)s must number %(wanted)s, not %(given)s.",
                name=name,
                wanted=wanted,
                given=len(found),
            )
        )
    return found


def short_text(name: str, value: object, longest: int) -> str:
    """Return one line of text without the spaces round it."""
    text = value.strip() if isinstance(value, str) else ""
    if isinstance(value, str) and not text:
        raise RulesError(
            _(
                "%(name)s cannot be empty. Type 1 to %(longest)s letters.",
                name=name,
                longest=longest,
            )
        )
    if not 0 < len(text) <= longest or any(unicodedata.category(c) in ("Cc", "Cs") for c in text):
        raise RulesError(
            _(
                "%(name)s must be one line of 1 to %(longest)s letters, not %(given)s.",
                name=name,
                longest=longest,
                given=shown(value),
            )
        )
    return text


def settle(frozen: object, **values: object) -> None:
    """Store checked values on a frozen dataclass that is still being built."""
    for name, value in values.items():
        object.__setattr__(frozen, name, value)
