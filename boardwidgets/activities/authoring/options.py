"""The kinds of option that pieces have, beyond the ticks and picks of a game's rules."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace
from reprlib import repr as shown

from boardwidgets import checks
from boardwidgets.activities.authoring.forms import Entry, Field, Spot, field_for, group
from boardwidgets.activities.authoring.values import Value, Values
from boardwidgets.activities.kit.model.questions import LONGEST_TEXT
from boardwidgets.engine.options import Option
from boardwidgets.errors import RulesError
from boardwidgets.language import _, gettext
from boardwidgets.marking.quantities import read_number
from boardwidgets.marking.translated import key_in_english

_MOST_LINES = 100


def one_line(typed: str, longest: int = LONGEST_TEXT) -> str:
    return typed_text(" ".join(typed.split()), longest)


def typed_text(typed: str, longest: int) -> str:
    """Return text without the control codes that pasting can bring. It may be blank."""
    if len(typed) > longest:
        raise RulesError(_("There is room for %(most)s letters here.", most=longest))
    lines = (line.replace("\t", " ") for line in typed.splitlines())
    return "\n".join("".join(filter(_is_readable, line)).rstrip() for line in lines).strip()


def typed_lines(typed: str, most: int = _MOST_LINES, longest: int = LONGEST_TEXT) -> list[str]:
    lines = [one_line(line, longest) for line in typed.splitlines()[: 10 * _MOST_LINES]]
    if len(kept := [line for line in lines if line]) > most:
        raise RulesError(_("There is room for %(most)s lines here.", most=most))
    return kept


def as_list(value: Value) -> list[Value]:
    return value if isinstance(value, list) else [] if value is None else [value]


def as_table(value: Value) -> dict[Value, Value]:
    return value if isinstance(value, dict) else {}


def _is_readable(letter: str) -> bool:
    return unicodedata.category(letter) not in ("Cc", "Cs")


@dataclass(frozen=True)
class Line(Entry):
    longest: int = LONGEST_TEXT
    blank: Value = ""

    def field(self, spot: Spot) -> Field:
        def fill(typed: str) -> Values:
            return spot.put(one_line(typed, self.longest) or self.blank)

        typed = "" if spot.value in (None, self.blank) else str(spot.value)
        return Field(spot.path, "line", gettext(self.words), typed, fill=fill)


@dataclass(frozen=True)
class Lines(Entry):
    """A list of texts, typed one to a line."""

    most: int = 12
    longest: int = LONGEST_TEXT

    def field(self, spot: Spot) -> Field:
        return Field(
            spot.path,
            "lines",
            gettext(self.words),
            "\n".join(map(str, as_list(spot.value))),
            help=_("One on each line."),
            fill=lambda typed: spot.put(typed_lines(typed, self.most, self.longest)),
        )


@dataclass(frozen=True)
class Answer(Line):
    """What pupils' typing will be marked against."""

    def field(self, spot: Spot) -> Field:
        def fill(typed: str) -> Values:
            return spot.put(key_in_english(one_line(typed), [str(spot.value)]))

        return replace(super().field(spot), fill=fill)


@dataclass(frozen=True)
class Answers(Lines):
    def field(self, spot: Spot) -> Field:
        def fill(typed: str) -> Values:
            stored = list(map(str, as_list(spot.value)))
            return spot.put(
                [key_in_english(each, stored) for each in typed_lines(typed, self.most)]
            )

        return replace(super().field(spot), fill=fill)


@dataclass(frozen=True)
class Whole(Entry):
    low: int
    high: int
    may_be_blank: bool = False

    def field(self, spot: Spot) -> Field:
        def fill(typed: str) -> Values:
            if self.may_be_blank and not typed.strip():
                return spot.put(None)
            numbers = checks.read_counts(typed[:LONGEST_TEXT], self.low, self.high)
            if len(numbers) != 1:
                raise RulesError(
                    _("Type one number, from %(low)s to %(high)s.", low=self.low, high=self.high)
                )
            return spot.put(numbers[0])

        typed = "" if spot.value is None else str(spot.value)
        return Field(spot.path, "number", gettext(self.words), typed, fill=fill)


@dataclass(frozen=True)
class Wholes(Entry):
    low: int
    high: int
    blank: Value = ()

    def field(self, spot: Spot) -> Field:
        def fill(typed: str) -> Values:
            numbers = checks.read_counts(one_line(typed), self.low, self.high)
            return spot.put(numbers or (None if self.blank is None else []))

        typed = ", ".join(map(str, as_list(spot.value)))
        return Field(spot.path, "line", gettext(self.words), typed, fill=fill)


@dataclass(frozen=True)
class Chance(Entry):
    """A probability, or nothing."""

    def field(self, spot: Spot) -> Field:
        def fill(typed: str) -> Values:
            if not typed.strip():
                return spot.put(None)
            chance = float(read_number(one_line(typed)).value)
            return spot.put(checks.number(_("A probability"), chance, 0, 1))

        typed = f"{spot.value:.4g}" if isinstance(spot.value, int | float) else ""
        return Field(spot.path, "line", gettext(self.words), typed, fill=fill)


@dataclass(frozen=True)
class Pairs(Entry):
    """A dictionary, typed as lines such as "A six = 1/6"."""

    sample: str
    between: str = " = "
    read_key: Callable[[str], Value] = str
    read_value: Callable[[str], Value] = str

    def field(self, spot: Spot) -> Field:
        lines = (f"{key}{self.between}{each}" for key, each in as_table(spot.value).items())
        return Field(
            spot.path,
            "lines",
            gettext(self.words),
            "\n".join(lines),
            help=_("One on each line, like this: %(example)s", example=gettext(self.sample)),
            fill=lambda typed: spot.put(self._read(typed)),
        )

    def _read(self, typed: str) -> dict[Value, Value]:
        pairs = {}
        for line in typed_lines(typed, 10 * _MOST_LINES):
            found = re.fullmatch(rf"(.*\S) ?{re.escape(self.between.strip())} ?(.+)", line)
            if not found:
                raise RulesError(
                    _(
                        "%(given)s needs to be like this: %(example)s",
                        given=shown(line),
                        example=gettext(self.sample),
                    )
                )
            if (key := self.read_key(found[1])) in pairs:
                raise RulesError(_("%(given)s is there twice.", given=shown(found[1])))
            pairs[key] = self.read_value(found[2])
        return pairs


@dataclass(frozen=True)
class Rows(Entry):
    """A list whose items can be added, removed and moved."""

    item: Option
    add_words: str
    new: Callable[[list[Value]], Value]
    fewest: int
    most: int
    name_of: Callable[[Value], object] | None = None  # where an item has an id of its own

    def field(self, spot: Spot) -> Field:
        items = as_list(spot.value)
        has_room = len(items) < self.most
        return Field(
            spot.path,
            "list",
            gettext(self.words),
            fields=tuple(self._row(spot, items, at) for at in range(len(items))),
            add_words=gettext(self.add_words) if has_room else "",
            add=(lambda: spot.put([*items, self.new(items)])) if has_room else None,
        )

    def _row(self, spot: Spot, items: list[Value], at: int) -> Field:
        others = items[:at] + items[at + 1 :]

        def placed(item: Value, to: int) -> list[Value]:
            return [*others[:to], item, *others[to:]]

        def remove() -> Values:
            if len(others) < self.fewest:
                raise RulesError(_("This one is needed. Remove the whole piece instead."))
            return spot.put(others)

        name = self.name_of(items[at]) if self.name_of else at
        own = spot.inside(name, items[at], lambda new: placed(new, at))
        made = field_for(self.item, own)
        if not (made and made.kind == "group"):
            inner = own._replace(path=own.path_to("it"))
            made = group(own, gettext(self.item.words), [field_for(self.item, inner)])
        return replace(
            made,
            # Translators: numbers the items of a form, as in "Question 2".
            words=_("%(item)s %(number)s", item=made.words, number=at + 1),
            remove=remove,
            move=lambda to: spot.put(placed(items[at], max(0, to))),
        )


@dataclass(frozen=True)
class Note(Entry):
    """Something that only code can set. The form says so, and keeps it."""

    def field(self, spot: Spot) -> Field:
        return Field(spot.path, "note", gettext(self.words))
