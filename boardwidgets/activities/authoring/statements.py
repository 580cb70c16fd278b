"""Reads a code cell by `ast`, a statement at a time. Nothing is run."""

import ast
import builtins
import math
import re
import warnings
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from boardwidgets.activities.authoring.pieces import parameters_of_piece
from boardwidgets.activities.authoring.python_text import ALL_UNNAMED
from boardwidgets.activities.authoring.values import (
    MEMBERS,
    Call,
    Member,
    Value,
    Values,
    Variable,
    maker_parameters,
)

PACKAGE = "bw"
IMPORT = "import boardwidgets as bw"
SPREAD = "**"  # the argument that holds a dictionary of others
LONGEST_CELL = 200_000
LARGEST_NUMBER = 10**12
_DEEPEST = 12
_LIKE_A_MAGIC = re.compile(r"\w+\s+[^\s=,]")  # IPython would take `sx .roll()` for `%sx`
_IPYTHONS_NAMES = ("In", "Out", "get_ipython", "display", "exit", "quit")


class NotPlainError(ValueError):
    """Some code is more than plain values."""


@dataclass(frozen=True)
class Statement:
    """It is plain if it imports our package, or `assigns`, `alters` or `shows` something."""

    text: str
    start: int  # in its cell's source
    reads: frozenset[str]
    writes: frozenset[str]
    assigns: Values = field(default_factory=dict)
    alters: Call | None = None  # `append` or `roll`, on the one variable that it writes
    shows: Call | None = None  # a piece of the kit

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def is_free_name(name: str) -> bool:
    """Return whether a variable can have this name and hide nothing that other code relies on."""
    is_taken = name in (PACKAGE, *_IPYTHONS_NAMES) or hasattr(builtins, name)
    return not (is_taken or name.startswith("_"))


@lru_cache(maxsize=1024)
def statements_in(source: str) -> tuple[Statement, ...] | None:
    """Return None for what is not Python, or what IPython might read in another way."""
    if not (tree := _parsed(source)):
        return None
    places = _Places(source)
    return tuple(_statement(node, places) for node in tree.body)


def with_replacements(source: str, names: Mapping[str, str], texts: Mapping[str, str]) -> str:
    """Return code with some variables renamed, and the Python for some strings replaced."""
    places = _Places(source)
    changes = []
    for node in ast.walk(_parsed(source) or ast.Pass()):
        if isinstance(node, ast.Name) and node.id in names:
            changes.append((*places.span(node), names[node.id]))
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value in texts:
            start, end = places.span(node)
            if source[start] in "\"'":  # and so is not a part of an f-string
                changes.append((start, end, texts[node.value]))
    for start, end, text in sorted(changes, reverse=True):
        source = source[:start] + text + source[end:]
    return source


def strings_in(source: str) -> set[str]:
    nodes = ast.walk(_parsed(source) or ast.Pass())
    constants = (node.value for node in nodes if isinstance(node, ast.Constant))
    return {each for each in constants if isinstance(each, str)}


def _parsed(source: str) -> ast.Module | None:
    # IPython also breaks lines at form feeds and the like, which could end a comment early.
    has_odd_breaks = source.splitlines() != source.removesuffix("\n").split("\n")
    if len(source) > LONGEST_CELL or (source and has_odd_breaks):
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


class _Places:
    """Turns `ast`'s lines and bytes into places in the source."""

    def __init__(self, source: str) -> None:
        self.source = source
        self._lines = source.split("\n")
        self._starts = [0]
        for line in self._lines:
            self._starts.append(self._starts[-1] + len(line) + 1)

    def span(self, node: ast.stmt | ast.expr) -> tuple[int, int]:
        start = self._place(node.lineno, node.col_offset)
        if decorators := getattr(node, "decorator_list", None):
            start = self._place(decorators[0].lineno, 0)
        return start, self._place(node.end_lineno or 1, node.end_col_offset or 0)

    def _place(self, number: int, column: int) -> int:
        line = self._lines[number - 1]
        letters = column if line.isascii() else len(line.encode()[:column].decode())
        return self._starts[number - 1] + letters


def _statement(node: ast.stmt, places: _Places) -> Statement:
    start, end = places.span(node)
    writes = frozenset(_written(node))
    names = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
    reads = {each.id for each in names if isinstance(each.ctx, ast.Load)}
    reads -= {each.arg for each in ast.walk(node) if isinstance(each, ast.arg)}
    if isinstance(node, ast.AugAssign):
        reads |= writes
    try:
        meaning = {} if _LIKE_A_MAGIC.match(places.source, start) else _meaning(node)
    except NotPlainError:
        meaning = {}
    return Statement(places.source[start:end], start, frozenset(reads), writes, **meaning)


def _written(statement: ast.stmt) -> Iterator[str]:
    """Yield the variables that a statement sets, or may change."""
    if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        yield statement.name
        return
    for node in ast.walk(statement):
        match node:
            case ast.alias():
                yield node.asname or node.name.partition(".")[0]
            case ast.FunctionDef() | ast.ClassDef():
                yield node.name
            case ast.Name() | ast.Attribute() | ast.Subscript():
                if not isinstance(node.ctx, ast.Load):
                    yield from _root(node)
            case ast.Expr(ast.Call(ast.Attribute(owner))):
                yield from (name for name in _root(owner) if name != PACKAGE)


def _root(node: ast.expr) -> list[str]:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return [node.id] if isinstance(node, ast.Name) else []


def _meaning(node: ast.stmt) -> Values:
    match node:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
            return {"assigns": dict(zip(map(_target, targets), map(_value, values), strict=True))}
        case ast.Assign([target], value):
            return {"assigns": {_target(target): _value(value)}}
        case ast.Expr(ast.Call(ast.Attribute(ast.Name("bw"), name)) as call):
            return {"shows": _call(name, parameters_of_piece(name), call, 0)}
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(), "append" | "roll" as name), given, [])):
            return {"alters": Call(name, {ALL_UNNAMED: [_literal(each) for each in given]})}
    raise NotPlainError


def _target(node: ast.expr) -> str:
    if isinstance(node, ast.Name) and is_free_name(node.id):
        return node.id
    raise NotPlainError


def _value(node: ast.expr, depth: int = 0) -> Value:
    if depth > _DEEPEST:
        raise NotPlainError
    depth += 1
    match node:
        case ast.Name(name) if is_free_name(name):
            return Variable(name)
        case ast.List(items) | ast.Tuple(items):
            return [_value(each, depth) for each in items]
        case ast.Dict(keys, values):
            pairs = zip(keys, values, strict=True)
            table = {_literal(key): _value(each, depth) for key, each in pairs}
            if len(table) == len(keys):  # or else Python would work out a value that is not here
                return table
        case ast.Call(ast.Attribute(ast.Name("bw"), name)):
            return _call(name, maker_parameters(name), node, depth)
        case ast.Call(ast.Attribute(ast.Attribute(ast.Name("bw"), kind), method)):
            return _call(f"{kind}.{method}", maker_parameters(f"{kind}.{method}"), node, depth)
        case ast.Call(ast.Attribute(owner, "tree"), [ast.Constant(int()) as turns], []):
            return Member(_value(owner, depth), "tree", _literal(turns))
        case ast.Attribute(owner, name) if name in MEMBERS:
            return Member(_value(owner, depth), name)
    return _literal(node)


def _literal(node: ast.expr | None) -> Value:
    match node:
        case ast.Constant(None | bool() | str() as value):
            return value
        case ast.UnaryOp(ast.USub(), number):
            return -_number(number)
        case ast.BinOp(top, ast.Div(), bottom) if _number(bottom) >= 1:
            return _number(top) / _number(bottom)
    return _number(node)


def _number(node: ast.expr | None) -> float:
    match node:
        case ast.Constant(int() | float() as n) if n <= LARGEST_NUMBER and math.isfinite(n):
            return n
    raise NotPlainError


def _call(name: str, unnamed: tuple[str, ...] | None, node: ast.Call, depth: int) -> Call:
    if unnamed is None:
        raise NotPlainError
    given = [_value(each, depth) for each in node.args]
    if unnamed == (ALL_UNNAMED,):
        given = [given]
    arguments = dict(zip(unnamed, given, strict=False))
    arguments |= {each.arg or SPREAD: _value(each.value, depth) for each in node.keywords}
    if len(arguments) != len(given) + len(node.keywords):
        raise NotPlainError
    return Call(name, arguments, unnamed)
