"""Finds the lessons and their parts, so that no test has to list them."""

from boardwidgets.activities.kit.model.named_questions import named_quiz
from boardwidgets.content.data_files import read_toml
from boardwidgets.content.lesson_folders import DIAGRAMS, QUESTIONS, all_files, folders_under
from boardwidgets.content.notebooks import GUIDES, SHIPPED, short_name


def parts(file, kind):
    return {
        f"{lesson}/{part}": written
        for lesson, path in all_files(file).items()
        for part, written in read_toml(path).items()
        if isinstance(written, kind)
    }


def guides(root):
    """Return the guide's file for each lesson that is in the teachers' sequence."""
    return {
        folder: root / GUIDES / f"{short_name(folder.notebook.name)}.ipynb"
        for folder in folders_under(root)
        if folder.details.sequence
    }


QUIZZES = {name: named_quiz(name) for name in parts(QUESTIONS, list)}
VOTE_ANSWERS = parts(QUESTIONS, str)
NAMED_DIAGRAMS = parts(DIAGRAMS, dict)
GUIDE_FILES = guides(SHIPPED)
