"""The cross-shaped Pachisi cloth and its beehive pieces. One arm is described, then turned."""

from collections.abc import Sequence

from boardwidgets.drawing import cloth, prompts
from boardwidgets.drawing.animals import Mood, animal, player_colours, portrait
from boardwidgets.drawing.cloth import CREAM, INDIGO, MADDER, SAFFRON
from boardwidgets.drawing.home_area import place_on_shelf, shelf
from boardwidgets.drawing.layout import CELL, Layout, Spot, TokenId, square_at
from boardwidgets.drawing.shapes import (
    INK,
    WHITE,
    Area,
    Path,
    Picture,
    Point,
    Shape,
    Text,
    arc,
    box,
    cut_short,
    disc,
    fitted,
    line,
    mixed,
    placed,
)
from boardwidgets.engine.players import Player
from boardwidgets.engine.state import SEATS, Positions
from boardwidgets.games.pachisi import rules as pachisi
from boardwidgets.language import _

GRID = 19
_HEM = 18
_IN_THE_CENTRE = 1.5 * CELL
_OVERHANG = 16  # on so large a cloth, a piece that fitted its square would be hard to find

# Points are (across, down) in squares, for the seat at the bottom: from its tip to the next.
_ARM = [
    (9.5, 18.5),
    *((10.5, y + 0.5) for y in range(18, 10, -1)),
    *((x + 0.5, 10.5) for x in range(11, 19)),
]


class PachisiLayout(Layout):
    width = height = GRID * CELL + 2 * _HEM

    def __init__(self, rules: pachisi.Pachisi, players: Sequence[Player]) -> None:
        self._seats = SEATS[len(players)]
        self._tokens = rules.tokens
        self._players = dict(zip(self._seats, players, strict=True))
        tokens = [str(player.token) for player in players]
        self._colours = dict(zip(tokens, player_colours(tokens), strict=True))
        self._partners = {
            self._seats[one]: players[other].shown_name
            for side in rules.sides(len(players))
            for one in side
            for other in side
            if one != other
        }

    def area(self, player: int, token: int, position: int) -> Area:
        if position == pachisi.HOME:
            return place_on_shelf(self._shelf(self._seats[player]), self._tokens, token)
        return self.passing(player, token, position)

    def passing(self, player: int, token: int, position: int) -> Area:
        seat = self._seats[player]
        if position in (pachisi.CENTRE, pachisi.HOME):
            return square_at(_turned((10.25, 10.25), seat), _IN_THE_CENTRE)
        return _cell(seat, position).inset(-_OVERHANG)

    def spots(self, positions: Positions) -> dict[TokenId, Spot]:
        """Waiting pieces stand in a file, as four side by side would be too small to see."""
        spots = super().spots(positions)
        for player, tokens in enumerate(positions):
            waiting = [token for token, at in enumerate(tokens) if at == pachisi.CENTRE]
            x, y = self.passing(player, 0, pachisi.CENTRE).centre
            for place, token in enumerate(waiting):
                aside = 17 * (place - (len(waiting) - 1) / 2)
                spots[player, token] = Spot(x + aside, y + aside / 3, CELL + _OVERHANG)
        return spots

    def looks(self, token: str, mood: Mood | None = None) -> list[Picture]:
        """A piece stands up on its way out, and lies on its side on its way home."""
        upright = _beehive(self._colours[token])
        lying = [part._replace(points=[(-y, x) for x, y in part.points]) for part in upright]
        return [
            Picture(100, 100, placed([*body, *placed(animal(token, mood), x, y, 0.74)], 50, 50))
            for body, x, y in ((upright, 0, 9), (lying, -9, 0))
        ]

    def look(self, position: int) -> int:
        return int(position >= pachisi.BACK_AT_TIP)

    def board(self) -> Picture:
        shapes: list[Shape] = [Path(box(Area(0, 0, self.width, self.height), 36), INDIGO)]
        for seat in range(4):
            shapes.append(
                Path(
                    [
                        _turned(at, seat)
                        for at in ((7.86, 8), (11.14, 8), (11.14, 19.12), (7.86, 19.12))
                    ],
                    SAFFRON,
                )
            )
        for seat in range(4):
            shapes += self._arm(seat) + self._corner(seat)
        middle = _turned((9.5, 9.5), 0)
        shapes += [
            Path(box(square_at(middle, 3 * CELL)), CREAM, MADDER, 8),
            *cloth.flower(*middle, 130, "#f3d9a4", SAFFRON),
        ]
        return Picture(self.width, self.height, shapes)

    def _arm(self, seat: int) -> list[Shape]:
        player = self._players.get(seat)
        shapes = list[Shape]()
        own = mixed(self._colours[str(player.token)], CREAM, 0.55) if player else CREAM
        for position in range(1, pachisi.OWN_TIP + pachisi.ARM):
            cell = _cell(seat, position)
            castle = position in pachisi.CASTLES
            shapes.append(
                Path(
                    box(cell),
                    own if position < pachisi.OWN_TIP else MADDER if castle else CREAM,
                    MADDER,
                    4,
                )
            )
            if castle:
                a, b, c, d = box(cell.inset(14))
                shapes += [line([a, c], WHITE, 9), line([b, d], WHITE, 9)]
        way = [_turned(at, seat) for at in ((11.6, 18.4), (11.6, 16.4))]
        return shapes + prompts.arrow(way, WHITE, 14, halo=False)

    def _corner(self, seat: int) -> list[Shape]:
        x, y = _turned((15.4, 15.4), seat)
        if not (player := self._players.get(seat)):
            return cloth.flower(x, y, 150, mixed(INDIGO, CREAM, 0.15), SAFFRON)
        face = fitted(portrait(str(player.token)), square_at((x, y - 180), 200))
        shapes = [
            disc(x, y - 180, 135, CREAM, SAFFRON, 10),
            *face,
            Text(x, y + 10, cut_short(player.shown_name, 13), 76, WHITE),
            *shelf(self._shelf(seat), self._tokens),
        ]
        if partner := self._partners.get(seat):
            shapes.append(
                # Translators: under a player's name, to say who their partner is.
                Text(x, y + 90, _("with %(partner)s", partner=cut_short(partner, 12)), 56, SAFFRON)
            )
        return shapes

    def _shelf(self, seat: int) -> Area:
        x, y = _turned((15.4, 15.4), seat)
        return Area(x - 78 * self._tokens, y + 150, 156 * self._tokens, 156)


def _beehive(colour: str) -> list[Path]:
    # Darker than the animal on it, and than any square.
    dark = mixed(colour, INK, 0.55)
    body = Path([*arc(0, 14, 42, 54, 180, 360), (42, 45), (-42, 45)], dark)
    knob = Path(arc(0, -41, 7, 6, 0, 360), dark)
    return [*(part._replace(stroke=WHITE, width=6) for part in (knob, body)), knob, body]


def _cell(seat: int, position: int) -> Area:
    if not pachisi.OWN_TIP <= position <= pachisi.BACK_AT_TIP:
        return square_at(_turned((9.5, 10.5 + min(position, pachisi.HOME - position)), seat), CELL)
    arms, along = divmod(position - pachisi.OWN_TIP, pachisi.ARM)
    return square_at(_turned(_ARM[along], (seat + arms) % 4), CELL)


def _turned(point: Point, seat: int) -> Point:
    x, y = point
    for _turn in range(seat):
        x, y = y, GRID - x
    return _HEM + x * CELL, _HEM + y * CELL
