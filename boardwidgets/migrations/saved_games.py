"""Saved games. Version 2 added decks and numbering, and version 3 more tokens."""

from typing import Any


def upgrade(document: dict[str, Any]) -> dict[str, Any]:
    """Each version only allows more, so an old game is a new one as it stands."""
    return document | {"version": 3} if document["version"] in (1, 2) else document
