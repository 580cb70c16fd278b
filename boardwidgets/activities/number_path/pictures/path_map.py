"""One land of the path, with the stickers that a child has left on it, and its buttons."""

from dataclasses import dataclass
from itertools import pairwise

from boardwidgets.activities.counting.pictures.rows import WIDTH
from boardwidgets.activities.counting.pictures.tasks import UPRIGHT_HEIGHT, WIDE_HEIGHT
from boardwidgets.activities.number_path.model import journey
from boardwidgets.activities.number_path.model.journey import LADDER, SQUARES, Place
from boardwidgets.activities.number_path.pictures import lands
from boardwidgets.drawing import jump_art, prompts
from boardwidgets.drawing.animals import portrait
from boardwidgets.drawing.layout import Spot, square_at
from boardwidgets.drawing.shapes import (
    GOLD,
    INK,
    WHITE,
    Area,
    Oval,
    Path,
    Picture,
    Point,
    Shape,
    Text,
    arc,
    between,
    box,
    disc,
    fitted,
    line,
    star,
)

_WIDE_SNAKES = (30, 11), (22, 5)  # their heads and tails
_UPRIGHT_SNAKES = (35, 22), (15, 4)
_HOP_STEPS = 14


@dataclass(frozen=True)
class PathMap:
    place: Place
    land_number: int  # the one that is being looked at
    picture: str  # the child's
    is_upright: bool

    @property
    def main_button(self) -> Area:
        return Area(390, 815, 220, 220) if self.is_upright else Area(812, 256, 176, 176)

    @property
    def prize_area(self) -> Area:
        return Area(130, 830, 200, 200) if self.is_upright else Area(825, 102, 150, 150)

    @property
    def everybody_button(self) -> Area:
        return Area(710, 840, 180, 180) if self.is_upright else Area(892, 6, 100, 100)

    def page_button(self, way: int) -> Area:
        size = 170 if self.is_upright else 96
        last = WIDTH - size if self.is_upright else 690
        return Area(6 if way < 0 else last, 2, size, size)

    def backdrop(self) -> Picture:
        land = lands.LANDS[journey.land(self.land_number)]
        height = UPRIGHT_HEIGHT if self.is_upright else WIDE_HEIGHT
        shapes = lands.ground(land, self._board.y - 14, height)
        shapes.append(
            line([self._cell(each).centre for each in range(1, SQUARES + 1)], "#8d5524", 26)
        )
        for square in range(1, SQUARES + 1):
            shapes.append(
                Path(box(self._cell(square).inset(6), 16), land.squares[square % 2], INK, 2.5)
            )
        shapes.append(Path(star(*self._cell(SQUARES).centre, 28), GOLD, INK, 2.5))
        snakes = _UPRIGHT_SNAKES if self.is_upright else _WIDE_SNAKES
        for number, ends in enumerate(snakes, self.land_number):
            shapes += self._sleeping_snake(*ends, number)
        shapes += jump_art.ladder(*(self._cell(square).centre for square in LADDER))
        for square, name in self.place.stickers_in(self.land_number, self.picture).items():
            shapes += sticker(
                name, square_at(self._cell(square).centre, 0.8 * self._cell(1).height)
            )
        return Picture(WIDTH, height, shapes)

    def token(self) -> Picture:
        ring = disc(50, 50, 47, GOLD, INK, 4)
        return Picture(
            100, 100, [ring, *fitted(portrait(self.picture, "happy"), Area(8, 6, 84, 84))]
        )

    def way(self, has_just_moved: bool) -> list[Spot]:
        """Return where the child's picture goes, which is nowhere in a land that they have left."""
        if self.land_number != self.place.land_number:
            return []
        squares = self.place.way_here if has_just_moved else [self.place.square]
        stops = [self._cell(square).centre for square in squares]
        size = 1.25 * self._cell(1).height
        spots = [Spot(*stops[0], size)] * (_HOP_STEPS if len(stops) > 1 else 1)
        for here, there in pairwise(stops):
            for share in ((step + 1) / _HOP_STEPS for step in range(_HOP_STEPS)):
                x, y = between(here, there, share)
                spots.append(Spot(x, y - 2 * size * share * (1 - share), size))
        return spots

    @property
    def _board(self) -> Area:
        return Area(20, 176, 960, 630) if self.is_upright else Area(12, 114, 783, 316)

    def _cell(self, square: int) -> Area:
        columns = 6 if self.is_upright else 9
        x, y, width, height = self._board
        across = width / columns
        down = height / (SQUARES // columns)
        row, along = divmod(square - 1, columns)
        column = columns - 1 - along if row % 2 else along
        return Area(x + column * across, y + height - (row + 1) * down, across, down)

    def _sleeping_snake(self, head: int, tail: int, number: int) -> list[Shape]:
        """Its head lies between the squares, where no sticker hides it."""
        x, y = _corner(self._cell(head))
        spine = jump_art.snake_curve((x, y), _corner(self._cell(tail)), number)
        skin, edge = jump_art.colours(number)
        return [
            *jump_art.snake_body(spine, number),
            Oval(x, y, 23, 17, skin, edge, 2.5),
            *(line(arc(x + side, y - 3, 6, 4, 0, 180), INK, 2.6) for side in (-10, 10)),
            Text(x + 24, y - 22, "z", 22, INK, WHITE, 4),
        ]


def _corner(cell: Area) -> Point:
    return cell.x + cell.width, cell.y + cell.height


def sticker(name: str, area: Area) -> list[Shape]:
    backing = Path(star(*area.centre, area.width / 2, tips=12, waist=0.88), WHITE, "#b98600", 2)
    return [backing, *fitted(portrait(name), area.inset(0.13 * area.width))]


def calling(picture: str, area: Area) -> list[Shape]:
    """Return a button with the picture of the child whose turn is next."""
    face = fitted(portrait(picture), prompts.tile_face(area).inset(14))
    return [*prompts.tile(area.inset(6), "#74e07c"), *face]


def everybody(area: Area) -> list[Shape]:
    """Return a button that leads back to all the children's pictures."""
    x, y, width, height = prompts.tile_face(area).inset(10)
    shapes = prompts.tile(area.inset(4), WHITE)
    for place, name in enumerate(("owl", "frog", "lion", "rabbit")):
        row, column = divmod(place, 2)
        quarter = Area(x + column * width / 2, y + row * height / 2, width / 2, height / 2)
        shapes += fitted(portrait(name), quarter)
    return shapes


def page_arrow(way: int, area: Area) -> list[Shape]:
    x, y = area.centre
    size = area.width / 6
    tip = [(x - way * size / 2, y - size), (x + way * size / 2, y), (x - way * size / 2, y + size)]
    return [disc(x, y, 2.3 * size, WHITE, INK, 3), line(tip, INK, size / 2)]
