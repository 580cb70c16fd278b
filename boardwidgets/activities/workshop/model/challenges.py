"""What a pupil can be asked to make. Each is checked on the figures as the page shows them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from boardwidgets import checks
from boardwidgets.analysis.fairness import Fairness
from boardwidgets.engine.dice import AnyDie
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.language import _
from boardwidgets.phrases import in_figures, listed

HALF_A_TURN = 0.5
HALF_A_POINT = 0.5
UNFAIR_BY = 10  # points above an equal share
USUAL_TURNS = 25


class Verdict(NamedTuple):
    is_met: bool
    words: str


class Challenge(ABC):
    id: str  # results are stored under it
    is_about_length = False

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def meaning(self, players: int) -> str: ...

    @abstractmethod
    def verdict(self, rules: NumberedRace, figures: Sequence[float]) -> Verdict: ...

    def figures(self, found: Fairness) -> list[float]:
        return [round(100 * chance, 2) for chance in found.win_chances]

    def written(self, figures: Sequence[float]) -> str:
        return listed(f"{figure:.2f}%" for figure in figures)


class MeanLength(Challenge):
    is_about_length = True

    def __init__(self, turns: float) -> None:
        self._turns = turns
        self._shown = f"{turns:g}"
        self.id = self._shown

    @property
    def title(self) -> str:
        return _("Make the average %(turns)s turns", turns=self._shown)

    def meaning(self, players: int) -> str:
        return _("Within half a turn will do.")

    def verdict(self, rules: NumberedRace, figures: Sequence[float]) -> Verdict:
        (mean,) = figures
        if abs(mean - self._turns) <= HALF_A_TURN:
            met = _("Challenge met! That is within half a turn of %(turns)s.", turns=self._shown)
            return Verdict(True, met)
        if mean > self._turns:
            return Verdict(False, _("Not yet: your game is too long."))
        return Verdict(False, _("Not yet: your game is too short."))

    def figures(self, found: Fairness) -> list[float]:
        return [round(found.turns.mean, 2)]

    def written(self, figures: Sequence[float]) -> str:
        return _("%(turns)s turns", turns=in_figures(figures[0], ".2f"))


class Fair(Challenge):
    id = "fair"

    @property
    def title(self) -> str:
        return _("Make going first worth nothing")

    def meaning(self, players: int) -> str:
        least, most = self._limits(players)
        return _(
            "Each player's chance must be from %(least)s to %(most)s.",
            least=f"{least:g}%",
            most=f"{most:g}%",
        )

    def verdict(self, rules: NumberedRace, figures: Sequence[float]) -> Verdict:
        least, most = self._limits(len(figures))
        if least <= min(figures) and max(figures) <= most:
            return Verdict(True, _("Challenge met! Your game is fair."))
        luckiest = figures.index(max(figures)) + 1
        return Verdict(False, _("Not yet: it favours Player %(number)s.", number=luckiest))

    def _limits(self, players: int) -> tuple[float, float]:
        return round(100 / players - HALF_A_POINT, 2), round(100 / players + HALF_A_POINT, 2)


class LooksFair(Challenge):
    id = "looks fair"

    @property
    def title(self) -> str:
        return _("Make a game that looks fair and is not")

    def meaning(self, players: int) -> str:
        return _(
            "All start on one square, and their dice have the same mean score. "
            "Yet somebody's chance is %(least)s or more.",
            least=f"{self._least(players):g}%",
        )

    def verdict(self, rules: NumberedRace, figures: Sequence[float]) -> Verdict:
        if len({rules.start_of(seat) for seat in range(len(figures))}) > 1:
            return Verdict(False, _("Not yet: a head start does not look fair."))
        if len(set(map(mean_score, rules.dice))) > 1:
            return Verdict(False, _("Not yet: the mean scores are not the same."))
        if max(figures) < self._least(len(figures)):
            return Verdict(False, _("Not yet: it is too nearly fair."))
        luckiest = figures.index(max(figures)) + 1
        met = _("Challenge met! It secretly favours Player %(number)s.", number=luckiest)
        return Verdict(True, met)

    def _least(self, players: int) -> float:
        return round(100 / players + UNFAIR_BY, 2)


CHALLENGES = {each.id: each for each in (Fair(), LooksFair(), MeanLength(USUAL_TURNS))}


def challenge_for(given: object) -> Challenge | None:
    """Return what a lesson's `challenge` argument asks for."""
    if given is None:
        return None
    if isinstance(given, str):
        return CHALLENGES[checks.one_of("A challenge in words", given, [Fair.id, LooksFair.id])]
    return MeanLength(checks.number("challenge", given, 1, 10_000))


def mean_score(die: AnyDie) -> Fraction:
    return sum((score * chance for score, chance in die.chances.items()), Fraction())
