"""The form for one question, whose answer, choices and hints must keep in step."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from secrets import randbelow

from boardwidgets.activities.authoring.answers import examples_for, question_from
from boardwidgets.activities.authoring.forms import (
    Argument,
    Entry,
    Field,
    Spot,
    field_for,
    fields_for,
    group,
)
from boardwidgets.activities.authoring.options import (
    Answer,
    Answers,
    Line,
    Lines,
    Rows,
    as_list,
    as_table,
)
from boardwidgets.activities.authoring.picture_options import Picture
from boardwidgets.activities.authoring.values import Value, Values
from boardwidgets.activities.kit.model.engine_answers import FACTS
from boardwidgets.activities.kit.model.named_questions import LARGEST_ID, SET_ASIDE
from boardwidgets.activities.kit.model.questions import LONGEST_MISTAKE, MOST_OPTIONS
from boardwidgets.decks.skills import SKILLS
from boardwidgets.engine.options import Pick
from boardwidgets.errors import RefusalError, RulesError
from boardwidgets.language import _, gettext, gettext_noop

SKILL_NAMES = {skill.words: id_ for id_, skill in SKILLS.items()}
SKILL = Argument(
    Pick(gettext_noop("Skill"), {gettext_noop("None"): ""} | SKILL_NAMES), "", is_extra=True
)
_MOST_HINTS = 12
_FIRST_NEW_ID = 1000
_EXAMPLE_ASK = gettext_noop("What is the probability of rolling a 6?")
_EXAMPLE_ANSWER = "1/6"
_ASK = Line(gettext_noop("Question"))
# Translators: the answers that a pupil can choose between.
_CHOICES = Lines(gettext_noop("Choices"), MOST_OPTIONS)
_TYPED = {
    "answer": Argument(Answer(gettext_noop("Answer")), "", is_needed=True),
    "also": Argument(Answers(gettext_noop("Other right answers")), [], is_extra=True),
}
_WORK_OUT = Pick(
    gettext_noop("Work out the answer from a game"),
    {gettext_noop("No"): ""} | {fact.words: id_ for id_, fact in FACTS.items()},
)
_REST = {
    "hint": Argument(Line(gettext_noop("Hint for any other wrong answer")), "", is_extra=True),
    "because": Argument(Line(gettext_noop("Say this after a right answer")), "", is_extra=True),
    "skill": SKILL,
    "picture": Argument(Picture(gettext_noop("Picture")), is_extra=True),
    "evidence": Argument(
        # Translators: a source that pupils read, such as a quotation, before they answer.
        Lines(gettext_noop("Evidence"), 3, needs="evidence"),
        [],
        is_extra=True,
        help=gettext_noop("Three lines: its title, what it says, and where it is from."),
    ),
}
_HINT = {
    "hint": Argument(Line(gettext_noop("Hint")), "", is_needed=True),
    "name": Argument(
        Line(gettext_noop("What the pupil did, for your mark book"), LONGEST_MISTAKE),
        "",
        is_needed=True,
    ),
}
_WRONG = {"wrong": Argument(Line(gettext_noop("Wrong answer")), "", is_needed=True)}


def new_question(others: list[Values]) -> Values:
    """Its id is drawn by lot, so that it never takes on the marks of one that was removed."""
    taken = [each.get("id") for each in others]
    while (id_ := _FIRST_NEW_ID + randbelow(LARGEST_ID - _FIRST_NEW_ID)) in taken:
        pass
    return {"id": id_, "ask": gettext(_EXAMPLE_ASK), "answer": _EXAMPLE_ANSWER}


@dataclass(frozen=True)
class OneQuestion(Entry):
    can_work_out: bool = True

    def field(self, spot: Spot) -> Field:
        options = list(map(str, as_list(spot.value.get("options"))))
        ask = spot.inside("ask", spot.value.get("ask"), lambda new: _with_ask(spot.value, new))
        fields: list[Field | None] = [_ASK.field(ask)]
        if not spot.value.get("work_out"):
            own = spot.inside("options", options, lambda new: _with_options(spot.value, new))
            help_ = _("One on each line. With none, pupils type their answer.")
            fields.append(replace(_CHOICES.field(own), help=help_))
        fields += _chosen(spot, options) if options else self._typed(spot)
        if any(spot.value.get(words) for words in ("hints", "hint", "because")):
            fields = [each and _with_reminder(each, spot) for each in fields]
        return group(spot, gettext(self.words), fields + fields_for(_REST, spot))

    def _typed(self, spot: Spot) -> Iterator[Field | None]:
        question = spot.value
        if not question.get("work_out"):
            yield from fields_for(_TYPED, spot)
        if self.can_work_out:
            fact = question.get("work_out", "")
            own = spot.inside("work_out", fact, lambda new: _with_fact(spot, new))
            yield field_for(_WORK_OUT, own)
        yield _examples(spot)
        rows = Rows(
            gettext_noop("Hints for particular mistakes"),
            _Mistake(gettext_noop("Mistake")),
            gettext_noop("Add a hint"),
            _new_mistake,
            0,
            _MOST_HINTS,
        )
        mistakes = [_mistake(question, wrong) for wrong in as_table(question.get("hints"))]
        own = spot.inside("hints", mistakes, lambda new: _with_mistakes(question, new))
        yield replace(rows.field(own), is_extra=True)


@dataclass(frozen=True)
class _Mistake(Entry):
    def field(self, spot: Spot) -> Field:
        return group(spot, gettext(self.words), fields_for(_WRONG | _HINT, spot))


def _with_reminder(made: Field, spot: Spot) -> Field:
    """Words that are out of sight may tell of the answer as it was."""
    if made.path not in (spot.path_to("answer"), spot.path_to("right")):
        return made
    return replace(made, help=_("If you change it, check the hints and other words under More."))


def _chosen(spot: Spot, options: list[str]) -> Iterator[Field | None]:
    question = spot.value
    answer = str(question.get("answer", ""))
    choices = {str(at): words for at, words in enumerate(options)}
    right = next((at for at, words in choices.items() if words == answer), "")

    def choose(key: str) -> Values:
        return spot.put(question | {"answer": choices.get(key, "")})

    yield Field(
        spot.path_to("right"),
        "pick",
        _("Right choice"),
        right,
        choices=choices if right else {"": _("Choose one")} | choices,
        fill=choose,
    )
    for at, wrong in enumerate(options):
        if wrong != answer:
            yield _hint_for_choice(spot, at, wrong)


def _hint_for_choice(spot: Spot, at: int, wrong: str) -> Field:
    question = spot.value

    def whole(new: Values) -> Values:
        every = {each: _mistake(question, each) for each in as_table(question.get("hints"))}
        every[wrong] = new
        return _with_mistakes(question, [each for each in every.values() if each["hint"]])

    own = spot.inside(f"choice-{at}", _mistake(question, wrong), whole)
    arguments = _HINT if own.value["hint"] else {"hint": _HINT["hint"]}
    made = group(own, _("If they choose %(choice)s", choice=wrong), fields_for(arguments, own))
    return replace(made, is_extra=True)


def _mistake(question: Values, wrong: Value) -> Values:
    hint = as_table(question.get("hints")).get(wrong, "")
    name = as_table(question.get("mistakes")).get(wrong, "")
    return {"wrong": str(wrong), "hint": hint, "name": name}


def _new_mistake(others: list[Values]) -> Values:
    taken = [each["wrong"] for each in others]
    wrong = next(str(number) for number in count() if str(number) not in taken)
    return {"wrong": wrong, "hint": _("Have another look."), "name": ""}


def _with_mistakes(question: Values, mistakes: list[Values]) -> Values:
    hints = {each["wrong"]: each["hint"] for each in mistakes}
    if len(hints) < len(mistakes):
        raise RulesError(_("That wrong answer has a hint already."))
    names = {each["wrong"]: each["name"] for each in mistakes if each["name"]}
    return _without_blanks(question | {"hints": hints, "mistakes": names})


def _with_ask(question: Values, ask: str) -> Values:
    """The example's answer goes with its words, or a class would be marked against it."""
    was = (question.get("ask"), question.get("answer"))
    is_example = was == (gettext(_EXAMPLE_ASK), _EXAMPLE_ANSWER) and not question.get("options")
    if is_example and ask != question["ask"]:
        return question | {"ask": ask, "answer": ""}
    return question | {"ask": ask}


def _with_options(question: Values, new: list[str]) -> Values:
    """A reworded choice keeps its hint, and stays right if it was.

    The hint for one that has gone is set aside, since it may have been cut to be pasted elsewhere.
    """
    old = list(map(str, as_list(question.get("options"))))
    gone = [each for each in old if each not in new]
    come = [each for each in new if each not in old]
    reworded = dict(zip(gone, come, strict=True)) if len(gone) == len(come) else {}
    mistakes = [_mistake(question, wrong) for wrong in as_table(question.get("hints"))]
    mistakes = [it | {"wrong": reworded.get(it["wrong"], it["wrong"])} for it in mistakes]
    every = {each["wrong"]: each for each in (*_set_aside(question), *mistakes)}
    kept = [each for wrong, each in every.items() if wrong in new or (each in mistakes and not new)]
    aside = {wrong: [it["hint"], it["name"]] for wrong, it in every.items() if it not in kept}
    answer = str(question.get("answer", ""))
    changed = question | {"options": new, "answer": reworded.get(answer, answer), SET_ASIDE: aside}
    if new:
        changed.pop("also", None)
    return _with_mistakes(changed, kept)


def _set_aside(question: Values) -> Iterator[Values]:
    for wrong, parts in as_table(question.get(SET_ASIDE)).items():
        hint, name, *_others = (*as_list(parts), "", "")
        yield {"wrong": wrong, "hint": hint, "name": name}


def _with_fact(spot: Spot, fact: str) -> Values:
    question = {key: it for key, it in spot.value.items() if key not in ("answer", "also")}
    if fact:
        ours = ["", gettext(_EXAMPLE_ASK), *(gettext(each.ask) for each in FACTS.values())]
        if question.get("ask", "") in ours:
            question["ask"] = gettext(FACTS[fact].ask)
        return question | {"work_out": fact}
    if question.pop("work_out", None) is None:
        return dict(spot.value)
    try:
        answer = question_from(spot.value, spot.block.get("game")).shown_answer
    except RefusalError:
        answer = ""
    return question | {"answer": answer}


def _without_blanks(question: Values) -> Values:
    optional = ("options", "hints", "mistakes", SET_ASIDE)
    return {key: it for key, it in question.items() if it or key not in optional}


def _examples(spot: Spot) -> Field | None:
    try:
        accepted, refused = examples_for(question_from(spot.value, spot.block.get("game")))
    except RefusalError:  # which the lesson's checks explain
        return None
    words = _("How answers will be marked")
    return Field(spot.path_to("examples"), "examples", words, accepted=accepted, refused=refused)
