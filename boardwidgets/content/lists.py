"""The front page's cards and the teachers' sequence, made from the lessons' own details."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from boardwidgets import checks, templates
from boardwidgets.content.details import OLDEST, Details
from boardwidgets.content.lesson_folders import (
    LessonFolder,
    folders_beside,
    folders_under,
    front_page_folder,
)
from boardwidgets.content.notebooks import (
    FRONT_PAGE,
    GUIDES,
    notebook_bytes,
    notebooks_under,
    opened,
    read_title,
    short_name,
    tags_of,
)
from boardwidgets.content.wording import Wording
from boardwidgets.errors import SaveError
from boardwidgets.files.drafts import write_whole
from boardwidgets.language import ENGLISH, in_language

LIST_TAGS = {"lessons-by-age": "age", "lessons-by-year": "year"}
_MARKDOWN_SIGNS = re.compile(r"[&<>\[\]*_`|\\$~#]")


class Entry(NamedTuple):
    """A lesson in a list. Its addresses lead from the notebook that shows the list."""

    title: str
    details: Details
    address: str
    picture: str
    guide: str
    strand: str  # the folder that it is in, which chooses its colour


class LessonList(NamedTuple):
    markdown: str

    def _repr_markdown_(self) -> str:
        return self.markdown


def list_lessons(by: str = "age") -> LessonList:
    """Return links to the lessons, as the front page and the teachers' overview show them.

    Tag its cell `lessons-by-age` or `lessons-by-year`, for the links to work where no code shows.

    Args:
        by: "age" for picture cards, or "year" for a table that leads to the guides.

    Example:
        bw.list_lessons(by="year")
    """
    return LessonList(list_markdown(checks.one_of("by", by, list(LIST_TAGS.values())), Path.cwd()))


def list_markdown(by: str, near: Path) -> str:
    """Return the list for a notebook that is in the directory `near`."""
    near = near.resolve()
    root = front_page_folder(near)
    folders = folders_under(root) if root else folders_beside(near)
    entries = entries_for(folders, root or near, near)
    rows = [(row, entry) for entry in entries for row in entry.details.sequence]
    # What builds on no other lesson, such as history, goes alongside and so comes last in its year.
    rows.sort(key=lambda pair: (pair[0].years, not pair[0].needs))
    return templates.render(
        f"by_{by}.md",
        __package__,
        groups=in_groups(entries),
        rows=rows,
        faults=[each.fault for each in folders if each.fault],
        text=as_text,
    )


def entries_for(folders: Iterable[LessonFolder], root: Path, near: Path) -> list[Entry]:
    """Return the lessons in the order of their cards, and in the page's language."""
    entries = []
    headings: dict[str, str] = {}  # so that a group stays whole, however each lesson words it
    for folder in folders:
        # A guide has no catalogue, so its card's words are the front page's.
        is_guide = folder.notebook.parent.name == GUIDES
        wording = Wording.of(root / FRONT_PAGE) if is_guide else Wording.of_folder(folder)
        entries.append(_entry(folder, root, near, wording))
        if (heading := wording(folder.details.group)) != folder.details.group:
            headings.setdefault(folder.details.group, heading)
    for at, entry in enumerate(entries):
        heading = headings.get(entry.details.group, entry.details.group)
        entries[at] = entry._replace(details=entry.details._replace(group=heading))
    return sorted(entries, key=lambda it: (it.details.order, (*it.details.ages, OLDEST)))


def in_groups(entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    """Return those that have cards, by their headings."""
    groups = defaultdict(list)
    for entry in entries:
        if entry.details.group:
            groups[entry.details.group].append(entry)
    return groups


def fill_in_lists(folder: Path) -> None:
    """Save each list as its cell's output, so that JupyterLab shows it before anything is run."""
    for path in notebooks_under(folder):
        file = folder / path
        with suppress(SaveError), in_language(ENGLISH), opened(folder, path) as notebook:
            has_changed = False
            for cell in notebook["cells"]:
                for tag in tags_of(cell).intersection(LIST_TAGS):
                    has_changed |= _fill_in(cell, list_markdown(LIST_TAGS[tag], file.parent))
            if has_changed and os.access(file, os.W_OK):
                write_whole(file.resolve(), notebook_bytes(notebook))


def _fill_in(cell: dict[str, Any], markdown: str) -> bool:
    """Return whether the cell has changed."""
    if cell["cell_type"] != "code":
        return False
    shown = ["".join(each.get("data", {}).get("text/markdown", "")) for each in cell["outputs"]]
    output = {"output_type": "display_data", "data": {"text/markdown": markdown}, "metadata": {}}
    if shown != [markdown]:
        cell["outputs"] = [output]
    return shown != [markdown]


def _entry(folder: LessonFolder, root: Path, near: Path, wording: Wording) -> Entry:
    def address(file: Path) -> str:
        return quote(Path(os.path.relpath(file, near)).as_posix())

    notebook = folder.notebook
    details = folder.details
    guide = root / GUIDES / f"{short_name(notebook.name)}.ipynb"
    return Entry(
        wording(details.title or read_title(notebook.parent, notebook.name)),
        details._replace(summary=wording(details.summary), audience=wording(details.audience)),
        address(notebook),
        address(folder.path / details.picture) if details.picture else "",
        address(guide) if guide != notebook and guide.is_file() else "",
        notebook.parent.name,
    )


def as_text(words: str) -> Markup:
    """Return words that neither Markdown nor HTML will take for anything else."""
    one_line = " ".join(words.split())
    return Markup(_MARKDOWN_SIGNS.sub(lambda sign: f"&#{ord(sign[0])};", one_line))
