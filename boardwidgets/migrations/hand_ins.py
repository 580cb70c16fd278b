"""Hand-ins. Version 2 has an author, and attempts in place of the first and latest tries."""

import json
from typing import Any

from boardwidgets.migrations.attempts import OldReply, as_attempts


def upgrade(document: dict[str, Any]) -> dict[str, Any]:
    if document["version"] != 1:
        return document
    prompts = {id_: _prompt(id_, old) for id_, old in document["prompts"].items()}
    return document | {"version": 2, "author": "", "prompts": prompts}


def _prompt(id_: str, old: dict[str, Any]) -> dict[str, Any]:
    unchanged = {name: old[name] for name in ("kind", "words", "screen", "position")}
    return unchanged | {"attempts": _attempts(id_, old)}


def _attempts(id_: str, old: dict[str, Any]) -> list[dict[str, Any]]:
    if not (old["first"] and old["latest"]):
        return []
    first, first_right, first_at = old["first"]
    latest, latest_right, at = old["latest"]
    if first is None:
        return []
    reply = OldReply(
        first,
        first_right,
        first_at,
        latest,
        latest_right,
        at,
        old["tries"],
        old["shown"],
        old["words"],
    )
    attempts = as_attempts(id_, reply, json.dumps(old["findings"], separators=(",", ":")))
    return [each | {"findings": json.loads(each["findings"])} for each in attempts]
