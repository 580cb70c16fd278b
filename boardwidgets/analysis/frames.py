"""Results in the forms that NumPy, pandas and matplotlib take. Only `data_frame` imports pandas."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin
from numpy.typing import DTypeLike, NDArray

from boardwidgets.errors import RefusalError
from boardwidgets.phrases import listed

if TYPE_CHECKING:
    import pandas as pd

Value = TypeVar("Value")
Columns = Mapping[str, NDArray[Any]]

MOST_ROWS = 1_000_000


def data_frame(
    columns: Mapping[Any, Any], index: Sequence[Any] | None = None, index_name: str | None = None
) -> "pd.DataFrame":
    try:
        import pandas as pd
    except ImportError as missing:
        raise RefusalError(
            'This needs pandas. Install it with: pip install "boardwidgets[data]"'
        ) from missing
    labels = None if index is None else pd.Index(index, name=index_name)
    return pd.DataFrame(dict(columns), index=labels)


class AsArray(ABC):
    """Something that NumPy and matplotlib take as an array."""

    @abstractmethod
    def to_numpy(self) -> NDArray[Any]:
        """Return a new array, or refuse. matplotlib looks for this name."""

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return np.asarray(self.to_numpy(), dtype)


class Values(AsArray, NDArrayOperatorsMixin):
    """A list of results that can be indexed, compared and added to as an array can."""

    def __iter__(self) -> Iterator[Any]:
        values: list[Any] = self.to_numpy().tolist()
        return iter(values)

    def __bool__(self) -> bool:
        return True

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *given: Any, **named: Any) -> Any:
        if any(isinstance(each, Values) for each in named.get("out", ())):
            raise RefusalError("Results cannot be changed. Use numpy.array(results) for a copy.")
        return getattr(ufunc, method)(*as_arrays(given), **named)


def as_arrays(given: Any) -> Any:
    """Return a function's arguments, with an array in place of any `Values`."""
    if isinstance(given, Values):
        return given.to_numpy()
    return type(given)(map(as_arrays, given)) if type(given) in (list, tuple) else given


class Rows(AsArray):
    """Results with a row for each game or throw."""

    @abstractmethod
    def columns(self) -> Columns:
        """Return columns that are all of one length, or else refuse."""

    def to_pandas(self) -> "pd.DataFrame":
        """Return a DataFrame of the rows, in the order that they were played."""
        return data_frame(self.columns())

    def to_numpy(self) -> NDArray[Any]:
        first, *others = columns = self.columns()
        if others:  # a mean or a histogram of them all together would be nonsense
            raise RefusalError(
                f"These results have the columns {listed(columns)}. "
                f'Choose one, as in results["{first}"], or use results.to_pandas().'
            )
        return columns[first].copy()

    def __len__(self) -> int:
        return len(next(iter(self.columns().values())))

    def __bool__(self) -> bool:
        return True

    def __iter__(self) -> Iterator[Any]:
        return _rows_of(self.columns())

    def __getitem__(self, key: str | int | slice) -> Any:
        columns = self.columns()
        if isinstance(key, str):
            return columns[key].copy()
        if isinstance(key, slice):
            return list(_rows_of({name: column[key] for name, column in columns.items()}))
        return next(_rows_of({name: column[[key]] for name, column in columns.items()}))


# pandas.DataFrame(rows) takes its column names only from a Sequence of rows that have names.
Sequence.register(Rows)  # type: ignore[type-abstract]


def _rows_of(columns: Columns) -> Iterator[dict[str, Any]]:
    rows = zip(*(column.tolist() for column in columns.values()), strict=True)
    return (dict(zip(columns, row, strict=True)) for row in rows)


class Labels(AsArray):
    """What matplotlib plots an object against, if the object has them as its `index`."""

    def __init__(self, labels: Iterable[int]) -> None:
        self._labels = labels

    def to_numpy(self) -> NDArray[np.int64]:
        return np.fromiter(self._labels, np.int64)


class BySquare(AsArray, dict[int, Value]):
    """A dict from squares to numbers. As an array, it is the numbers, in order."""

    def to_numpy(self) -> NDArray[np.float64]:
        return np.array(list(self.values()), dtype=np.float64)

    @property
    def index(self) -> Labels:
        return Labels(self)
