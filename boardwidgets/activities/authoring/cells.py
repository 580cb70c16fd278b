"""A notebook's cells, with each heading apart from the words that share a cell with it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from html import unescape
from typing import Any, Literal

from boardwidgets.content.notebooks import FENCE_OR_HEADING, NOTEBOOK_ONLY, tags_of
from boardwidgets.ids import new_id

Kind = Literal["title", "heading", "markdown", "code", "raw"]
FIRST_HEADING = "first-heading"  # tags the heading of a screen that is first, and so shows none
USUAL_METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
    "voila": {"template": "boardwidgets"},
}
_TITLE = re.compile(r"\s*# +[^\n]*\n*")
_FIRST_WITH_IDS = 5  # the minor version of the notebook format


@dataclass(frozen=True)
class Cell:
    id: str
    kind: Kind
    source: str
    written: dict[str, Any] = field(default_factory=dict)  # the JSON that it came from

    @property
    def tags(self) -> set[str]:
        return tags_of(self.written)

    @property
    def heading(self) -> str:
        return unescape(self.source.strip(" #*\r\n"))

    def with_source(self, source: str) -> "Cell":
        return replace(self, source=source)

    def with_tags(self, tags: Iterable[str]) -> "Cell":
        metadata = dict(self.written.get("metadata", {}), tags=sorted(tags))
        if not metadata["tags"]:
            del metadata["tags"]
        return replace(self, written=self.written | {"metadata": metadata})


def short_id() -> str:
    return new_id()[:8]


def new_cell(kind: Kind, source: str) -> Cell:
    return Cell(short_id(), kind, source)


def read_cells(notebook: dict[str, Any]) -> list[Cell]:
    cells: dict[str, Cell] = {}
    for at, written in enumerate(notebook["cells"]):
        whole = Cell(
            str(written.get("id") or f"cell-{at}"),
            {"markdown": "markdown", "code": "code"}.get(written["cell_type"], "raw"),  # type: ignore[arg-type]
            "".join(written["source"]),
            written,
        )
        is_at_top = not any(each.kind in ("title", "heading") for each in cells.values())
        for number, (kind, source) in enumerate(_parts(whole, is_at_top), 1):
            id_ = _part_id(whole.id, number)
            while id_ in cells:
                id_ += "-again"
            cells[id_] = Cell(id_, kind, source, written)
    return list(cells.values())


def with_cells(notebook: dict[str, Any], cells: Iterable[Cell]) -> dict[str, Any]:
    minor = max(notebook.get("nbformat_minor", 0), _FIRST_WITH_IDS)
    return notebook | {"cells": list(map(_as_json, _joined(cells))), "nbformat_minor": minor}


def _part_id(whole: str, number: int) -> str:
    return whole if number == 1 else f"{whole}_{number}"


def _parts(cell: Cell, is_at_top: bool) -> Iterator[tuple[Kind, str]]:
    if cell.kind != "markdown" or NOTEBOOK_ONLY in cell.tags or not cell.source.strip():
        yield "heading" if FIRST_HEADING in cell.tags else cell.kind, cell.source
        return
    source = cell.source
    done = 0
    if is_at_top and (title := _TITLE.match(source)):
        yield "title", title[0]
        done = title.end()
    for found in FENCE_OR_HEADING.finditer(source, done):
        if found[2] is not None:
            if source[done : found.start()].strip():
                yield "markdown", source[done : found.start()]
                done = found.start()
            end = len(source) - len(source[found.end() :].lstrip("\n"))
            yield "heading", source[done:end]
            done = end
    if source[done:]:
        yield "markdown", source[done:]


def _joined(cells: Iterable[Cell]) -> list[Cell]:
    """Put back together the parts of a cell that are still side by side."""
    joined: list[Cell] = []
    count = 0
    for cell in cells:
        last = joined[-1] if joined else None
        is_next = last and cell.id == _part_id(last.id, count + 1) and cell.tags == last.tags
        if last and is_next and cell.source and cell.written is last.written:
            gap = "" if last.source.endswith("\n") else "\n\n"
            joined[-1] = last.with_source(last.source + gap + cell.source)
            count += 1
        else:
            joined.append(cell)
            count = 1
    return joined


def _as_json(cell: Cell) -> dict[str, Any]:
    kind = cell.kind if cell.kind in ("code", "raw") else "markdown"
    written: dict[str, Any] = {"cell_type": kind, "metadata": {}} | cell.written | {"id": cell.id}
    if "source" not in written or "".join(written["source"]) != cell.source:
        written["source"] = cell.source.splitlines(keepends=True)
        if kind == "code":  # what it showed is out of date
            written |= {"execution_count": None, "outputs": []}
    return dict(sorted(written.items()))
