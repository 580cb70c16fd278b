"""The Moksha Patam board as a painted cloth: red rules, a flowered border, a pavilion over 68."""

from collections.abc import Callable, Iterable
from copy import copy
from types import MappingProxyType

from boardwidgets.digits import written
from boardwidgets.drawing import cloth, jump_art
from boardwidgets.drawing.cloth import CREAM, INDIGO, MADDER, SAFFRON
from boardwidgets.drawing.layout import CELL, FRAME
from boardwidgets.drawing.numbered_layout import NumberedLayout
from boardwidgets.drawing.shapes import (
    INK,
    Area,
    Path,
    Shape,
    Text,
    arc,
    box,
    cut_short,
    disc,
    line,
)
from boardwidgets.games.gyan_chaupar.rules import GyanChaupar
from boardwidgets.games.gyan_chaupar.squares import IN_SHORT
from boardwidgets.language import gettext, gettext_noop

_WIDE = 150  # a square is wider than it is tall, as a name and a screen are
_BORDER = 22
_SKY = 40
_RULE = "#d9b592"
_FAINT = "#4a3b2c"
_BAMBOO = "#8f7428"
_NAME_SIZE = 28
_LETTER_WIDTH = 0.56  # of its size, on average
_LETTERS_ACROSS = 10


class GyanLayout(NumberedLayout):
    jump_height = 24  # clear of the name
    wordings = MappingProxyType(
        {
            "meanings": gettext_noop("English meanings"),
            "names": gettext_noop("The old names"),
            "numbers": gettext_noop("Numbers only"),
        }
    )
    _wording = "meanings"

    def __init__(self, rules: GyanChaupar) -> None:
        super().__init__(rules.board, rules.jumps)
        self._goal = rules.home
        self.width = rules.board.columns * _WIDE + 2 * _BORDER
        self.height = self._rows * CELL + _SKY + 2 * _BORDER

    def worded(self, wording: str) -> "GyanLayout":
        other = copy(self)
        other._wording = wording
        return other

    def jump_shapes(self, starts: Iterable[int]) -> list[Shape]:
        """They are slender and pale, as twenty long ones would otherwise hide the board."""
        ladders = []
        snakes = []
        for start in starts:
            route = self.route(start, self._jumps[start])
            if self._jumps[start] > start:
                ladders += jump_art.slender_ladder(route[0], route[1], _BAMBOO)
            else:
                snakes += jump_art.slender_snake(route, "#c9765f", MADDER)
        return ladders + snakes

    def cell(self, square: int) -> Area:
        x, y, _, height = super().cell(square)
        column = (x - FRAME) / CELL
        return Area(_BORDER + column * _WIDE, y - FRAME + _BORDER + _SKY, _WIDE, height)

    def area(self, player: int, token: int, position: int) -> Area:
        x, y, _, _ = self.cell(max(1, position))
        return Area(x + 38, y + 2, _WIDE - 40, 64)  # beside the numeral, and above a short name

    def ground(self, tint: Callable[[int], str]) -> list[Shape]:
        sky = Area(_BORDER, _BORDER, self.width - 2 * _BORDER, _SKY)
        squares = (
            Path(box(self.cell(at)), tint(at), _RULE, 2) for at in range(1, self._board.size + 1)
        )
        stars = (
            disc(x, sky.y + 12 + 16 * (x % 120 > 59), 3, CREAM)
            for x in range(80, round(sky.width), 60)
        )
        return [
            *cloth.border(self.width, self.height, _BORDER),
            Path(box(sky), INDIGO),
            *stars,
            *squares,
        ]

    def writing(self) -> list[Shape]:
        writing: list[Shape] = []
        for square in range(1, self._board.size + 1):
            x, y, _, _ = self.cell(square)
            writing.append(
                Text(x + 6, y + 17, written(square), 26, MADDER, CREAM, 6, from_left=True)
            )
            rows = [cut_short(row, 13) for row in _in_two(self._words_on(square))]
            is_jump = square in self._jumps
            halo = self._tint(square)
            for up, row in enumerate(reversed(rows)):
                size = min(_NAME_SIZE, (_WIDE - 6) / _LETTER_WIDTH / max(map(len, rows)))
                ink = INK if is_jump else _FAINT
                middle = y + 81 - up * 0.95 * size
                writing.append(Text(x + _WIDE / 2, middle, row, size, ink, halo, 8))
        return writing

    def _words_on(self, square: int) -> str:
        name, _, meaning = self._board.labels.get(square, "").partition(": ")
        words = {"meanings": IN_SHORT.get(meaning, meaning) or name, "names": name}
        return gettext(words.get(self._wording, ""))

    def _prize(self) -> list[Shape]:
        x, y, _, _ = self.cell(self._goal)
        middle = x + _WIDE / 2
        domes = (
            Path([*arc(middle + side * 58, y - 8, reach, reach, 180, 360)], SAFFRON, INK, 2.5)
            for side, reach in ((-1, 20), (1, 20), (0, 34))
        )
        eaves = Path(box(Area(middle - 96, y - 9, 192, 9)), MADDER, CREAM, 2)
        spire: list[Shape] = [
            line([(middle, y - 42), (middle, y - 52)], SAFFRON, 5),
            disc(middle, y - 54, 5, SAFFRON, INK, 2),
        ]
        return [*domes, eaves, *spire, *cloth.flower(x + _WIDE - 22, y + 20, 16, CREAM, MADDER)]

    def _tint(self, square: int) -> str:
        if square == self._goal:
            return SAFFRON
        if (end := self._jumps.get(square)) is None:
            return CREAM
        return "#d8e6b4" if end > square else "#f3c7ae"


def _in_two(text: str) -> list[str]:
    """Return words on one line, or if they are too long, on two that are as even as can be."""
    words = text.split()
    if len(text) <= _LETTERS_ACROSS or len(words) <= 1:
        return [text] if text else []
    splits = ([" ".join(words[:at]), " ".join(words[at:])] for at in range(1, len(words)))
    return min(splits, key=lambda rows: max(map(len, rows)))
