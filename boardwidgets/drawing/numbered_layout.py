"""A numbered board. Each numeral has the top of its square to itself, and tokens stand below it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from math import ceil

from boardwidgets.digits import written
from boardwidgets.drawing import jump_art, rule_art
from boardwidgets.drawing.layout import CELL, FRAME, Landmark, Layout, pack
from boardwidgets.drawing.palettes import PALETTES, Palette
from boardwidgets.drawing.prompts import prize
from boardwidgets.drawing.shapes import (
    GOLD,
    INK,
    WHITE,
    Area,
    Path,
    Picture,
    Point,
    Shape,
    Text,
    box,
    cut_short,
    line,
    mixed,
    placed,
)
from boardwidgets.engine.board import Board, shown_label
from boardwidgets.engine.numerals import SquareNumber
from boardwidgets.engine.palettes import USUAL_PALETTE
from boardwidgets.engine.square_rules import SquareRule
from boardwidgets.language import _

NUMERAL_SIZE = 34
NUMERAL_BAND = 35
START_HEIGHT = 72


class NumberedLayout(Layout):
    jump_height = 64  # how far down its square a snake or ladder ends

    def __init__(
        self,
        board: Board,
        jumps: Mapping[int, int],
        number_on: Callable[[int], SquareNumber] = lambda square: SquareNumber(str(square)),
        *,
        squares: Mapping[int, SquareRule] | None = None,
        head_start: Sequence[int] | None = None,
        colours: str = USUAL_PALETTE,
    ) -> None:
        self._board = board
        self._squares = squares or {}
        self._head_start = head_start or ()
        self._palette = PALETTES[colours]
        self._jumps = jumps
        self._number_on = number_on
        self._rows = ceil(board.size / board.columns)
        self.width = board.columns * CELL + 2 * FRAME
        self.height = self._rows * CELL + START_HEIGHT + 2 * FRAME

    def cell(self, square: int) -> Area:
        row, column = divmod(square - 1, self._board.columns)
        if self.heading(square) < 0:
            column = self._board.columns - 1 - column
        return Area(FRAME + column * CELL, FRAME + (self._rows - 1 - row) * CELL, CELL, CELL)

    def heading(self, position: int) -> int:
        row = (position - 1) // self._board.columns
        return -1 if self._board.zigzag and row % 2 else 1

    def area(self, player: int, token: int, position: int) -> Area:
        if position == 0:
            left = FRAME + (140 if self._has_room_for_words else 0)
            top = self.height - FRAME - START_HEIGHT + 10
            return Area(left, top, min(self.width - FRAME - left, 390), START_HEIGHT - 10)
        cell = self.cell(position)
        return Area(cell.x + 1, cell.y + NUMERAL_BAND, CELL - 2, CELL - NUMERAL_BAND - 1)

    def route(self, start: int, end: int) -> list[Point]:
        # Right of centre, so that an upright snake or ladder runs beside the numerals.
        ends = [(cell.x + 66, cell.y + self.jump_height) for cell in map(self.cell, (start, end))]
        return ends if end > start else jump_art.snake_curve(ends[0], ends[1], start)

    def board(self) -> Picture:
        beneath = [*self.ground(self._tint), *self._rule_borders(), *self._prize()]
        shapes = [*beneath, *self.jump_shapes(self._jumps), *self.writing()]
        return Picture(self.width, self.height, shapes)

    def ground(self, tint: Callable[[int], str]) -> list[Shape]:
        """Return the frame, the start and the bare squares, each in the colour given for it."""
        frame = Path(box(Area(0, 0, self.width, self.height), 24), self._palette.frame)
        squares = range(1, self._board.size + 1)
        return [
            frame,
            *self._start(),
            *(Path(box(self.cell(at)), tint(at), self._palette.lines, 2) for at in squares),
        ]

    def sights(self) -> list[Landmark]:
        """Return the longest snake and the longest ladder, by squares lost or gained."""
        sights = []
        for sign in (-1, 1):
            lengths = {start: (end - start) * sign for start, end in self._jumps.items()}
            if lengths and lengths[start := max(lengths, key=lengths.__getitem__)] > 0:
                sights.append(Landmark(start, self._jumps[start], partial(self.spotlight, start)))
        return sights

    @property
    def _has_room_for_words(self) -> bool:
        return self._board.columns >= 4

    def _start(self) -> list[Shape]:
        _x, y, _width, height = self.area(0, 0, 0)
        palette = self._palette
        pad = Path(box(Area(FRAME, y - 2, self.width - 2 * FRAME, height + 6), 16), palette.start)
        if not self._has_room_for_words:
            return [pad]
        middle = y + height / 2
        arrow = [
            (36, middle - 2),
            (46, middle - 13),
            (56, middle - 2),
            (46, middle - 13),
            (46, middle + 14),
        ]
        word = Text(70, middle, _("Start"), 32, palette.ink, from_left=True)
        return [pad, line(arrow, palette.ink, 5), word]

    def _prize(self) -> list[Shape]:
        finish = self.cell(self._board.size)
        return prize(finish.x + 28, finish.y + 68, 22, WHITE)

    def _tint(self, square: int) -> str:
        if square == self._board.size:
            return GOLD
        if square in self._squares:
            return WHITE
        x, y, _width, height = self.cell(square)
        return self._palette.tint(round((x - FRAME) / CELL), round((y - FRAME) / height))

    def jump_shapes(self, starts: Iterable[int]) -> list[Shape]:
        """Return ladders, then snakes, then their faces, so that no head is ever covered."""
        ladders = []
        bodies = []
        faces = []
        for start in starts:
            route = self.route(start, self._jumps[start])
            if self._jumps[start] > start:
                ladders += jump_art.ladder(*route)
            else:
                bodies += jump_art.snake_body(route, start)
                faces += jump_art.snake_face(route[0], start)
        return ladders + bodies + faces

    def writing(self) -> list[Shape]:
        """Return the signs, numerals and labels, which go on last so that nothing covers them."""
        writing = [*self._rule_signs(), *self._flags()]
        for square in range(1, self._board.size + 1):
            x, y, _width, _height = self.cell(square)
            is_pale = square == self._board.size or square in self._squares
            palette = PALETTES[USUAL_PALETTE] if is_pale else self._palette
            writing += _number_shapes(self._number_on(square), x + 7, y + 20, palette)
            if label := shown_label(self._board.labels.get(square, "")):
                writing.append(Text(x + CELL / 2, y + 89, cut_short(label, 11), 15, INK, WHITE, 5))
        return writing

    def _rule_borders(self) -> Iterator[Shape]:
        """Yield a ground in each rule's colour, which still shows when a token hides the sign."""
        for square, rule in self._squares.items():
            colour = rule_art.colour_of(rule)
            yield Path(box(self.cell(square).inset(3), 9), mixed(colour, WHITE, 0.72), colour, 5)

    def _rule_signs(self) -> Iterator[Shape]:
        for square, rule in self._squares.items():
            x, y, _width, _height = self.cell(square)
            sign = rule_art.sign(rule, self.heading(square))
            if square in self._board.labels:
                yield from placed(sign, x + 68, y + 57, 0.48)
            else:
                yield from placed(sign, x + 62, y + 64, 0.66)

    def _flags(self) -> Iterator[Shape]:
        for square in sorted(set(self._head_start) - {0}):
            seats = [seat for seat, start in enumerate(self._head_start) if start == square]
            x, y, _width, _height = self.cell(square)
            if square in self._squares:
                room = Area(x + 58, y + 1, 41, 34)
            else:
                room = Area(x + 22, y + NUMERAL_BAND + 1, 74, 60)
            for seat, spot in zip(seats, pack(room, len(seats)), strict=True):
                yield from placed(rule_art.flag(seat), spot.x, spot.y, spot.size / 100)

    def spotlight(self, start: int) -> Sequence[Shape]:
        end = self._jumps[start]
        left = self.cell(1).x
        top = self.cell(self._board.size).y
        squares = Area(left, top, self._board.columns * self.cell(1).width, self._rows * CELL)
        veil = Path(box(squares), WHITE + "b8")
        ends = (Path(box(self.cell(square).inset(2), 10), GOLD, INK, 4) for square in (start, end))
        glow = line(self.route(start, end), GOLD, 54)
        return [veil, glow, *ends, *self.jump_shapes([start]), *self.writing()]


def _number_shapes(
    number: SquareNumber, left: float, middle: float, palette: Palette
) -> list[Shape]:
    """Return a square's number, made smaller if it is long, with any fraction stacked."""
    whole, top, bottom = number
    ink = palette.ink
    halo = palette.halo
    widths = 20 * len(whole) - 10 * whole.count("."), 4 + 15 * len(str(bottom)) if top else 0
    scale = min(1, (CELL - 14) / sum(widths))
    x = left + scale * widths[0] / 2
    size = scale * NUMERAL_SIZE
    shapes: list[Shape] = [Text(x, middle + (4 if top else 0), written(whole), size, ink, halo, 7)]
    if top:
        x = left + scale * (widths[0] + widths[1] / 2)
        half = scale * widths[1] / 2
        y = middle + 4
        bar = [(x - half + 2, y), (x + half - 2, y)]
        shapes += [
            Text(x, y - 12, written(top), 0.68 * size, ink, halo, 6),
            Text(x, y + 12, written(bottom), 0.68 * size, ink, halo, 6),
            line(bar, ink, 2.5),
        ]
    return shapes if whole else shapes[1:]
