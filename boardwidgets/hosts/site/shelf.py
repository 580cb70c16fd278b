"""A lesson as the site has it."""

import re
from pathlib import Path

from boardwidgets.activities.hand_in.view import hand_in
from boardwidgets.drawing import printing
from boardwidgets.room.lessons import (
    FRONT_PAGE,
    GUIDES,
    Lesson,
    LessonCell,
    Section,
    read_lesson,
    short_name,
)

_COUNTING = re.compile(r"\b(count_on|activity)\(")
_HOW_TO_HAND_IN = "## Hand in\n\nMake a file of your work, for your teacher's mark book."


def site_lesson(folder: Path, path: str) -> Lesson:
    """One that ends with a part for the teacher gains a screen for handing in, before that."""
    lesson = read_lesson(folder, path, with_changes=True).whole()
    *screens, last = lesson.sections
    if not last.is_for_teacher:
        return lesson
    has_counting = any(_COUNTING.search(cell.source) for each in screens for cell in each.cells)
    call = f"hand_in({path!r}, {lesson.title!r}, has_counting={has_counting})"
    code = f"from {hand_in.__module__} import hand_in\n{call}"
    cells = LessonCell("hand-in-text", False, _HOW_TO_HAND_IN), LessonCell("hand-in", True, code)
    return lesson._replace(sections=(*screens, Section("Hand in", cells), last))


def guides_pdf(path: str, paper: str) -> str:
    return f"print/guide-{short_name(path)}-{paper.lower()}.pdf"


def top_html(lesson: Lesson, root: str) -> str:
    papers = ("A4", "Letter") if lesson.path.startswith(f"{GUIDES}/") else ()
    return printing.render(
        "top.html",
        __package__,
        root=root,
        is_front=lesson.path == FRONT_PAGE,
        pdfs={paper: guides_pdf(lesson.path, paper) for paper in papers},
    )
