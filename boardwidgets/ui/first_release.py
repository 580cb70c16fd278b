"""Version 0.1 kept work by wording and by place on the page. Its record here must never change.

With it, a lesson can be reworded or rearranged, and still find what that version kept.
"""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def _record() -> dict[str, Any]:
    return dict(json.loads(files(__package__).joinpath("first_release.json").read_bytes()))


def places(notebook: str, widget: str, in_cells: bool) -> list[tuple[str, int, Sequence[Any]]]:
    """Return the cell, count and request under which a lesson's widget was kept."""
    return [
        (row["cell"], row["in_cell"], row["request"])
        if in_cells
        else ("", row["on_page"], row["request"])
        for row in _record()["lessons"].get(notebook, ())
        if row["widget"] == widget
    ]


def key_for(request: Sequence[object]) -> str | None:
    """Return the key that our lessons now give a widget, for a user's copy that has none."""
    asked = json.loads(json.dumps(request))
    rows = (row for rows in _record()["lessons"].values() for row in rows)
    return next((row.get("key") for row in rows if row["request"] == asked), None)


def id_of(label: str) -> str:
    """Return the id of something that was kept by its label."""
    return str(_record()["labels"].get(label, label))


def questions(quiz: str) -> list[tuple[int, str, Sequence[str]]]:
    """Return the id, wording and options of each question in one of our quizzes."""
    return list(_record()["quizzes"].get(quiz, ()))
