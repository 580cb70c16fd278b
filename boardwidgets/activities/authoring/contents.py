"""A lesson's files, taken apart into cells and tables, and put together again."""

import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from boardwidgets.activities.authoring.cells import Cell, read_cells, with_cells
from boardwidgets.activities.authoring.store import NOTEBOOK, TOML_FILES, Files
from boardwidgets.activities.authoring.toml_text import Tables, toml_text
from boardwidgets.activities.authoring.values import Value
from boardwidgets.content.data_files import naming, parsed_toml, read_toml
from boardwidgets.content.lesson_folders import DETAILS, find_file
from boardwidgets.content.notebooks import notebook_bytes, short_name
from boardwidgets.errors import RefusalError, SaveError
from boardwidgets.language import _


@dataclass(frozen=True)
class Contents:
    """Nothing in it is ever changed in place."""

    file: Path  # the notebook's
    notebook: dict[str, Any]  # its JSON, whose cells are out of date
    cells: tuple[Cell, ...]
    tables: dict[str, Tables]  # by the name of the TOML file

    @classmethod
    def read(cls, file: Path, files: Files) -> "Contents":
        try:
            notebook = json.loads(files[NOTEBOOK])
            notebook["metadata"] = dict(notebook.get("metadata", {}))
            notebook["nbformat_minor"] = int(notebook.get("nbformat_minor", 0))
            cells = tuple(read_cells(notebook))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            trouble = _("%(file)s is not a notebook, or it is damaged.", file=file.name)
            raise SaveError(trouble) from None
        tables = {}
        for name in TOML_FILES:
            with naming(file.with_suffix("") / name):
                tables[name] = _tables(files.get(name, b""))
        return cls(file, notebook, cells, tables)

    @property
    def folder(self) -> Path:
        return self.file.with_suffix("")

    @property
    def name(self) -> str:
        return str(self.tables[DETAILS].get("name") or short_name(self.file.name))

    def part(self, name: str, file: str) -> Value:
        """Return what "lesson/part" means in one kind of file, or None."""
        lesson, slash, part = name.partition("/")
        if lesson == self.name or not slash:
            return self.tables[file].get(part)
        try:
            found = find_file(lesson, file, self.file.parent)
            return read_toml(found).get(part) if found else None
        except RefusalError:
            return None

    def with_entry(self, file: str, key: str, value: Value) -> "Contents":
        """None removes it."""
        table = self.tables[file] | {key: value}
        if value is None:
            del table[key]
        return replace(self, tables=self.tables | {file: table})

    def files(self, before: Files) -> Files:
        """Return its files, laid out as they were before wherever they have not changed."""
        files = {NOTEBOOK: notebook_bytes(with_cells(self.notebook, self.cells))}
        for name, table in self.tables.items():
            was = before.get(name, b"")
            if table is not _tables(was):
                files[name] = toml_text(_text(was), _tables(was), table).encode()
            elif name in before:
                files[name] = was
        return {name: content for name, content in files.items() if content or name in before}


def _text(content: bytes) -> str:
    return content.decode("utf-8-sig").replace("\r\n", "\n")


def _tables(content: bytes) -> Tables:
    try:
        return parsed_toml(_text(content))
    except UnicodeDecodeError:
        raise SaveError(_("It is not in UTF-8. Save it again, in that encoding.")) from None
