"""Ids for what is stored. Kept work is found by these, so the recipes never change."""

import json
import secrets
from hashlib import sha256


def new_id() -> str:
    return secrets.token_hex(8)


def id_from(*facts: object) -> str:
    """Return an id that any computer would give to the same facts."""
    return sha256(json.dumps(facts).encode()).hexdigest()[:16]


def key_from(*facts: object) -> str:
    """Return the same kind of id for a key in the browser. A dict's order makes no difference."""
    return sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:24]
