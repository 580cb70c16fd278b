"""A lesson read as screens of blocks. Nothing is run."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote

from boardwidgets.activities.authoring.cells import FIRST_HEADING, Cell
from boardwidgets.activities.authoring.contents import Contents
from boardwidgets.activities.authoring.piece import Piece
from boardwidgets.activities.authoring.pieces import made_by_function, piece_for, prose
from boardwidgets.activities.authoring.scope import Reading, Scope
from boardwidgets.activities.authoring.statements import IMPORT
from boardwidgets.activities.authoring.store import ChangedElsewhereError, Store
from boardwidgets.activities.authoring.values import Call, Value, Values, everything_in, resolved
from boardwidgets.content.lesson_folders import DETAILS, DIAGRAMS
from boardwidgets.content.notebooks import (
    NOTEBOOK_ONLY,
    TEACHERS_TAG,
    is_teachers_heading,
    title_of,
)
from boardwidgets.decks.card_pictures import Photo, read_photo
from boardwidgets.language import gettext, pgettext

FIRST_SCREEN = "first-screen"  # the id of one that has never had a heading
RUN_ALL = "run-all"  # the id of the cell that says how to begin in JupyterLab


@dataclass(frozen=True)
class Block:
    cell: Cell
    piece: Piece | None = None  # code that is not understood has none
    values: Values = field(default_factory=dict)
    part: str = ""  # "lesson/part", if some of its values are in a TOML file

    @property
    def id(self) -> str:
        return self.cell.id

    @property
    def source(self) -> str:
        return self.cell.source

    @property
    def kind(self) -> str:
        if self.piece is None:
            return "code"
        return self.piece.id if self.piece in prose.PIECES else "piece"

    @property
    def title(self) -> str:
        return gettext(self.piece.title) if self.piece else pgettext("a program", "Code")

    @property
    def sketch(self) -> str:
        return self.piece.sketch if self.piece else "code"

    @property
    def summary(self) -> str:
        first = self.values["questions"][0] if self.values.get("questions") else self.values
        texts = (first.get(name) for name in ("ask", "text", "description", "label", "title"))
        text = next(filter(None, texts), "") if self.piece else self.source
        return str(text).strip().partition("\n")[0]

    @property
    def is_notebook_only(self) -> bool:
        return NOTEBOOK_ONLY in self.cell.tags

    @property
    def is_for_teacher(self) -> bool:
        return TEACHERS_TAG in self.cell.tags

    @property
    def photos(self) -> list[Photo]:
        return list(filter(None, map(read_photo, everything_in(self.values))))


@dataclass(frozen=True)
class Screen:
    id: str
    title: str
    number: int
    heading: Cell | None
    cells: tuple[Cell, ...]  # after its heading. Those that only set variables are not blocks
    blocks: tuple[Block, ...]

    @property
    def is_under_title(self) -> bool:
        """The first screen has the lesson's title in place of a heading."""
        return self.heading is None or FIRST_HEADING in self.heading.tags

    @property
    def is_for_teacher(self) -> bool:
        tags = self.heading.tags if self.heading else ()
        return TEACHERS_TAG in tags or is_teachers_heading(self.title)


class Document:
    def __init__(self, contents: Contents) -> None:
        self.contents = contents
        self.name = contents.name
        scope = Scope()
        self.readings: dict[str, Reading] = {
            cell.id: scope.read(cell.id, cell.source)
            for cell in contents.cells
            if cell.kind == "code"
        }
        self.variable_names = set(scope.sources)
        self.opening = tuple(_opening(contents.cells))  # which stays at the top

    @cached_property
    def title(self) -> str:
        if title := self.contents.notebook["metadata"].get("title"):
            return str(title).strip()
        cells = [
            {"cell_type": "markdown", "source": cell.source}
            for cell in self.opening
            if cell.kind == "title"
        ]
        return title_of({"cells": cells}, self.contents.file.name)

    @property
    def ages(self) -> tuple[int, ...]:
        ages = self.contents.tables[DETAILS].get("ages")
        is_sound = isinstance(ages, list) and all(type(age) is int for age in ages)
        return tuple(sorted(ages)) if ages and is_sound else ()

    @cached_property
    def screens(self) -> tuple[Screen, ...]:
        runs: list[tuple[Cell | None, list[Cell]]] = [(None, [])]
        for cell in self.contents.cells[len(self.opening) :]:
            if cell.kind != "heading":
                runs[-1][1].append(cell)
            elif FIRST_HEADING not in cell.tags:
                runs.append((cell, []))
            elif runs == [(None, runs[0][1])]:
                runs[0] = cell, runs[0][1]
            else:
                runs[-1][1].append(cell)
        first_heading, first_cells = runs[0]
        # As in a class, a notebook that begins with a heading has no screen before that.
        has_first = len(runs) == 1 or any(map(_makes_a_screen, (*self.opening, *first_cells)))
        if not (has_first or first_heading or first_cells):
            del runs[0]
            has_first = True
        return tuple(
            self._screen(max(0, at - (not has_first)), *run) for at, run in enumerate(runs)
        )

    @cached_property
    def blocks(self) -> dict[str, Block]:
        return {block.id: block for screen in self.screens for block in screen.blocks}

    def screen(self, id_: str) -> Screen:
        for screen in self.screens:
            if screen.id == id_:
                return screen
        raise ChangedElsewhereError

    def block(self, id_: str) -> Block:
        if id_ not in self.blocks:
            raise ChangedElsewhereError
        return self.blocks[id_]

    def screen_of(self, block: str) -> Screen:
        cell = self.block(block).cell
        return next(screen for screen in self.screens if cell in screen.cells)

    @property
    def pictures(self) -> set[str]:
        """The names of the files in its folder that its screens show."""
        photos = (photo for block in self.blocks.values() for photo in block.photos)
        names = {photo.file for photo in photos if photo.lesson == self.name}
        return names.union(*map(self.pictures_in, self.contents.cells))

    def pictures_in(self, cell: Cell) -> set[str]:
        """Return the names of those that some Markdown shows."""
        source = cell.source if cell.kind == "markdown" else ""
        return {
            unquote(found[1])
            for found in prose.links_into(self.contents.folder.name).finditer(source)
        }

    def _screen(self, number: int, heading: Cell | None, cells: list[Cell]) -> Screen:
        is_first = heading is None or FIRST_HEADING in heading.tags
        return Screen(
            heading.id if heading else FIRST_SCREEN,
            heading.heading if heading and not is_first else self.title,
            number,
            heading,
            tuple(cells),
            tuple(filter(None, map(self._block, cells))),
        )

    def _block(self, cell: Cell) -> Block | None:
        if cell.kind == "markdown":
            return Block(cell, *prose.read_markdown(cell.source, self.contents.folder.name))
        reading = self.readings.get(cell.id)
        if not (reading and reading.is_plain):
            return Block(cell)
        if not reading.shows:
            return Block(cell) if "change-the-code" in cell.tags else None
        return self._piece(cell, resolved(reading.shows, reading.variables))

    def _piece(self, cell: Cell, call: Call) -> Block:
        usual = next(made_by_function(call.name))
        name = call.arguments.get(usual.reference)
        part: Value = None
        if usual.file and isinstance(name, str):
            part = self.contents.part(name, usual.file)
            kind = str if usual.reference == "answer" else dict if usual.file == DIAGRAMS else list
            if not isinstance(part, kind):
                part = None
            if not part and kind is list:
                return Block(cell)
        if piece := piece_for(call, part):
            return Block(
                cell, piece, piece.values_in(call, part), "" if part is None else str(name)
            )
        return Block(cell)


def read_document(root: Path, path: str) -> Document:
    return Document(Contents.read(root / path, Store(root / path).read()))


def _opening(cells: tuple[Cell, ...]) -> Iterator[Cell]:
    for cell in cells:
        if not (cell.kind == "title" or cell.id == RUN_ALL or cell.source.strip() == IMPORT):
            return
        yield cell


def _makes_a_screen(cell: Cell) -> bool:
    is_shown = cell.kind == "code" or (cell.kind != "raw" and NOTEBOOK_ONLY not in cell.tags)
    return is_shown and bool(cell.source.strip()) and TEACHERS_TAG not in cell.tags
