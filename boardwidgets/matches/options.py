"""Rules, boards and dice as plain JSON values, and back."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any

from boardwidgets.errors import SaveError
from boardwidgets.games.board import Board
from boardwidgets.games.catalogue import GAMES
from boardwidgets.games.checks import listed
from boardwidgets.games.dice import AnyDie, Cowries, Dice, Die, ScoredCowries
from boardwidgets.games.rules import Rules

_DICE: dict[str, type[AnyDie]] = {
    "die": Die,
    "dice": Dice,
    "cowries": Cowries,
    "scored-cowries": ScoredCowries,
}
_CLASSES: dict[str, type] = {**GAMES, **_DICE}
_KINDS = {made_by: kind for kind, made_by in _CLASSES.items()}


def encode(value: Any) -> Any:
    """Return a game, a die, a board or one of their options as JSON would hold it."""
    if isinstance(value, Board):
        return {
            "kind": "board",
            "size": value.size,
            "columns": value.columns,
            "zigzag": value.zigzag,
            "jumps": sorted(value.jumps.items()),
            "labels": sorted(value.labels.items()),
        }
    if isinstance(value, Rules | AnyDie):
        if type(value) not in _KINDS:
            raise SaveError(
                f"A {type(value).__name__} cannot be saved. Only {listed(_CLASSES)} can."
            )
        options = {option.name: encode(getattr(value, option.name)) for option in fields(value)}  # type: ignore[arg-type]
        return {"kind": _KINDS[type(value)], **options}
    return value


def decode(value: Any) -> Any:
    """Return what `encode` was given. The constructors check every value."""
    if not isinstance(value, dict):
        return value
    options = {name: decode(option) for name, option in value.items()}
    kind = options.pop("kind")
    build: Callable[..., Any]
    if kind == "board":
        build = Board
        options.update(jumps=dict(options["jumps"]), labels=dict(options["labels"]))
    elif kind in _CLASSES:
        build = _CLASSES[kind]
        if unknown := options.keys() - {option.name for option in fields(_CLASSES[kind])}:
            raise _unknown(f"the option {listed(sorted(unknown))}")
    else:
        raise _unknown(repr(kind))
    return build(**options)


def _unknown(thing: str) -> SaveError:
    return SaveError(
        f"This save uses {thing}, which this boardwidgets does not know. "
        "It is damaged, or needs a newer boardwidgets."
    )
