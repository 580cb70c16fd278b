"""Pupils' work. Version 2 has a `kind`, and fields of that kind's own."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress

from boardwidgets.migrations import (
    FAULTS,
    counting_work,
    first_release,
    kit_work,
    lab_work,
    workshop_work,
)
from boardwidgets.migrations.browser_keys import EarlierKeys
from boardwidgets.migrations.old_work import Fields, OldWork, Widget

_FORMAT = "boardwidgets-work"


def upgrade_widgets_work(
    text: str, key: str, past: EarlierKeys, blank: Callable[[], str], entries: Mapping[str, str]
) -> str:
    """Return any other text as it is, and damaged work too, for its reader to refuse."""
    with suppress(*FAULTS):
        document = json.loads(text)
        if document["format"] == _FORMAT and document["version"] == 1:
            kind = past.request.kind
            blank_fields = json.loads(blank())["work"]
            widget = Widget(past.request.choices, past.description(key), blank_fields, entries)
            fields = _BY_KIND.get(kind, _nothing)(OldWork(**document), widget)
            return json.dumps(_document(kind, blank_fields | fields), separators=(",", ":"))
    return text


def upgrade(document: Fields) -> Fields:
    """Upgrade what needs no widget to explain it. In version 1, its fields tell which it is."""
    if document["version"] == 2 and (merge := _NOW_A_WORKSHOP.get(document.get("kind", ""))):
        return _document("workshop", merge(document["work"]))
    if document["version"] != 1:
        return document
    old = OldWork(**document)
    if "players" in old.groups:
        return _document("class-list", old.settings | {"rows": old.groups["players"]})
    if old.settings.keys() == {"muted"}:
        return _document("sitting", old.settings)
    if old.settings and all(seat.isdecimal() for seat in old.settings):
        return _document("sitting", {"seated": old.settings})
    raise LookupError("This is a widget's own work")


def _document(kind: str, fields: Fields) -> Fields:
    return {"format": _FORMAT, "version": 2, "kind": kind, "work": fields}


def _nothing(old: OldWork, widget: Widget) -> Fields:
    return {}


def _timeline(old: OldWork, widget: Widget) -> Fields:
    return {name: first_release.id_of(label) for name, label in old.settings.items()}


def _host(old: OldWork, widget: Widget) -> Fields:
    return {
        "entries": widget.blank["entries"] | old.settings,
        "contest": old.answers.get("tournament", [None])[0],
        "previous": old.answers.get("previous", [None])[0],
        "rings_at": old.settings.get("rings_at"),
    }


_BY_KIND: dict[str, Callable[[OldWork, Widget], Fields]] = {
    "bot-lab": lab_work.bot_lab,
    "check": counting_work.check,
    "count-on": counting_work.count_on,
    "designer": lab_work.designer,
    "dice-lab": lab_work.dice_lab,
    "game-lab": lab_work.game_lab,
    "heat-map": lab_work.heat_map,
    "host": _host,
    "practice": counting_work.practice,
    "prediction": kit_work.prediction,
    "printables": kit_work.printables,
    "quiz": kit_work.quiz,
    "reveal": kit_work.reveal,
    "timeline": _timeline,
    "tips-lab": lab_work.bot_lab,
    "vote": kit_work.vote,
}
_NOW_A_WORKSHOP = {"designer": workshop_work.from_designer, "maker": workshop_work.from_maker}
