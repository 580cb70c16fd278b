"""A lab's results, as NumPy, pandas and matplotlib take them."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from boardwidgets.analysis.frames import MOST_ROWS, Columns, Rows, data_frame
from boardwidgets.errors import RefusalError
from boardwidgets.language import _
from boardwidgets.phrases import in_figures, listed
from boardwidgets.strategy.share_chart import Score

if TYPE_CHECKING:
    import pandas as pd

Tally = Mapping[int, int]  # how often each result came
ToColumns = Callable[[NDArray[np.int64]], Columns]  # says what a lab's numbered results stand for

_MOST_ROWS = 2 * MOST_ROWS  # a game lab can hold that many games for each of two sets of rules


class Results(Rows):
    """Some rows, each of which may have come up many `times`. They never change."""

    def __init__(self, columns: Mapping[str, ArrayLike], times: Sequence[int] | None = None):
        self._columns = {name: np.array(column) for name, column in columns.items()}
        self._times = [1] * len(next(iter(self._columns.values()))) if times is None else times

    @classmethod
    def of_tally(cls, tally: Tally, to_columns: ToColumns) -> "Results":
        """Return counted results. Their order was not kept, so they come sorted."""
        values = sorted(tally)
        return cls(to_columns(np.array(values, np.int64)), [tally[each] for each in values])

    @classmethod
    def of_tallies(cls, tallies: Mapping[str, Tally], key: str, to_columns: ToColumns) -> "Results":
        """Return several sets of counted results, with each set's name in the column `key`."""
        counted = [(name, value) for name, tally in tallies.items() for value in sorted(tally)]
        names = np.array([name for name, _value in counted], object)
        values = np.array([value for _name, value in counted], np.int64)
        times = [tallies[name][value] for name, value in counted]
        return cls({key: names, **to_columns(values)}, times)

    @classmethod
    def of_scores(cls, scores: Sequence[Score]) -> "Results":
        """Return a row for each bot, since only its totals are kept."""
        return cls(
            {
                "bot": np.array([each.name for each in scores], object),
                "wins": np.array([each.wins for each in scores], np.int64),
                "games": np.array([each.games for each in scores], np.int64),
            }
        )

    def columns(self) -> Columns:
        self._check_size()
        times = np.array(self._times, np.int64)
        return {name: column.repeat(times) for name, column in self._columns.items()}

    def numbers_as_csv(self) -> str:
        """Return a line for each row. Only for columns of numbers, as nothing is quoted."""
        self._check_size()
        rows = zip(*(column.tolist() for column in self._columns.values()), strict=True)
        lines = (",".join(map(str, row)) + "\n" for row in rows)
        repeated = (line * times for line, times in zip(lines, self._times, strict=True))
        return ",".join(self._columns) + "\n" + "".join(repeated)

    def __len__(self) -> int:
        return sum(self._times)

    def __repr__(self) -> str:
        return f"<{len(self):,} rows of {listed(self._columns)}>"

    def _check_size(self) -> None:
        if len(self) > _MOST_ROWS:
            raise RefusalError(
                _(
                    "There are %(count)s results. Up to %(most)s can have a row each.",
                    count=in_figures(len(self)),
                    most=in_figures(_MOST_ROWS),
                )
            )


class Tallies(dict[str, Counter[int]]):
    """Each group's results, as {group: {result: count}}."""

    def to_pandas(self) -> "pd.DataFrame":
        """Return a row for each result, with the columns `group` and `result`."""
        return data_frame(Results.of_tallies(self, "group", named("result")).columns())

    def to_numpy(self) -> NDArray[Any]:
        """Return all the groups' results together, sorted."""
        return Results.of_tally(sum(self.values(), Counter[int]()), named("result")).to_numpy()

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return np.asarray(self.to_numpy(), dtype)


def named(name: str) -> ToColumns:
    """Return what gives results one column, with that name."""
    return lambda values: {name: values}
