"""The photographs that a lesson's questions, votes, diagrams and cards show."""

import re
from pathlib import Path

from boardwidgets.content.data_files import read_text
from boardwidgets.content.lesson_folders import DIAGRAMS, QUESTIONS, LessonFolder
from boardwidgets.content.notebooks import opened
from boardwidgets.decks.card_pictures import PHOTO_FILE


def photos_in(folder: LessonFolder) -> list[Path]:
    """Return those that it names, and so may be published. Others in its folder may be private."""
    with opened(folder.notebook.parent, folder.notebook.name) as notebook:
        texts = ["".join(it["source"]) for it in notebook["cells"] if it["cell_type"] == "code"]
    files = (folder.path / name for name in (QUESTIONS, DIAGRAMS))
    texts += [read_text(file) for file in files if file.is_file()]
    named = re.compile(rf"""["']{re.escape(folder.name_for(QUESTIONS))}/({PHOTO_FILE})""")
    return sorted({folder.path / name for text in texts for name in named.findall(text)})
