"""Each kind of diagram by name. The lessons' own are in `lessons.toml`, out of pupils' sight."""

import inspect
import tomllib
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import Any

from boardwidgets import checks
from boardwidgets.activities.diagrams.model import grids, lines, overlaps, trees
from boardwidgets.activities.diagrams.model.diagram import Diagram
from boardwidgets.errors import RulesError
from boardwidgets.phrases import listed

KINDS: dict[str, Callable[..., Diagram]] = {
    "dot-plot": lines.dot_plot,
    "scale": lines.scale,
    "sample-space": grids.sample_space,
    "multiples": grids.multiples,
    "tree": trees.tree,
    "two-way-table": overlaps.two_way_table,
    "venn": overlaps.venn,
    "frequency-tree": overlaps.frequency_tree,
    "common-multiples": overlaps.common_multiples,
}


def made(kind: str, picture: str | None = None, **details: object) -> Diagram:
    make = KINDS[kind]
    options = inspect.signature(make).parameters
    for name in details:
        checks.one_of(f"An option of a {kind}", name, list(options))
    needed = [name for name, each in options.items() if each.default is each.empty]
    if missing := [name for name in needed if name not in details]:
        raise RulesError(f"A {kind} needs {listed(missing)}.")
    return make(**details)._replace(picture=picture)


@cache
def in_lessons() -> dict[str, dict[str, Any]]:
    """Return the details of the lessons' diagrams, by "lesson/part"."""
    book = tomllib.loads(files(__package__).joinpath("lessons.toml").read_text("utf-8"))
    return {f"{lesson}/{part}": it for lesson, own in book.items() for part, it in own.items()}
