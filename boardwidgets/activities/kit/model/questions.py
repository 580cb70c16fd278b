"""Questions that check themselves."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import NamedTuple

from boardwidgets import checks
from boardwidgets.bidi import unmarked
from boardwidgets.decks.deck import card_words, skill_of_card
from boardwidgets.decks.flashcards import Flashcard, forms_in
from boardwidgets.decks.skills import checked_skill
from boardwidgets.errors import RulesError
from boardwidgets.language import _, gettext_noop
from boardwidgets.marking.advice import advice_for
from boardwidgets.marking.marker import Rubric, mark
from boardwidgets.marking.mistakes import Mistake
from boardwidgets.marking.quantities import read_quantity
from boardwidgets.marking.results import Mark, Reason
from boardwidgets.marking.translated import Marked, mark_typed
from boardwidgets.ui.lesson_text import lesson_text

LONGEST_TEXT = 500
LONGEST_MISTAKE = 100
MOST_OPTIONS = 12
USUAL_HINT = gettext_noop("Have another go.")
_LONGEST_SHOWN_NUMBER = 12


class Evidence(NamedTuple):
    """An object or a record to weigh."""

    title: str
    text: str
    reference: str


@dataclass(frozen=True)
class Question:
    """Asks for something typed, or for one of `options`. `hints` answers particular mistakes."""

    ask: str
    answer: str
    _keywords: KW_ONLY
    id: int = 1  # answers are kept by this, so it stays the same when a question is reworded
    also: Sequence[str] = ()  # right too, such as what the question's rounded figures give
    options: Sequence[str] = ()
    hints: Mapping[str, str] = field(default_factory=dict)
    mistakes: Mapping[str, str] = field(default_factory=dict)  # a teacher's name for some of those
    hint: str = USUAL_HINT
    because: str = ""
    picture: str | None = None  # such as "classic 25"
    evidence: Sequence[str] = ()  # the parts of an `Evidence`
    skill: str = ""  # the id of the one that it tests
    card: Flashcard | None = None  # if it is from a deck

    @classmethod
    def of_card(cls, card: Flashcard, id_: int) -> "Question":
        return cls(
            card.ask,
            card.answer,
            id=id_,
            also=card.answers[1:],
            options=card.options,
            hints={choice: hint for choice in card.wrong if (hint := card.hint_for(choice))},
            hint=card.hint or USUAL_HINT,
            picture=card.picture or None,
            skill=skill_of_card(card),
            card=card,
        )

    def __post_init__(self) -> None:
        hints = checks.instance("hints", self.hints, Mapping, '{"1/2": "Count the faces."}')  # type: ignore[type-abstract]
        example = '{"1/2": "counted two outcomes"}'
        names = checks.instance("mistakes", self.mistakes, Mapping, example)  # type: ignore[type-abstract]
        checks.settle(
            self,
            ask=checked_text(self.ask),
            options=checked_options(self.options) if self.options else (),
            hints={str(wrong): checked_text(hint) for wrong, hint in hints.items()},
            mistakes={
                str(wrong): checks.short_text("A mistake's name", name, LONGEST_MISTAKE)
                for wrong, name in names.items()
            },
            hint=checked_text(self.hint),
            because=self.because and checked_text(self.because),
            skill=self.skill and checked_skill(self.skill),
        )
        for answer in (self.answer, *self.hints) if self.options else ():
            checks.one_of("An answer", answer, self.options)
        for wrong in self.mistakes:
            if wrong not in self.hints:
                raise RulesError(f"The mistake {wrong!r} has a name, so it needs a hint too.")

    @property
    def shown_answer(self) -> str:
        """The answer as a pupil would write it, which is not with every digit of an exact key."""
        if self.options or len(self.answer) <= _LONGEST_SHOWN_NUMBER:
            return self.answer
        exact = read_quantity(self.answer)
        rounded = [f"{float(exact.value):.4g}"] if exact else []
        forms = (*self.also, *rounded, self.answer)
        return next(each for each in forms if self.mark(each).is_right)

    def shown(self, english: str) -> str:
        """Return any of its words in the page's language."""
        return card_words(self.card, english) if self.card else lesson_text(english)

    @property
    def labels(self) -> list[str]:
        """The options, as they are shown."""
        return list(map(self.shown, self.options))

    @property
    def answer_to_type(self) -> str:
        """The answer in the page's language, whose catalogue may give several forms of it."""
        words = self.shown(self.shown_answer)
        return words if words == self.shown_answer else forms_in(unmarked(words))[0]

    @property
    def shown_evidence(self) -> list[str]:
        return list(map(self.shown, self.evidence))

    @property
    def _rubric(self) -> Rubric:
        others = [option for option in self.options if option != self.answer]
        return Rubric(self.ask, (self.answer, *self.also), others or list(self.hints))

    def mark(self, given: str) -> Mark:
        """`given` is in English, as it is stored."""
        return mark(self._rubric, given)

    def mark_typed(self, typed: str) -> Marked:
        """Read an answer that has just been typed, in the page's language."""
        return mark_typed(self._rubric, typed, self.shown)

    def hint_for(self, wrong: Mark) -> str:
        hint = _(USUAL_HINT) if self.hint == USUAL_HINT else self.shown(self.hint)
        if wrong.reason == Reason.KNOWN_MISTAKE:
            return self.shown(self.hints.get(wrong.detail, "")) or hint
        return advice_for(wrong) or hint

    def mistake_in(self, typed: str) -> Mistake | None:
        """Return the mistake, if the answer is one that has a hint of its own."""
        result = self.mark(typed)
        known = result.detail
        if result.reason != Reason.KNOWN_MISTAKE or known not in self.hints:
            return None
        return Mistake(known, self.hints[known], self.mistakes.get(known, ""))


def checked_text(text: object) -> str:
    return checks.short_text("A question or hint", text, LONGEST_TEXT)


def checked_options(options: object) -> tuple[str, ...]:
    given = checks.items("The options", options, 2, MOST_OPTIONS)
    return tuple(checks.short_text("An option", str(option), LONGEST_TEXT) for option in given)
