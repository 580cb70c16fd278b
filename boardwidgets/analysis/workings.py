"""The working that pupils would do by hand: a tree diagram and a transition matrix."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from boardwidgets import checks
from boardwidgets.analysis.chain import Chain
from boardwidgets.analysis.distribution import Floats
from boardwidgets.analysis.frames import AsArray, BySquare, data_frame
from boardwidgets.analysis.tree_art import Branch, tree_in_words, tree_picture
from boardwidgets.analysis.ways import MISSING, square_of
from boardwidgets.drawing.svg import figure
from boardwidgets.errors import RulesError
from boardwidgets.files.tables import Table
from boardwidgets.language import _
from boardwidgets.phrases import in_figures
from boardwidgets.pictured import Pictured

if TYPE_CHECKING:
    import pandas as pd

MOST_LEAVES = 64
_MOST_ROWS_SHOWN = 120


class Matrix(Pictured, AsArray, Mapping[int, Mapping[int, Fraction]]):
    """`matrix[a][b]` is the chance of going from square a to square b in one turn.

    As an array, its rows and its columns are the squares in order.
    """

    def __init__(self, links: Mapping[int, Mapping[int, Fraction]]) -> None:
        """`links` has every square, in order, with only the squares that it can lead to."""
        self._links = links
        self._rows: dict[int, BySquare[Fraction]] = {}  # made when wanted: there may be a thousand

    def __getitem__(self, square: int) -> Mapping[int, Fraction]:
        if isinstance(square, tuple | slice):
            raise RulesError(
                "Use matrix[a][b] for the chance of going from square a to square b, "
                "or numpy.asarray(matrix) for an array to slice."
            )
        if square not in self._rows:
            zeros = dict.fromkeys(self._links, Fraction())
            self._rows[square] = BySquare({**zeros, **self._links[square]})
        return self._rows[square]

    def __iter__(self) -> Iterator[int]:
        return iter(self._links)

    def __len__(self) -> int:
        return len(self._links)

    @property
    def shape(self) -> tuple[int, int]:
        return len(self), len(self)

    @property
    def T(self) -> Floats:  # noqa: N802, as NumPy names it
        return self.to_numpy().T

    def to_numpy(self) -> Floats:
        index = {square: index for index, square in enumerate(self)}
        array = np.zeros(self.shape)
        for row, ends in zip(array, self._links.values(), strict=True):
            row[[index[end] for end in ends]] = [float(chance) for chance in ends.values()]
        return array

    def to_pandas(self) -> "pd.DataFrame":
        """Return a DataFrame in which `.loc[a, b]` is the chance of going from square a to b."""
        columns = dict(zip(self, self.to_numpy().T, strict=True))
        return data_frame(columns, list(self), "from").rename_axis(columns="to")

    def __matmul__(self, other: ArrayLike) -> Floats:
        return np.asarray(self.to_numpy() @ np.asarray(other))

    def __rmatmul__(self, other: ArrayLike) -> Floats:
        return np.asarray(np.asarray(other) @ self.to_numpy())

    def as_html(self) -> str:
        if len(self) > _MOST_ROWS_SHOWN:
            words = _("A matrix of %(rows)s rows is too big to show.", rows=in_figures(len(self)))
            return f"<p>{words} Use matrix[4][14].</p>"
        rows = [[square, *row.values()] for square, row in self.items()]
        # Translators: a column's heading in a matrix: the square that a token moves to.
        ends = [_("To %(square)s", square=square) for square in self]
        # Translators: heads the squares that a token moves from, in a matrix.
        return Table([_("From"), *ends], rows).html()

    def __repr__(self) -> str:
        return f"<Transition matrix for {len(self)} squares>"


class Tree(Pictured):
    """Every way that the first few turns can go."""

    def __init__(self, chain: Chain, turns: int) -> None:
        self.turns = checks.whole_number("A tree's turns", turns, 1, 6)
        self._chain = chain
        self._leaves = 0
        self.root = self._grow(None, chain.start, Fraction(1), self.turns)

    def _grow(self, score: int | None, place: int, chance: Fraction, turns: int) -> Branch:
        ways = self._chain.ways.get(place)
        square = square_of(place)
        if ways and turns:
            if place & MISSING or "roll again" in ways.thens:
                raise RulesError(
                    "A tree has one roll for each turn, so it cannot show a missed turn or a "
                    "second roll. Use after(turns) for the chance of each square."
                )
            each = zip(ways.scores, ways.ends, ways.chances, strict=True)
            grown = (self._grow(s, end, chance * p, turns - 1) for s, end, p in each)
            return Branch(score, square, chance, False, tuple(grown))
        self._leaves += 1
        if self._leaves > MOST_LEAVES:
            raise RulesError(
                f"This tree has more than {MOST_LEAVES} ends. Ask for fewer turns, or use Die(2)."
            )
        return Branch(score, square, chance, ways is None, ())

    def as_html(self) -> str:
        return figure(tree_picture(self.root, self.turns), " ".join(tree_in_words(self.root)))

    def __repr__(self) -> str:
        return f"<Tree diagram of {self.turns} turns>"
