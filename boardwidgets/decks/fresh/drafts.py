"""What a generator gives, and how that becomes a card."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from random import Random
from typing import NamedTuple

from boardwidgets.decks.flashcards import Flashcard
from boardwidgets.marking.marker import meaning

MOST_CHOICES = 4
TIMES = "\u00d7"
DIVIDED = "\u00f7"
MINUS = "\u2212"
Value = int | Fraction | str
Slip = tuple[Value, str]  # a wrong answer, and the hint for whoever gives it


class Draft(NamedTuple):
    ask: str
    answer: Value
    hint: str
    slips: Sequence[Slip]
    picture: str = ""
    least_choices: int = 3


Generator = Callable[[Random], Draft]


def over(top: int, bottom: int) -> str:
    """Return a fraction that is not cancelled, so that it shows what was counted."""
    return f"{top}/{bottom}"


def decimal(value: Fraction | float) -> str:
    return f"{float(value):g}"


def signed(number: int) -> str:
    return str(number).replace("-", MINUS)


def card_of(draft: Draft, skill: str, luck: Random) -> Flashcard | None:
    """Return None if too many of the slips happen to give the right answer, or each other's."""
    taken = {meaning(str(draft.answer))}
    hints: dict[str, str] = {}
    for value, hint in luck.sample(draft.slips, len(draft.slips)):
        is_below_nothing = not isinstance(value, str) and value < 0
        if len(taken) < MOST_CHOICES and meaning(str(value)) not in taken and not is_below_nothing:
            taken.add(meaning(str(value)))
            hints[str(value)] = hint
    if len(taken) < draft.least_choices:
        return None
    return Flashcard(
        draft.ask,
        (str(draft.answer),),
        tuple(hints),
        draft.hint,
        hints=tuple(hints.values()),
        picture=draft.picture,
        skill=skill,
    )
