"""What version 0.1's lessons held. The record in `first_release.json` must never change.

That version kept work by wording and by place on the page. With the record, a lesson can be
reworded or rearranged, and still find it.
"""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def _record() -> dict[str, Any]:
    return dict(json.loads(files(__package__).joinpath("first_release.json").read_bytes()))


def widgets_in(notebook: str) -> list[dict[str, Any]]:
    """Return where each widget was and its `request`, with its identity today as `widget`."""
    return list(_record()["lessons"].get(notebook, ()))


def widgets_with_keys() -> list[dict[str, Any]]:
    """Return those that our lessons have since given a `key`."""
    return [row for rows in _record()["lessons"].values() for row in rows if "key" in row]


def id_of(label: str) -> str:
    """Return the id of something that was kept by its label."""
    return str(_record()["labels"].get(label, label))


@cache
def skills_by_words() -> dict[str, str]:
    """Return the skill of each question in our quizzes, none of which was tagged at the time."""
    skills = json.loads(files(__package__).joinpath("first_skills.json").read_bytes())
    return {
        words: skills[quiz][str(id_)]
        for quiz in skills
        for id_, words, _options in questions(quiz)
        if str(id_) in skills[quiz]
    }


def questions(quiz: str) -> list[tuple[int, str, Sequence[str]]]:
    """Return the id, wording and options of each question in one of our quizzes."""
    return list(_record()["quizzes"].get(quiz, ()))
