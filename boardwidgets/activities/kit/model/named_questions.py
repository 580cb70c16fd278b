"""The quizzes and votes' answers in a lesson's `questions.toml`, which no cell shows."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import fields
from difflib import get_close_matches

from boardwidgets import checks
from boardwidgets.activities.kit.model.engine_answers import worked_out
from boardwidgets.activities.kit.model.questions import (
    LONGEST_TEXT,
    Evidence,
    Question,
    checked_text,
)
from boardwidgets.content.data_files import checked_table, naming, read_toml
from boardwidgets.content.lesson_folders import QUESTIONS, all_files, find_file, find_part
from boardwidgets.decks.card_pictures import LONGEST_PICTURE
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RefusalError, RulesError
from boardwidgets.language import _

LONGEST_QUIZ = 50
LARGEST_ID = 10**6
SET_ASIDE = "set_aside"  # where the editor keeps the hints for choices that have been taken out
_KEYS = [each.name for each in fields(Question) if each.name != "card"] + ["work_out"]
_USUAL_PART = "vote"
_LESSON_AND_PART = re.compile(r"([^/]*[^/\s])/([\w-]+)")


def named_quiz(name: str, game: Rules | None = None) -> list[Question]:
    part = find_part(checks.short_text("A quiz's name", name, 200), QUESTIONS, list)
    with naming(part.file, part.name):
        entries = checks.items("The questions", part.written, 1, LONGEST_QUIZ)
        questions = [read_question(entry, game) for entry in entries]
        ids = [question.id for question in questions]
        if len(set(ids)) < len(ids):
            raise RulesError(f"Each question needs an id of its own, but they are {ids}.")
    return questions


def answer_in_words(given: str | None, options: Sequence[str]) -> str:
    """Return the answer to a vote: a lesson's own by its name, or else the words as given."""
    words = checked_text(given) if given else ""
    if words in options or not _is_meant_as_a_name(words):
        return words
    try:
        part = find_part(words, QUESTIONS, str)
    except RulesError as refusal:
        cure = "To show these very words, put spaces round the /."
        raise RulesError(str(refusal), in_code=cure) from None
    with naming(part.file, part.name):
        return checked_text(part.written)


def _is_meant_as_a_name(words: str) -> bool:
    """Tell "fair/vote" and its misspellings from "red/blue" and "1/6"."""
    shape = _LESSON_AND_PART.fullmatch(words)
    if not shape or shape[1].isdecimal():
        return False
    lesson, part = shape.groups()
    if part.lower() == _USUAL_PART or find_file(lesson, QUESTIONS):
        return True
    files = all_files(QUESTIONS)
    for similar in get_close_matches(lesson.lower(), files):
        with suppress(RefusalError):  # another lesson's damaged file is no reason to stop this one
            answers = [key for key, it in read_toml(files[similar]).items() if isinstance(it, str)]
            if get_close_matches(part.lower(), answers):
                return True
    return False


def read_question(entry: object, game: Rules | None = None) -> Question:
    """`game` is for a question whose answer the engine works out."""
    given = dict(checked_table(entry, [*_KEYS, SET_ASIDE], needed=("id", "ask")))
    given.pop(SET_ASIDE, None)
    if "work_out" in given:
        if game is None:
            cure = "Give the quiz one, as in game=rules."
            raise RulesError(_("It needs a game to work its answer out from."), in_code=cure)
        given["answer"], *given["also"] = worked_out(given.pop("work_out"), game)
    checked_table(given, _KEYS, needed=("answer",))
    given["id"] = checks.whole_number("id", given["id"], 1, LARGEST_ID)
    given["answer"] = _as_answer(given["answer"])
    given["also"] = tuple(map(_as_answer, checks.items("also", given.get("also", ()), 0, 50)))
    if "picture" in given:
        given["picture"] = checks.short_text("picture", given["picture"], LONGEST_PICTURE)
    if "evidence" in given:
        count = len(Evidence._fields)
        parts = checks.items("The parts of the evidence", given["evidence"], count, count)
        given["evidence"] = tuple(map(checked_text, parts))
    return Question(**given)


def _as_answer(given: object) -> str:
    is_number = isinstance(given, int | float)
    return checks.short_text("An answer", str(given) if is_number else given, LONGEST_TEXT)
