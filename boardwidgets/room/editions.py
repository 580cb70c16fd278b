"""One edition of a lesson, which a class keeps to while its teacher goes on editing."""

import re
from collections import Counter
from contextlib import suppress
from pathlib import Path

from boardwidgets.content.data_files import read_text
from boardwidgets.errors import SaveError
from boardwidgets.ids import id_from
from boardwidgets.room.lessons import NO_ID, Lesson, read_lesson

TICKET_CELL = "set-ticket"
# These stay at the top of a notebook when its first screen is moved.
_GIVEN_BY_PLACE = re.compile(r"cell-[0-9_]+")  # as the editor gives them
_OPENING = re.compile(r"\s*(# [^\n]*|import boardwidgets as bw)\s*")


def read_edition(folder: Path, path: str) -> Lesson:
    """Read a lesson together with its questions, which its cells would otherwise read later."""
    lesson = read_lesson(folder, path)
    texts = []
    for file in sorted((folder / path).with_suffix("").resolve().glob("*.toml")):
        with suppress(SaveError):  # the cell that needs it will say what is wrong
            texts.append((file, read_text(file)))
    return lesson._replace(data_files=tuple(texts))


def edition_of(lesson: Lesson) -> str:
    """Return an id that changes with anything that its pupils would see."""
    cells = [cell[:4] for section in lesson.sections for cell in section.cells]
    return id_from(cells, [text for _file, text in lesson.data_files])


def layout_of(lesson: Lesson) -> list[list[str]]:
    """Return ids for each screen's cells, and then for the exit ticket that may follow them."""
    seen: Counter[str] = Counter()  # one cell may have several headings
    screens = []
    for section in lesson.sections:
        own = (cell for cell in section.cells if not _OPENING.fullmatch(cell.source))
        ids = [cell.id for cell in own if not cell.id.startswith(NO_ID)]
        if all(map(_GIVEN_BY_PLACE.fullmatch, ids)):  # it has no ids, or had none until an edit
            ids.append(f"## {section.title}")
        screens.append([f"{id_} {seen[id_]}" if seen[id_] else id_ for id_ in ids])
        seen.update(ids)
    return [*screens, [TICKET_CELL]]
