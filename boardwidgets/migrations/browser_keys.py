"""Where version 0.1 kept a widget's work: under a hash of its place and its description."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from boardwidgets.ids import key_from
from boardwidgets.migrations import first_release

Description = Sequence[Any]  # a class's name, and what the cell asked of it

_CLASS_NAMES = {
    "bot-lab": "BotLab",
    "check": "NumberCheck",
    "count-on": "CountOn",
    "designer": "Designer",
    "dice-lab": "DiceLab",
    "heat-map": "HeatMap",
    "host": "Host",
    "practice": "ActivityWidget",
    "printables": "Printables",
    "records": "NumberSummary",
    "reveal": "Reveal",
    "table": "JoinedTable",
    "timeline": "Timeline",
    "tips-lab": "TipsLab",
    "vote": "Vote",
}


class Request(Protocol):
    """What a cell asks for today."""

    @property
    def kind(self) -> str: ...
    @property
    def choices(self) -> Sequence[Any]: ...
    @property
    def key(self) -> str | None: ...
    @property
    def labels(self) -> Sequence[str]: ...


class EarlierKeys(NamedTuple):
    """Where one widget's work may have been left, and how the widget was described there."""

    request: Request
    keys: Mapping[str, Description]

    def within(self, part: str) -> "EarlierKeys":
        keys = {f"{key}/{part}": description for key, description in self.keys.items()}
        return EarlierKeys(self.request, keys)

    def description(self, key: str) -> Description:
        return self.keys.get(key) or _description(self.request)


def past_of(request: Request, identity: str, path: str, cell: str, count: int) -> EarlierKeys:
    """`count` is of the widgets that the cell has made, or the page if cells have no ids."""
    keys = {}
    if description := _description(request):
        keys[key_from(path, cell, count, description)] = description
    for row in first_release.widgets_in(Path(path).name):
        if row["widget"] == identity:
            place = (row["cell"], row["in_cell"]) if cell else ("", row["on_page"])
            keys[key_from(path, *place, row["request"])] = row["request"]
    return EarlierKeys(request, keys)


def lessons_key(request: Request) -> str | None:
    """Return the key that our lessons now give a widget, for a user's copy that has none."""
    description = json.loads(json.dumps(_description(request)))
    rows = first_release.widgets_with_keys()
    return next((row["key"] for row in rows if row["request"] == description), None)


def _description(request: Request) -> Description:
    """Return nothing for a kind of widget that came later."""
    match request.kind, request.choices:
        case "play", choices:
            return choices
        case "prediction", [ask, _]:
            return ["Prediction", ask]
        case "quiz", [ask, _]:
            is_named = request.key and first_release.questions(request.key)
            return ["Quiz", request.key if is_named else ask]
        case "game-lab", [rules, players]:
            return ["GameLab", rules, request.labels, players]
        case kind, choices if kind in _CLASS_NAMES:
            return [_CLASS_NAMES[kind], *choices]
    return []
