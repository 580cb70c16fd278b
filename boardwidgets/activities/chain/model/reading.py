"""Reads whatever a pupil has called a matrix, and works out which square each row stands for."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from boardwidgets.analysis.distribution import Floats
from boardwidgets.analysis.frames import AsArray
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.errors import RulesError
from boardwidgets.language import _


class GivenMatrix(NamedTuple):
    squares: Sequence[int]  # that its rows, and its columns, stand for
    entries: Floats
    holds_whole_numbers: bool  # so that NumPy has stored 1/2 as 0


def read_matrix(given: Any, rules: NumberedRace, resting: Sequence[int]) -> GivenMatrix:
    """Return the matrix, or say what stops it being one. A token can stand on `resting`."""
    every = range(rules.last + 1)
    from_the_start = range(rules.start_of(0), rules.last + 1)
    without_jumps = [square for square in from_the_start if square not in rules.jumps]
    # Where jumps do not chain, a token can rest on the start of one, which then needs its row.
    usual = every, from_the_start, without_jumps, resting
    layouts = {len(each): each for each in usual if set(resting) <= set(each)}
    rows = _rows_of(given)
    shape = rows.shape if isinstance(rows, np.ndarray) else _shape_of(rows)
    if len(shape) != 2:
        raise _not_a_table()
    if shape[0] != shape[1] or shape[0] not in layouts:
        raise RulesError(
            _(
                "Your matrix is %(rows)s by %(columns)s. This board needs %(size)s by %(size)s: "
                "a row and a column for each square from 0 to %(last)s.",
                rows=shape[0],
                columns=shape[1],
                size=len(every),
                last=rules.last,
            )
        )
    is_whole = isinstance(rows, np.ndarray) and rows.dtype.kind in "biu"
    return GivenMatrix(layouts[shape[0]], _as_floats(rows), is_whole)


def _rows_of(given: Any) -> Any:
    if given is None:
        raise RulesError(_("The matrix is None. Does your function end with a return?"))
    if isinstance(given, list | tuple):
        return given
    if isinstance(given, Mapping) and not isinstance(given, AsArray):
        raise _not_a_table()
    if hasattr(given, "toarray"):  # SciPy's sparse matrices
        return given.toarray()
    if not hasattr(given, "__array__"):
        raise _not_a_table()
    return np.asarray(given)


def _shape_of(rows: Sequence[Any]) -> tuple[int, int]:
    are_rows = (isinstance(row, list | tuple) or getattr(row, "ndim", 0) == 1 for row in rows)
    if not rows or not all(are_rows):
        raise _not_a_table()
    for at, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise RulesError(
                _(
                    "Row %(row)s has a length of %(length)s, but row 0 has %(first)s. "
                    "Every row needs the same.",
                    row=at,
                    length=len(row),
                    first=len(rows[0]),
                )
            )
    return len(rows), len(rows[0])


def _as_floats(rows: Any) -> Floats:
    if isinstance(rows, np.ndarray) and rows.dtype.kind in "biuf":
        return rows.astype(np.float64)
    entries = np.zeros((len(rows), len(rows)))
    for at, row in enumerate(rows):
        for column, entry in enumerate(row):
            entries[at, column] = _as_float(entry, at, column)
    return entries


def _as_float(entry: Any, row: int, column: int) -> float:
    if isinstance(entry, Real | Decimal | np.bool_):
        try:
            return float(entry)
        except (OverflowError, ValueError):
            return np.nan
    raise RulesError(
        _(
            "Row %(row)s, column %(column)s does not hold a real number. "
            "Write 1 / 6, with no quotation marks.",
            row=row,
            column=column,
        )
    )


def _not_a_table() -> RulesError:
    return RulesError(
        _("A matrix has rows and columns. Give a 2-dimensional NumPy array, or a list of lists.")
    )
