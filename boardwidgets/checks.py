"""Checks on what users pass in. Each returns the value in its plain form, or refuses it."""

import inspect
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from numbers import Integral, Real
from reprlib import repr as shown
from typing import Any, Self, TypeVar

from boardwidgets.errors import OptionError, RefusalError, RulesError
from boardwidgets.phrases import did_you_mean, listed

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
    _, *arguments = inspect.signature(initialiser).parameters.values()
    if any(each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD) for each in arguments):
        return 0, []
    return sum(each.kind != each.KEYWORD_ONLY for each in arguments), [a.name for a in arguments]


def whole_number(
    name: str, value: object, low: int, high: int, error: type[RefusalError] = RulesError
) -> int:
    if isinstance(value, float) and value.is_integer():  # such as 1e6
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, Integral) or not low <= int(value) <= high:
        span = f" from {low:,} to {high:,}" if high < 10**9 or isinstance(value, Integral) else ""
        cure = "Leave out the quotes." if isinstance(value, str) and value.isdecimal() else ""
        raise error(f"{name} must be a whole number{span}, not {shown(value)}.", in_code=cure)
    return int(value)


def read_counts(text: str, low: int, high: int) -> list[int]:
    """Return the whole numbers in a list such as "3, 7 12"."""
    numbers = []
    for word in re.findall(r"[^\s,;]+", text):
        digits = re.fullmatch(r"([0-9]{1,12})(\.0*)?", word)
        if not digits or not low <= int(digits[1]) <= high:
            raise RulesError(f"{shown(word)} is not a whole number from {low} to {high:,}.")
        numbers.append(int(digits[1]))
    return numbers


def seed(value: object) -> int:
    return whole_number("seed", value, -(2**128), 2**128)


def number(name: str, value: Any, low: float, high: float) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not low <= value <= high:  # type: ignore[operator]
        raise RulesError(f"{name} must be a number from {low:,} to {high:,}, not {shown(value)}.")
    return int(value) if isinstance(value, Integral) else float(value)


def flag(name: str, value: object) -> bool:
    return one_of(name, value, (True, False))


def one_of(name: str, value: object, allowed: Sequence[T]) -> T:
    if value not in allowed:
        raise RulesError(f"{name} must be {listed(map(repr, allowed), 'or')}, not {shown(value)}.")
    return allowed[allowed.index(value)]


def instance(name: str, value: object, kind: type[T], example: str) -> T:
    if not isinstance(value, kind):
        raise RulesError(f"{name} must be something like {example}, not {shown(value)}.")
    return value


def items(name: str, value: object, low: int, high: int) -> tuple[Any, ...]:
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        raise RulesError(f"{name} must be a list, not {shown(value)}.")
    # One past the limit is enough to refuse, even when the iterable never ends.
    found = tuple(item for _, item in zip(range(high + 1), value, strict=False))
    if not low <= len(found) <= high:
        wanted = f"{low:,}" if low == high else f"{low:,} to {high:,}"
        given = "more" if len(found) > high else len(found)
        raise RulesError(f"{name} must number {wanted}, not {given}.")
    return found


def short_text(name: str, value: object, longest: int) -> str:
    """Return one line of text without the spaces round it."""
    text = value.strip() if isinstance(value, str) else ""
    if isinstance(value, str) and not text:
        raise RulesError(f"{name} cannot be empty. Type 1 to {longest} letters.")
    if not 0 < len(text) <= longest or any(unicodedata.category(c) in ("Cc", "Cs") for c in text):
        raise RulesError(f"{name} must be one line of 1 to {longest} letters, not {shown(value)}.")
    return text


def settle(frozen: object, **values: object) -> None:
    """Store checked values on a frozen dataclass that is still being built."""
    for name, value in values.items():
        object.__setattr__(frozen, name, value)
