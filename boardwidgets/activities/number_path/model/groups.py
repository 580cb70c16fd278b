"""Suggests three to five groups, of children who are at the same step or at neighbouring ones."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from boardwidgets.activities.number_path.model.advice import ADVICE, Advice, beyond_english
from boardwidgets.activities.number_path.model.progress import Progress
from boardwidgets.activities.number_path.model.steps import STEPS, Step
from boardwidgets.language import ENGLISH

_FEWEST_GROUPS = 3
_MOST_GROUPS = 5
_MOST_AT_A_TABLE = 8
_MOST_NUMERALS = 4


class Child(NamedTuple):
    id: str
    name: str
    picture: str | None
    progress: Progress
    is_kept_here: bool = True  # or their record is a copy, and cannot be changed
    language: str = ENGLISH.code


class Group(NamedTuple):
    children: list[Child]  # from the least far on

    @property
    def step(self) -> Step:
        """The step of the child who is least far on, so that nobody is left out."""
        return self.children[0].progress.step

    @property
    def last_step(self) -> Step:
        return self.children[-1].progress.step

    @property
    def advice(self) -> Advice:
        advice = ADVICE[STEPS.index(self.step)]
        has_english = any(each.language == ENGLISH.code for each in self.children)
        return advice if has_english else beyond_english(advice)

    @property
    def typical(self) -> Child:
        """The first child who is shown the digits that most of them are."""
        digits = [each.progress.digits for each in self.children]
        return max(self.children, key=lambda each: digits.count(each.progress.digits))

    @property
    def numerals(self) -> list[int]:
        """Those on its board that most of the group are still learning."""
        learning = [each for child in self.children for each in child.progress.learning]
        on_board = sorted(each for each in set(learning) if each <= self.step.squares)
        return sorted(sorted(on_board, key=learning.count, reverse=True)[:_MOST_NUMERALS])


def suggest_groups(children: Sequence[Child]) -> list[Group]:
    """Children whose level is not known yet are left out. Under six make fewer than three."""
    placed = sorted((each for each in children if each.progress.has_level), key=_how_far)
    groups = [list(same) for _step, same in groupby(placed, lambda each: each.progress.path.step)]
    while len(groups) > _MOST_GROUPS:
        at = min(range(len(groups) - 1), key=lambda at: len(groups[at]) + len(groups[at + 1]))
        groups[at : at + 2] = [groups[at] + groups[at + 1]]
    while groups and _should_split(groups):
        largest = max(groups, key=len)
        half = len(largest) // 2
        at = groups.index(largest)
        groups[at : at + 1] = [largest[:half], largest[half:]]
    return list(map(Group, groups))


def _should_split(groups: list[list[Child]]) -> bool:
    largest = max(map(len, groups))
    if len(groups) < _FEWEST_GROUPS:
        return largest > 2
    return len(groups) < _MOST_GROUPS and largest > _MOST_AT_A_TABLE


def _how_far(child: Child) -> tuple[int, int]:
    return child.progress.path.step, len(child.progress.known)
