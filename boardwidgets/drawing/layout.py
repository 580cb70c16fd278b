"""What a game tells the shell about its looks, and how tokens share a square."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from math import ceil
from types import MappingProxyType
from typing import NamedTuple

from boardwidgets.drawing.animals import Mood, portrait
from boardwidgets.drawing.shapes import Area, Picture, Point, Shape
from boardwidgets.engine.state import Positions

CELL = 100  # every layout draws its squares this size
FRAME = 16
FRAME_COLOUR = "#3d3464"

TokenId = tuple[int, int]  # (player, token)


class Spot(NamedTuple):
    """The centre and the width of something drawn in a square."""

    x: float
    y: float
    size: float


class Landmark(NamedTuple):
    """A snake or ladder worth pointing out, with the shapes that do it."""

    start: int
    end: int
    draw: Callable[[], Sequence[Shape]]  # only when it is asked for, as most never are


class Layout(ABC):
    width: float
    height: float
    wordings: Mapping[str, str] = MappingProxyType({})  # each id, with its name

    @abstractmethod
    def board(self) -> Picture:
        """Return everything that never moves."""

    @abstractmethod
    def area(self, player: int, token: int, position: int) -> Area:
        """Return where a token stands. Tokens given the same area share it."""

    def passing(self, player: int, token: int, position: int) -> Area:
        """Return a position's own square, for one whose tokens are then put somewhere else."""
        return self.area(player, token, position)

    def worded(self, wording: str) -> "Layout":
        """Return the same board with other writing on it, if it has a choice of `wordings`."""
        return self

    def looks(self, token: str, mood: Mood | None = None) -> list[Picture]:
        """Return each way that a player's tokens can look."""
        return [portrait(token, mood)]

    def look(self, position: int) -> int:
        """Return which of `looks` a token has on a position."""
        return 0

    def route(self, start: int, end: int) -> Sequence[Point]:
        """Return the points that a token passes on a jump, if it does not go straight."""
        return []

    def heading(self, position: int) -> int:
        """Return 1 if play goes to the right along a position's row, and -1 if to the left."""
        return 1

    def sights(self) -> list[Landmark]:
        return []

    def spots(self, positions: Positions) -> dict[TokenId, Spot]:
        """Return a place for every token, with none covering another."""
        sharing = defaultdict(list)
        for player, tokens in enumerate(positions):
            for token, position in enumerate(tokens):
                sharing[self.area(player, token, position)].append((player, token))
        return {
            token_id: spot
            for area, token_ids in sharing.items()
            for token_id, spot in zip(token_ids, pack(area, len(token_ids)), strict=True)
        }


def square_at(centre: Point, side: float) -> Area:
    return Area(centre[0] - side / 2, centre[1] - side / 2, side, side)


def pack(area: Area, count: int) -> list[Spot]:
    """Return `count` equal spots in centred rows, as large as the area allows."""

    def size_with(columns: int) -> float:
        return min(area.width / columns, area.height / ceil(count / columns))

    columns = max(range(1, count + 1), key=lambda columns: (size_with(columns), columns))
    size = size_with(columns)
    rows = ceil(count / columns)
    x, y = area.centre
    spots = []
    for row, column in (divmod(index, columns) for index in range(count)):
        in_row = min(columns, count - row * columns)
        spots.append(
            Spot(x + (column - (in_row - 1) / 2) * size, y + (row - (rows - 1) / 2) * size, size)
        )
    return spots
