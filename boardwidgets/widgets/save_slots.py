"""Names the place in the browser where each board keeps its game."""

import json
import os
from collections import Counter
from hashlib import sha256

from IPython.core.getipython import get_ipython

from boardwidgets.matches.match import Match
from boardwidgets.matches.options import encode

_boards_made: Counter[str] = Counter()  # by cell
_last_run: dict[str, str] = {}


def storage_key(match: Match | None) -> str:
    """Return a key that is the same each time a cell is run, and differs for every other board."""
    kernel = getattr(get_ipython(), "kernel", None)
    message = kernel.get_parent() if kernel else {}
    cell = message.get("metadata", {}).get("cellId", "")
    run = message.get("header", {}).get("msg_id", "")
    # A front end that names no cells runs each once, so counting all its boards will do.
    if cell and _last_run.get(cell) != run:
        _last_run[cell], _boards_made[cell] = run, 0
    _boards_made[cell] += 1
    notebook = os.environ.get("JPY_SESSION_NAME", "")
    identity = json.dumps(
        [notebook, cell, _boards_made[cell], match and _request(match)], sort_keys=True
    )
    return "boardwidgets/game/" + sha256(identity.encode()).hexdigest()[:24]


def _request(match: Match) -> list[object]:
    """Return what the cell asked for, so that a cell edited to ask for more starts afresh."""
    usual = encode(type(match.rules)())
    # Only the unusual options, or a release that adds one would lose every stored game.
    unusual = {name: value for name, value in encode(match.rules).items() if value != usual[name]}
    return [match.rules.kind, unusual, [player.name for player in match.players]]
