"""The lessons as they are published, with nothing that running or teaching them left behind."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from boardwidgets.content.exhibits import drawings_in
from boardwidgets.content.lesson_folders import (
    DETAILS,
    DIAGRAMS,
    EXHIBITS,
    QUESTIONS,
    WORKSHEET,
    folders_under,
)
from boardwidgets.content.notebooks import notebooks_under
from boardwidgets.content.photos import photos_in
from boardwidgets.errors import SaveError


def published_files(lessons: Path) -> Iterator[tuple[str, str | bytes]]:
    """Yield the name and content of all that Python needs. Other files may be private."""
    for path in notebooks_under(lessons):
        yield path, published(lessons / path)
    for folder in folders_under(lessons):
        if folder.fault:
            raise SaveError(folder.fault)
        files = (folder.path / name for name in (DETAILS, QUESTIONS, DIAGRAMS, EXHIBITS, WORKSHEET))
        for file in (*files, *drawings_in(folder.path), *photos_in(folder)):
            if file.is_file():
                yield file.relative_to(lessons).as_posix(), file.read_bytes()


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
