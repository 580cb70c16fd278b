"""The cross-shaped Ludo board: one arm is described, then turned for each seat."""

from collections.abc import Sequence

from boardwidgets.drawing.animals import player_colours
from boardwidgets.drawing.features import PLAYER_COLOURS
from boardwidgets.drawing.home_area import place_on_shelf, shelf
from boardwidgets.drawing.layout import CELL, FRAME, FRAME_COLOUR, Layout, square_at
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
    box,
    cut_short,
    disc,
    line,
    mixed,
    star,
)
from boardwidgets.engine.players import Player
from boardwidgets.engine.state import SEATS
from boardwidgets.games.ludo import rules as ludo

GRID = 15
_LINES = "#8d86a8"

# Points are (across, down) in squares, for the first seat, whose base is at the top left.
_QUARTER = [*((x + 0.5, 6.5) for x in range(1, 6)), *((6.5, y + 0.5) for y in range(5, -1, -1))]
_QUARTER += [(7.5, 0.5), (8.5, 0.5)]
_NESTS = {  # from the middle of a base, by the number of tokens
    1: [(0, -36)],
    2: [(-85, -36), (85, -36)],
    3: [(-85, -116), (85, -116), (0, 44)],
    4: [(-85, -116), (85, -116), (-85, 44), (85, 44)],
}


class LudoLayout(Layout):
    width = height = GRID * CELL + 2 * FRAME

    def __init__(self, rules: ludo.Ludo, players: Sequence[Player]) -> None:
        self._tokens = rules.tokens
        self._seats = SEATS[len(players)]
        self._players = dict(zip(self._seats, players, strict=True))

    def area(self, player: int, token: int, position: int) -> Area:
        seat = self._seats[player]
        if position == ludo.BASE:
            return square_at(self._nest(seat, token), 138)
        if position == ludo.HOME:
            return place_on_shelf(self._shelf(seat), self._tokens, token)
        return _cell(seat, position)

    def passing(self, player: int, token: int, position: int) -> Area:
        return _cell(self._seats[player], position) if position else self.area(player, token, 0)

    def board(self) -> Picture:
        shapes: list[Shape] = [Path(box(Area(0, 0, self.width, self.height), 36), FRAME_COLOUR)]
        shapes += [Path(box(_track(at)), PAPER, _LINES, 3) for at in range(ludo.TRACK_LENGTH)]
        for seat, colour in enumerate(self._colours()):
            shapes += self._base(seat, colour) + _arm(seat, colour)
        shapes += [Path(star(*_track(at).centre, 40), GOLD, INK, 4) for at in ludo.STARS]
        return Picture(self.width, self.height, shapes)

    def _colours(self) -> list[str]:
        """Return each seat's colour: its player's, or a faded spare one."""
        colours = player_colours([str(player.token) for player in self._players.values()])
        taken = dict(zip(self._players, colours, strict=True))
        spare = (mixed(c, PAPER, 0.62) for c in PLAYER_COLOURS if c not in taken.values())
        return [taken.get(seat) or next(spare) for seat in range(4)]

    def _base(self, seat: int, colour: str) -> list[Shape]:
        x, y = middle = _turned((3, 3), seat)
        nest = mixed(colour, WHITE, 0.7)
        shapes: list[Shape] = [
            Path(box(square_at(middle, 6 * CELL)), colour, _LINES, 3),
            Path(box(Area(x - 182, y - 204, 364, 336), 60), PAPER),
            *(disc(*self._nest(seat, token), 74, nest, colour, 3) for token in range(self._tokens)),
        ]
        if player := self._players.get(seat):
            shapes.append(Text(x, y - 252, cut_short(player.shown_name, 12), 54, WHITE, INK, 10))
            shapes += shelf(self._shelf(seat), self._tokens)
        return shapes

    def _nest(self, seat: int, token: int) -> Point:
        (x, y) = _turned((3, 3), seat)
        (across, down) = _NESTS[self._tokens][token]
        return x + across, y + down

    def _shelf(self, seat: int) -> Area:
        x, y = _turned((3, 3), seat)
        width = 130 * self._tokens
        return Area(x - width // 2, y + 152, width, 128)


def _arm(seat: int, colour: str) -> list[Shape]:
    def turned(*points: Point) -> list[Point]:
        return [_turned(point, seat) for point in points]

    def arrow(x: float, y: float, ink: str) -> Path:
        tip = (x + 0.25, y)
        return line(
            turned((x - 0.25, y), tip, (x + 0.04, y - 0.21), tip, (x + 0.04, y + 0.21)), ink, 11
        )

    lane = range(ludo.LAST_ON_TRACK + 1, ludo.HOME)
    return [
        Path(box(_cell(seat, 1)), colour, _LINES, 3),
        *(Path(box(_cell(seat, at)), mixed(colour, WHITE, 0.3), _LINES, 3) for at in lane),
        Path(turned((6, 6), (7.5, 7.5), (6, 9)), colour, WHITE, 4),
        arrow(1.5, 6.5, WHITE),
        arrow(0.5, 7.5, colour),
    ]


def _cell(seat: int, position: int) -> Area:
    if position <= ludo.LAST_ON_TRACK:
        return _track(ludo.STARTS[seat] + position - 1)
    return square_at(_turned((position - ludo.LAST_ON_TRACK + 0.5, 7.5), seat), CELL)


def _track(offset: int) -> Area:
    seat, along = divmod(offset % ludo.TRACK_LENGTH, ludo.SEAT_GAP)
    return square_at(_turned(_QUARTER[along], seat), CELL)


def _turned(point: Point, seat: int) -> Point:
    """Return where one of the first seat's points lies for this seat, in the picture's units."""
    x, y = point
    for _ in range(seat):
        x, y = GRID - y, x
    return FRAME + x * CELL, FRAME + y * CELL
