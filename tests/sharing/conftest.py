import pytest

from boardwidgets.activities.authoring.editing import OpenLesson
from boardwidgets.activities.authoring.library import new_lesson
from tests.photographs import photograph


@pytest.fixture
def made(tmp_path):
    """A lesson from the editor, with a question, a photograph and a vote."""
    folder = tmp_path / "sender"
    path = new_lesson(folder, "Coins & <b>tails</b>")
    lesson = OpenLesson(folder, path)
    lesson.add_block(lesson.document.screens[0].id, "quiz")
    screen = lesson.add_screen()
    picture = lesson.add_block(screen, "picture")
    lesson.set_photo(picture, "file", photograph(40, 30))
    lesson.fill(picture, "description", "A coin")
    lesson.add_block(screen, "vote")
    return folder, path


@pytest.fixture
def colleague(tmp_path):
    folder = tmp_path / "colleague"
    folder.mkdir()
    return folder
