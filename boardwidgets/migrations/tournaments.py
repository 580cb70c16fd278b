"""Saved tournaments. Version 2 added a made game's name, and bots that fill its spare seats."""

from typing import Any


def upgrade(document: dict[str, Any]) -> dict[str, Any]:
    if document["version"] != 1:
        return document
    entrants = [entrant | {"is_bot": False} for entrant in document["entrants"]]
    return document | {"version": 2, "game_name": "", "entrants": entrants}
