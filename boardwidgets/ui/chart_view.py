"""A live chart, with its key and the same numbers as a table."""

from collections.abc import Iterable

import ipywidgets as ipw
from markupsafe import Markup

from boardwidgets import templates
from boardwidgets.analysis.histograms import KeyRow
from boardwidgets.drawing import charts
from boardwidgets.drawing.charts import Chart
from boardwidgets.files.tables import Table
from boardwidgets.ui.canvas import CanvasGroup
from boardwidgets.ui.panel import Panel, from_page
from boardwidgets.ui.parts import group, styled

_LEAST_ZOOM = 0.88  # at which a chart's smallest writing is 14 px
_SMALLEST = 240, 120  # that a chart can be drawn
_MOST_PIXELS = 20_000  # that any screen could be


class NumberTable(Panel):
    """Always there for a screen reader. Its button lays it over the picture that it is in."""

    def __init__(self) -> None:
        super().__init__({"toggle": from_page(self._toggle)})
        styled(self, "bw-spread")
        self._table = Markup()
        self._is_shown = False

    def fill(self, table: Table, caption: str) -> None:
        self._table = Markup(table.html(caption))
        self._draw()

    def _toggle(self) -> None:
        self._is_shown = not self._is_shown
        self._draw()

    def _draw(self) -> None:
        self.html = templates.render(
            "numbers.html",
            __package__,
            prefix=f"bw-{self.model_id[:8]}",
            table=self._table,
            is_shown=self._is_shown,
        )


class ChartView(ipw.Box):
    """It takes whatever shape the style sheet gives its `bw-plot`."""

    def __init__(self) -> None:
        self._canvas_group = CanvasGroup()
        self._layer = self._canvas_group.layer(charts.WIDTH, charts.HEIGHT)
        self._pixels = 2 * charts.WIDTH
        self._chart: Chart | None = None
        self._key = Panel({})
        self._numbers = NumberTable()
        ruler = styled(Panel({"resize": from_page(self._resize)}, module="ruler.js"), "bw-ruler")
        plot = group("bw-layers bw-plot", self._layer.canvas, ruler, self._numbers)
        super().__init__([plot, self._key])
        styled(self, "bw-chart")

    def show(self, chart: Chart, key: Iterable[KeyRow], *, with_table: bool = True) -> None:
        if chart != self._chart:
            self._chart = chart
            self._paint()
        self._key.html = templates.render("chart_key.html", __package__, key=key)
        if with_table:
            self._numbers.fill(chart.table(), chart.y_title)

    def close(self) -> None:
        self._canvas_group.close()
        super().close()

    def _resize(self, width: int, height: int, pixels: int) -> None:
        """A page says this when it has loaded too, and then the canvas is blank."""
        if not all(0 < each <= _MOST_PIXELS for each in (width, height, pixels)):
            return
        zoom = max(_LEAST_ZOOM, min(width / charts.WIDTH, height / charts.HEIGHT))
        self._layer.size = max(width / zoom, _SMALLEST[0]), max(height / zoom, _SMALLEST[1])
        self._pixels = pixels
        self._paint()

    def _paint(self) -> None:
        if self._chart:
            width, height = self._layer.size
            picture = self._chart._replace(width=width, height=height).picture()
            self._layer.set_width(self._pixels)
            with self._canvas_group.batch():
                self._layer.replace(picture.shapes)
