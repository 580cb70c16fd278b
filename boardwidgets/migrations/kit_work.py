"""Version 1 of the lesson kit's work, which kept questions and options by their words."""

from collections.abc import Sequence

from boardwidgets.migrations import first_release
from boardwidgets.migrations.old_work import Fields, OldWork, Widget


def prediction(old: OldWork, widget: Widget) -> Fields:
    _, options = widget.choices
    said = old.answers.get("prediction")
    return {"given": _place_or_words(said[-1], options)} if said else {}


def vote(old: OldWork, widget: Widget) -> Fields:
    rounds = {when.lower(): dict(enumerate(hands)) for when, hands in old.counts.items()}
    return {**rounds, "options": []}  # their words were not kept


def reveal(old: OldWork, widget: Widget) -> Fields:
    return {"shown": bool(old.revealed)}


def printables(old: OldWork, widget: Widget) -> Fields:
    return old.settings


def quiz(old: OldWork, widget: Widget) -> Fields:
    _, name_or_question = widget.description
    _, own_options = widget.choices
    questions = first_release.questions(name_or_question) or [(1, name_or_question, own_options)]
    tries = {
        id_: [_place_or_words(words, options) for words in old.answers.get(ask, ())]
        for id_, ask, options in questions
    }
    return {"tries": tries}


def _place_or_words(words: str, options: Sequence[str]) -> int | str:
    return options.index(words) if words in options else words
