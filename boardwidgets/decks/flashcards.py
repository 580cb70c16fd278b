"""One question of a deck."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from numbers import Number
from reprlib import repr as shown
from typing import Any

from boardwidgets import checks
from boardwidgets.decks.card_pictures import read_photo, read_picture
from boardwidgets.decks.skills import checked_skill
from boardwidgets.errors import RulesError
from boardwidgets.files.cells import undrifted
from boardwidgets.language import _
from boardwidgets.marking.advice import settled
from boardwidgets.marking.marker import Rubric, mark
from boardwidgets.marking.quantities import LONGEST_ANSWER
from boardwidgets.phrases import in_figures

LONGEST_QUESTION = 300
MOST_FORMS = 10
MOST_WRONG = 5
EXTRAS = ("picture", "skill", "hints")
OR = "|"  # between the accepted forms of one answer


@dataclass(frozen=True)
class Flashcard:
    """With `wrong` choices a pupil picks an answer, and otherwise types one."""

    ask: str
    answers: tuple[str, ...]  # the first is the one that is shown
    wrong: tuple[str, ...] = ()
    hint: str = ""
    first_key: str = field(default="", compare=False, repr=False)  # from before it was reworded
    hints: tuple[str, ...] = field(default=(), repr=False)  # none, or one for each wrong choice
    picture: str = field(default="", repr=False)  # such as "dots 7"
    skill: str = field(default="", repr=False)

    @classmethod
    def of(
        cls,
        ask: object,
        answer: object,
        wrong: object = (),
        hint: object = "",
        extras: object = None,
    ) -> "Flashcard":
        asked = _text(_("A question"), ask, LONGEST_QUESTION)
        forms = accepted_forms(asked, answer)
        choices = _several(_("A wrong choice"), wrong, MOST_WRONG)
        if both := [each for each in choices if each in forms]:
            raise RulesError(
                _(
                    "%(choice)s is both right and wrong for %(question)s.",
                    choice=shown(both[0]),
                    question=shown(asked),
                )
            )
        return cls(asked, forms, choices, _hint(hint), **_checked_extras(extras, len(choices)))

    @property
    def extras(self) -> dict[str, object]:
        """Whichever of its picture, its skill and its choices' hints it has."""
        return {name: getattr(self, name) for name in EXTRAS if getattr(self, name)}

    @property
    def row(self) -> list[object]:
        """What `of` would make it from."""
        row: list[object] = [self.ask, self.answers, self.wrong, self.hint]
        return [*row, self.extras] if self.extras else row

    def hint_for(self, choice: str) -> str:
        """Return a wrong choice's own hint, or else nothing."""
        return dict(zip(self.wrong, self.hints, strict=False)).get(choice, "")

    @property
    def answer(self) -> str:
        return self.answers[0]

    @cached_property
    def key(self) -> str:
        """What its marks are kept under, in any deck."""
        return _digest(f"{self.ask}{self.picture}\n{self.answer}")[:12]

    @cached_property
    def options(self) -> tuple[str, ...]:
        """The choices, in an order that gives nothing away."""
        every = (self.answer, *self.wrong) if self.wrong else ()
        return tuple(sorted(every, key=lambda option: _digest(self.ask + self.picture + option)))

    def is_right(self, given: object) -> bool:
        """Refuse what cannot be marked, so that a slip of the finger is not marked wrong."""
        rubric = Rubric(self.ask, self.answers, self.wrong)
        return settled(mark(rubric, _as_typed(given))).is_right


def accepted_forms(ask: str, answer: object) -> tuple[str, ...]:
    """Return the keys in a number, some words, a list, or text with bars between its forms."""
    if not (forms := _several(_("An answer"), answer, MOST_FORMS)):
        raise RulesError(_("%(question)s has no answer.", question=shown(ask)))
    return forms


def forms_in(text: str) -> list[str]:
    """Return the parts of "grey | gray". The bars in |x| and P(A|B) part nothing."""
    text = text.strip()
    forms = [form.strip() for form in text.split(OR)]
    is_inside_brackets = any(form.count("(") > form.count(")") for form in forms)
    return [text] if is_inside_brackets or not (forms[0] and forms[-1]) else forms


def _hint(given: object) -> str:
    return _text(_("A hint"), given, LONGEST_QUESTION) if given else ""


def _checked_extras(given: object, wrong_choices: int) -> dict[str, Any]:
    example = '{"picture": "dots 7", "skill": "numerals-to-10"}'
    extras = checks.instance("What follows the hint", {} if given is None else given, dict, example)
    for name in extras:
        checks.one_of("What follows the hint", name, EXTRAS)
    checked: dict[str, Any] = {}
    if picture := extras.get("picture"):
        checked["picture"] = str(read_photo(picture) or read_picture(picture))
    if skill := extras.get("skill"):
        checked["skill"] = checked_skill(skill)
    if hints := extras.get("hints"):
        name = "The hints, one for each wrong choice,"
        checked["hints"] = tuple(
            map(_hint, checks.items(name, hints, wrong_choices, wrong_choices))
        )
    return checked


def _as_typed(value: object) -> str:
    return undrifted(str(value)) if isinstance(value, Number) else str(value)


def _text(name: str, value: object, longest: int) -> str:
    written = _as_typed(value) if isinstance(value, Number) else value
    if isinstance(written, str) and len(written) <= 10 * longest:
        written = " ".join(written.split())
    return checks.short_text(name, written, longest)


def _several(name: str, given: object, most: int) -> tuple[str, ...]:
    if isinstance(given, str):
        given = forms_in(given)
    values: Sequence[object] = given if isinstance(given, list | tuple) else [given]
    kept = [each for each in values if each is not None and str(each).strip()]
    if len(kept) > most:
        raise RulesError(
            _(
                "%(name)s can be one of %(most)s at most, not %(given)s.",
                name=name,
                most=most,
                given=in_figures(len(kept)),
            )
        )
    return tuple(dict.fromkeys(_text(name, each, LONGEST_ANSWER) for each in kept))


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()
