"""The folder beside a lesson's notebook, and which lesson a name such as "six/waiting" means.

A name is sought beside the running notebook, then anywhere under its front page, and then in the
lessons that came with the package. So a notebook that was copied without its folder still runs.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from boardwidgets.content.data_files import read_toml
from boardwidgets.content.details import Details, read_details
from boardwidgets.content.notebooks import (
    FRONT_PAGE,
    MOST_LESSONS,
    SHIPPED,
    notebooks_under,
    short_name,
)
from boardwidgets.errors import RulesError, SaveError
from boardwidgets.phrases import did_you_mean, listed

DETAILS = "lesson.toml"
QUESTIONS = "questions.toml"
DIAGRAMS = "diagrams.toml"
EXHIBITS = "exhibits.toml"
WORKSHEET = "worksheet.html"


class LessonFolder(NamedTuple):
    notebook: Path
    details: Details
    fault: str = ""  # in its details. It is kept for later, so that other lessons still work

    @property
    def path(self) -> Path:
        return self.notebook.with_suffix("")

    def name_for(self, file: str) -> str:
        """Return the name by which one of its files is asked for."""
        name = self.details.name or short_name(self.notebook.name)
        return (self.details.worksheet or name).lower() if file == WORKSHEET else name


class Part(NamedTuple):
    """One entry in a lesson's questions, diagrams or exhibits."""

    file: Path
    name: str
    written: Any


def folders_under(root: Path) -> list[LessonFolder]:
    return _with_folders(root / path for path in notebooks_under(root))


def front_page_folder(near: Path) -> Path | None:
    above = (near, *near.parents)
    return next((each for each in above if (each / FRONT_PAGE).is_file()), None)


def folders_beside(near: Path) -> list[LessonFolder]:
    return _with_folders(sorted(near.glob("[!.]*.ipynb")))


def find_file(name: str, file: str, near: Path | None = None) -> Path | None:
    """Return a file of the nearest lesson that has this name and such a file."""
    for folders in _nearest_first(near):
        named = [each for each in folders if each.name_for(file) == name]
        found = [each for each in named if (each.path / file).is_file()]
        if len(found) > 1:
            notebooks = listed(each.notebook.name for each in found)
            raise RulesError(f"{notebooks} share the name {name!r}. Change it in one's {DETAILS}.")
        if found:
            return found[0].path / file
    return None


def all_files(file: str, near: Path | None = None) -> dict[str, Path]:
    """Return the nearest such file for each name."""
    files: dict[str, Path] = {}
    for folders in _nearest_first(near):
        for each in folders:
            if (each.path / file).is_file():
                files.setdefault(each.name_for(file), each.path / file)
    return dict(sorted(files.items()))


def find_part(name: str, file: str, kind: type) -> Part:
    """Return the entry that "lesson/part" means, which must be of one kind."""
    lesson, _, part = name.partition("/")
    found = find_file(lesson, file)
    if not found:
        advice = did_you_mean(lesson, list(all_files(file)))
        faults = (each.fault for folders in _nearest_first(None) for each in folders)
        told = " ".join([advice, *dict.fromkeys(filter(None, faults))])
        raise RulesError(f"{name!r} needs a lesson called {lesson!r}, with a {file}. {told}")
    parts = {key: it for key, it in read_toml(found).items() if isinstance(it, kind)}
    if part not in parts:
        allowed = listed((repr(f"{lesson}/{key}") for key in parts), "or", most=50)
        advice = f"Choose {allowed}." if parts else "Add it there."
        raise RulesError(f"{name!r} is not in {found.parent.name}/{file}. {advice}")
    return Part(found, part, parts[part])


def _nearest_first(near: Path | None) -> Iterator[list[LessonFolder]]:
    """Every host runs a lesson's cells in its notebook's own directory."""
    root = None
    with suppress(OSError):  # which may have been deleted, or be inside one that is private
        near = (near or Path.cwd()).resolve()
        yield folders_beside(near)
        root = front_page_folder(near)
    if root and root != SHIPPED:
        yield folders_under(root)
    yield folders_under(SHIPPED)


def _with_folders(notebooks: Iterable[Path]) -> list[LessonFolder]:
    some = islice(notebooks, MOST_LESSONS)
    return [folder_of(each) for each in some if each.with_suffix("").is_dir()]


def folder_of(notebook: Path) -> LessonFolder:
    file = notebook.with_suffix("") / DETAILS
    try:
        return LessonFolder(notebook, read_details(file) if file.is_file() else Details())
    except (SaveError, OSError) as fault:
        return LessonFolder(notebook, Details(), str(fault))
