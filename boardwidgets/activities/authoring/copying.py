"""Copies cells into a lesson, with the questions, pictures and variables that they need.

A copy shares nothing with its original: it has its own ids, keys, TOML parts and variables.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote, unquote

from boardwidgets.activities.authoring.cells import FIRST_HEADING, Cell, new_cell, short_id
from boardwidgets.activities.authoring.code_cells import Needs, unused_name
from boardwidgets.activities.authoring.document import Block, Document, Screen
from boardwidgets.activities.authoring.draft import Draft, new_screen
from boardwidgets.activities.authoring.piece import KEY
from boardwidgets.activities.authoring.pieces.prose import links_into
from boardwidgets.activities.authoring.python_text import in_one_line
from boardwidgets.activities.authoring.scope import Source, Sources, in_order
from boardwidgets.activities.authoring.statements import (
    PACKAGE,
    statements_in,
    strings_in,
    with_replacements,
)
from boardwidgets.activities.authoring.values import Value, Values, with_parts
from boardwidgets.content.details import MOST_ORIGINS
from boardwidgets.content.lesson_folders import DETAILS, EXHIBITS, find_file, folder_of
from boardwidgets.content.wording import ORIGINS, origins_of
from boardwidgets.decks.card_pictures import read_photo


class Copier:
    """`needs` says what the copies still take from the rest of the lesson."""

    def __init__(self, source: Document, draft: Draft) -> None:
        self._source = source
        self._draft = draft
        self._is_within = source.contents.file == draft.contents.file
        self._new_values: dict[str, Values] = {}  # by the copy's id
        self._keys: dict[str, str] = {}
        self._brought: set[str] = set()  # the variables that the copies set
        self.needs: Needs = {}

    def screen(self, screen: Screen) -> Screen:
        copy = new_screen(screen.title)
        if screen.heading and copy.heading and FIRST_HEADING not in screen.heading.tags:
            copy = replace(copy, heading=copy.heading.with_tags(screen.heading.tags))
        return replace(copy, cells=tuple(self.cells(screen.cells)))

    def cells(self, cells: Sequence[Cell]) -> list[Cell]:
        needed = self._needed(cells)
        set_up = new_cell("code", "\n".join(source.statement.text for source in needed))
        names = self._new_names([set_up, *cells], needed)
        copies = [self._copy(cell, names) for cell in cells]
        if needed:
            copies.insert(0, set_up.with_source(with_replacements(set_up.source, names, {})))
        return copies

    def finish(self) -> None:
        """Give the copies their own keys and parts, once they are in the lesson."""
        self._keep_translations()
        for id_, values in self._new_values.items():
            block = self._draft.document.blocks.get(id_)
            if block and block.piece:
                self._draft.set_values(block, block.values | values)

    def _keep_translations(self) -> None:
        own = self._draft.contents.tables[DETAILS].get(ORIGINS, [])
        if not self._is_within and isinstance(own, list):
            origins = origins_of(folder_of(self._source.contents.file))
            if added := [each for each in origins if each not in own]:
                self._draft.set_entry(DETAILS, ORIGINS, [*own, *added][:MOST_ORIGINS])

    def _copy(self, cell: Cell, names: dict[str, str]) -> Cell:
        copy = Cell(short_id(), cell.kind, cell.source, dict(cell.written))
        if cell.kind == "markdown":
            return copy.with_source(self._with_pictures(cell.source))
        if cell.kind != "code":
            return copy
        texts = {text: self._with_photos(text) for text in strings_in(cell.source)}
        if (block := self._source.blocks.get(cell.id)) and block.piece:
            if block.part:
                texts[block.part] = self._own_part(block)
            if block.piece.has_key:
                key = self._keys.setdefault(str(block.values.get(KEY) or cell.id), short_id())
                self._new_values[copy.id] = {KEY: key}
            self.needs[copy.id] = self._followed(block) if self._is_within else {}
        changed = {old: in_one_line(new) for old, new in texts.items() if new != old}
        return copy.with_source(with_replacements(cell.source, names, changed))

    def _followed(self, block: Block) -> dict[str, Sources]:
        """A question about a game goes on following it, unless the game is copied too."""
        is_quiz = block.piece and block.piece.id == "quiz" and self._is_within
        needs = self._source.readings[block.id].needs if is_quiz else {}
        return {name: sources for name, sources in needs.items() if name not in self._brought}

    def _needed(self, cells: Sequence[Cell]) -> list[Source]:
        own = {cell.id for cell in cells}
        every = []
        for cell in cells:
            block = self._source.blocks.get(cell.id)
            is_quiz = block and block.piece and block.piece.id == "quiz"
            if cell.kind == "code" and not (is_quiz and self._is_within):
                needs = self._source.readings[cell.id].needs
                every += [sources for name, sources in needs.items() if name != PACKAGE]
        needed = [source for source in in_order(every) if source.cell not in own]
        self._brought = _written([*(it.statement.text for it in needed), *_code(cells)])
        return needed

    def _new_names(self, cells: Sequence[Cell], needed: list[Source]) -> dict[str, str]:
        """Code that is not understood is copied exactly, so its variables keep their names."""
        readings = self._source.readings
        others = [it.source for it in cells if it.id in readings and not readings[it.id].is_plain]
        others += [it.statement.text for it in needed if not readings[it.cell].is_plain]
        statements = (each for source in others for each in statements_in(source) or ())
        fixed = {name for each in statements for name in each.reads | each.writes}
        taken = set(self._draft.document.variable_names)
        names = {}
        for name in sorted((self._brought & taken) - fixed - {PACKAGE}):
            names[name] = unused_name(name, taken | self._brought)
            taken.add(names[name])
        return names

    def _own_part(self, block: Block) -> str:
        assert block.piece
        name = self._draft.new_part_name(block.part)
        key = name.partition("/")[2]
        part = self._source.contents.part(block.part, block.piece.file)
        self._draft.set_entry(block.piece.file, key, self._with_photos(part))
        if block.piece.id == "exhibits":
            exhibits = self._source.contents.part(block.part, EXHIBITS) or []
            lesson = block.part.partition("/")[0]
            drawn = [it | {"drawing": self._bring(lesson, it["drawing"])} for it in exhibits]
            self._draft.set_entry(EXHIBITS, key, drawn)
        return name

    def _with_photos(self, value: Value) -> Value:
        """A question's words may look like a photograph's name, so the file must be there too."""
        if (photo := read_photo(value)) and self._picture_file(photo.lesson, photo.file):
            file = self._bring(photo.lesson, photo.file)
            return str(photo._replace(lesson=self._draft.document.name, file=file))
        return with_parts(value, self._with_photos)

    def _with_pictures(self, markdown: str) -> str:
        folder = self._draft.contents.folder.name
        return links_into(self._source.contents.folder.name).sub(
            lambda found: quote(f"{folder}/{self._bring(self._source.name, unquote(found[1]))}"),
            markdown,
        )

    def _picture_file(self, lesson: str, name: str) -> Path | None:
        if name.startswith(".") or set(name) & set("/\\:"):
            return None
        contents = self._source.contents
        if lesson != contents.name:
            return find_file(lesson, name, contents.file.parent)
        return contents.folder / name if (contents.folder / name).is_file() else None

    def _bring(self, lesson: str, name: str) -> str:
        """Return a picture's name in this lesson, which may have another by its old name."""
        if not (file := self._picture_file(lesson, name)):
            return name
        content = file.read_bytes()
        own = self._draft.contents.folder / name
        if own.exists() and own.read_bytes() != content:
            name = f"{own.stem}-{short_id()}{own.suffix}"
        self._draft.pictures[name] = content
        return name


def _code(cells: Iterable[Cell]) -> list[str]:
    return [cell.source for cell in cells if cell.kind == "code"]


def _written(sources: Iterable[str]) -> set[str]:
    statements = (each for source in sources for each in statements_in(source) or ())
    return {name for each in statements for name in each.writes}
