"""Reads a notebook as a lesson: one section for each `##` heading."""

import json
import os
import posixpath
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from boardwidgets import checks
from boardwidgets.decks.deck import Deck
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import SaveError

FRONT_PAGE = "start-here.ipynb"
GUIDES = "teachers"
MOST_LESSONS = 500
LARGEST_NOTEBOOK = 30_000_000
_FENCE_OR_HEADING = re.compile(r"^(```|~~~).*?^\1|^ {0,3}## +([^\n]*)", re.MULTILINE | re.DOTALL)
_TITLE = re.compile(r"^# +(.+)", re.MULTILINE)
_LINK = re.compile(r"""(?:\]\(|href=["'])([^)"'#:]+\.ipynb)""")


class SetWork(NamedTuple):
    """A game to play, or some of a deck to answer."""

    title: str
    rules: Rules | None = None
    deck: Deck | None = None
    questions: int = 0


class LessonCell(NamedTuple):
    id: str
    is_code: bool
    source: str
    is_shown: bool = True  # code that is only for the notebook is still run, for its variables
    work: SetWork | None = None  # in place of words or code
    is_for_changing: bool = False  # code that pupils see, and on the site may edit


class Section(NamedTuple):
    title: str
    cells: tuple[LessonCell, ...]

    @property
    def is_for_teacher(self) -> bool:
        return self.title.casefold().startswith("for the teacher")


class Lesson(NamedTuple):
    folder: Path
    path: str  # within the folder, with / between its parts
    title: str
    sections: tuple[Section, ...]

    def whole(self) -> "Lesson":
        """Return it as one screen, if it is a guide, which is read or printed whole."""
        if (self.folder / self.path).parent.name != GUIDES:
            return self
        cells = tuple(cell for section in self.sections for cell in section.cells)
        return self._replace(sections=(Section(self.title, cells),))

    def cells_up_to(self, last: int) -> Iterator[tuple[int, int, LessonCell]]:
        """Yield each cell's screen, its position there, and the cell, to the end of a screen."""
        for screen, section in enumerate(self.sections[: last + 1]):
            for position, cell in enumerate(section.cells):
                yield screen, position, cell

    def screen_numbered(self, number: str) -> int:
        """Return the screen that an address asks for, or else the first."""
        return next((at for at in range(len(self.sections)) if str(at + 1) == number), 0)

    def beside(self, link: str) -> str:
        """Return the path within the folder that a link in this lesson leads to."""
        return posixpath.normpath(posixpath.join(posixpath.dirname(self.path), unquote(link)))

    @property
    def links(self) -> set[str]:
        """The other lessons that it links to."""
        prose = (cell.source for each in self.sections for cell in each.cells if not cell.is_code)
        return set(filter(is_for_pupils, map(self.beside, _LINK.findall("\n".join(prose)))))


def is_for_pupils(path: str) -> bool:
    return not any(part == GUIDES or part[:1] in ("", ".") for part in path.split("/"))


def short_name(path: str) -> str:
    """Return what a lesson is called on the command line."""
    stem = posixpath.basename(path.replace("\\", "/")).lower().removesuffix(".ipynb")
    return re.sub(r"^[0-9]+-", "", stem)


def lesson_named(name: str, paths: Iterable[str]) -> str:
    """Return the path of a lesson that is given by its path, or by its short name."""
    known = list(paths)
    if name in known:
        return name
    names = {short_name(path): path for path in reversed(known)}
    return names[checks.one_of("A lesson's name", short_name(name), list(names)[::-1])]


def lessons_in(folder: Path) -> dict[str, str]:
    """Return each lesson's title by its path, with the front page first."""
    paths = sorted(islice(_notebooks(folder), MOST_LESSONS), key=lambda at: (at != FRONT_PAGE, at))
    titles = {path: Path(path).stem for path in paths}  # a damaged one says so when it is chosen
    for path in paths:
        with suppress(SaveError):
            titles[path] = read_lesson(folder, path).title
    return titles


def read_lesson(folder: Path, path: str, with_changes: bool = False) -> Lesson:
    """`with_changes` is for a page on which pupils can change the code."""
    try:
        if (folder / path).stat().st_size > LARGEST_NOTEBOOK:
            limit = f"{LARGEST_NOTEBOOK // 10**6} MB"
            raise SaveError(f"{path} is over {limit}. Clear its outputs, and save it again.")
        notebook = json.loads((folder / path).read_bytes())
        cells = list(_cells(notebook["cells"], with_changes))
        prose = "\n".join(cell.source for cell in cells if not cell.is_code)
        headings = (*_TITLE.findall(prose), Path(path).stem)
        title = str(notebook.get("metadata", {}).get("title") or headings[0]).strip()
    except SaveError:
        raise
    except OSError as error:
        raise SaveError(f"{path} cannot be opened: {error.strerror}.") from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise SaveError(f"{path} is not a notebook, or it is damaged.") from None
    return Lesson(folder, path, title, _sections(title, cells))


def _notebooks(folder: Path) -> Iterator[str]:
    for place, folders, files in os.walk(folder):
        folders[:] = sorted(filter(is_for_pupils, folders))
        for name in files:
            if name.endswith(".ipynb") and is_for_pupils(name):
                yield Path(place, name).relative_to(folder).as_posix()


def _cells(written: list[dict[str, Any]], with_changes: bool) -> Iterator[LessonCell]:
    for at, cell in enumerate(written):
        kind = cell["cell_type"]
        source = "".join(cell["source"])
        for name, forms in cell.get("attachments", {}).items():
            for form, data in forms.items():
                source = source.replace(f"attachment:{name}", f"data:{form};base64,{''.join(data)}")
        tags = cell.get("metadata", {}).get("tags", ())
        is_for_changing = "change-the-code" in tags
        is_shown = (with_changes and is_for_changing) or "notebook-only" not in tags
        if source.strip() and (kind == "code" or (kind == "markdown" and is_shown)):
            id_ = str(cell.get("id") or f"cell {at}")
            yield LessonCell(id_, kind == "code", source, is_shown, None, is_for_changing)


def _sections(title: str, cells: list[LessonCell]) -> tuple[Section, ...]:
    parts: list[tuple[str, list[LessonCell]]] = [(title, [])]
    for cell in cells:
        done = 0
        for found in () if cell.is_code else _FENCE_OR_HEADING.finditer(cell.source):
            if found[2] is not None:
                parts[-1][1].append(cell._replace(source=cell.source[done : found.start()]))
                parts.append((found[2].strip(" #*\r"), []))
                done = found.start()
        parts[-1][1].append(cell._replace(source=cell.source[done:]))
    sections = (
        Section(heading, tuple(cell for cell in own if cell.source.strip()))
        for heading, own in parts
    )
    return tuple(each for each in sections if each.cells) or (Section(title, ()),)
