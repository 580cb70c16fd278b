"""Lays a task out: what it asks about is on a sign, and its answers are tiles on the grass."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from boardwidgets.activities.counting.model.stages import top_throw
from boardwidgets.activities.counting.model.task_script import RIVALS
from boardwidgets.activities.counting.model.tasks import (
    LARGEST_IN_FRAMES,
    LINE_STEPS,
    Showing,
    Task,
)
from boardwidgets.activities.counting.pictures import facts
from boardwidgets.activities.counting.pictures.rows import (
    WIDTH,
    arranged,
    centred_row,
    scale_to_fit,
)
from boardwidgets.activities.counting.pictures.subjects import subject
from boardwidgets.drawing import prompts
from boardwidgets.drawing.animals import portrait
from boardwidgets.drawing.layout import Spot, square_at
from boardwidgets.drawing.number_line import NumberLine
from boardwidgets.drawing.quantities import ten_frames
from boardwidgets.drawing.shapes import (
    WHITE,
    Area,
    Picture,
    Point,
    Shape,
    between,
    disc,
    fitted,
    line,
    mixed,
)

WIDE_HEIGHT = 440
UPRIGHT_HEIGHT = 1040
STAR = Picture(100, 100, prompts.prize(50, 53, 46))
SPROUT = Picture(100, 100, [disc(50, 50, 48, WHITE), *prompts.sprout(50, 44, 42)])
_MARGIN = 14  # for the glow round a lit tile
_MOST_IN_AN_UPRIGHT_ROW = 4
_SQUARES_OF_A_SHORT_MOVE = 6  # with its start, and one more at each end
_MOST_ENLARGED = 3.2
_RIGHT = "#74e07c"
_ROAD = "#ffeaa6"
_HOP_STEPS = 8


@dataclass(frozen=True)
class TaskPicture:
    task: Task
    showing: Showing
    is_upright: bool = False

    @property
    def height(self) -> float:
        return UPRIGHT_HEIGHT if self.is_upright else WIDE_HEIGHT

    def backdrop(self) -> Picture:
        room = self._room_for_the_sign
        ground = room.y + room.height + (40 if self.is_upright else 20)
        shapes = [*prompts.sign(self._subject[1], ground), *self.subject(), *self.answers()]
        if self.showing.needs_go:
            shapes += prompts.go(*self.go_area.centre, self.go_area.width / 110)
        if self.showing.told and not self.showing.solved:
            shapes += self._hand()
        return Picture(WIDTH, self.height, shapes)

    def keepsake(self) -> Picture:
        """Return all of it, flat and still, to be shown small where it cannot be answered."""
        shapes = [*self.subject(), *self.answers(is_flat=True)]
        if fox := self.paths()[0]:
            shapes += fitted(self.cast()[0], square_at(fox[-1][:2], fox[-1].size))
        return Picture(WIDTH, self.height, shapes)

    def subject(self) -> list[Shape]:
        return list(self._subject[0])

    def answers(self, is_flat: bool = False) -> list[Shape]:
        if self.task.kind == "line":
            return self._number_line(is_flat)
        shapes: list[Shape] = []
        # The lit tile comes last, so that no neighbour covers its glow.
        for option in sorted(self.targets, key=self._is_lit):
            shapes += self._tile(option, is_flat)
        return shapes + self._hops() if self.task.kind == "land" else shapes

    def cast(self) -> list[Picture]:
        """Return the pieces that move: Fox, and what the answer has earned."""
        fox = portrait("fox", "happy" if self.showing.solved else None)
        return [fox, STAR if self.showing.earns_a_star else SPROUT]

    def paths(self) -> list[list[Spot]]:
        return [self._fox_path(), self._prize_path()]

    @cached_property
    def targets(self) -> dict[int, Area]:
        """Where each option can be tapped."""
        options = self.task.options
        _, top, _, height = self._room_for_answers
        if self.task.kind == "line":
            return {n: Area(self._place_of(n) - 50, top, 100, height) for n in options}
        if self.task.kind == "land":
            options = self._squares_in_view
            areas = centred_row(len(options), top, min(160, 978 / len(options) - 6), height, 6)
        elif len(options) == 2:
            areas = centred_row(2, top, 460 if self.is_upright else 400, height, 44)
        elif self._has_two_rows:
            half = (height - 28) / 2
            areas = centred_row(3, top, 300, half, 28)
            areas += centred_row(len(options) - 3, top + half + 28, 300, half, 28)
        else:
            widest = 300 if self.is_upright else 170
            areas = centred_row(len(options), top, min(widest, 970 / len(options) - 20), height, 20)
        return dict(zip(options, areas, strict=True))

    @property
    def again_area(self) -> Area:
        """Where a tap asks to hear or see the number once more."""
        room = self._room_for_the_sign
        return square_at(room.centre, min(room.height - 2 * prompts.SIGN_EDGE, 520))

    @property
    def go_area(self) -> Area:
        return Area(770, 250, 220, 220) if self.is_upright else Area(800, 20, 170, 170)

    @property
    def _squares_in_view(self) -> tuple[int, ...]:
        """Upright, only those near a short move are shown, so that each is wide enough to tap.

        A check keeps them all, so that it is the same test on every screen.
        """
        squares = self.task.options
        is_short = top_throw(self.task.top) + 3 <= _SQUARES_OF_A_SHORT_MOVE
        if not (self.is_upright and is_short) or self.showing.needs_go:
            return squares
        behind = squares.index(self.task.given[0]) - 1
        first = max(0, min(behind, len(squares) - _SQUARES_OF_A_SHORT_MOVE))
        return squares[first : first + _SQUARES_OF_A_SHORT_MOVE]

    @property
    def _has_two_rows(self) -> bool:
        is_straight = self.task.kind in ("land", "line")  # a track must be, even on a phone
        is_many = len(self.task.options) > _MOST_IN_AN_UPRIGHT_ROW
        return self.is_upright and is_many and not is_straight

    @property
    def _room_for_answers(self) -> Area:
        is_large = self.task.kind in ("ahead", "land", "line")
        if not self.is_upright:
            height = 206 if is_large else 132
        elif self._has_two_rows or self.task.kind == "ahead":
            height = 460
        else:
            height = 360 if is_large else 240
        return Area(_MARGIN, self.height - _MARGIN - height, WIDTH - 2 * _MARGIN, height)

    @property
    def _room_for_the_sign(self) -> Area:
        gap = 70 if self.is_upright else 30
        return Area(6, 0, WIDTH - 12, self._room_for_answers.y - gap)

    @cached_property
    def _subject(self) -> tuple[list[Shape], Area]:
        """What is asked about, and the sign that fits round it."""
        room = self._room_for_the_sign.inset(prompts.SIGN_EDGE)
        picture = arranged(subject(self.task, self.showing), room)
        scale = min(scale_to_fit(picture, room), _MOST_ENLARGED)
        width = scale * picture.width
        height = scale * picture.height
        x, y = room.centre
        used = Area(x - width / 2, y - height / 2, width, height)
        least = min(room.width, max(width, 1.3 * height))
        board = used._replace(x=x - least / 2, width=least)
        return fitted(picture, used), board.inset(-prompts.SIGN_EDGE)

    def _is_lit(self, option: int) -> bool:
        return self.showing.told and option == self.task.answer

    def _tile(self, option: int, is_flat: bool) -> list[Shape]:
        area = self.targets[option]
        colours = prompts.TILE_COLOURS
        colour = colours[self.task.options.index(option) % len(colours)]
        # A square that was tapped too soon is still on the way.
        is_spent = option in self.showing.misses and not self._is_on_the_way(option)
        if self._is_lit(option):
            colour = _RIGHT
        elif is_spent:
            colour = prompts.SPENT
        elif self.showing.solved:
            colour = mixed(colour, WHITE, 0.6)
        if is_flat or ((is_spent or self.showing.solved) and not self._is_lit(option)):
            ground = prompts.plate(area, colour)
        else:
            ground = prompts.tile(area, colour, self._is_lit(option))
        return ground + self._face(option, prompts.tile_face(area), is_spent)

    def _is_on_the_way(self, option: int) -> bool:
        return self.task.kind == "land" and option in self.task.path

    def _face(self, option: int, face: Area, is_spent: bool) -> list[Shape]:
        x, y, width, height = face
        match self.task.kind:
            case "pairs":
                return fitted(facts.parity_face(self.task, option), face)
            case "land":
                return [prompts.numeral(face._replace(height=min(height / 2, 120)), option)]
            case "ahead":
                animal = RIVALS[self.task.options.index(option)]
                rival = portrait(animal, "happy" if self._is_lit(option) else None)
                if self.is_upright:
                    number = prompts.numeral(Area(x, y + 190, width, height - 190), option)
                    return [*fitted(rival, Area(x, y + 20, width, 190)), number]
                number = prompts.numeral(Area(x + 180, y, width - 190, height), option)
                return [*fitted(rival, Area(x + 20, y, 160, height)), number]
            case "dots" | "flash" if is_spent and option <= LARGEST_IN_FRAMES:
                # It shows how many that number really is.
                below = Area(x + 8, y + 0.56 * height, width - 16, 0.48 * height)
                number = prompts.numeral(face._replace(height=0.62 * height), option)
                return [number, *fitted(ten_frames(option), below)]
        return [prompts.numeral(face.inset(4), option)]

    def _foot(self, square: int) -> Point:
        area = self.targets[square]
        return area.centre[0], area.y + 0.68 * area.height

    def _hops(self) -> list[Shape]:
        showing = self.showing
        start = self.task.given[0]
        last = self.task.number if showing.told else start + len(showing.misses)
        if showing.misses and showing.standing is not None:
            last = max(last, showing.standing)
        lift = 64 if self.is_upright else 0  # there, they have room to pass over Fox
        ends = ((x, y - lift) for x, y in map(self._foot, range(start, last + 1)))
        return [shape for hop in pairwise(ends) for shape in prompts.hop(*hop, width=7)]

    @property
    def _line(self) -> NumberLine:
        room = self._room_for_answers
        return NumberLine(self.task.top, 76, WIDTH - 76, room.y + 0.44 * room.height)

    def _place_of(self, option: int) -> float:
        return self._line.x(option / LINE_STEPS * self.task.top)

    def _number_line(self, is_flat: bool) -> list[Shape]:
        room = self._room_for_answers
        y = self._line.y
        shapes = prompts.plate(room, _ROAD) if is_flat else prompts.tile(room, _ROAD)
        if self.showing.told:
            shapes += self._line.stretch(0, self.task.number)
        shapes += self._line.shapes(ends_only=not self.showing.helped, size=42)
        for x in map(self._place_of, self.showing.misses):
            shapes.append(line([(x, y), (x, y - 44)], prompts.HELP_COLOUR, 6))
            shapes.append(disc(x, y - 52, 15, WHITE, prompts.HELP_COLOUR, 7))
        return shapes

    def _hand(self) -> list[Shape]:
        x, y, width, height = self.targets[self.task.answer]
        scale = 1 if self.is_upright else 0.62
        across = 0.5 if self.task.kind in ("land", "line") else 0.8
        tip = min(x + across * width, WIDTH - 50 * scale)
        return prompts.hand(tip, y + height + _MARGIN - 92 * scale, scale)

    def _fox_path(self) -> list[Spot]:
        task = self.task
        size = 130 if self.is_upright else 84
        if task.kind == "line" and self.showing.misses and not self.showing.told:
            return []  # or Fox might hide the pin that marks the miss
        if task.kind == "line":
            y = self._line.y - size / 2 - 4
            places = (0, task.number) if self.showing.told else (0,)
            return _hopping([(self._line.x(place), y) for place in places], size)
        if task.kind != "land":
            return []
        standing = task.given[0] if self.showing.standing is None else self.showing.standing
        squares = [task.given[0], *task.path] if self.showing.solved else [standing]
        return _hopping([self._foot(square) for square in squares], min(size, 110))

    def _prize_path(self) -> list[Spot]:
        """Return the way that a prize leaps out of the right tile, to where it hides nothing."""
        if not self.showing.solved:
            return []
        area = self.targets[self.task.answer]
        size: float = 130 if self.is_upright else 76
        if self.task.kind in ("land", "line"):
            size *= 0.75
            x = area.centre[0]
            y = area.y - 0.42 * size
        else:
            x = area.x + area.width - 0.1 * size
            y = area.y - 0.1 * size
        x = min(x, WIDTH - size / 2)
        leap = Spot(x, y - 0.7 * size, 1.5 * size)
        return [Spot(*area.centre, 1), *[leap] * 6, *[Spot(x, y, size)] * 8]


def _hopping(stops: list[Point], size: float) -> list[Spot]:
    spots = [Spot(*stops[0], size)]
    for here, there in pairwise(stops):
        for share in ((step + 1) / _HOP_STEPS for step in range(_HOP_STEPS)):
            x, y = between(here, there, share)
            spots.append(Spot(x, y - 2 * size * share * (1 - share), size))
    return spots
