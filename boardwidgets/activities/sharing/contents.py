"""All of a lesson that travels, and taking that from a folder or putting it in one.

Outputs, widgets' state, other metadata and other files stay behind. They may be private, or run.
"""

import json
import re
from base64 import b64decode
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

from boardwidgets.activities.authoring.cells import USUAL_METADATA
from boardwidgets.activities.authoring.store import NOTEBOOK, TOML_FILES, create_lesson
from boardwidgets.content.data_files import naming, read_text
from boardwidgets.content.lesson_folders import WORKSHEET
from boardwidgets.content.lists import LIST_TAGS
from boardwidgets.content.notebooks import notebook_bytes, opened, tags_of, title_of
from boardwidgets.errors import SaveError
from boardwidgets.files.markdown import rendered
from boardwidgets.files.pictures import clean_picture, rewritten
from boardwidgets.language import _

PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".webp")
DRAWING_ENDING = ".svg"
_EMBEDDED = re.compile(r"data:image/(?:png|jpeg|gif|webp);base64,(.*)", re.DOTALL)


class SentCell(NamedTuple):
    id: str  # which is empty in a notebook that is too old to have ids
    kind: str  # "code" or "markdown"
    source: str
    tags: list[str]

    def for_notebook(self) -> dict[str, Any]:
        return {
            **({"id": self.id} if self.id else {}),
            "cell_type": self.kind,
            "metadata": {"tags": self.tags} if self.tags else {},
            "source": self.source.splitlines(keepends=True),
            **({"execution_count": None, "outputs": []} if self.kind == "code" else {}),
        }


class SentContents(NamedTuple):
    path: str
    title: str
    cells: list[SentCell]
    files: dict[str, bytes]  # those of the lesson's own folder

    @property
    def stem(self) -> str:
        """What the lesson's own folder is called."""
        return self.path.rpartition("/")[2].removesuffix(".ipynb")

    @property
    def digest(self) -> str:
        files = {name: sha256(content).hexdigest() for name, content in sorted(self.files.items())}
        return sha256(json.dumps([self.path, self.title, self.cells, files]).encode()).hexdigest()

    def write(self, folder: Path) -> None:
        written = {
            "cells": [cell.for_notebook() for cell in self.cells],
            "metadata": USUAL_METADATA | {"title": self.title},
            "nbformat": 4,
            "nbformat_minor": 5 if all(cell.id for cell in self.cells) else 4,
        }
        create_lesson(folder / self.path, self.files | {NOTEBOOK: notebook_bytes(written)})


def gathered(folder: Path, path: str) -> SentContents:
    with opened(folder, path) as notebook:
        contents = SentContents(path, title_of(notebook, path), [], {})
        for written in notebook["cells"]:
            contents.cells.append(_cell(written, contents, folder))
    own = (folder / path).with_suffix("")
    for name in (*TOML_FILES, WORKSHEET):
        if (own / name).is_file():
            contents.files[name] = read_text(own / name).encode()
    sources = (unquote(cell.source) for cell in contents.cells)
    words = "\n".join([*sources, *(contents.files.get(name, b"").decode() for name in TOML_FILES)])
    for file in sorted(own.iterdir()) if own.is_dir() else ():
        if file.is_file() and re.search(rf"[/\"']{re.escape(file.name)}", words):
            if file.suffix.lower() in PICTURE_ENDINGS:
                contents.files[file.name] = _cleaned(file)
            elif file.suffix.lower() == DRAWING_ENDING:
                contents.files[file.name] = read_text(file).encode()
    return contents


def _cell(written: dict[str, Any], contents: SentContents, folder: Path) -> SentCell:
    kind = written["cell_type"]
    # A raw cell is never shown. It stays, empty, because a cell with no id is known by its place.
    source = "" if kind == "raw" else "".join(written["source"])
    if kind == "markdown":
        for name, forms in written.get("attachments", {}).items():
            for form, data in forms.items():
                source = source.replace(f"attachment:{name}", f"data:{form};base64,{''.join(data)}")
        source = _with_own_pictures(source, contents, folder)
    tags = sorted(tags_of(written).difference(LIST_TAGS))
    return SentCell(
        str(written.get("id") or ""), "code" if kind == "code" else "markdown", source, tags
    )


def _with_own_pictures(source: str, contents: SentContents, folder: Path) -> str:
    """Give the lesson any picture that was pasted in, or is elsewhere among the lessons."""
    notebook = (folder / contents.path).resolve()
    for address in rendered(source).sources:
        file = (notebook.parent / unquote(address)).resolve() if ":" not in address else None
        if embedded := _EMBEDDED.fullmatch(address):
            picture = clean_picture(b64decode(unquote(embedded[1])))
        elif file and _is_borrowed(file, notebook, folder):
            picture = clean_picture(_cleaned(file))
        else:
            continue
        contents.files[picture.name] = picture.data
        own = quote(f"{contents.stem}/{picture.name}")
        either = f"{re.escape(address)}|{re.escape(unquote(address))}"
        source = re.sub(rf"(?<=[(<\"'= ])(?:{either})", own, source)
    return source


def _is_borrowed(file: Path, notebook: Path, folder: Path) -> bool:
    is_picture = file.suffix.lower() in PICTURE_ENDINGS and file.is_file()
    is_elsewhere = file.parent != notebook.with_suffix("")
    return is_picture and is_elsewhere and file.is_relative_to(folder.resolve())


def _cleaned(file: Path) -> bytes:
    with naming(file):
        try:
            content = file.read_bytes()
            # One from the editor was decoded when it was added, and forty would hold up a room.
            return (rewritten(content) or clean_picture(content)).data
        except OSError as error:
            raise SaveError(_("It cannot be opened: %(cause)s.", cause=error.strerror)) from None
