"""The working that pupils would do by hand: a tree diagram and a transition matrix."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from boardwidgets.analysis.chain import Chain
from boardwidgets.analysis.charted import Charted
from boardwidgets.engine import checks
from boardwidgets.errors import RulesError

MOST_LEAVES = 64


class Matrix(Charted, Mapping[int, Mapping[int, Fraction]]):
    """`matrix[a][b]` is the chance of going from square a to square b in one turn."""

    def __init__(self, rows: Mapping[int, Mapping[int, Fraction]]) -> None:
        self._rows = rows

    def __getitem__(self, square: int) -> Mapping[int, Fraction]:
        return self._rows[square]

    def __iter__(self) -> Iterator[int]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def __repr__(self) -> str:
        return f"<Transition matrix for {len(self)} squares>"


class Branch(NamedTuple):
    score: int | None  # the throw that leads here
    square: int
    chance: Fraction  # of the whole way from the start
    finished: bool
    branches: tuple["Branch", ...]


class Tree(Charted):
    """Every way that the first few turns can go."""

    def __init__(self, chain: Chain, turns: int) -> None:
        self.turns = checks.whole_number("A tree's turns", turns, 1, 6)
        self._chain, self._leaves = chain, 0
        self.root = self._grow(None, chain.start, Fraction(1), self.turns)

    def _grow(self, score: int | None, square: int, chance: Fraction, turns: int) -> Branch:
        ends = self._chain.ends.get(square)
        if ends and turns:
            ways = self._chain.ways(square)
            grown = (self._grow(s, end, chance * p, turns - 1) for s, end, p in ways)
            return Branch(score, square, chance, False, tuple(grown))
        self._leaves += 1
        if self._leaves > MOST_LEAVES:
            raise RulesError(
                f"This tree has more than {MOST_LEAVES} ends. Ask for fewer turns, or use Die(2)."
            )
        return Branch(score, square, chance, ends is None, ())

    def __repr__(self) -> str:
        return f"<Tree diagram of {self.turns} turns>"
