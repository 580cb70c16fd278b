"""Plain values: text, numbers, lists and dictionaries of them, and calls that make our objects.

A call is only described here. `built` makes its object, by constructors that check all they get.
"""

import inspect
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, fields
from functools import cache, lru_cache
from typing import Any

from boardwidgets.catalogue import GAMES
from boardwidgets.decks.deck import Deck, ready_decks
from boardwidgets.decks.flashcards import Flashcard
from boardwidgets.decks.ready import READY_DECKS
from boardwidgets.engine.board import NAMED_BOARDS, Board
from boardwidgets.engine.dice import AnyDie, Cowries, Dice, Die, Spinner
from boardwidgets.engine.players import Bot, Player, Team
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.square_rules import SquareRules
from boardwidgets.errors import RefusalError, RulesError
from boardwidgets.language import _
from boardwidgets.match import Match

Value = Any
Values = dict[str, Value]
ANALYSE = "analyse"
# What a cell may ask of rules or of their analysis. Only `tree` is called.
MEMBERS = ("die", "board", "turns", "fractions", "mean", "median", "shortest", "matrix", "tree")


@dataclass(frozen=True)
class Call:
    """`bw.name(...)`, with each argument under its parameter's name."""

    name: str
    arguments: Values = field(default_factory=dict)
    unnamed: tuple[str, ...] = field(default=(), compare=False)  # written with no name, in order

    def __hash__(self) -> int:
        return hash(repr(self))


@dataclass(frozen=True)
class Member:
    """`owner.name`, or `owner.name(turns)`."""

    owner: Value
    name: str
    turns: int | None = None


@dataclass(frozen=True)
class Variable:
    name: str


def _analyse(rules: Rules | Board, *, players: int | None = None) -> object:
    from boardwidgets.analysis.exact import analyse  # which imports NumPy

    return analyse(rules, players=players)


@cache
def _makers() -> dict[str, Callable[..., object]]:
    classes = [Board, Die, Dice, Cowries, Spinner, Deck, Bot, Player, Team, Match]
    games = [game.rules for game in GAMES.values()]
    return {
        **{each.__name__: each for each in (*classes, *games)},
        "Board.named": Board.named,
        "Deck.named": Deck.named,
        "Deck.for_skill": Deck.for_skill,
        ANALYSE: _analyse,
    }


@cache
def maker_parameters(name: str) -> tuple[str, ...] | None:
    """Return the parameters that need no name, or None if this makes no plain value."""
    if (maker := _makers().get(name)) is None:
        return None
    function = maker.__init__ if isinstance(maker, type) else maker  # type: ignore[misc]
    parameters = inspect.signature(function).parameters.values()
    unnamed = (each.name for each in parameters if each.kind == each.POSITIONAL_OR_KEYWORD)
    return tuple(each for each in unnamed if each != "self")


def made_by(name: str, /, **arguments: Value) -> Call:
    return Call(name, arguments, maker_parameters(name) or ())


def is_call(value: Value, *names: str) -> bool:
    return isinstance(value, Call) and value.name in names


def is_rules(value: Value) -> bool:
    return is_call(value, *(game.rules.__name__ for game in GAMES.values()))


def is_board(value: Value) -> bool:
    return is_call(value, "Board", "Board.named")


def parts_of(value: Value) -> list[Value]:
    """Return the values that are directly inside one."""
    match value:
        case Call():
            return list(value.arguments.values())
        case Member():
            return [value.owner]
        case dict():
            return [*value, *value.values()]
        case list():
            return value
    return []


def everything_in(value: Value) -> Iterator[Value]:
    yield value
    for part in parts_of(value):
        yield from everything_in(part)


def with_parts(value: Value, change: Callable[[Value], Value]) -> Value:
    """Return a value with a change made to each that is directly inside it."""
    match value:
        case Call():
            return Call(value.name, with_parts(value.arguments, change), value.unnamed)
        case Member():
            return Member(change(value.owner), value.name, value.turns)
        case dict():
            return {key: change(each) for key, each in value.items()}
        case list():
            return [change(each) for each in value]
    return value


def resolved(value: Value, variables: Mapping[str, Value]) -> Value:
    if isinstance(value, Variable):
        return variables[value.name]
    return with_parts(value, lambda part: resolved(part, variables))


def built(value: Value) -> Any:
    """Return the board, rules, die or other object that a value describes."""
    try:
        if isinstance(value, Member):
            member = getattr(built(value.owner), value.name)
            return member if value.turns is None else member(value.turns)
        if isinstance(value, Call):
            return _made(value)
    except RefusalError:
        raise
    except (TypeError, AttributeError, LookupError, ValueError):
        raise RulesError(_("Its code has a mistake. Put that right in JupyterLab.")) from None
    return with_parts(value, built)


@lru_cache(maxsize=256)  # rules take a while to check
def _made(call: Call) -> object:
    return _makers()[call.name](**built(call.arguments))


def is_same(one: Value, other: Value) -> bool:
    """Return whether two values describe the same thing, however each is written."""
    if isinstance(one, Call) and isinstance(other, Call) and one != other:
        try:
            return bool(built(one) == built(other))
        except RefusalError:
            return False
    if isinstance(one, dict) and isinstance(other, dict):  # a diagram shows them in order
        return list(one.items()) == list(other.items())
    return bool(one == other)


def described(thing: Any) -> Value:
    """Return the shortest value from which `built` would make something."""
    match thing:
        case Board():
            return _board(thing)
        case Deck():
            return _deck(thing)
        case SquareRules():
            return {square: str(rule) for square, rule in thing.items()}
        case Rules() | AnyDie():
            return _by_its_fields(thing)
        case dict():
            return with_parts(thing, described)
        case list() | tuple():
            return [described(each) for each in thing]
    return thing


def _by_its_fields(thing: Any) -> Call:
    kind = type(thing)
    usual = None if kind is Spinner else kind()
    is_die = isinstance(thing, AnyDie)
    arguments = {
        each.name: described(getattr(thing, each.name))
        for each in fields(thing)
        if (is_die and not each.kw_only) or getattr(thing, each.name) != getattr(usual, each.name)
    }
    if arguments.get("minutes") is not None:  # which says as much
        arguments.pop("timed", None)
    return made_by(kind.__name__, **arguments)


def _board(board: Board) -> Call:
    for name, named in NAMED_BOARDS.items():
        if named == board:
            return made_by("Board.named", name=name)
    arguments: Values = {"jumps": dict(board.jumps)} if board.jumps else {}
    arguments["size"] = board.size
    if board.columns != Board(size=board.size).columns:
        arguments["columns"] = board.columns
    if not board.zigzag:
        arguments["zigzag"] = False
    if board.labels:
        arguments["labels"] = dict(board.labels)
    return made_by("Board", **arguments)


@cache
def _ready_names() -> dict[Deck, str]:
    return dict(zip(ready_decks().values(), READY_DECKS, strict=True))


def _deck(deck: Deck) -> Call:
    if name := _ready_names().get(deck):
        return made_by("Deck.named", name=name)
    title = {"title": deck.title} if deck.title else {}
    return made_by("Deck", questions=[_row(card) for card in deck], **title)


def _row(card: Flashcard) -> list[Value]:
    row: list[Value] = described(card.row)
    if len(card.answers) == 1 and "|" not in card.answer:
        row[1] = card.answer
    while not row[-1]:
        row.pop()
    return row
