"""The answers on the form for any game's options, which is made from their declarations."""

from collections.abc import Collection
from dataclasses import replace
from fractions import Fraction
from typing import Any, ClassVar

from boardwidgets.decks.deck import Deck
from boardwidgets.engine.board import Board
from boardwidgets.engine.dice import AnyDie, Spinner
from boardwidgets.engine.numbered import as_race
from boardwidgets.engine.options import Amount, Option, Pick, Switch, options_of
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RulesError
from boardwidgets.language import gettext, gettext_noop

_OWN = {
    Board: gettext_noop("Our own board"),
    Deck: gettext_noop("Our own questions"),
    Spinner: gettext_noop("Our own spinner"),
}
_DIE_EACH = gettext_noop("One for each player")
_LESSONS_OWN = gettext_noop("As set in the lesson")


class HouseRules:
    """It is filled in from some rules. `without` names the options that it leaves to its owner."""

    def __init__(self, rules: Rules, without: Collection[str] = ()) -> None:
        self._rules = rules
        self._without = without
        self._fields = {
            name: _field(option, getattr(rules, name))
            for name, option in (_invented_options(rules) | options_of(type(rules))).items()
        }
        self._suggest()

    @property
    def shown(self) -> dict[str, "Field"]:
        """The fields that mean something as the others stand, by their options' names."""
        return {
            name: field
            for name, field in self._fields.items()
            if name not in self._without
            and (not field.option.needs or self._fields[field.option.needs].is_set)
        }

    @property
    def invented(self) -> list[str]:
        """The names of those shown that an inventor added."""
        return [name for name in _invented_options(self._rules) if name in self.shown]

    def rules(self) -> Rules:
        return replace(self._rules, timed=False, **self._values)

    @property
    def seats(self) -> int | None:
        """How many must play, if the answers leave each seat a die or a head start of its own."""
        try:
            return self.rules().seats if self._rules.seats else None
        except RulesError:  # which Start will explain
            return self._rules.seats

    def pick_answer(self, name: str, index: int) -> None:
        field = self.shown.get(name)
        if isinstance(field, PickField) and 0 <= index < len(field.answers):
            field.index = index
            self._suggest()

    def tick_option(self, name: str, is_ticked: bool) -> None:
        if isinstance(field := self.shown.get(name), SwitchField | AmountField):
            field.is_ticked = is_ticked
            self._suggest()

    def type_amount(self, name: str, typed: str) -> None:
        if isinstance(field := self.shown.get(name), AmountField):
            field.typed = typed

    @property
    def _values(self) -> dict[str, Any]:
        return {name: field.value for name, field in self._fields.items()}

    def _suggest(self) -> None:
        values = self._values
        for field in self._fields.values():
            if isinstance(field, AmountField):
                field.suggest(field.option.usual(values))


def _invented_options(rules: Rules) -> dict[str, Option]:
    """Return what an inventor added, which a form can keep or leave out but cannot edit."""
    race = as_race(rules)
    options: dict[str, Option] = {}
    if race and race.squares:
        options["squares"] = Switch(gettext_noop("Our own rules on squares"), race.squares, None)
    if race and race.head_start:
        options["head_start"] = Switch(gettext_noop("Our own head starts"), race.head_start, None)
    return options


class PickField:
    kind: ClassVar[str] = "pick"

    def __init__(self, option: Pick, value: object) -> None:
        self.option = option
        self.answers = list(option.answers.items())
        if value not in option.values:
            self.answers.insert(0, (_words_for_own(value), value))
        self.index = [each for _words, each in self.answers].index(value)

    @property
    def choices(self) -> dict[int, str]:
        return {index: gettext(words) for index, (words, _value) in enumerate(self.answers)}

    @property
    def value(self) -> object:
        _words, value = self.answers[self.index]
        return value

    @property
    def is_set(self) -> bool:
        return bool(self.value)


class SwitchField:
    kind: ClassVar[str] = "switch"

    def __init__(self, option: Switch, value: object) -> None:
        self.option = option
        self.is_ticked = value == option.on

    @property
    def value(self) -> object:
        return self.option.on if self.is_ticked else self.option.off

    @property
    def is_set(self) -> bool:
        return self.is_ticked


class AmountField:
    kind: ClassVar[str] = "amount"

    def __init__(self, option: Amount, value: float | Fraction | None) -> None:
        self.option = option
        self.is_ticked = value is not None
        self.typed = str(_plain_number(float(value or 0)))
        self._suggested: int | None = None

    @property
    def value(self) -> float | None:
        if not self.is_ticked:
            return None
        try:
            return _plain_number(float(self.typed))
        except ValueError:
            return 0  # which the rules refuse, saying what is allowed

    @property
    def is_set(self) -> bool:
        return self.is_ticked

    def suggest(self, usual: int) -> None:
        """Put in the usual amount, at first and whenever another option changes what is usual."""
        was_given = self._suggested is None and self.is_ticked
        if usual != self._suggested and not was_given:
            self.typed = str(usual)
        self._suggested = usual


Field = PickField | SwitchField | AmountField


def _field(option: Option, value: Any) -> Field:
    if isinstance(option, Pick):
        return PickField(option, value)
    if isinstance(option, Amount):
        return AmountField(option, value)
    assert isinstance(option, Switch)
    return SwitchField(option, value)


def _words_for_own(value: object) -> str:
    """Return the answer for a value that the form does not list."""
    if isinstance(value, tuple) and all(isinstance(each, AnyDie) for each in value):
        return _DIE_EACH
    return _OWN.get(type(value), _LESSONS_OWN)


def _plain_number(number: float) -> float:
    return int(number) if number.is_integer() else number
