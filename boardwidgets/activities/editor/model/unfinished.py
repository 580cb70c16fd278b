"""Lets the preview show a question while it is still being written, and has no answer yet."""

import tomllib
from typing import Any

import tomlkit

from boardwidgets.activities.authoring.options import as_list
from boardwidgets.content.lesson_folders import QUESTIONS
from boardwidgets.room.lessons import Lesson

_BLANK = "\u2026"


def with_gaps_filled(lesson: Lesson) -> Lesson:
    """Return a lesson whose cells get stand-ins for what is missing. Its files are not changed."""
    texts = (
        (file, _filled(text) if file.name == QUESTIONS else text)
        for file, text in lesson.data_files
    )
    return lesson._replace(data_files=tuple(texts))


def _filled(text: str) -> str:
    try:
        parts = tomllib.loads(text)
    except tomllib.TOMLDecodeError:  # the cell that needs it will say what is wrong
        return text
    questions = (each for part in parts.values() for each in as_list(part))
    changes = [_fill(each) for each in questions if isinstance(each, dict)]
    return tomlkit.dumps(parts) if any(changes) else text


def _fill(question: dict[str, Any]) -> bool:
    """Return whether anything was missing."""
    before = dict(question)
    options = list(map(str, as_list(question.get("options"))))
    answer = str(question.get("answer", ""))
    question["ask"] = question.get("ask") or _BLANK
    if len(options) == 1:
        question["options"] = [*options, _BLANK]
    if options and answer not in options:
        question["answer"] = options[0]
    elif not (answer or question.get("work_out")):
        question["answer"] = _BLANK
    return question != before
