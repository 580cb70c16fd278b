"""The screen that each pupil last reached in each lesson, so that it opens there again."""

from dataclasses import dataclass

from boardwidgets.activities.kit.model.site_pupils import BOOKMARK
from boardwidgets.errors import SaveError
from boardwidgets.files import work
from boardwidgets.room.lessons import Lesson
from boardwidgets.ui.device import Device


@dataclass
class _Bookmark:
    screen: int  # from 0
    cell: str = ""  # the id of its first, which finds it again if the screens have been moved


def keep_bookmark(device: Device, folder: str, lesson: Lesson, screen: int) -> None:
    if screen != bookmarked_screen(device, folder, lesson):
        first_cell = next((cell.id for cell in lesson.sections[screen].cells), "")
        device.put(folder + BOOKMARK, work.to_text(BOOKMARK, _Bookmark(screen, first_cell)))


def bookmarked_screen(device: Device, folder: str, lesson: Lesson) -> int:
    """Return the first screen if there is no bookmark, or the lesson no longer has that screen."""
    try:
        kept = work.from_text(device.entries.get(folder + BOOKMARK, ""), BOOKMARK, _Bookmark)
    except SaveError:
        return 0
    for screen, section in enumerate(lesson.sections):
        if kept.cell and any(cell.id == kept.cell for cell in section.cells):
            return screen
    return kept.screen if kept.screen in range(len(lesson.sections)) else 0
