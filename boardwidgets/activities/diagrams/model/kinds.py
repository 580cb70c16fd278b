"""Each kind of diagram by name, and those in a lesson's `diagrams.toml`, which no cell shows."""

import inspect
from collections.abc import Callable

from boardwidgets import checks
from boardwidgets.activities.diagrams.model import grids, lines, overlaps, trees
from boardwidgets.activities.diagrams.model.diagram import Diagram
from boardwidgets.content.data_files import naming
from boardwidgets.content.lesson_folders import DIAGRAMS, find_part
from boardwidgets.decks.skills import checked_skill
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


def made(kind: str, picture: str | None = None, skill: str = "", **details: object) -> Diagram:
    make = KINDS[kind]
    options = inspect.signature(make).parameters
    for name in details:
        checks.one_of(f"An option of a {kind}", name, list(options))
    needed = [name for name, each in options.items() if each.default is each.empty]
    if missing := [name for name in needed if name not in details]:
        raise RulesError(f"A {kind} needs {listed(missing)}.")
    return make(**details)._replace(picture=picture, skill=skill and checked_skill(skill))


def named_diagram(name: str) -> Diagram:
    part = find_part(name, DIAGRAMS, dict)
    with naming(part.file, part.name):
        checks.one_of("Its kind", part.written.get("kind"), list(KINDS))
        return made(**part.written)
