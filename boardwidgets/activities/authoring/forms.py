"""Makes a form from declared options, which are those of a game's set-up form and a few more.

Each field is given a `Spot`, which knows how to put a new value back among all its block's values.
So a field can say what typing in it would do, however deep it lies.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from types import MappingProxyType
from typing import Literal, NamedTuple

from boardwidgets import checks
from boardwidgets.activities.authoring.values import Value, Values
from boardwidgets.activities.play.model.house_rules import PickField, SwitchField
from boardwidgets.decks.deck import Deck
from boardwidgets.engine.options import Option, Pick, Switch
from boardwidgets.engine.rules import Rules
from boardwidgets.language import _, gettext

Kind = Literal[
    "line", "number", "lines", "pick", "switch", "photo", "group", "list", "examples", "note"
]
ON = "on"
_NONE: Mapping[str, Value] = MappingProxyType({})


@dataclass(frozen=True)
class Field:
    """Its words are plain text, in the page's language. Each function gives the block's values."""

    path: str
    kind: Kind
    words: str
    typed: str = ""
    _: KW_ONLY
    help: str = ""
    choices: Mapping[str, str] = field(default_factory=dict)
    fields: tuple["Field", ...] = ()
    is_extra: bool = False
    add_words: str = ""
    more_words: str = ""  # for what opens a group's extra fields
    accepted: tuple[str, ...] = ()
    refused: tuple[str, ...] = ()
    fill: Callable[[str], Values] | None = field(default=None, compare=False)
    add: Callable[[], Values] | None = field(default=None, compare=False)
    remove: Callable[[], Values] | None = field(default=None, compare=False)
    move: Callable[[int], Values] | None = field(default=None, compare=False)

    @property
    def is_ticked(self) -> bool:
        return self.typed == ON


class Offers(NamedTuple):
    """What a form can offer beyond its piece's own options."""

    lesson: str = ""  # its name, by which its photographs are found
    games: Mapping[str, Rules] = _NONE  # the teacher's own, by title
    decks: Mapping[str, Deck] = _NONE
    games_elsewhere: Mapping[str, str] = _NONE  # words for each other game in the lesson, by key
    shared: Mapping[str, str] = _NONE  # for an option, the key of the game that it shares


class Spot(NamedTuple):
    path: str
    value: Value
    put: Callable[[Value], Values]
    offers: Offers
    block: Values  # all its values, for a field that depends on another

    @classmethod
    def top(cls, values: Values, offers: Offers) -> "Spot":
        return cls("", values, lambda changed: changed, offers, values)

    def path_to(self, step: object) -> str:
        return f"{self.path}-{step}" if self.path else str(step)

    def inside(self, step: object, value: Value, whole: Callable[[Value], Value]) -> "Spot":
        """`whole` gives this spot's value, given a new one for the part."""
        path = self.path_to(step)
        return self._replace(path=path, value=value, put=lambda new: self.put(whole(new)))


@dataclass(frozen=True)
class Entry(Option):
    """An option that is more than a tick or a pick, and makes its own field."""

    def field(self, spot: Spot) -> Field | None:
        raise NotImplementedError


@dataclass(frozen=True)
class Argument:
    """One option of a piece. It is left out of the lesson while it has its usual value."""

    option: Option
    usual: Value = None
    _: KW_ONLY
    example: Value = None  # for a new piece
    is_needed: bool = False  # so it is written even when it is blank
    is_extra: bool = False
    help: str = ""


Arguments = Mapping[str, Argument]


def fields_for(arguments: Arguments, spot: Spot) -> list[Field]:
    """Return a field for each argument, from a spot that holds their values by name."""
    every = (_argument_field(name, argument, spot) for name, argument in arguments.items())
    return [each for each in every if each]


def _argument_field(name: str, argument: Argument, spot: Spot) -> Field | None:
    def whole(new: Value) -> Values:
        values: Values = spot.value | {name: new}
        if new == argument.usual and not argument.is_needed:
            del values[name]
        return values

    if argument.option.needs and not spot.value.get(argument.option.needs):
        return None
    made = field_for(
        argument.option, spot.inside(name, spot.value.get(name, argument.usual), whole)
    )
    return made and replace(
        made, is_extra=argument.is_extra, help=gettext(argument.help) or made.help
    )


def field_for(option: Option, spot: Spot) -> Field | None:
    if isinstance(option, Entry):
        return option.field(spot)
    if isinstance(option, Pick):
        return pick_field(PickField(option, spot.value), spot)
    assert isinstance(option, Switch)
    return Field(
        spot.path,
        "switch",
        gettext(option.words),
        ON if SwitchField(option, spot.value).is_ticked else "",
        fill=lambda typed: spot.put(option.on if typed else option.off),
    )


def pick_field(pick: PickField, spot: Spot) -> Field:
    choices = {str(index): words for index, words in pick.choices.items()}

    def fill(typed: str) -> Values:
        _words, value = pick.answers[int(checks.one_of(_("A choice"), typed, list(choices)))]
        return spot.put(value)

    words = gettext(pick.option.words)
    return Field(spot.path, "pick", words, str(pick.index), choices=choices, fill=fill)


def group(spot: Spot, words: str, fields: Iterable[Field | None]) -> Field:
    return Field(spot.path, "group", words, fields=tuple(each for each in fields if each))


def extra(made: Field | None, help: str = "") -> Field | None:
    return made and replace(made, is_extra=True, help=help or made.help)


def every_field(fields: Iterable[Field]) -> Iterator[Field]:
    for each in fields:
        yield each
        yield from every_field(each.fields)
