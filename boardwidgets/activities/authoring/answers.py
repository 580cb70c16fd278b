"""A block's questions as the kit will ask them, and examples of how they will be marked."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Protocol

from boardwidgets.activities.authoring.values import Value, Values, built
from boardwidgets.activities.kit.model.named_questions import read_question
from boardwidgets.activities.kit.model.questions import Question
from boardwidgets.activities.kit.model.quiz import Quiz
from boardwidgets.catalogue import as_rules
from boardwidgets.marking.marker import Rubric, mark
from boardwidgets.marking.quantities import read_quantity
from boardwidgets.marking.results import Verdict

USUAL_MOST = 20  # of a deck's questions
_SHOWN = 4
_LARGEST_BOTTOM = 1000
_NEAR_MISSES = (Fraction(95, 100), Fraction(105, 100))


class HasValues(Protocol):
    @property
    def values(self) -> Values: ...


def questions_of(block: HasValues) -> list[Question]:
    """Return nothing for a block that marks no questions. One that is unfinished is refused."""
    return questions_in(block.values)


def questions_in(values: Values) -> list[Question]:
    if "deck" in values:
        return list(Quiz.of_deck(built(values["deck"]), values.get("most", USUAL_MOST)).questions)
    return [question_from(each, values.get("game")) for each in values.get("questions", ())]


def question_from(written: Values, game: Value) -> Question:
    needs_game = game is not None and "work_out" in written
    return read_question(written, as_rules(built(game)) if needs_game else None)


def examples_for(question: Question) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return some answers that the marker accepts, and some that it does not."""
    keys = (question.answer, *question.also)
    return _examples(Rubric(question.ask, keys, tuple(question.hints)), question.shown_answer)


@lru_cache(maxsize=256)
def _examples(rubric: Rubric, shown: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    tries = dict.fromkeys([shown, *_other_forms(rubric.keys[0]), *rubric.mistakes])
    verdicts = {each: mark(rubric, each).verdict for each in tries}
    accepted = [each for each in tries if verdicts[each] == Verdict.RIGHT]
    refused = [each for each in tries if verdicts[each] != Verdict.RIGHT]
    others = [key for key in rubric.keys[1:] if key not in accepted]
    return tuple([*accepted[:1], *others, *accepted[1:]][:_SHOWN]), tuple(refused[:_SHOWN])


def _other_forms(answer: str) -> Iterator[str]:
    """Yield what pupils might type. The marker says which are right."""
    quantity = read_quantity(answer)
    if not quantity or abs(quantity.value) > 10**12:
        yield from (answer.lower(), answer.upper(), f"{answer}.", answer[:-1] or answer)
        yield answer.rpartition(" ")[2]
        return
    value = Fraction(quantity.value)
    is_simple = 1 < value.denominator <= _LARGEST_BOTTOM
    if is_simple:
        yield f"{2 * value.numerator}/{2 * value.denominator}"
    if value.denominator > 1:
        yield f"{float(value):.3g}"
        if 0 < value < 1:
            yield f"{float(100 * value):.3g}%"
        yield from (f"{float(value):.2f}", f"{float(value):.1f}", f"{float(value):.0f}")
        if is_simple:
            yield from (str(value), f"{value.denominator}/{value.numerator}")
        yield from (f"{float(value * near):.3g}" for near in _NEAR_MISSES)
    else:
        yield from (str(value), f"{value}.0", str(value + 1), str(value - 1), f"{value}0")
