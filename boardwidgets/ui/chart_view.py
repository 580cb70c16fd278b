"""A live chart, with its key and the same numbers as a table."""

from collections.abc import Iterable
from html import escape

import ipywidgets as ipw

from boardwidgets.analysis.histograms import KeyRow
from boardwidgets.drawing import charts
from boardwidgets.drawing.charts import Chart, Series
from boardwidgets.files.tables import Table
from boardwidgets.ui.canvas import CanvasGroup
from boardwidgets.ui.parts import group, on_change, set_class, styled, words


class NumberTable(ipw.Box):
    """Always there for a screen reader, and shown to everybody when ticked."""

    def __init__(self) -> None:
        self._table = words("bw-numbers bw-unseen")
        self._tick = ipw.Checkbox(description="Show the numbers", indent=False)
        on_change(self._tick, self._toggle)
        super().__init__([self._tick, self._table])
        styled(self, "bw-form")

    def fill(self, table: Table, caption: str) -> None:
        self._table.value = table.html(caption)

    def _toggle(self) -> None:
        set_class(self._table, "bw-unseen", not self._tick.value)


class ChartView(ipw.Box):
    def __init__(self) -> None:
        self._canvas_group = CanvasGroup()
        self._layer = self._canvas_group.layer(charts.WIDTH, charts.HEIGHT)
        self._key = words("bw-key")
        self.numbers = NumberTable()  # for its owner to place
        super().__init__([group("bw-layers", self._layer.canvas), self._key])
        styled(self, "bw-chart")

    def show(
        self, chart: Chart, key: Iterable[KeyRow], pixels: int, with_table: bool = True
    ) -> None:
        self._layer.set_width(pixels)
        with self._canvas_group.batch():
            self._layer.replace(chart.picture().shapes)
        rows = (
            f"<li>{_swatch(series)}<span><b>{escape(name)}:</b> {escape(told)}</span></li>"
            for name, told, series in key
        )
        self._key.value = f"<ul>{''.join(rows)}</ul>"
        if with_table:
            self.numbers.fill(chart.table(), chart.y_title)

    def close(self) -> None:
        self._canvas_group.close()
        super().close()


def _swatch(series: Series | None) -> str:
    if not series:
        return '<i style="--bw-series: transparent"></i>'
    looks = {"bw-line": series.is_line or series.as_dots, "bw-hollow": series.hollow}
    classes = " ".join(name for name, is_on in looks.items() if is_on)
    return f'<i class="{classes}" style="--bw-series: {series.colour}"></i>'
