"""Changes code cells a statement at a time, so that their variables and comments survive."""

from collections.abc import Collection, Iterable, Sequence
from itertools import count

from boardwidgets.activities.authoring.cells import Cell, new_cell
from boardwidgets.activities.authoring.document import Document
from boardwidgets.activities.authoring.python_text import ALL_UNNAMED, WIDTH, in_lines, in_one_line
from boardwidgets.activities.authoring.scope import Scope, Source, Sources, in_order, spread
from boardwidgets.activities.authoring.statements import (
    IMPORT,
    PACKAGE,
    Statement,
    is_free_name,
    statements_in,
)
from boardwidgets.activities.authoring.values import (
    Call,
    Value,
    Values,
    Variable,
    everything_in,
    is_board,
    is_rules,
    is_same,
    resolved,
)

_WORTH_A_VARIABLE = 24  # letters
Needs = dict[str, dict[str, Sources]]  # by cell, and then by variable


def unused_name(wanted: str, taken: Collection[str]) -> str:
    stem = wanted.rstrip("0123456789").removesuffix("_")
    names = (wanted if number == 1 else f"{stem}_{number}" for number in count(1))
    return next(name for name in names if name not in taken and is_free_name(name))


def assignments(values: Values) -> list[str]:
    return [in_lines(value, f"{name} = ") for name, value in values.items()]


def call_source(call: Call, taken: Collection[str]) -> str:
    """Return a call that fits a line, if need be after variables for its longest arguments."""
    arguments = dict(call.arguments)
    variables: Values = {}
    for name in sorted(arguments, key=lambda name: -len(in_one_line(arguments[name]))):
        fits = len(in_one_line(Call(call.name, arguments, call.unnamed))) <= WIDTH
        is_long = len(in_one_line(arguments[name])) >= _WORTH_A_VARIABLE
        if is_long and not fits and name != ALL_UNNAMED:
            variable = unused_name(name, {*taken, *variables})
            variables[variable] = arguments[name]
            arguments[name] = Variable(variable)
    return "\n".join([*assignments(variables), in_lines(Call(call.name, arguments, call.unnamed))])


def with_statement(source: str, old: Statement, new: str) -> str:
    """With nothing new, its line goes too."""
    before = source[: old.start]
    after = source[old.end :]
    if new:
        return before + new + after
    return (before + after.lstrip(" ;").removeprefix("\n")).rstrip("\n")


class Rewriting:
    """Gives one cell's piece new values.

    A change goes into the variable that a value came from if only these cells use it, or if it is a
    game that is meant to be shared.
    """

    def __init__(self, document: Document, cell: str, together: Collection[str] = ()) -> None:
        self._document = document
        self._cell = cell
        self._together = {cell, *together}
        self._reading = document.readings[cell]
        self._new_values: dict[Source, Values] = {}

    def sources_for(self, wanted: Call, games: Collection[str]) -> dict[str, str]:
        """Return the cells' new sources. `games` are the arguments that hold games."""
        written = self._reading.shows
        assert written
        arguments = {
            name: self._merged(written.arguments.get(name), new, name in games)
            for name, new in wanted.arguments.items()
        }
        texts = {source: self._definition(source) for source in self._new_values}
        if (call := Call(wanted.name, arguments, wanted.unnamed)) != written:
            last = (statements_in(self._source(self._cell)) or ())[-1]
            texts[Source(-1, self._cell, last)] = call_source(call, self._document.variable_names)
        sources: dict[str, str] = {}
        for source in sorted(texts, key=lambda each: -each.statement.start):
            so_far = sources.get(source.cell, self._source(source.cell))
            sources[source.cell] = with_statement(so_far, source.statement, texts[source])
        return sources

    def _source(self, cell: str) -> str:
        return next(each.source for each in self._document.contents.cells if each.id == cell)

    def _definition(self, source: Source) -> str:
        return "\n".join(assignments(source.statement.assigns | self._new_values[source]))

    def _merged(
        self, written: Value, new: Value, is_game: bool, where: Source | None = None
    ) -> Value:
        """Return `new`, with as much as possible left as it is written."""
        if isinstance(new, Variable):
            return new
        variables = self._variables_at(where)
        if is_same(old := resolved(written, variables), new):
            return written
        if isinstance(written, Variable):
            is_shared = is_game and _are_alike(old, new)
            if self._redefine(written.name, new, is_shared, where):
                return written
        if isinstance(written, Call) and isinstance(new, Call) and written.name == new.name:
            arguments = {
                name: self._merged(written.arguments.get(name), each, is_game, where)
                for name, each in new.arguments.items()
            }
            return Call(new.name, arguments, new.unnamed)
        return self._with_known_game(written, new, variables) if is_game else new

    def _variables_at(self, where: Source | None) -> Values:
        return where.variables if where else self._reading.variables

    def _redefine(self, name: str, new: Value, is_shared: bool, where: Source | None) -> bool:
        earlier = self._reading.sources.get(name, ())
        source = (
            earlier[-1] if earlier and not (where and where.order <= earlier[-1].order) else None
        )
        if not (source and name in source.statement.assigns):
            return False
        if not self._document.readings[source.cell].is_plain:  # so it is kept exactly
            return False
        readings = self._document.readings.items()
        users = {cell for cell, reading in readings if (source.order, name) in reading.uses}
        is_own = users <= self._together and not where and self._is_used_once(name)
        if not (is_shared or is_own):
            return False
        written = spread(source.statement.assigns[name], source.variables)
        # A board inside some rules may be in others too, which are not meant to change.
        self._new_values.setdefault(source, {})[name] = self._merged(written, new, False, source)
        return True

    def _is_used_once(self, name: str) -> bool:
        statements = statements_in(self._source(self._cell)) or ()
        is_read_before = any(name in each.reads for each in statements[:-1])
        mentions = list(everything_in(self._reading.shows)).count(Variable(name))
        return mentions == 1 and not is_read_before

    def _with_known_game(self, written: Value, new: Value, variables: Values) -> Value:
        """A game keeps its variable when it moves into a match, or out of one."""
        known = [each for each in everything_in(written) if isinstance(each, Variable)]

        def kept(value: Value) -> Value:
            alike = (each for each in known if is_same(variables[each.name], value))
            return next(alike, value) if is_rules(value) else value

        if isinstance(new, Call) and "rules" in new.arguments:
            rules = kept(new.arguments["rules"])
            return Call(new.name, new.arguments | {"rules": rules}, new.unnamed)
        return kept(new)


def _are_alike(old: Value, new: Value) -> bool:
    return (is_rules(old) and is_rules(new)) or (is_board(old) and is_board(new))


def needs_of(document: Document) -> Needs:
    return {cell: reading.needs for cell, reading in document.readings.items()}


def with_needs_met(cells: Iterable[Cell], needs: Needs) -> list[Cell]:
    """Return cells that have been moved about, with each one's variables set before it."""
    scope = Scope()
    result: list[Cell] = []
    brought: set[str] = set()

    def add(cell: Cell) -> None:
        scope.read(cell.id, cell.source)
        result.append(cell)

    for cell in cells:
        if cell.kind != "code":
            result.append(cell)
            continue
        wanted = needs.get(cell.id, {})
        lacking = [
            sources
            for name, sources in wanted.items()
            if name != PACKAGE and _texts(scope.sources.get(name, ())) != _texts(sources)
        ]
        texts = _texts(in_order(lacking))
        if PACKAGE not in scope.sources and _needs_package([*texts, cell.source]):
            texts.insert(0, IMPORT)
        if texts:
            add(new_cell("code", "\n".join(texts)))
            brought.update(texts)
        source = _without_repeats(cell.source, scope, brought)
        if source or not cell.source:
            add(cell.with_source(source))
    return result


def _texts(sources: Iterable[Source]) -> list[str]:
    return [source.statement.text for source in sources]


def _needs_package(sources: Sequence[str]) -> bool:
    statements = (each for source in sources for each in statements_in(source) or ())
    first = next((each for each in statements if PACKAGE in each.reads | each.writes), None)
    return first is not None and PACKAGE in first.reads


def _without_repeats(source: str, scope: Scope, brought: set[str]) -> str:
    """A variable that has been brought forward is not set again, so that its users stay linked."""
    if not (brought and scope.copy().read("", source).is_plain):
        return source
    statements = statements_in(source) or ()
    changed: set[str] = set()
    repeats = []
    for statement in statements:
        latest = [_texts(scope.sources.get(name, ()))[-1:] for name in statement.writes]
        is_set = statement.text in brought and all(it == [statement.text] for it in latest)
        if statement.assigns and is_set and not changed & (statement.reads | statement.writes):
            repeats.append(statement)
        else:
            changed |= statement.writes
    for statement in reversed(repeats):
        source = with_statement(source, statement, "")
    return source


def without_unused(document: Document, before: Document) -> list[Cell] | None:
    """Return the cells without the variables that nothing reads any longer, if there are any."""
    was_idle = {source.statement.text for source in _idle(before)}
    idle = [source for source in _idle(document) if source.statement.text not in was_idle]
    if not idle:
        return None
    sources = {cell.id: cell.source for cell in document.contents.cells}
    for source in reversed(idle):
        sources[source.cell] = with_statement(sources[source.cell], source.statement, "")
    cells = document.contents.cells
    return [it.with_source(sources[it.id]) for it in cells if sources[it.id] or not it.source]


def _idle(document: Document) -> list[Source]:
    if any(statements_in(it.source) is None for it in document.contents.cells if it.kind == "code"):
        return []  # a cell that cannot be read may use anything
    used = {order for reading in document.readings.values() for order, _name in reading.uses}
    plain = (reading for reading in document.readings.values() if reading.is_plain)
    made = (source for reading in plain for source in reading.made)
    return [source for source in made if source.order not in used]
