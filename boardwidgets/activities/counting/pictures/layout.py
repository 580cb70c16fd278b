"""A numbered board for small children: large numerals, row arrows, and the start before 1."""

from boardwidgets.digits import written
from boardwidgets.drawing import jump_art, prompts
from boardwidgets.drawing.layout import CELL, FRAME
from boardwidgets.drawing.numbered_layout import NumberedLayout
from boardwidgets.drawing.shapes import INK, PAPER, WHITE, Area, Path, Point, Shape, Text, box
from boardwidgets.engine.board import Board

MARGIN = 76  # holds the start, and an arrow for each row
COLUMNS_IN_VIEW = 10
COLUMNS_OF_A_STRIP_ON_A_PHONE = 5
ROWS_IN_VIEW = 3
MOST_ROWS_WHOLE = 5


class CountingLayout(NumberedLayout):
    def __init__(self, board: Board, is_small: bool = False) -> None:
        """On a small screen, squares are made as large as they can be for a finger."""
        super().__init__(board, board.jumps_in_play)
        self._widest_view = COLUMNS_IN_VIEW * CELL + MARGIN + 2 * FRAME
        if is_small and self._rows == 1:  # no row ends, so it can be seen a part at a time
            self._widest_view = COLUMNS_OF_A_STRIP_ON_A_PHONE * CELL + 2 * FRAME
        # A short board has height to spare, and so has an upright phone.
        tall = 200 if is_small else 145 if self._rows == 2 else CELL
        self._tall = CELL if board.columns <= 6 else 210 if self._rows == 1 else tall
        # In a small board's long rows, larger numerals would run together.
        self._band = min(62 if is_small and self._rows > 1 else 86, 0.44 * self._tall)
        self.width += MARGIN
        self.height = self._rows * self._tall + 2 * FRAME

    def cell(self, square: int) -> Area:
        if square == 0:
            return self.cell(1)._replace(x=FRAME, width=MARGIN)
        x, y, _, _ = super().cell(square)
        return Area(x + MARGIN, FRAME + (y - FRAME) / CELL * self._tall, CELL, self._tall)

    def area(self, player: int, token: int, position: int) -> Area:
        x, y, width, height = self.cell(position)
        band = self._band if position or height > 200 else 0
        return Area(x + 3, y + band, width - 6, height - band - 2)

    def route(self, start: int, end: int) -> list[Point]:
        ends = [(x + 16, y) for x, y in map(self._foot, (start, end))]
        return ends if end > start else jump_art.snake_curve(ends[0], ends[1], start)

    def writing(self) -> list[Shape]:
        return [self._numeral(square) for square in range(1, self._board.size + 1)]

    def view(self, square: int, reach: int) -> Area:
        """Return the rows in play, always in one shape, for a token that may go `reach` squares."""
        width = min(self.width, self._widest_view)
        rows = self._rows if self._rows <= MOST_ROWS_WHOLE else ROWS_IN_VIEW
        height = rows * self._tall + 2 * FRAME
        size = self._board.size
        squares = range(max(0, min(square, size - reach)), min(size, square + reach) + 1)
        lefts, tops = zip(*(self.cell(each)[:2] for each in squares), strict=True)
        left = min(lefts) - FRAME
        right = max(lefts) + CELL + FRAME
        top = min(tops) - FRAME
        bottom = max(tops) + self._tall
        zoom = max(1, (right - left) / width, (bottom - top) / height)
        width = width * zoom
        height = height * zoom
        x, y = self.cell(square).centre
        y -= FRAME - 3  # or the tops of the next row's numerals would peep in
        return Area(
            _within(_within(x - width / 2, right - width, left), 0, self.width - width),
            _within(_within(y - height / 2, bottom - height, top), 0, self.height - height),
            width,
            height,
        )

    def squares_in(self, view: Area) -> list[int]:
        return [at for at in range(self._board.size + 1) if view.holds(self.cell(at).centre)]

    def lit(self, square: int, colour: str = prompts.HOP_COLOUR) -> list[Shape]:
        """Return a square picked out, with its numeral grown."""
        fill = prompts.LIT + ("c0" if square else "30")
        glow = Path(box(self.cell(square).inset(3), 12), fill, colour, 6)
        return [glow, self._numeral(square, 1.2)] if square else [glow]

    def hop(self, start: int, end: int, colour: str = prompts.HOP_COLOUR) -> list[Shape]:
        (x0, y0) = self._shoulder(start)
        (x1, y1) = self._shoulder(end)
        if abs(x1 - x0) > 1.5 * CELL:  # back to the start of the next row, between the two
            seam = max(self.cell(start).y, self.cell(end).y)
            x0 += 42 if x0 > x1 else -42  # beside the numeral, not through it
            return prompts.arrow([(x0, y0), (x0, seam), (x1, seam), (x1, y1)], colour, 4)
        return prompts.hop((x0, y0), (x1 - (x1 - x0) * 0.2, y1 - (y1 - y0) * 0.2), colour)

    def ringed(self, square: int) -> list[Shape]:
        """Return a ring round a whole square, which no animal that stands there can hide."""
        outline = box(self.cell(square).inset(5), 12) * 2
        return [Path(outline, None, WHITE, 16), Path(outline, None, prompts.HELP_COLOUR, 10)]

    def signpost(self, start: int, end: int) -> list[Shape]:
        """Return a long arrow that shows which way a row is to be counted, from a hop in it."""
        if self._board.columns == 1:  # its rows go neither way
            return self.hop(start, end, prompts.HELP_COLOUR)
        x, y = self._foot(end)
        way = self._way(end) * (1 if end > start else -1)
        tip = _within(x + way * 130, FRAME + MARGIN + 22, self.width - FRAME - 22)
        return prompts.arrow([(x - way * 36, y), (tip, y)], prompts.HELP_COLOUR, 11)

    def _start(self) -> list[Shape]:
        start = self.cell(0)
        shapes: list[Shape] = [Path(box(start.inset(2), 12), PAPER, WHITE, 2)]
        if start.height > 200:
            shapes += prompts.arrow(
                [(FRAME + 16, start.y + 46), (FRAME + 50, start.y + 46)], INK, 7
            )
        for first in range(1 + self._board.columns, self._board.size + 1, self._board.columns):
            x = FRAME + MARGIN / 2 - 6
            y = self.cell(first).centre[1]
            way = self._way(first)
            shapes += prompts.arrow([(x - 22 * way, y), (x + 10 * way, y)], WHITE, 8, halo=False)
        return shapes

    def _prize(self) -> list[Shape]:
        return prompts.prize(*self._foot(self._board.size), 24, WHITE)

    def _way(self, square: int) -> int:
        return -1 if self._board.zigzag and (square - 1) // self._board.columns % 2 else 1

    def _foot(self, square: int) -> Point:
        return self.area(0, 0, square).centre

    def _shoulder(self, square: int) -> Point:
        """Return a point high on a token, from which an arc will clear it."""
        x, _ = self._foot(square)
        return x, self.cell(square).y + self._band + 34

    def _numeral(self, square: int, grown: float = 1) -> Text:
        x, y, _, _ = self.cell(square)
        size = min(0.95 * self._band * grown, 150 / len(str(square)))
        return Text(x + CELL / 2, y + 4 + self._band / 2, written(square), size, INK, WHITE, 7)


def _within(value: float, low: float, high: float) -> float:
    return max(low, min(value, high)) if low <= high else (low + high) / 2
