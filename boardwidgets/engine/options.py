"""A house rule is declared once, as a field of its rules, with its values and its plain words.

The rules' own check, the set-up form, the tournament's form and the check of a save all read that.
Its words are declared in English, with `gettext_noop`, and translated by whoever shows them.
"""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field, fields
from functools import cache
from inspect import get_annotations
from typing import Any

from boardwidgets import checks
from boardwidgets.language import _, gettext


@dataclass(frozen=True)
class Option:
    words: str
    _: KW_ONLY
    check: Callable[[Any], object] | None = None  # where code may give more than the form offers
    needs: str = ""  # another option, without which this one means nothing
    added_later: bool = False  # so it is stored only where it is used

    def default(self, value: object) -> Any:
        """Return the dataclass field for this option."""
        return field(default=value, repr=not self.added_later, metadata={Option: self})

    def checked(self, name: str, value: object) -> object:
        return self.check(value) if self.check else checks.one_of(name, value, self.values)

    @property
    def values(self) -> list[object]:
        raise NotImplementedError

    def answer(self, value: object) -> str:
        """Return a value in the page's language."""
        raise NotImplementedError


@dataclass(frozen=True)
class Switch(Option):
    """One thing when ticked, and another when not."""

    on: object = True
    off: object = False

    @property
    def values(self) -> list[object]:
        return [self.on, self.off]

    def answer(self, value: object) -> str:
        return _("yes") if value == self.on else _("no")


@dataclass(frozen=True)
class Pick(Option):
    answers: Mapping[str, object]

    @property
    def values(self) -> list[object]:
        return list(self.answers.values())

    def answer(self, value: object) -> str:
        own = getattr(value, "title", "")
        known = (words for words, each in self.answers.items() if each == value)
        # Translators: a board, a die or a deck that a class has made.
        unlisted = own if own and isinstance(own, str) else _("our own")
        return gettext(next(known, "")) or unlisted


@dataclass(frozen=True)
class Amount(Option):
    """A number when ticked, and None when not. `usual` is given the other options' values."""

    unit: str
    usual: Callable[[Mapping[str, Any]], int]
    with_unit: Callable[[Any], str]  # gives "20 minutes" for 20

    def checked(self, name: str, value: object) -> object:
        return value if value is None or not self.check else self.check(value)

    def answer(self, value: object) -> str:
        return _("no") if value is None else self.with_unit(value)


@dataclass(frozen=True)
class Designed(Option):
    """Part of a made game, which comes from the workshop or from code. No form offers it."""

    in_brief: Callable[[Any], str]

    def answer(self, value: object) -> str:
        return self.in_brief(value)


@cache
def options_of(rules: type) -> dict[str, Option]:
    """Return the options that a form offers, by name."""
    every = all_options_of(rules).items()
    return {name: option for name, option in every if not isinstance(option, Designed)}


@cache
def all_options_of(rules: type) -> dict[str, Option]:
    """Return a game's options by name: its own first, and then those that every game has."""
    declared = {each.name: each.metadata[Option] for each in fields(rules) if each.metadata}
    own_first = (name for base in rules.__mro__ for name in get_annotations(base))
    return {name: declared[name] for name in own_first if name in declared}


def in_words(rules: Any) -> list[str]:
    """Return the options that differ from the usual, as the form puts them."""
    usual = rules.__class__()
    said = []
    for name, option in all_options_of(rules.__class__).items():
        value = getattr(rules, name)
        if value != getattr(usual, name) and (not option.needs or getattr(rules, option.needs)):
            said.append(
                # Translators: a game's setting and its value, as in "Finish: Bounce back".
                _("%(rule)s: %(answer)s", rule=gettext(option.words), answer=option.answer(value))
            )
    return said
