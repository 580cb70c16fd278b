"""The front page's cards and the teachers' sequence, made from the lessons' own details."""

import os
import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple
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
from boardwidgets.content.notebooks import GUIDES, read_title, short_name

LIST_TAGS = {"lessons-by-age": "age", "lessons-by-year": "year"}
_MARKDOWN_SIGNS = re.compile(r"[&<>\[\]*_`|\\$~#]")


class Entry(NamedTuple):
    """A lesson in a list. Its addresses lead from the notebook that shows the list."""

    title: str
    details: Details
    address: str
    picture: str
    guide: str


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
    entries = [_entry(each, root or near, near) for each in folders]
    entries.sort(key=_place_in_group)
    groups = defaultdict(list)
    for entry in entries:
        if entry.details.group:
            groups[entry.details.group].append(entry)
    rows = [(row, entry) for entry in entries for row in entry.details.sequence]
    # What builds on no other lesson, such as history, goes alongside and so comes last in its year.
    rows.sort(key=lambda pair: (pair[0].years, not pair[0].needs))
    return templates.render(
        f"by_{by}.md",
        __package__,
        groups=sorted(groups.items(), key=lambda group: _place_in_group(group[1][0])),
        rows=rows,
        faults=[each.fault for each in folders if each.fault],
        text=_as_text,
    )


def _entry(folder: LessonFolder, root: Path, near: Path) -> Entry:
    def address(file: Path) -> str:
        return quote(Path(os.path.relpath(file, near)).as_posix())

    notebook = folder.notebook
    guide = root / GUIDES / f"{short_name(notebook.name)}.ipynb"
    return Entry(
        folder.details.title or read_title(notebook.parent, notebook.name),
        folder.details,
        address(notebook),
        address(folder.path / folder.details.picture) if folder.details.picture else "",
        address(guide) if guide != notebook and guide.is_file() else "",
    )


def _place_in_group(entry: Entry) -> tuple[int, tuple[int, ...]]:
    return entry.details.order, (*entry.details.ages, OLDEST)


def _as_text(words: str) -> Markup:
    one_line = " ".join(words.split())
    return Markup(_MARKDOWN_SIGNS.sub(lambda sign: f"&#{ord(sign[0])};", one_line))
