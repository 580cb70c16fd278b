"""A chart of bars and lines over numbered bins, as shapes and as a table."""

from collections.abc import Iterator, Sequence
from math import ceil, dist, floor, log10
from typing import NamedTuple

from boardwidgets.drawing.shapes import (
    INK,
    PAPER,
    WHITE,
    Area,
    Path,
    Picture,
    Point,
    Shape,
    Text,
    between,
    box,
    disc,
    letters_wide,
    line,
    mixed,
)
from boardwidgets.files.tables import Table
from boardwidgets.language import _
from boardwidgets.phrases import in_figures

WIDTH = 560
HEIGHT = 400
_FEWEST_HIGH = 7
_ROOM_FOR_A_TICK = 55  # up the side
_MOST_TICKS = 5
_TYPE = 18  # the size of the writing
_LETTER = 9.8  # about how wide a letter is


class Series(NamedTuple):
    name: str
    colour: str
    values: Sequence[float]
    is_line: bool = False
    hollow: bool = False  # tells a second series from the first without colour
    as_dots: bool = False  # one for each result


class Marker(NamedTuple):
    """An upright line at a value, or with `height`, a dash across that value's bar."""

    name: str
    colour: str
    value: float
    height: float | None = None
    margin: float = 0
    dashed: bool = False


class Chart(NamedTuple):
    x_title: str
    y_title: str
    bins: Sequence[int]  # the lowest value in each, evenly spaced
    open_ended: bool  # the last bin also holds everything larger
    series: Sequence[Series]
    markers: Sequence[Marker] = ()
    percent: bool = True
    names: Sequence[str] = ()  # for bins that are not numbers
    width: float = WIDTH  # the writing is the same size whatever these are
    height: float = HEIGHT

    @property
    def step(self) -> int:
        return self.bins[1] - self.bins[0] if len(self.bins) > 1 else 1

    @property
    def plot(self) -> Area:
        if self.width < WIDTH or self.height < HEIGHT:
            return Area(64, 36, self.width - 80, self.height - 88)
        return Area(72, 40, self.width - 92, self.height - 102)

    def table(self) -> Table:
        names = list(self.names) or [self._bin_name(low) for low in self.bins]
        if self.open_ended:
            names[-1] = _("%(least)s or more", least=self.bins[-1])
        columns = [map(self._figure, each.values) for each in self.series]
        headings = [self.x_title, *(each.name for each in self.series)]
        return Table(headings, list(zip(names, *columns, strict=True)))

    def picture(self) -> Picture:
        heights = [value for each in self.series for value in each.values]
        heights += [marker.height or 0 for marker in self.markers]
        # A few results stay low, and so do not look like a finding.
        tallest = max([*heights, 0 if self.percent else _FEWEST_HIGH]) or 0.2
        ticks = min(max(self.plot.height // _ROOM_FOR_A_TICK, 3), _MOST_TICKS)
        tick = max(nice_step(tallest * 1.08 / ticks), 0 if self.percent else 1)
        top = tick * ceil(tallest * 1.08 / tick)
        shapes = [
            Path(box(Area(0, 0, self.width, self.height), 16), PAPER),
            *self._y_axis(tick, top),
            *self._x_axis(),
            *(shape for marker in self.markers for shape in self._band(marker)),
            *self._bars(top),
            *self._lines(top),
            *self._markers(top),
        ]
        return Picture(self.width, self.height, shapes)

    def _bin_name(self, low: int) -> str:
        if self.step == 1:
            return str(low)
        return _("%(low)s to %(high)s", low=low, high=low + self.step - 1)

    def _figure(self, value: float) -> str:
        if self.percent:
            return _("under 0.1%%") if 0 < value < 0.0005 else f"{value:.1%}"
        return in_figures(value, ".1f").removesuffix(".0")

    def _x(self, value: float) -> float:
        """Return where a value lies across the plot, held within its edges."""
        share = (value - self.bins[0] + 0.5) / (len(self.bins) * self.step)
        return self.plot.x + self.plot.width * min(max(share, 0), 1)

    def _y(self, value: float, top: float) -> float:
        return self.plot.y + self.plot.height * (1 - value / top)

    def _middle(self, index: int) -> float:
        return self.plot.x + self.plot.width * (index + 0.5) / len(self.bins)

    def _y_axis(self, tick: float, top: float) -> Iterator[Shape]:
        yield Text(14, 18, self.y_title, _TYPE, from_left=True)
        for value in (tick * count for count in range(round(top / tick) + 1)):
            y = self._y(value, top)
            yield line(
                [(self.plot.x, y), (self.plot.x + self.plot.width, y)],
                "#ddd5c4" if value else INK,
                1.5,
            )
            label = f"{value * 100:g}%" if self.percent else in_figures(value, ".0f")
            yield Text(self.plot.x - 6 - len(label) * 4.6, y, label, _TYPE - 2)

    def _x_axis(self) -> Iterator[Shape]:
        floor_y = self.plot.y + self.plot.height
        last = self.bins[-1]
        if max(map(letters_wide, self.names), default=0) * _LETTER > self.plot.width / len(
            self.bins
        ):
            yield from self._names_on_two_lines(floor_y)
            return
        yield Text(self.plot.centre[0], (floor_y + 28 + self.height) / 2 - 1, self.x_title, _TYPE)
        every = 1 if last - self.bins[0] < 14 else round(nice_step((last - self.bins[0]) / 7))
        ticks = [
            (self._x(at), str(at))
            for at in range(0, last + 1, every)
            if at >= self.bins[0] - 1 + (every == 1)
        ]
        if self.open_ended:
            end = self._middle(len(self.bins) - 1)
            room = 0 if every == 1 else 20 + len(str(last)) * _LETTER
            ticks = [tick for tick in ticks if tick[0] < end - room - 1] + [(end, f"{last}+")]
        if self.names:
            ticks = [(self._middle(at), name) for at, name in enumerate(self.names)]
        for x, label in ticks:
            yield line([(x, floor_y), (x, floor_y + 5)], INK, 1.5)
            yield Text(x, floor_y + 18, label, _TYPE - 2)

    def _names_on_two_lines(self, floor_y: float) -> Iterator[Shape]:
        for at, name in enumerate(self.names):
            for row, words in enumerate(_in_two_lines(name)):
                yield Text(self._middle(at), floor_y + 15 + 18 * row, words, _TYPE - 2)

    def _dots(self, x: float, count: int, width: float, top: float, colour: str) -> Iterator[Shape]:
        radius = min(0.56 * width, 0.48 * self.plot.height / top)
        return (disc(x, self._y(place + 0.5, top), radius, colour) for place in range(count))

    def _bars(self, top: float) -> Iterator[Shape]:
        bars = [each for each in self.series if not each.is_line]
        for place, each in enumerate(bars):
            width = 0.84 * self.plot.width / len(self.bins) / len(bars)
            fill = mixed(each.colour, WHITE, 0.8 if each.hollow else 0.25)
            for index, value in enumerate(each.values):
                left = self._middle(index) + (place - len(bars) / 2) * width
                y = self._y(value, top)
                if each.as_dots:
                    count = round(value)
                    yield from self._dots(self._middle(index), count, width, top, each.colour)
                elif value:
                    bar = box(Area(left, y, width, self._y(0, top) - y))
                    yield Path(bar, fill, each.colour if each.hollow else None, 1.5)

    def _lines(self, top: float) -> Iterator[Shape]:
        for each in (each for each in self.series if each.is_line):
            points = [
                (self._middle(index), self._y(value, top))
                for index, value in enumerate(each.values)
            ]
            ink = mixed(each.colour, INK, 0.45)
            if len(points) > 1 and not self.names:  # there is nothing between one name and the next
                yield line(points, ink, 2.5)
            yield from (disc(x, y, 3.6, WHITE if each.hollow else ink, ink, 2) for x, y in points)

    def _band(self, marker: Marker) -> Iterator[Shape]:
        if marker.margin:
            left = self._x(marker.value - marker.margin)
            right = self._x(marker.value + marker.margin)
            yield Path(
                box(Area(left, self.plot.y, right - left, self.plot.height)), marker.colour + "26"
            )

    def _markers(self, top: float) -> Iterator[Shape]:
        labels = []
        for row, marker in enumerate(self.markers):
            x = self._x(marker.value)
            ink = mixed(marker.colour, INK, 0.3)
            half = letters_wide(marker.name) * 4.4
            if marker.height is None:
                y = self.plot.y + 12 + row * 21
                ends = [(x, y - 9), (x, self._y(0, top))]
                label_x = x + half + 8 if x + 2 * half + 12 < self.width else x - half - 8
            else:
                y = self._y(marker.height, top) - 14
                reach = min(60, self.plot.width / len(self.bins) / 2)
                ends = [(x - reach, y + 14), (x + reach, y + 14)]
                label_x = min(max(x, self.plot.x + half), self.width - half - 8)
            pieces = _dashes(*ends) if marker.dashed else [ends]
            yield from (line(piece, ink, 3) for piece in pieces)
            labels.append(Text(label_x, y, marker.name, _TYPE - 2, ink, PAPER, 6))
        yield from labels


def nice_step(least: float) -> float:
    """Return the first of 1, 2, 5, 10, 20 and so on (or their tenths) that is at least this."""
    unit = 10.0 ** floor(log10(least))
    return next(unit * size for size in (1, 2, 5, 10) if unit * size >= least)


def _dashes(start: Point, end: Point) -> list[list[Point]]:
    count = max(2, round(dist(start, end) / 13))
    return [[between(start, end, (at + part) / count) for part in (0, 0.5)] for at in range(count)]


def _in_two_lines(name: str) -> list[str]:
    """Return a name broken at the space that leaves it narrowest."""
    ways = [[name[:at], name[at + 1 :]] for at, letter in enumerate(name) if letter == " "]
    return min(ways, key=lambda lines: max(map(letters_wide, lines)), default=[name])
