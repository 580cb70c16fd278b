"""A notebook as it is published: its words and code, and nothing that running it left behind."""

import json
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from boardwidgets.errors import SaveError


def published(file: Path) -> str:
    """Outputs and widgets' state may hold a class list, so only what a lesson needs is copied."""
    try:
        notebook = json.loads(file.read_bytes())
        title = notebook.get("metadata", {}).get("title")
        cells = [_published_cell(cell) for cell in notebook["cells"]]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise SaveError(f"{file} is not a notebook, or it is damaged.") from None
    return json.dumps({"metadata": {"title": title}, "cells": cells})


def _published_cell(cell: dict[str, Any]) -> dict[str, Any]:
    # A raw cell is never shown. It stays, empty, because a cell with no id is known by its place.
    source = "" if cell["cell_type"] == "raw" else "".join(cell["source"])
    pictures = cell.get("attachments", {})
    return {
        "id": cell.get("id"),
        "cell_type": cell["cell_type"],
        "source": source,
        "metadata": {"tags": cell.get("metadata", {}).get("tags", [])},
        "attachments": {
            name: forms
            for name, forms in pictures.items()
            if f"attachment:{name}" in unquote(source)
        },
    }
