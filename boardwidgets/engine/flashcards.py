"""One question of a deck, and what counts as its answer."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from numbers import Number
from reprlib import repr as shown

from boardwidgets.engine import checks
from boardwidgets.engine.answers import Reading, read_number, undrifted
from boardwidgets.errors import RulesError

LONGEST_QUESTION, LONGEST_ANSWER, MOST_FORMS, MOST_WRONG = 300, 100, 10, 5
OR = "|"  # between the accepted forms of one answer
_POWERS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_AS_TYPED = {
    0x2018: "'",
    0x2019: "'",
    0x2212: "-",
    **{ord(c): f"^{n}" for n, c in enumerate(_POWERS)},
}


_MEASURE = re.compile(
    r"(?P<money>[£$€₹¥])?(?P<number>[-\d.,/ ]*\d)"
    r"(?P<unit>(?:[mck]?m)(?:\^[23])?|[mk]?g|m?l|p|°[cf]?|€|degrees?|seconds?|minutes?|hours?)?"
)


@dataclass(frozen=True)
class Flashcard:
    """With `wrong` choices a pupil picks an answer, and otherwise types one."""

    ask: str
    answers: tuple[str, ...]  # the first is the one that is shown
    wrong: tuple[str, ...] = ()
    hint: str = ""

    @classmethod
    def of(cls, ask: object, answer: object, wrong: object = (), hint: object = "") -> "Flashcard":
        asked = _text("A question", ask, LONGEST_QUESTION)
        forms = _several("An answer", answer, MOST_FORMS)
        if not forms:
            raise RulesError(f"{shown(asked)} has no answer.")
        for form in forms:
            if re.fullmatch(r"-?\d{1,3},\d{3}", form):
                read_number(form)  # which asks whether that is thousands or a decimal
        choices = _several("A wrong choice", wrong, MOST_WRONG)
        if both := [each for each in choices if each in forms]:
            raise RulesError(f"{shown(both[0])} is both right and wrong for {shown(asked)}.")
        return cls(asked, forms, choices, _text("A hint", hint, LONGEST_QUESTION) if hint else "")

    @property
    def answer(self) -> str:
        return self.answers[0]

    @cached_property
    def key(self) -> str:
        """What its marks are kept under, in any deck."""
        return _digest(f"{self.ask}\n{self.answer}")[:12]

    @cached_property
    def options(self) -> tuple[str, ...]:
        """The choices, in an order that gives nothing away."""
        every = (self.answer, *self.wrong) if self.wrong else ()
        return tuple(sorted(every, key=lambda option: _digest(self.ask + option)))

    @property
    def is_numeric(self) -> bool:
        return all(map(_number, self.answers))

    def is_right(self, given: str) -> bool:
        """Refuse what cannot be an answer, so that a slip of the finger is not marked wrong."""
        given = _text("An answer", given, LONGEST_ANSWER)
        if given in self.wrong:  # which may differ from the answer only by a capital
            return False
        words = as_words(given)
        if words in map(as_words, self.answers):
            return True
        if words in map(as_words, self.wrong):
            return False
        if any(_is_same_measure(words, as_words(each)) for each in self.answers):
            return True
        reading = read_number(given) if self.is_numeric else _number(given)
        wanted = filter(None, map(_number, self.answers))
        return reading is not None and any(_agrees(reading, each) for each in wanted)


def as_words(text: str) -> str:
    """Return what two ways of typing the same words have in common. Accents count."""
    plain = unicodedata.normalize("NFKC", text.translate(_AS_TYPED)).casefold()
    # A space counts only between two words, or between two numbers.
    tight = re.sub(r" ?([^\w ]) ?|(?<=\d) (?=\D)|(?<=\D) (?=\d)", r"\1", " ".join(plain.split()))
    return tight.rstrip(".!。") or plain


def _is_same_measure(given: str, wanted: str) -> bool:
    """The unit or the money sign may be left out, but not changed."""
    ours, theirs = _MEASURE.fullmatch(wanted), _MEASURE.fullmatch(given)
    if not (ours and theirs and (ours["money"] or ours["unit"])):
        return False
    reading, exact = _number(theirs["number"]), _number(ours["number"])
    has_same_signs = all(theirs[sign] in (None, ours[sign]) for sign in ("money", "unit"))
    return bool(has_same_signs and reading and exact and _agrees(reading, exact))


def _agrees(given: Reading, wanted: Reading) -> bool:
    """Only a fraction whose decimal never ends may be given rounded."""
    may_round = 10**60 % wanted.value.denominator and given.last_digit < 1
    return given.matches(wanted.value) if may_round else given.value == wanted.value


def _number(text: str) -> Reading | None:
    try:
        return None if set(text) & set(_POWERS) else read_number(text)
    except RulesError:
        return None


def _text(name: str, value: object, longest: int) -> str:
    written = undrifted(str(value)) if isinstance(value, Number) else value
    if isinstance(written, str) and len(written) <= 10 * longest:
        written = " ".join(written.split())
    return checks.short_text(name, written, longest)


def _several(name: str, given: object, most: int) -> tuple[str, ...]:
    if isinstance(given, str):
        # Bars that come in a pair round something, as in |x|, are part of the answer.
        is_one = given.strip().startswith(OR) or given.strip().endswith(OR)
        given = [given] if is_one else given.split(OR)
    values: Sequence[object] = given if isinstance(given, list | tuple) else [given]
    kept = [each for each in values if each is not None and str(each).strip()]
    if len(kept) > most:
        raise RulesError(f"{name} can be one of {most} at most, not {len(kept):,}.")
    return tuple(dict.fromkeys(_text(name, each, LONGEST_ANSWER) for each in kept))


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()
