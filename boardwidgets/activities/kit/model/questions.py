"""Questions that check themselves. The lessons' own are in `quizzes/`, out of pupils' sight."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from boardwidgets.engine import checks
from boardwidgets.engine.answers import read_number
from boardwidgets.engine.flashcards import Flashcard

LONGEST_TEXT = 500
MOST_OPTIONS = 12


class Verdict(NamedTuple):
    right: bool
    words: str


class Evidence(NamedTuple):
    """An object or a record to weigh."""

    title: str
    text: str
    reference: str


@dataclass(frozen=True)
class Question:
    """Asks for a number, or for one of `options`. `hints` answers particular mistakes."""

    ask: str
    answer: str
    _: KW_ONLY
    id: int = 1  # answers are kept by this, so it stays the same when a question is reworded
    options: Sequence[str] = ()
    hints: Mapping[str, str] = field(default_factory=dict)
    hint: str = "Have another go."
    because: str = ""
    picture: str | None = None  # such as "classic 25"
    evidence: Sequence[str] = ()  # the parts of an `Evidence`

    def __post_init__(self) -> None:
        hints = checks.instance("hints", self.hints, Mapping, '{"1/2": "Count the faces."}')  # type: ignore[type-abstract]
        checks.settle(
            self,
            ask=checked_text(self.ask),
            answer=str(self.answer),
            options=checked_options(self.options) if self.options else (),
            hints={str(wrong): checked_text(hint) for wrong, hint in hints.items()},
            hint=checked_text(self.hint),
            because=self.because and checked_text(self.because),
        )
        for answer in (self.answer, *self.hints):
            if self.options:
                checks.one_of("An answer", answer, self.options)
            else:
                read_number(answer)

    def check(self, given: str) -> Verdict:
        """Return whether an answer is right, and what to say. An unreadable one is refused."""
        # A known mistake is never passed off as the answer rounded.
        hint = next((self.hints[wrong] for wrong in self.hints if self._means(given, wrong)), None)
        if self._is(given, self.answer) or (hint is None and self._means(given, self.answer)):
            return Verdict(True, f"Right. {self.because}".strip())
        if hint is None and not self.options:
            reading, exact = read_number(given), _exact(self.answer)
            if reading.value and reading.is_near(exact):
                hint = "You are close. Give one more decimal place."
            elif 0 < exact < 1 and reading.matches(exact * 100):
                hint = "If you mean a percentage, put the % sign after it."
        return Verdict(False, f"Not yet. {hint or self.hint}")

    def _is(self, given: str, answer: str) -> bool:
        return given == answer if self.options else _exact(given) == _exact(answer)

    def _means(self, given: str, answer: str) -> bool:
        return given == answer if self.options else read_number(given).matches(_exact(answer))


@dataclass(frozen=True)
class DeckQuestion:
    """One card of a deck, as a quiz asks it."""

    id: int
    card: Flashcard
    picture, evidence = None, ()

    @property
    def ask(self) -> str:
        return self.card.ask

    @property
    def answer(self) -> str:
        return self.card.answer

    @property
    def options(self) -> Sequence[str]:
        return self.card.options

    def check(self, given: str) -> Verdict:
        if self.card.is_right(given):
            return Verdict(True, "Right.")
        return Verdict(False, f"Not yet. {self.card.hint or Question.hint}")


QuizQuestion = Question | DeckQuestion


def _exact(answer: str) -> Fraction:
    return read_number(answer).value


def checked_text(text: object) -> str:
    return checks.short_text("A question or hint", text, LONGEST_TEXT)


def checked_options(options: object) -> tuple[str, ...]:
    given = checks.items("The options", options, 2, MOST_OPTIONS)
    return tuple(checks.short_text("An option", str(option), LONGEST_TEXT) for option in given)


@cache
def quizzes() -> dict[str, list[Question]]:
    """Return every lesson's questions, by "lesson/part"."""
    folder = files(__package__) / "quizzes"
    return {
        f"{file.name.removesuffix('.toml')}/{part}": [Question(**entry) for entry in entries]
        for file in sorted(folder.iterdir(), key=lambda file: file.name)
        for part, entries in tomllib.loads(file.read_text("utf-8")).items()
    }


def answer_in_words(given: str | None) -> str:
    """Return the answer to a vote: one of the lessons' own by its name, or else as it is given."""
    return _lessons_answers().get(words := checked_text(given), words) if given else ""


@cache
def _lessons_answers() -> dict[str, str]:
    return tomllib.loads((files(__package__) / "vote_answers.toml").read_text("utf-8"))
