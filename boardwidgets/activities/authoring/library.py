"""The teacher's own lessons, which are in a folder that updating ours never touches."""

import re
import unicodedata
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

from boardwidgets.activities.authoring.cells import USUAL_METADATA, Cell
from boardwidgets.activities.authoring.contents import Contents
from boardwidgets.activities.authoring.document import RUN_ALL, Document
from boardwidgets.activities.authoring.draft import Draft
from boardwidgets.activities.authoring.limits import LONGEST_TITLE
from boardwidgets.activities.authoring.options import one_line
from boardwidgets.activities.authoring.pieces.prose import links_into
from boardwidgets.activities.authoring.python_text import in_one_line
from boardwidgets.activities.authoring.statements import IMPORT, strings_in, with_replacements
from boardwidgets.activities.authoring.store import (
    TOML_FILES,
    Files,
    Store,
    create_lesson,
    explaining_disk_errors,
)
from boardwidgets.activities.authoring.values import Value, with_parts
from boardwidgets.content.lesson_folders import DETAILS, WORKSHEET, folder_of
from boardwidgets.content.notebooks import NOTEBOOK_ONLY, OWN_FOLDER, read_title
from boardwidgets.content.wording import ORIGINS, TRANSLATIONS, origins_of
from boardwidgets.decks.card_pictures import read_photo
from boardwidgets.errors import RulesError, SaveError
from boardwidgets.ids import new_id
from boardwidgets.language import _

_REMOVED = ".removed"
_OWN_PATH = re.compile(rf"{OWN_FOLDER}/[^./\\:][^/\\:]*\.ipynb")
_LONGEST_STEM = 20
_ONLY_OURS = ("group", "order", "sequence", "title", "worksheet")  # which put it in our lists


def is_own(path: str) -> bool:
    return _OWN_PATH.fullmatch(path) is not None


def refuse_ours(path: str) -> None:
    if not is_own(path):
        raise RulesError(_("Only your own lessons can be changed. Make a copy of this one."))


def own_lessons(root: Path) -> dict[str, str]:
    """Return each title by its path, with the one that was changed last first."""
    return _titles(root / OWN_FOLDER)


def removed_lessons(root: Path) -> dict[str, str]:
    return _titles(root / OWN_FOLDER / _REMOVED)


def new_lesson(root: Path, title: str = "") -> str:
    title = _unused_title(root, one_line(title, LONGEST_TITLE) or _("My lesson"))
    file = _unused_file(root, title)
    how_to_begin = _("**To begin, open the Run menu and choose Run All Cells.**")
    cells = (
        Cell("title", "title", "# "),
        Cell(RUN_ALL, "markdown", how_to_begin).with_tags([NOTEBOOK_ONLY]),
        Cell("import", "code", IMPORT),
    )
    notebook = {"cells": [], "metadata": USUAL_METADATA, "nbformat": 4, "nbformat_minor": 5}
    tables: dict[str, Value] = {name: {} for name in TOML_FILES}
    tables[DETAILS] = {"name": file.stem}
    draft = Draft(Document(Contents(file, notebook, cells, tables)))
    draft.set_title(title)
    return _create(draft.contents, {}, [])


def copy_lesson(root: Path, path: str, *, source_root: Path | None = None, to: str = "") -> str:
    """Return the path of a copy. It has a name of its own, so that their marks never mix."""
    notebook = (source_root or root) / path
    files = Store(notebook).read()
    original = Document(Contents.read(notebook, files))
    title = original.title
    if source_root is None:
        title = _("%(title)s (my copy)", title=title[: LONGEST_TITLE - _LONGEST_STEM])
    file = root / to if to else _unused_file(root, original.title)
    draft = Draft(Document(_renamed(original.contents, file)))
    draft.set_title(_unused_title(root, title))
    folder = original.contents.folder
    # Ours are looked up where they are, so a copy gains any later corrections.
    left = TOML_FILES if is_own(path) else (*TOML_FILES, TRANSLATIONS)
    others = [each for each in folder.glob("[!.]*") if each.name not in left]
    return _create(draft.contents, files, others)


def remove_lesson(root: Path, path: str) -> None:
    """It is only put out of sight, so that it can be brought back."""
    refuse_ours(path)
    _move(root / path, root / OWN_FOLDER / _REMOVED)


def restore_lesson(root: Path, path: str) -> None:
    refuse_ours(path)
    _move(root / OWN_FOLDER / _REMOVED / Path(path).name, root / OWN_FOLDER)


def _titles(folder: Path) -> dict[str, str]:
    files = sorted(folder.glob("[!.]*.ipynb"), key=lambda file: -file.lstat().st_mtime)
    return {f"{OWN_FOLDER}/{file.name}": read_title(folder, file.name) for file in files}


def _unused_title(root: Path, title: str) -> str:
    taken = own_lessons(root).values()
    number = 1
    unused = title
    while unused in taken:
        number += 1
        # Translators: tells apart lessons of one name, as in "My lesson 2".
        unused = _("%(title)s %(number)s", title=title, number=number)
    return unused


def _unused_file(root: Path, title: str) -> Path:
    """Its name ends by lot, so that it is not a colleague's, nor one that was used before."""
    return root / path_for(title, new_id()[:6])


def path_for(title: str, ending: str) -> str:
    letters = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    words = "-".join(re.findall(r"[a-z]+", letters.lower())) + "-"
    stem = words[:_LONGEST_STEM].rpartition("-")[0] or "lesson"
    return f"{OWN_FOLDER}/{stem}-{ending}.ipynb"


def _renamed(original: Contents, file: Path) -> Contents:
    name = file.stem
    parts = {f"{original.name}/{key}": key for it in original.tables.values() for key in it}
    worksheet = folder_of(original.file).name_for(WORKSHEET)
    has_worksheet = (original.folder / WORKSHEET).is_file()

    def renamed(value: Value) -> Value:
        if (photo := read_photo(value)) and photo.lesson == original.name:
            return str(photo._replace(lesson=name))
        return with_parts(value, renamed)

    def renamed_cell(cell: Cell) -> Cell:
        if cell.kind != "code":
            links = links_into(original.folder.name)
            return cell.with_source(links.sub(lambda it: f"{quote(name)}/{it[1]}", cell.source))
        texts = {text: renamed(text) for text in strings_in(cell.source)}
        texts |= {text: f"{name}/{parts[text]}" for text in texts if text in parts}
        if has_worksheet and "bw.printables(" in cell.source:
            texts[worksheet] = name
        changed = {old: in_one_line(new) for old, new in texts.items() if new != old}
        return cell.with_source(with_replacements(cell.source, {}, changed))

    details = {key: it for key, it in original.tables[DETAILS].items() if key not in _ONLY_OURS}
    if origins := origins_of(folder_of(original.file)):
        details[ORIGINS] = list(origins)
    tables = renamed(original.tables) | {DETAILS: details | {"name": name}}
    return replace(
        original, file=file, cells=tuple(map(renamed_cell, original.cells)), tables=tables
    )


def _create(contents: Contents, before: Files, others: list[Path]) -> str:
    create_lesson(contents.file, contents.files(before), others)
    return f"{OWN_FOLDER}/{contents.file.name}"


def _move(notebook: Path, to: Path) -> None:
    if not notebook.is_file():
        raise SaveError(_("That lesson is no longer there."))
    folder = notebook.with_suffix("")
    if (to / notebook.name).exists() or (to / folder.name).exists():
        raise SaveError(_("Another lesson is called %(name)s already.", name=notebook.name))
    with explaining_disk_errors():
        to.mkdir(exist_ok=True)
        if folder.is_dir():
            folder.rename(to / folder.name)
        try:
            notebook.rename(to / notebook.name)
        except OSError:
            (to / folder.name).rename(folder)
            raise
