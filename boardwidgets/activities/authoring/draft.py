"""A lesson in the middle of one change. Nothing is saved until the change is whole."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from boardwidgets.activities.authoring.cells import FIRST_HEADING, Cell, new_cell, short_id
from boardwidgets.activities.authoring.code_cells import (
    Needs,
    Rewriting,
    call_source,
    needs_of,
    with_needs_met,
    without_unused,
)
from boardwidgets.activities.authoring.contents import Contents
from boardwidgets.activities.authoring.document import FIRST_SCREEN, Block, Document, Screen
from boardwidgets.activities.authoring.game_options import Game
from boardwidgets.activities.authoring.piece import KEY, Piece
from boardwidgets.activities.authoring.pieces import prose
from boardwidgets.activities.authoring.values import Call, Value, Values
from boardwidgets.activities.authoring.words import as_text
from boardwidgets.content.lesson_folders import DIAGRAMS, EXHIBITS
from boardwidgets.content.notebooks import NOTEBOOK_ONLY
from boardwidgets.errors import RulesError
from boardwidgets.language import _

_HIDDEN = {NOTEBOOK_ONLY, FIRST_HEADING}


class Draft:
    def __init__(self, document: Document) -> None:
        self._began = document
        self.document = document
        self.pictures: dict[str, bytes] = {}  # to put in its folder, by name

    @property
    def contents(self) -> Contents:
        return self.document.contents

    @contents.setter
    def contents(self, changed: Contents) -> None:
        self.document = Document(changed)

    def finished(self) -> Document:
        """Return it without the variables and TOML parts that this change has left unused."""
        while cells := without_unused(self.document, self._began):
            self.set_cells(cells)
        for block in self._began.blocks.values():
            lesson, _slash, part = block.part.partition("/")
            if block.piece and lesson == self.document.name and not self._mentions(block):
                self.set_entry(block.piece.file, part, None)
                if block.piece.id == "exhibits":
                    self.set_entry(EXHIBITS, part, None)
        return self.document

    def set_cells(self, cells: Iterable[Cell]) -> None:
        self.contents = replace(self.contents, cells=tuple(cells))

    def set_sources(self, sources: dict[str, str]) -> None:
        cells = self.contents.cells
        self.set_cells(it.with_source(sources[it.id]) if it.id in sources else it for it in cells)

    def set_entry(self, file: str, key: str, value: Value) -> None:
        self.contents = self.contents.with_entry(file, key, value)

    def set_title(self, title: str) -> None:
        """It is kept only in its heading, if it has one, so that JupyterLab can change it too."""
        metadata = self.contents.notebook["metadata"] | {"title": title}
        if cell := next((it for it in self.document.opening if it.kind == "title"), None):
            self.set_heading(cell, "#", title)
            del metadata["title"]
        notebook = self.contents.notebook | {"metadata": metadata}
        self.contents = replace(self.contents, notebook=notebook)

    def set_heading(self, cell: Cell, mark: str, title: str) -> None:
        gap = cell.source[len(cell.source.rstrip("\n")) :]
        self.set_sources({cell.id: f"{mark} {as_text(title)}{gap}"})

    def arrange(self, screens: list[Screen], needs: Needs | None = None) -> None:
        """Lay the lesson out as these screens. `needs` are those of any new cells."""
        opening = list(self.document.opening)
        has_first = self.document.screens[0].is_under_title
        if has_first and screens[0].id != self.document.screens[0].id:
            if screens[0].is_for_teacher:
                raise RulesError(_("Pupils see the first screen, so yours cannot go there."))
            if not any(cell.kind == "title" for cell in opening):
                opening.insert(0, new_cell("title", f"# {as_text(self.document.title)}"))
        cells = opening
        for at, screen in enumerate(screens):
            cells += [*_heading(screen, is_first=has_first and at == 0), *screen.cells]
        self.set_cells(with_needs_met(cells, needs_of(self.document) | (needs or {})))

    def set_screen_cells(self, changed: dict[str, list[Cell]], needs: Needs | None = None) -> None:
        screens = self.document.screens
        self.arrange(
            [replace(it, cells=tuple(changed.get(it.id, it.cells))) for it in screens], needs
        )

    def new_cell(self, piece: Piece) -> Cell:
        values = piece.example()
        if piece in prose.PIECES:
            return new_cell("markdown", prose.markdown_for(piece, values, ""))
        call = self._call_for(piece, with_key(piece, values), "")
        return new_cell("code", call_source(call, self.document.variable_names))

    def set_values(self, block: Block, values: Values, together: Collection[str] = ()) -> None:
        """`together` are other blocks that are about to be given the same words."""
        piece = block.piece
        assert piece
        if piece in prose.PIECES:
            folder = self.contents.folder.name
            gap = block.source[len(block.source.rstrip("\n")) :]
            markdown = prose.markdown_for(piece, values, folder, block.source)
            self.set_sources({block.id: markdown + gap})
            return
        is_in_cell = piece.file == DIAGRAMS and not block.part  # where a programmer put it
        values = with_key(piece, values)
        if is_in_cell:
            call = piece.call_for(values, "")
        else:
            call = self._call_for(piece, values, block.part)
        games = [name for name, it in piece.arguments.items() if isinstance(it.option, Game)]
        self.set_sources(Rewriting(self.document, block.id, together).sources_for(call, games))

    def new_part_name(self, like: str) -> str:
        """Marks are kept under a quiz's name, so a name is never used for a second."""
        stem = like.rpartition("/")[2].partition("-")[0]
        return f"{self.document.name}/{stem}-{short_id()[:5]}"

    def _call_for(self, piece: Piece, values: Values, name: str) -> Call:
        part = piece.part_in(values)
        if part is None:
            return piece.call_for(values, "")
        if name.partition("/")[0] != self.document.name:  # another lesson's is never changed
            name = self.new_part_name(name or piece.id)
        self.set_entry(piece.file, name.partition("/")[2], part)
        return piece.call_for(values, name)

    def _mentions(self, block: Block) -> bool:
        """A quiz and a diagram may have one name, and other code may use either."""
        assert block.piece
        for other in self.document.blocks.values():
            if other.piece is None and block.part in other.source:
                return True
            if other.piece and (other.part, other.piece.file) == (block.part, block.piece.file):
                return True
        return False


def with_key(piece: Piece, values: Values) -> Values:
    needs_key = piece.has_key and not values.get(KEY)
    return values | {KEY: short_id()} if needs_key else values


def new_screen(title: str) -> Screen:
    heading = new_cell("heading", f"## {as_text(title)}")
    return Screen(heading.id, title, 0, heading, (), ())


def _heading(screen: Screen, is_first: bool) -> list[Cell]:
    """The first screen shows the lesson's title. Its own is hidden until it moves."""
    heading = screen.heading
    if heading is None:
        return [] if is_first else [Cell(FIRST_SCREEN, "heading", f"## {as_text(screen.title)}")]
    if is_first == (FIRST_HEADING in heading.tags):
        return [heading]
    return [heading.with_tags(heading.tags | _HIDDEN if is_first else heading.tags - _HIDDEN)]
