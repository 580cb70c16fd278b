"""Questions, votes, predictions and writing."""

from dataclasses import dataclass, replace
from secrets import randbelow

from boardwidgets import checks
from boardwidgets.activities.authoring.answers import USUAL_MOST, questions_in
from boardwidgets.activities.authoring.forms import Argument, Entry, Field, Spot, field_for, group
from boardwidgets.activities.authoring.game_options import Game
from boardwidgets.activities.authoring.options import Line, Lines, Note, Rows, Whole, as_list
from boardwidgets.activities.authoring.picture_options import Picture
from boardwidgets.activities.authoring.piece import KEY, Piece
from boardwidgets.activities.authoring.pieces.labs import is_race
from boardwidgets.activities.authoring.python_text import ALL_UNNAMED
from boardwidgets.activities.authoring.question_options import (
    SKILL_NAMES,
    OneQuestion,
    new_question,
)
from boardwidgets.activities.authoring.values import (
    Call,
    Member,
    Value,
    Values,
    built,
    described,
    is_call,
    made_by,
)
from boardwidgets.activities.kit.model.named_questions import LONGEST_QUIZ, SET_ASIDE
from boardwidgets.activities.kit.model.questions import MOST_OPTIONS, checked_options, checked_text
from boardwidgets.content.lesson_folders import QUESTIONS
from boardwidgets.decks.deck import FRESH_QUESTIONS
from boardwidgets.decks.flashcards import forms_in
from boardwidgets.decks.ready import READY_DECKS
from boardwidgets.engine.options import Pick, Switch
from boardwidgets.errors import RulesError
from boardwidgets.language import _, gettext, gettext_noop

_LARGEST_SEED = 9999
_QUESTIONS = Rows(
    gettext_noop("Questions"),
    OneQuestion(gettext_noop("Question")),
    gettext_noop("Add a question"),
    new_question,
    1,
    LONGEST_QUIZ,
    name_of=lambda question: question["id"],
)
_OF_ONE_QUESTION = ("options", "hints", "mistakes", "hint", "because", "picture", "skill")


class _Quiz(Piece):
    """Its questions are in the lesson's folder, so that no cell shows an answer."""

    def reads(self, call: Call, part: Value) -> bool:
        is_named = isinstance(call.arguments.get("name"), str)
        is_sound = part is None or all(_is_question(each) for each in part)
        return is_named and is_sound and super().reads(call, part)

    def fields(self, spot: Spot) -> list[Field]:
        needs_game = any("work_out" in each for each in spot.value["questions"])
        return [each for each in super().fields(spot) if each.path != "game" or needs_game]

    def values_in(self, call: Call, part: Value) -> Values:
        return _without(call.arguments, "name") | {"questions": part}

    def part_in(self, values: Values) -> Value:
        return values["questions"]

    def call_for(self, values: Values, part_name: str) -> Call:
        needs_game = any("work_out" in each for each in values["questions"])
        unwanted = ["questions"] if needs_game else ["questions", "game"]
        return self.call({"name": part_name} | _without(values, *unwanted))


class _Question(Piece):
    """One question that a programmer wrote in its cell. It is edited there."""

    def reads(self, call: Call, part: Value) -> bool:
        allowed = {"ask", "answer", KEY, *_OF_ONE_QUESTION}
        return {"ask", "answer"} <= call.arguments.keys() <= allowed

    def values_in(self, call: Call, part: Value) -> Values:
        given = {name: it for name, it in call.arguments.items() if it is not None}
        answer = given.get("answer", "")
        has_forms = isinstance(answer, str) and not given.get("options")
        first, *also = (forms_in(answer) if has_forms else as_list(answer)) or [""]
        question = {"id": 1, **_without(given, KEY), "answer": first, "also": also}
        return {"questions": [question]} | ({KEY: given[KEY]} if KEY in given else {})

    def call_for(self, values: Values, part_name: str) -> Call:
        (question,) = values["questions"]
        also = question.get("also")
        answer = [question["answer"], *also] if also else question["answer"]
        given = _without(question, "id", "also", SET_ASIDE) | {"answer": answer}
        return self.call(given | _without(values, "questions"))


@dataclass(frozen=True)
class _FixedQuestions(Entry):
    """Questions that can be changed, but not added to."""

    def field(self, spot: Spot) -> Field:
        rows = replace(_QUESTIONS, item=OneQuestion(_QUESTIONS.item.words, False), most=0)
        return replace(rows, fewest=len(spot.value)).field(spot)


class _Opinion(Piece):
    """The words of its answer are in the lesson's folder."""

    def values_in(self, call: Call, part: Value) -> Values:
        return call.arguments | ({} if part is None else {"answer": part})

    def part_in(self, values: Values) -> Value:
        return values.get("answer") or None

    def call_for(self, values: Values, part_name: str) -> Call:
        return self.call(_without(values, "answer") | ({"answer": part_name} if part_name else {}))


class _DeckQuiz(Piece):
    def reads(self, call: Call, part: Value) -> bool:
        deck = call.arguments.get("name")
        makers = ["Deck.for_skill"] if self.id == "practice" else ["Deck", "Deck.named"]
        return is_call(deck, *makers) and call.arguments.keys() <= {"name", "most"}

    def values_in(self, call: Call, part: Value) -> Values:
        return {"deck": call.arguments["name"]} | _without(call.arguments, "name")

    def call_for(self, values: Values, part_name: str) -> Call:
        return self.call({"name": values["deck"]} | _without(values, "deck"))


@dataclass(frozen=True)
class _FreshDeck(Entry):
    def field(self, spot: Spot) -> Field:
        given = spot.value.arguments

        def own(name: str) -> Spot:
            return spot.inside(
                name, given.get(name), lambda new: made_by("Deck.for_skill", **given | {name: new})
            )

        skill = field_for(Pick(gettext_noop("Skill"), SKILL_NAMES), own("skill"))
        # Translators: labels a number, which chooses one batch of generated questions.
        seed = Whole(gettext_noop("Set of questions"), 0, _LARGEST_SEED).field(own("seed"))
        help_ = _("Another number gives other questions.")
        return group(spot, gettext(self.words), [skill, replace(seed, help=help_)])


@dataclass(frozen=True)
class _AnyDeck(Entry):
    def field(self, spot: Spot) -> Field | None:
        ready = {it[0]: made_by("Deck.named", name=name) for name, it in READY_DECKS.items()}
        own = {title: described(deck) for title, deck in spot.offers.decks.items()}
        return field_for(Pick(self.words, own | ready), spot)


@dataclass(frozen=True)
class _Result(Entry):
    def field(self, spot: Spot) -> Field:
        if isinstance(spot.value, Call | Member):
            return Note(gettext_noop("What it shows is worked out from the game.")).field(spot)
        return Line(self.words).field(spot)


def _without(values: Values, *names: str) -> Values:
    return {name: value for name, value in values.items() if name not in names}


def _is_question(written: Value) -> bool:
    return isinstance(written, dict) and type(written.get("id")) is int


def _check_asking(values: Values) -> None:
    checked_text(values.get("ask", ""))
    checks.items(_("The words to use"), values.get("words", ()), 0, MOST_OPTIONS)
    if options := values.get("options"):
        checked_options(options)


def _check_vote(values: Values) -> None:
    if len(as_list(values.get("options"))) < 2:
        raise RulesError(_("A vote needs at least two choices."))
    _check_asking(values)


def _check_reveal(values: Values) -> None:
    checked_text(values.get("label", ""))
    built(values.get("result"))


def _ask(example: str) -> Argument:
    option = Line(gettext_noop("Question"))
    return Argument(option, "", is_needed=True, example=lambda: gettext(example))


_CHOICES = Lines(gettext_noop("Choices"), MOST_OPTIONS)
_PICTURE = Argument(Picture(gettext_noop("Picture"), with_games=True), is_extra=True)
_AFTERWARDS = {
    "answer": Argument(
        Line(gettext_noop("The answer, to show afterwards"), blank=None),
        help=gettext_noop("In a live class, pupils see it only when you release it."),
    ),
    "picture": _PICTURE,
    "why": Argument(Switch(gettext_noop("Ask pupils why")), True, is_extra=True),
}
_WHEN = Pick(
    gettext_noop("When they vote"),
    {
        gettext_noop("Twice, on this screen"): None,
        gettext_noop("Before: they vote again on a later screen"): "before",
        gettext_noop("After: an earlier vote, taken again"): "after",
    },
)
_HOW_MANY = gettext_noop("Number of questions")

VOTE = _Opinion(
    "vote",
    # Translators: a noun.
    gettext_noop("Vote"),
    "vote",
    {
        "ask": _ask(gettext_noop("Is a 6 harder to roll than a 2?")),
        "options": Argument(_CHOICES, [], is_needed=True, example=lambda: [_("Yes"), _("No")]),
        "when": Argument(_WHEN, is_extra=True),
        **_AFTERWARDS,
    },
    unnamed=("ask", "options"),
    check=_check_vote,
    has_key=True,
    file=QUESTIONS,
    reference="answer",
)
PREDICTION = _Opinion(
    "predict",
    gettext_noop("Prediction"),
    "vote",
    {
        "ask": _ask(gettext_noop("What do you think will happen?")),
        "options": Argument(
            _CHOICES,
            [],
            help=gettext_noop("One on each line. With none, pupils type their answer."),
        ),
        **_AFTERWARDS,
    },
    unnamed=("ask", "options"),
    check=_check_asking,
    has_key=True,
    file=QUESTIONS,
    reference="answer",
)
ASKING = (
    _Quiz(
        "quiz",
        gettext_noop("Question"),
        "question",
        {
            "questions": Argument(_QUESTIONS, is_needed=True, example=lambda: [new_question([])]),
            "game": Argument(
                Game(gettext_noop("The game that it is about"), suits=is_race, is_shown=False)
            ),
        },
        unnamed=("name",),
        kept=("name", "most"),
        check=questions_in,
        file=QUESTIONS,
    ),
    VOTE,
    PREDICTION,
    Piece(
        "explain",
        gettext_noop("Explanation"),
        "writing",
        {
            "ask": _ask(gettext_noop("What did you notice? Why does it happen?")),
            "start": Argument(Line(gettext_noop("The first words of an answer")), ""),
            "words": Argument(Lines(gettext_noop("Words to use"), MOST_OPTIONS, 40), []),
            "picture": _PICTURE,
        },
        unnamed=("ask",),
        check=_check_asking,
        has_key=True,
    ),
)
OTHERS = (
    _DeckQuiz(
        "practice",
        gettext_noop("Practice on a skill"),
        "question",
        {
            "deck": Argument(
                _FreshDeck(gettext_noop("What to practise")),
                is_needed=True,
                example=lambda: made_by(
                    "Deck.for_skill", skill="times-tables", seed=randbelow(_LARGEST_SEED)
                ),
            ),
            "most": Argument(Whole(_HOW_MANY, 1, FRESH_QUESTIONS), USUAL_MOST, example=5),
        },
        function="quiz",
        unnamed=("name",),
        check=questions_in,
    ),
    _DeckQuiz(
        "deck",
        gettext_noop("Questions from a deck"),
        "question",
        {
            "deck": Argument(
                # Translators: a pack of question cards.
                _AnyDeck(gettext_noop("Deck")),
                is_needed=True,
                example=made_by("Deck.named", name="times-7"),
            ),
            "most": Argument(Whole(_HOW_MANY, 1, LONGEST_QUIZ), USUAL_MOST, example=5),
        },
        function="quiz",
        unnamed=("name",),
        check=questions_in,
    ),
    Piece(
        "reveal",
        gettext_noop("Hidden answer"),
        "reading",
        {
            "label": Argument(
                Line(gettext_noop("The button's words")),
                "",
                is_needed=True,
                example=lambda: _("Show the answer"),
            ),
            "result": Argument(
                _Result(gettext_noop("What it shows")), "", is_needed=True, example=""
            ),
        },
        unnamed=("label", "result"),
        check=_check_reveal,
        has_key=True,
    ),
    Piece("timeline", gettext_noop("The games' timeline"), "diagram"),
    _Question(
        "question",
        gettext_noop("Question"),
        "question",
        {"questions": Argument(_FixedQuestions(gettext_noop("Questions")), is_needed=True)},
        unnamed=("ask", "answer"),
        check=questions_in,
        has_key=True,
        is_offered=False,
    ),
    _Quiz(
        "exhibits",
        gettext_noop("Objects to look at"),
        "picture",
        {"questions": Argument(_FixedQuestions(gettext_noop("Questions")), is_needed=True)},
        unnamed=("name",),
        kept=("name",),
        check=questions_in,
        is_offered=False,
        file=QUESTIONS,
    ),
    Piece(
        "printables",
        gettext_noop("Buttons for printing"),
        "reading",
        {ALL_UNNAMED: Argument(Note(gettext_noop("It has nothing to set.")))},
        unnamed=(ALL_UNNAMED,),
        is_offered=False,
    ),
)
