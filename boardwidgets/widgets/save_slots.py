"""Names the place in the browser where each board keeps its game."""

import json
import os
from collections import Counter
from hashlib import sha256

from IPython.core.getipython import get_ipython

_boards_made: Counter[str] = Counter()  # by cell
_last_run: dict[str, str] = {}


def storage_key(request: object) -> str:
    """Return a key that is the same each time a cell is run, and differs for every other board.

    `request` is what the cell asked for, as JSON values, so that an edited cell starts afresh.
    """
    kernel = getattr(get_ipython(), "kernel", None)
    message = kernel.get_parent() if kernel else {}
    cell = message.get("metadata", {}).get("cellId", "")
    run = message.get("header", {}).get("msg_id", "")
    # A front end that names no cells runs each once, so counting all its boards will do.
    if cell and _last_run.get(cell) != run:
        _last_run[cell], _boards_made[cell] = run, 0
    _boards_made[cell] += 1
    notebook = os.environ.get("JPY_SESSION_NAME", "")
    identity = json.dumps([notebook, cell, _boards_made[cell], request])
    return "boardwidgets/game/" + sha256(identity.encode()).hexdigest()[:24]
