"""Follows a lesson's variables from cell to cell: their plain values, and where they come from."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field
from itertools import islice

from boardwidgets.activities.authoring.python_text import ALL_UNNAMED
from boardwidgets.activities.authoring.statements import (
    IMPORT,
    PACKAGE,
    SPREAD,
    NotPlainError,
    Statement,
    statements_in,
)
from boardwidgets.activities.authoring.values import (
    Call,
    Member,
    Value,
    Values,
    Variable,
    everything_in,
    is_call,
    parts_of,
    resolved,
    with_parts,
)

_MOST_VALUES = 20_000  # in one cell, so that lists of lists of lists cannot grow without end
_MOST_CALLS = 60  # in one cell
_MOST_STATEMENTS = 60
_DEEPEST = 16


@dataclass(frozen=True)
class Source:
    """A statement that a variable's value comes from."""

    order: int
    cell: str
    statement: Statement = field(compare=False)
    variables: Values = field(default_factory=dict, compare=False)  # the plain ones before it


Sources = tuple[Source, ...]


@dataclass
class Reading:
    """What one cell means, after those before it."""

    is_plain: bool = True
    shows: Call | None = None  # as it is written, with its variables
    variables: Values = field(default_factory=dict)  # the plain ones, once it has run
    sources: dict[str, Sources] = field(default_factory=dict)  # of every variable, by then
    needs: dict[str, Sources] = field(default_factory=dict)  # what it takes from earlier cells
    uses: set[tuple[int, str]] = field(default_factory=set)  # each variable read, after its order
    made: list[Source] = field(default_factory=list)  # its statements that set plain variables
    values: list[Value] = field(default_factory=list)  # each that it works out, with no variables


class Scope:
    def __init__(self) -> None:
        self.variables: Values = {}
        self.sources: dict[str, Sources] = {}
        self.count = 0  # of the statements so far
        self.size = 0  # of all their values
        self._size_before_cell = 0
        self._has_our_package = True  # unless other code has taken its name
        self._calls = 0  # in this cell
        self._values: list[Value] = []  # the same

    def copy(self) -> "Scope":
        other = copy(self)
        other.variables = dict(self.variables)
        other.sources = dict(self.sources)
        return other

    def read(self, cell: str, source: str) -> Reading:
        statements = statements_in(source)
        reading = Reading(is_plain=statements is not None and len(statements) <= _MOST_STATEMENTS)
        first = self.count
        self._calls = 0
        self._values = reading.values
        self._size_before_cell = self.size
        for statement in statements or ():
            own = Source(self.count, cell, statement, dict(self.variables))
            if statement.assigns or statement.alters:
                reading.made.append(own)
            if reading.shows:  # a piece is seen only if it comes last
                reading.is_plain = False
            try:
                reading.shows = self._take_in(statement)
            except NotPlainError:
                reading.is_plain = False
                self._forget(statement)
            for name in statement.reads & self.sources.keys():
                order = self.sources[name][-1].order
                reading.uses.add((order, name))
                if order < first:
                    reading.needs[name] = self.sources[name]
            self._note_source(own)
        if not reading.is_plain:
            reading.shows = None
        reading.variables = dict(self.variables)
        reading.sources = dict(self.sources)
        return reading

    def _take_in(self, statement: Statement) -> Call | None:
        if statement.text == IMPORT:
            self._has_our_package = True
        elif not self._has_our_package:
            raise NotPlainError
        elif statement.shows:
            self._plain(statement.shows)
            shown: Call = spread(statement.shows, self.variables)
            return shown
        elif statement.assigns:
            self.variables |= {name: self._plain(it) for name, it in statement.assigns.items()}
        elif statement.alters:
            self._alter(statement.text.partition(".")[0], statement.alters)
        else:
            raise NotPlainError
        return None

    def _plain(self, written: Value) -> Value:
        names = (each.name for each in everything_in(written) if isinstance(each, Variable))
        if not self.variables.keys() >= set(names):
            raise NotPlainError
        self._calls += sum(isinstance(each, Call | Member) for each in everything_in(written))
        value = resolved(spread(written, self.variables), self.variables)
        room = max(0, _MOST_VALUES - (self.size - self._size_before_cell))
        size = sum(map(_weight, islice(everything_in(value), room + 1)))
        self.size += size
        if size > room or self._calls > _MOST_CALLS or _depth(value) > _DEEPEST:
            raise NotPlainError
        self._values.append(value)
        return value

    def _alter(self, name: str, how: Call) -> None:
        value = self.variables.get(name)
        given = how.arguments[ALL_UNNAMED]
        if how.name == "append" and isinstance(value, list) and len(given) == 1:
            self.variables[name] = [*value, *given]
        elif not (how.name == "roll" and is_call(value, "Match")):
            raise NotPlainError

    def _forget(self, statement: Statement) -> None:
        """Other code may change any list, dictionary or match that it is given."""
        if PACKAGE in statement.writes:
            self._has_our_package = False
        if "*" in statement.writes:  # an import of names that cannot be known
            self.variables.clear()
        for name in statement.reads:
            value = self.variables.get(name)
            if isinstance(value, list | dict) or is_call(value, "Match"):
                del self.variables[name]
        for name in statement.writes:
            self.variables.pop(name, None)

    def _note_source(self, source: Source) -> None:
        statement = source.statement
        earlier = in_order(self.sources.get(name, ()) for name in statement.reads - {PACKAGE})
        for name in statement.writes:
            self.sources[name] = (*earlier, source)
        self.count += 1


def in_order(several: Iterable[Sources]) -> list[Source]:
    by_order = {source.order: source for sources in several for source in sources}
    return [by_order[order] for order in sorted(by_order)]


def spread(value: Value, variables: Values) -> Value:
    """Return a value with each `**options` written out."""
    value = with_parts(value, lambda part: spread(part, variables))
    if not (isinstance(value, Call) and SPREAD in value.arguments):
        return value
    arguments = dict(value.arguments)
    more = resolved(arguments.pop(SPREAD), variables)
    if not isinstance(more, dict) or more.keys() & arguments.keys():
        raise NotPlainError
    if not all(isinstance(name, str) and name.isidentifier() for name in more):
        raise NotPlainError
    return Call(value.name, arguments | more, value.unnamed)


def _weight(value: Value) -> int:
    return 1 + len(value) // 20 if isinstance(value, str) else 1


def _depth(value: Value) -> int:
    return 1 + max(map(_depth, parts_of(value)), default=0)
