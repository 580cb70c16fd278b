"""Saved games and made games. Each version only allows more, so an old one is new as it stands."""

from typing import Any


def upgrade(document: dict[str, Any]) -> dict[str, Any]:
    """Version 2 added decks and numbering, 3 more tokens, and 4 pupils' own rules."""
    return document | {"version": 4} if document["version"] in (1, 2, 3) else document


def upgrade_made_game(document: dict[str, Any]) -> dict[str, Any]:
    """Version 2 added pupils' own rules."""
    return document | {"version": 2} if document["version"] == 1 else document
