"""Version 1 of pupils' work, in which every kind of widget shared the same fields."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

Fields = dict[str, Any]


@dataclass
class OldWork:
    format: str
    version: int
    seed: int
    settings: dict[str, Any]
    predictions: dict[str, float]
    revealed: list[str]
    answers: dict[str, list[str]]
    groups: dict[str, list[list[str]]]
    counts: dict[str, list[int]]


class Widget(NamedTuple):
    """What version 1 did not store, because the widget knew it."""

    choices: Sequence[Any]  # that its cell makes today
    description: Sequence[Any]  # under which the work was kept
    blank: Fields  # today's work, before anybody has done any
    entries: Mapping[str, str]  # others that the browser keeps
