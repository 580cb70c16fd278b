"""Practice, in which each pupil is dealt their own questions."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import cycle
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from boardwidgets import checks
from boardwidgets.decks.deck import Deck
from boardwidgets.decks.fresh.cards import GENERATORS, fresh_cards
from boardwidgets.decks.skills import checked_skill
from boardwidgets.engine.board import Board
from boardwidgets.engine.dice import Die
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RulesError
from boardwidgets.games.snakes.rules import SnakesAndLadders
from boardwidgets.language import _, gettext_noop
from boardwidgets.mark_book.skills_to_practise import (
    MOST_SKILLS,
    Tries,
    skills_for_class,
    skills_to_practise,
)

if TYPE_CHECKING:  # the site has no SQLite
    from boardwidgets.mark_book.book import MarkBook

TITLES = {"quiz": gettext_noop("Practice quiz"), "race": gettext_noop("Practice race")}
USUAL_SKILLS = {  # for a class with no record, by the age band of its lesson
    "young": ("small-amounts", "comparing", "number-order", "counting-on", "number-bonds"),
    "middle": ("add-and-subtract", "times-tables", "fractions-of-amounts", "likelihood"),
    "senior": ("fractions-as-decimals", "equally-likely", "not-happening", "averages"),
}
_PATH = "practice:"
_LONGEST_PATH = 200
_ENOUGH_SKILLS = 3  # in a pupil's record, for it to need nothing from the class's


def is_practice(path: str) -> bool:
    return path.startswith(_PATH)


class Practice(NamedTuple):
    """What a teacher has set. Its path says all of it, so a link can carry it."""

    form: str = "quiz"  # a key of `TITLES`
    skills: Sequence[str] = ()  # to keep to, or else each pupil's record decides
    occasion: str = ""  # tells one homework from the next
    age_band: str = "middle"  # that of the lesson which it starts

    @classmethod
    def at(cls, path: str) -> "Practice":
        parts = re.fullmatch(
            rf"{_PATH}(\w+)(?::([\w,-]*))?(?::(\w{{1,16}}))?", path[:_LONGEST_PATH]
        )
        if not parts or len(path) > _LONGEST_PATH:
            raise RulesError(_("That link to practice is damaged. Ask for it again."))
        form, named, occasion = parts.groups("")
        skills = tuple(dict.fromkeys(map(checked_skill, filter(None, named.split(",")))))
        if len(skills) > MOST_SKILLS:
            raise RulesError(_("Practice can name %(most)s skills at most.", most=MOST_SKILLS))
        return cls(checks.one_of("Practice", form, list(TITLES)), skills, occasion)

    @property
    def path(self) -> str:
        return f"{_PATH}{self.form}:{','.join(self.skills)}:{self.occasion}".rstrip(":")

    @property
    def title(self) -> str:
        return TITLES[self.form]

    def without_record(self) -> list[str]:
        """Return a skill for each question, where there is no mark book."""
        return skills_to_practise({}, self.skills or USUAL_SKILLS[self.age_band])

    def for_pupil(self, book: "MarkBook", class_id: str, pupil: str = "") -> list[str]:
        """Return a skill for each question. With no pupil, they are the class's, as for a team."""
        tries: Tries = book.first_tries.of_pupil(pupil)
        if self.skills:
            named = {skill: tries[skill] for skill in self.skills if skill in tries}
            return skills_to_practise(named, self.skills)
        is_thin = len(tries) < _ENOUGH_SKILLS
        others = class_skills(book, class_id, self.age_band) if is_thin else ()
        return skills_to_practise(tries, others)


def class_skills(book: "MarkBook", class_id: str, age_band: str = "middle") -> tuple[str, ...]:
    """Return a few skills that the class needs most. They tell nothing of any one pupil."""
    met = skills_for_class(book.first_tries.of_class(class_id).values())
    return tuple(met[:MOST_SKILLS]) or USUAL_SKILLS[age_band]


def deal(choices: Iterable[Sequence[str]], seed: int | None = None) -> list[Deck]:
    """Return a deck for each list of skills, in a mixed order.

    No two have a question in common while there are others, so nobody's answer is given away.
    """
    luck = Random(seed)
    piles = {skill: cycle(fresh_cards(skill, luck.getrandbits(48))) for skill in GENERATORS}
    return [
        Deck(next(piles[skill]) for skill in luck.sample(skills, len(skills))) for skills in choices
    ]


@cache
def race_rules() -> Rules:
    """Return a race of a little over ten turns. Its own deck is only for play on cardboard."""
    (usual,) = deal([Practice().without_record()], seed=0)
    return SnakesAndLadders(
        Board({4: 9, 16: 21, 19: 7, 34: 26}, size=36),
        die=Die(4),
        finish="reach",
        deck=Deck(usual, title=gettext_noop("Each player's own")),
        every_turn=True,
    )


def is_practice_race(rules: Rules) -> bool:
    """A table may change the board or the die, and still be practising."""
    return rules.deck is not None and rules.deck == race_rules().deck
