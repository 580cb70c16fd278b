"""`question` and `quiz`."""

from collections.abc import Mapping, Sequence

from boardwidgets import checks
from boardwidgets.activities.kit.model.named_questions import LONGEST_QUIZ, named_quiz
from boardwidgets.activities.kit.model.questions import (
    USUAL_HINT,
    Question,
    checked_text,
)
from boardwidgets.activities.kit.model.quiz import Quiz
from boardwidgets.activities.kit.pictures import find_photos, illustration
from boardwidgets.catalogue import as_rules
from boardwidgets.decks.deck import Deck
from boardwidgets.decks.flashcards import accepted_forms
from boardwidgets.engine.board import Board
from boardwidgets.engine.rules import Rules
from boardwidgets.ui.panel import Actions
from boardwidgets.ui.panel_view import PanelView


def question(
    ask: str,
    answer: object,
    *,
    options: Sequence[str] = (),
    hints: Mapping[str, str] | None = None,
    mistakes: Mapping[str, str] | None = None,
    hint: str = USUAL_HINT,
    because: str = "",
    picture: str | None = None,
    skill: str = "",
    key: str | None = None,
) -> PanelView[Quiz]:
    """Return a question that checks itself.

    Args:
        ask: The question.
        answer: A number, some words, a list of accepted forms, or one of the options.
        options: Answers to choose from.
        hints: What to say to each known mistake.
        mistakes: What a teacher would say that a pupil did, for any of those.
        hint: What to say to any other answer.
        because: What to add after a right answer.
        picture: One to show with it, such as "bag 3 2 0" or "classic 25".
        skill: Which of `skills()` it tests.
        key: A name for it, so that it can be reworded and keep its answers.

    Example:
        bw.question("What is the chance of a 6?", "1/6", hints={"1/2": "Count the faces."})
    """
    first, *others = [str(answer)] if options else accepted_forms(checked_text(ask), answer)
    asked = Question(
        ask,
        first,
        also=others,
        options=options,
        hints=hints or {},
        mistakes=mistakes or {},
        hint=hint,
        because=because,
        picture=picture,
        skill=skill,
    )
    return quiz_view(Quiz([asked], key=key))


def quiz(name: str | Deck, *, most: int = 20, game: Rules | Board | None = None) -> PanelView[Quiz]:
    """Return a deck's questions, or some from a lesson's folder, each of which checks itself.

    Args:
        name: A deck; or a lesson and its part, whose answers then do not show in the cell.
        most: How many to take, from all through a deck that has more.
        game: The rules from which the engine answers any questions that have `work_out`.

    Example:
        bw.quiz(bw.Deck.named("times-7"), most=5)
    """
    if isinstance(name, Deck):
        return quiz_view(Quiz.of_deck(name, checks.whole_number("most", most, 1, LONGEST_QUIZ)))
    rules = None if game is None else as_rules(game)
    return quiz_view(Quiz(named_quiz(name, rules), name))


def quiz_view(model: Quiz) -> PanelView[Quiz]:
    find_photos(each.picture for each in model.questions)
    actions: Actions = {
        "give": lambda id_, words: model.give(model.question(id_), words),
        "show_answer": lambda id_: model.show_answer(model.question(id_)),
        "turn_to": lambda id_: model.turn_to(model.question(id_)),
        "read_aloud": model.read_aloud,
    }

    def picture() -> str:
        return illustration(model.questions[model.at].picture)

    return PanelView(model, __package__, "quiz.html", actions, picture)
