"""A numbered board with snakes and ladders on it."""

from collections.abc import Iterable, Mapping
from functools import reduce
from math import ceil, sqrt
from numbers import Integral
from os import PathLike
from reprlib import repr as shown
from types import MappingProxyType
from typing import Any

from boardwidgets import checks
from boardwidgets.errors import RulesError
from boardwidgets.files import board_codes, spreadsheets
from boardwidgets.files.board_tables import BoardReader
from boardwidgets.files.imports import Import
from boardwidgets.language import _, gettext
from boardwidgets.phrases import listed
from boardwidgets.pictured import Pictured

SMALLEST = 5
LARGEST = 1000
LONGEST_LABEL = 60
LONGEST_STRIP = 10
NAMED_BOARDS: dict[str, "Board"] = {}  # each game adds its own


class Board(Pictured, checks.NamesItsOptions):
    """Squares numbered from 1, and jumps given as {start square: end square}.

    Args:
        jumps: Ladders go up, and snakes go down.
        size: How many squares there are.
        columns: How many squares are in a row.
        zigzag: Whether every other row runs backwards.
        labels: Names for squares, by number.

    Example:
        bw.Board({3: 12, 17: 6}, size=20)
    """

    def __init__(
        self,
        jumps: Mapping[int, int] | None = None,
        *,
        size: int = 100,
        columns: int | None = None,
        zigzag: bool = True,
        labels: Mapping[int, str] | None = None,
    ) -> None:
        self._size = size = checks.whole_number(_("A board's size"), size, SMALLEST, LARGEST)
        if columns is None:
            columns = size if size <= LONGEST_STRIP else ceil(sqrt(size))
        self._columns = checks.whole_number("columns", columns, 1, size)
        self._zigzag = checks.flag("zigzag", zigzag)
        self._jumps = _checked_jumps(by_square("jumps", jumps, "{4: 14, 16: 6}").items(), size)
        refuse_loops(self.jumps_in_play)
        self._labels = {
            checks.whole_number(_("A labelled square"), square, 1, size): checks.short_text(
                _("The label of square %(square)s", square=square), text, LONGEST_LABEL
            )
            for square, text in by_square("labels", labels, '{4: "kindness"}').items()
        }

    @classmethod
    def named(cls, name: str) -> "Board":
        """Return one of the boards that come with the package."""
        key = name.strip().lower() if isinstance(name, str) else name
        return NAMED_BOARDS[checks.one_of("A board's name", key, list(NAMED_BOARDS))]

    @classmethod
    def read(cls, path: str | PathLike[str], *, size: int = 100) -> "Board":
        """Return the board in a CSV, TSV or xlsx file with the columns from, to and label."""
        return cls.from_table(
            spreadsheets.file_start(path, spreadsheets.LARGEST_FILE + 1), size=size
        )

    @classmethod
    def from_table(cls, content: bytes | str, *, size: int = 100) -> "Board":
        size = checks.whole_number(_("A board's size"), size, SMALLEST, LARGEST)
        jumps, labels = Import(content, BoardReader(size, LONGEST_LABEL)).certain()
        return cls(jumps, size=size, labels=labels)

    @classmethod
    def from_code(cls, text: str) -> "Board":
        """Return the board whose `code` is somewhere in this text."""
        size, columns, zigzag, jumps, labels = board_codes.unpack(text)
        return cls(jumps, size=size, columns=columns, zigzag=zigzag, labels=labels)

    @property
    def code(self) -> str:
        """The whole board as one line of capitals and digits, to paste somewhere else."""
        return board_codes.pack((self.size, self.columns, self.zigzag, self._jumps, self._labels))

    @property
    def size(self) -> int:
        """The number of the last square."""
        return self._size

    @property
    def columns(self) -> int:
        """The squares in one row."""
        return self._columns

    @property
    def zigzag(self) -> bool:
        """Whether rows alternate in direction, rather than all running left to right."""
        return self._zigzag

    @property
    def jumps(self) -> Mapping[int, int]:
        """Each snake and ladder, as start square: end square."""
        return MappingProxyType(self._jumps)

    @property
    def jumps_in_play(self) -> dict[int, int]:
        """The jumps, bar one from the last square: that square is always the finish."""
        return {start: end for start, end in self._jumps.items() if start != self._size}

    @property
    def labels(self) -> Mapping[int, str]:
        """The words written on squares."""
        return MappingProxyType(self._labels)

    def _key(self) -> tuple[object, ...]:
        marks = frozenset(self._jumps.items()), frozenset(self._labels.items())
        return self._size, self._columns, self._zigzag, marks

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        rows = f"columns={self.columns}, zigzag={self.zigzag}"
        labels = f", labels={self._labels}" if self._labels else ""
        return f"Board({self._jumps}, size={self.size}, {rows}{labels})"


def shown_label(label: str) -> str:
    """Return a square's "name: meaning", in the page's language where the words are ours."""
    return ": ".join(map(gettext, label.split(": ")))


def by_square(name: str, given: object, example: str) -> Mapping[Any, Any]:
    if given is None:
        return {}
    if not isinstance(given, Mapping):
        raise RulesError(f"{name} must be something like {example}, not {shown(given)}.")
    if len(given) > LARGEST:
        raise RulesError(f"There are {len(given):,} {name}. A square can have one at most.")
    unquoted = {_unquoted(square): value for square, value in given.items()}
    if len(unquoted) < len(given):
        raise RulesError(f"One square is in {name} twice, with and without quotes. Keep one.")
    return unquoted


def _unquoted(square: object) -> object:
    """Return 3 for "3", which is how JSON and spreadsheets hand squares over."""
    is_digits = isinstance(square, str) and square.strip().isdecimal() and len(square) < 10
    return int(str(square)) if is_digits else square


def _checked_jumps(pairs: Iterable[tuple[Any, Any]], size: int) -> dict[int, int]:
    given: dict[Any, Any] = {start: _unquoted(end) for start, end in pairs}

    def on_board(square: Any) -> bool:
        return isinstance(square, Integral) and square is not True and 1 <= int(square) <= size

    strays = [
        # Translators: a snake or a ladder, as in "4 to 14".
        _("%(start)s to %(end)s", start=shown(start), end=shown(end))
        for start, end in given.items()
        if not (on_board(start) and on_board(end))
    ]
    if strays:
        raise RulesError(
            _(
                "Jumps must start and end on squares 1 to %(size)s. Off the board: %(jumps)s.",
                size=size,
                jumps=listed(strays),
            )
        )
    return {int(start): int(end) for start, end in sorted(given.items())}


def refuse_loops(jumps: Mapping[int, int]) -> None:
    cleared: set[int] = set()
    for square in jumps:
        trail: dict[int, None] = {}
        while square in jumps and square not in cleared:
            if square in trail:
                squares = list(trail)
                round_trip = map(str, [*squares[squares.index(square) :], square])
                loop = reduce(
                    lambda start, end: _("%(start)s to %(end)s", start=start, end=end), round_trip
                )
                raise RulesError(
                    _("These jumps go round in a loop: %(loop)s. Move or remove one.", loop=loop)
                )
            trail[square] = None
            square = jumps[square]
        cleared.update(trail)
