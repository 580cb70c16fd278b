"""What the site adds to a lesson: a screen for handing in, and the bar at the top."""

import re
from pathlib import Path

from boardwidgets import templates
from boardwidgets.activities.hand_in.view import hand_in
from boardwidgets.activities.kit.model.site_pupils import SitePupil
from boardwidgets.content.notebooks import FRONT_PAGE, GUIDES, short_name
from boardwidgets.errors import RulesError
from boardwidgets.language import _
from boardwidgets.phrases import day_in_words
from boardwidgets.room.lessons import Lesson, LessonCell, Section, read_lesson
from boardwidgets.room.made_lessons import practice_lesson
from boardwidgets.room.site_links import SiteLink

_COUNTING = re.compile(r"\b(count_on|activity|number_path|number_check)\(")
_HAND_IN = "hand-in"


def site_lesson(folder: Path, path: str) -> Lesson:
    """Read a lesson. If it ends with a teacher's section, add a hand-in screen before that."""
    lesson = read_lesson(folder, path, with_changes=True).whole()
    *screens, last = lesson.sections
    if not last.is_for_teacher:
        return lesson
    return lesson._replace(sections=(*screens, _hand_in_section(lesson), last))


def homework_lesson(folder: Path, path: str, link: SiteLink) -> tuple[Lesson, list[int]]:
    """Return the lesson that a link sets, and the screens to show, of which the last hands in."""
    if link.practice:
        lesson = practice_lesson(folder, link.practice)
    else:
        lesson = read_lesson(folder, path, with_changes=True)
    sections = lesson.sections
    route = [
        at for at, each in enumerate(sections) if at in link.screens and not each.is_for_teacher
    ]
    if len(route) < len(link.screens):
        raise RulesError(_("This website lacks some of that homework. Please tell your teacher."))
    with_hand_in = (*sections, _hand_in_section(lesson, link.homework))
    return lesson._replace(sections=with_hand_in), [*route, len(sections)]


def lesson_to_hand_in(folder: Path, path: str) -> tuple[Lesson, list[int]]:
    """Return a lesson that was sent with no due date, and the screens to show."""
    lesson = read_lesson(folder, path, with_changes=True)
    sections = (*lesson.sections, _hand_in_section(lesson))
    route = [at for at, each in enumerate(sections) if not each.is_for_teacher]
    return lesson._replace(sections=sections), route


def _hand_in_section(lesson: Lesson, homework: str = "") -> Section:
    details = f"has_counting={has_counting(lesson)}, homework={homework!r}"
    call = f"hand_in({lesson.path!r}, {lesson.title!r}, {details})"
    code = f"from {hand_in.__module__} import hand_in\n{call}"
    # Translators: a pupil gives their work to the teacher.
    title = _("Hand in")
    how = _("Make a file of your work, for your teacher's mark book.")
    words = LessonCell("hand-in-text", False, f"## {title}\n\n{how}")
    return Section(title, (words, LessonCell(_HAND_IN, True, code)))


def hand_in_screen(lesson: Lesson) -> int | None:
    """Return the screen for handing in, or None for a game or a guide, which has none."""
    cells = lesson.cells_up_to(len(lesson.sections))
    return next((screen for screen, _position, cell in cells if cell.id == _HAND_IN), None)


def has_counting(lesson: Lesson) -> bool:
    return any(_COUNTING.search(cell.source) for each in lesson.sections for cell in each.cells)


def guides_pdf(path: str, paper: str) -> str:
    return f"print/guide-{short_name(path)}-{paper.lower()}.pdf"


def top_html(
    lesson: Lesson,
    root: str,
    pupil: SitePupil | None = None,
    is_at_risk: bool = False,
    link: SiteLink | None = None,
    trouble: str = "",
) -> str:
    papers = ("A4", "Letter") if lesson.path.startswith(f"{GUIDES}/") else ()
    return templates.render(
        "top.html",
        __package__,
        root=root,
        pupil=pupil,
        due=day_in_words(link.due) if link else "",
        trouble=trouble,
        offers_download=is_at_risk and pupil and not pupil.is_class,
        is_front=lesson.path == FRONT_PAGE,
        pdfs={paper: guides_pdf(lesson.path, paper) for paper in papers},
    )
