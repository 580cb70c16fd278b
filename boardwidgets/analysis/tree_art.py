"""A tree diagram: throws along the branches, squares at the forks, chances at the ends."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from boardwidgets.drawing.shapes import (
    GOLD,
    INK,
    PAPER,
    WHITE,
    Area,
    Path,
    Picture,
    Point,
    Shape,
    Text,
    between,
    box,
    disc,
    line,
)
from boardwidgets.language import _
from boardwidgets.phrases import with_commas

_ACROSS = 135
_DOWN = 46
_TOP = 62


class Branch(NamedTuple):
    score: int | None  # the throw that leads here
    square: int
    chance: Fraction  # of the whole way from the start
    finished: bool
    branches: tuple["Branch", ...]


def tree_picture(root: Branch, turns: int) -> Picture:
    shapes: list[Shape] = [
        Text(40 + _ACROSS * turn, 20, _("Turn %(turn)s", turn=turn), 17)
        for turn in range(1, turns + 1)
    ]
    leaves = 0

    def draw(branch: Branch, turn: int) -> Point:
        nonlocal leaves
        ends = [draw(twig, turn + 1) for twig in branch.branches]
        here = (
            40 + _ACROSS * turn,
            (ends[0][1] + ends[-1][1]) / 2 if ends else _TOP + _DOWN * leaves,
        )
        for twig, end in zip(branch.branches, ends, strict=True):
            shapes.insert(0, line([here, end], "#8d86a8", 2))
            # Translators: on a branch of a tree diagram: the die gives this score.
            roll = _("roll %(score)s", score=twig.score)
            shapes.append(Text(*between(here, end, 0.55), roll, 14, INK, PAPER, 7))
        shapes.append(
            disc(*here, 19, GOLD if branch.finished else WHITE, INK, 4 if branch.finished else 2)
        )
        shapes.append(Text(*here, str(branch.square), 17))
        if not ends:
            leaves += 1
            chance = str(branch.chance)
            # Translators: on a branch of a tree diagram: its probability, and that it reaches the
            # last square.
            words = _("%(chance)s home", chance=chance) if branch.finished else chance
            shapes.append(Text(here[0] + 30 + 5 * len(words), here[1], words, 17))
        return here

    draw(root, 0)
    width = 200 + _ACROSS * turns
    height = _TOP + _DOWN * leaves - 14
    return Picture(width, height, [Path(box(Area(0, 0, width, height), 16), PAPER), *shapes])


def tree_in_words(branch: Branch, rolls: tuple[int | None, ...] = ()) -> Iterator[str]:
    for twig in branch.branches:
        yield from tree_in_words(twig, (*rolls, twig.score))
    if not branch.branches:
        yield _(
            "Rolls %(scores)s: square %(square)s, chance %(chance)s.",
            scores=with_commas(rolls),
            square=branch.square,
            chance=branch.chance,
        )
