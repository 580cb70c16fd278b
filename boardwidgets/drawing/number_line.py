"""A true number line: equal steps are equal lengths."""

from dataclasses import dataclass
from itertools import pairwise

from boardwidgets.drawing import prompts
from boardwidgets.drawing.animals import COLOURS, animal
from boardwidgets.drawing.shapes import INK, Picture, Shape, Text, disc, line, placed


@dataclass(frozen=True)
class NumberLine:
    top: int
    left: float
    right: float
    y: float
    low: int = 0

    def x(self, number: float) -> float:
        return self.left + (self.right - self.left) * (number - self.low) / (self.top - self.low)

    def shapes(self, ends_only: bool = False, size: float = 24) -> list[Shape]:
        longest = {
            1: 20 if size < 30 else 10,
            5: 50,
            10: 200,
        }  # line, for each gap between numerals
        step = next((step for step, most in longest.items() if self.top <= most), 100)
        # A number just before the end would run into it.
        named = [0] if ends_only else range(0, self.top - step // 2, step)
        small = () if ends_only else range(0, self.top, max(1, step // 10))
        shapes = [self._rule(), *(self._tick(number, 5, 1.5) for number in small)]
        return shapes + [shape for n in (*named, self.top) for shape in self._named(n, size)]

    def picture(self, ends_only: bool = False) -> Picture:
        return Picture(self.right + self.left, self.y + 50, self.shapes(ends_only))

    def token(self, name: str, number: int, size: float = 50, aside: float = 0) -> list[Shape]:
        """Return an animal over its pin, or moved `aside` to make room for another."""
        x = self.x(number)
        pin = disc(x, self.y, 7, COLOURS[name], INK, 2)
        return [*placed(animal(name), x + aside, self.y - 8 - size / 2, size / 100), pin]

    def stretch(self, start: int, end: int) -> list[Shape]:
        """Return the part of the line that a move has covered."""
        return [line([(self.x(start), self.y), (self.x(end), self.y)], prompts.HOP_COLOUR, 10)]

    def leaps(self, start: int, end: int) -> list[Shape]:
        """Return the way between two numbers: in tens and then the rest, or if short, in ones."""
        distance = abs(end - start)
        way = 1 if end > start else -1
        stride = 1 if distance <= 10 else 10 if distance <= 100 else 100
        stops = [*range(start, end, way * stride), end]
        shapes = [self._rule()]
        for stop in stops:
            crowded = stop != end and abs(self.x(stop) - self.x(end)) < 40
            shapes += [self._tick(stop, 10, 3)] if crowded else self._named(stop, 30)
        for here, there in pairwise(stops):
            shapes += prompts.hop(
                (self.x(here), self.y - 12), (self.x(there), self.y - 12), width=3.5
            )
            if stride > 1:
                middle = self.x((here + there) / 2)
                if abs(self.x(there) - self.x(here)) < 34:  # or "10" and "1" would read as 101
                    middle = self.x(there) + 14 * way
                shapes.append(
                    Text(middle, self.y - 60, str(abs(there - here)), 28, prompts.HOP_COLOUR)
                )
        return shapes

    def _rule(self) -> Shape:
        return line([(self.left, self.y), (self.right, self.y)], INK, 4)

    def _tick(self, number: int, reach: float, width: float) -> Shape:
        return line(
            [(self.x(number), self.y - reach), (self.x(number), self.y + reach)], INK, width
        )

    def _named(self, number: int, size: float) -> list[Shape]:
        return [
            self._tick(number, 10, 3),
            Text(self.x(number), self.y + 12 + size * 0.6, str(number), size),
        ]
