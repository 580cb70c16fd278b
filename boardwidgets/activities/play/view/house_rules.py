"""The form for any game's options, made from their declarations."""

from collections.abc import Collection
from dataclasses import replace
from fractions import Fraction
from typing import Any

import ipywidgets as ipw

from boardwidgets.decks.deck import Deck
from boardwidgets.engine.board import Board
from boardwidgets.engine.options import Amount, Option, Pick, Switch, options_of
from boardwidgets.engine.rules import Rules
from boardwidgets.ui.parts import group, on_change, show, styled
from boardwidgets.ui.timers import Action

_OWN = {Board: "Our own board", Deck: "Our own questions"}


class HouseRules(ipw.Box):
    """It is filled in from some rules. `without` names the options that it leaves to its owner."""

    def __init__(self, rules: Rules, changed: Action, without: Collection[str] = ()) -> None:
        self._rules = rules
        self._without = without
        self._changed = changed
        self._fields = {
            name: _Field(option, getattr(rules, name))
            for name, option in options_of(type(rules)).items()
        }
        super().__init__([field.widget for field in self._fields.values()])
        styled(self, "bw-form")
        self._arrange()
        for field in self._fields.values():
            for control in getattr(field.widget, "children", [field.control]):
                on_change(control, self._answered)

    def rules(self) -> Rules:
        return replace(self._rules, timed=False, **self._values)

    @property
    def _values(self) -> dict[str, Any]:
        return {name: field.value() for name, field in self._fields.items()}

    def _answered(self) -> None:
        self._arrange()
        self._changed()

    def _arrange(self) -> None:
        values = self._values
        for name, field in self._fields.items():
            needs = field.option.needs
            is_ours = name not in self._without
            show(field.widget, is_ours and (not needs or self._fields[needs].control.value))
            field.suggest(values)


class _Field:
    def __init__(self, option: Option, value: Any) -> None:
        self.option = option
        self._suggested: int | None = None
        if isinstance(option, Pick):
            given = _OWN.get(type(value), "As set in the lesson")
            answers = (
                option.answers if value in option.values else {given: value} | dict(option.answers)
            )
            # To a dropdown, None means that nothing is chosen.
            options = {words: "" if each is None else each for words, each in answers.items()}
            chosen = "" if value is None else value
            self.control = ipw.Dropdown(description=option.words, options=options, value=chosen)
            self.widget = styled(self.control, "bw-inline")
            return
        ticked = value == option.on if isinstance(option, Switch) else value is not None
        self.widget = self.control = ipw.Checkbox(ticked, description=option.words, indent=False)
        if isinstance(option, Amount):
            self._number = ipw.FloatText(
                float(Fraction(value or 0)), description=option.unit, step=1, continuous_update=True
            )
            self.widget = group("bw-amount", self.control, styled(self._number, "bw-inline"))

    def suggest(self, values: dict[str, Any]) -> None:
        """Put in the usual amount, at first and whenever another option changes what is usual."""
        if isinstance(self.option, Amount):
            before = self._suggested
            self._suggested = self.option.usual(values)
            if before != self._suggested and (before is not None or not self.control.value):
                self._number.value = self._suggested
            show(self._number, self.control.value)

    def value(self) -> Any:
        option = self.option
        answer = self.control.value
        if isinstance(option, Pick):
            return None if answer == "" else answer
        if isinstance(option, Switch):
            return option.on if answer else option.off
        number = self._number.value
        return (int(number) if number.is_integer() else number) if answer else None
