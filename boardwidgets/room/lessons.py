"""Reads a notebook as a lesson: one section for each `##` heading."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from html import unescape
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from boardwidgets.content.lesson_folders import folder_of
from boardwidgets.content.lists import LIST_TAGS, list_markdown
from boardwidgets.content.notebooks import (
    FENCE_OR_HEADING,
    FRONT_PAGE,
    GUIDES,
    MOST_LESSONS,
    NOTEBOOK_ONLY,
    TEACHERS_HEADING,
    TEACHERS_TAG,
    is_teachers_heading,
    notebooks_under,
    opened,
    read_title,
    short_name,
    tags_of,
    title_of,
)
from boardwidgets.content.stored_words import StoredWords
from boardwidgets.content.wording import Wording
from boardwidgets.decks.deck import Deck
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RulesError
from boardwidgets.language import ENGLISH, current_language, in_language
from boardwidgets.phrases import did_you_mean
from boardwidgets.room.practice import Practice

STARTER = -1  # the screen of practice that begins a lesson, so that the others keep their numbers
NO_ID = "cell "  # and its place, for a cell in a notebook that is too old to have ids
_LINK = re.compile(r"""(?:\]\(|href=["'])([^)"'#:]+\.ipynb)""")


class SetWork(NamedTuple):
    """A game to play, some of a deck to answer, or practice."""

    title: str
    rules: Rules | None = None
    deck: Deck | None = None
    questions: int = 0
    practice: Practice | None = None


class LessonCell(NamedTuple):
    id: str
    is_code: bool
    source: str
    is_shown: bool = True  # code that is only for the notebook is still run, for its variables
    work: SetWork | None = None  # in place of words or code
    is_for_changing: bool = False  # code that pupils see, and on the site may edit
    is_for_teacher: bool = False
    is_card_list: bool = False


class Section(NamedTuple):
    title: str
    cells: tuple[LessonCell, ...]
    is_for_teacher: bool = False


class Lesson(NamedTuple):
    folder: Path
    path: str  # within the folder, with / between its parts
    title: str
    sections: tuple[Section, ...]
    age_band: str = "middle"
    starter: Section | None = None
    data_files: tuple[tuple[Path, str], ...] = ()  # texts that its cells get in place of the disk's
    wording: Wording = Wording()  # shows its titles and its other words in the page's language
    card_lists: tuple[str, ...] = ()  # the sources of any cells that are other lessons' cards

    def shown(self, english: str) -> str:
        """Return a stored question, option, hint or mistake in the page's language."""
        if current_language() is ENGLISH:
            return english
        cells = [cell for section in self.screens.values() for cell in section.cells]
        sources = [cell.source for cell in cells if cell.is_code]
        sources += (text for _file, text in self.data_files)
        works = [cell.work for cell in cells if cell.work]
        decks = (work.deck or (work.rules.deck if work.rules else None) for work in works)
        return StoredWords(self.wording, tuple(sources), tuple(filter(None, decks))).shown(english)

    @property
    def screens(self) -> dict[int, Section]:
        """Each section by its screen, in order, after any starter."""
        first = {STARTER: self.starter} if self.starter else {}
        return first | dict(enumerate(self.sections))

    @property
    def practice(self) -> Practice | None:
        cells = (cell for section in self.screens.values() for cell in section.cells)
        return next(
            (cell.work.practice for cell in cells if cell.work and cell.work.practice), None
        )

    @property
    def strand(self) -> str:
        """The folder that it is in, which chooses its colour."""
        return (self.folder / self.path).parent.name

    def whole(self) -> "Lesson":
        """Return it as one screen, if it is a guide, which is read or printed whole."""
        if (self.folder / self.path).parent.name != GUIDES:
            return self
        cells = tuple(cell for section in self.sections for cell in section.cells)
        return self._replace(sections=(Section(self.title, cells),))

    def cells_up_to(self, last: int) -> Iterator[tuple[int, int, LessonCell]]:
        """Yield each cell's screen, its position there, and the cell, to the end of a screen."""
        for screen, section in self.screens.items():
            for position, cell in enumerate(section.cells if screen <= last else ()):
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


def lesson_named(name: str, paths: Iterable[str]) -> str:
    """Return the path of a lesson that is given by its path, or by its short name."""
    known = list(paths)
    if name in known:
        return name
    names = {short_name(path): path for path in reversed(known)}
    if short_name(name) not in names:
        advice = did_you_mean(short_name(name), list(names)[::-1])
        raise RulesError(f"There is no lesson called {name!r}. {advice}")
    return names[short_name(name)]


def lessons_in(folder: Path) -> dict[str, str]:
    """Return each lesson's title by its path, with the front page first."""
    paths = islice(filter(is_for_pupils, notebooks_under(folder)), MOST_LESSONS)
    in_order = sorted(paths, key=lambda path: (path != FRONT_PAGE, path))
    return {path: read_title(folder, path) for path in in_order}


def read_lesson(folder: Path, path: str, with_changes: bool = False) -> Lesson:
    """`with_changes` is for a page on which pupils can change the code."""
    with opened(folder, path) as notebook:
        title = title_of(notebook, path)
        cells = list(_cells(notebook["cells"], with_changes, (folder / path).parent))
    own = folder_of(folder / path)
    return Lesson(
        folder,
        path,
        title,
        _sections(title, cells),
        own.details.age_band,
        wording=Wording.of_folder(own),
        card_lists=tuple(cell.source for cell in cells if cell.is_card_list),
    )


def sections_in(title: str, cells: list[dict[str, Any]]) -> tuple[Section, ...]:
    """Return the screens of a notebook that is not on the disk, and that lists no others."""
    return _sections(title, list(_cells(cells, False, Path())))


def _cells(written: list[dict[str, Any]], with_changes: bool, near: Path) -> Iterator[LessonCell]:
    for at, cell in enumerate(written):
        kind = cell["cell_type"]
        source = "".join(cell["source"])
        for name, forms in cell.get("attachments", {}).items():
            for form, data in forms.items():
                source = source.replace(f"attachment:{name}", f"data:{form};base64,{''.join(data)}")
        tags = tags_of(cell)
        for tag in tags.intersection(LIST_TAGS):
            # As words, its links can be followed in a class, and read before Python has started.
            kind = "markdown"
            with in_language(ENGLISH):  # as pages in any language may share the lesson
                source = list_markdown(LIST_TAGS[tag], near)
        is_for_changing = "change-the-code" in tags
        is_shown = (with_changes and is_for_changing) or NOTEBOOK_ONLY not in tags
        if source.strip() and (kind == "code" or (kind == "markdown" and is_shown)):
            id_ = str(cell.get("id") or f"{NO_ID}{at}")
            yield LessonCell(
                id_,
                kind == "code",
                source,
                is_shown,
                is_for_changing=is_for_changing,
                is_for_teacher=TEACHERS_TAG in tags,
                is_card_list="age" in map(LIST_TAGS.get, tags),
            )


def _sections(title: str, cells: list[LessonCell]) -> tuple[Section, ...]:
    """A cell for the teacher that is among a pupil's cells moves to the end, out of their sight."""
    sections = [Section(title, (), is_teachers_heading(title))]
    asides = []
    for cell in cells:
        pieces = [(None, cell.source)] if cell.is_code else split_at_headings(cell.source)
        for heading, source in pieces:
            piece = cell._replace(source=source)
            if heading is not None:
                is_for_teacher = cell.is_for_teacher or is_teachers_heading(heading)
                sections.append(Section(heading, (), is_for_teacher))
            if cell.is_for_teacher and not sections[-1].is_for_teacher:
                asides.append(piece)
            else:
                _add_to_last(sections, piece)
    if asides and not sections[-1].is_for_teacher:
        sections.append(Section(TEACHERS_HEADING, (), is_for_teacher=True))
    for piece in asides:
        _add_to_last(sections, piece)
    return tuple(each for each in sections if each.cells) or (Section(title, ()),)


def split_at_headings(markdown: str) -> Iterator[tuple[str | None, str]]:
    """Yield each piece that has something in it, after the heading that begins it."""
    heading = None
    start = 0
    for found in FENCE_OR_HEADING.finditer(markdown):
        if found[2] is not None:
            if (piece := markdown[start : found.start()]).strip():
                yield heading, piece
            heading = unescape(found[2].strip(" #*\r"))
            start = found.start()
    if (piece := markdown[start:]).strip():
        yield heading, piece


def _add_to_last(sections: list[Section], cell: LessonCell) -> None:
    sections[-1] = sections[-1]._replace(cells=(*sections[-1].cells, cell))
