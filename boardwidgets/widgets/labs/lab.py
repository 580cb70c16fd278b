"""What the dice lab and the game lab share: predict, pile up results, pool, reveal."""

from collections.abc import Sequence
from typing import NamedTuple

import ipywidgets as ipw

from boardwidgets.analysis.distribution import Distribution
from boardwidgets.classroom.tallies import OUR_CLASS, OUR_GROUP
from boardwidgets.drawing.histograms import (
    CLASS_COLOUR,
    Measure,
    Trial,
    captions,
    histogram,
    reach_of,
    results_table,
)
from boardwidgets.games.dice import AnyDie
from boardwidgets.tables import Table
from boardwidgets.widgets.labs.chart_view import ChartView
from boardwidgets.widgets.labs.prediction_box import Ask, PredictionBox
from boardwidgets.widgets.labs.running_lab import RunningLab
from boardwidgets.widgets.labs.tally_form import MOST_BOXES, TallyForm
from boardwidgets.widgets.parts import group, on_change, show


class Experiment(NamedTuple):
    name: str
    ask: Ask
    sample: Distribution | None
    exact: Distribution | None  # None when there is no exact answer


class Lab(RunningLab):
    """A subclass says what is measured and makes the results."""

    def build(self, settings: Sequence[ipw.Widget], extras: Sequence[ipw.Widget] = ()) -> None:
        self._pooling = False
        self.box, self.chart = PredictionBox(self, ".bw-steps button"), ChartView()
        self._tallies = TallyForm(self)
        self._as_counts = ipw.Checkbox(description="Counts, not shares", indent=False)
        on_change(
            self._as_counts,
            self.act(lambda: self.work.settings.update(counts=self._as_counts.value)),
        )
        self._pool = self.button("Add our own results", self._toggle_pooling, "bw-pool")
        self._controls = group(
            "bw-form",
            *extras,
            *self.run_buttons((1, 10, 100, 10_000)),
            self.box.reveal_button,
            self._pool,
        )
        self.view = group("bw-view", self.chart)
        self._tools = group(
            "bw-lab-tools",
            self._as_counts,
            self.button("Download CSV", self._download),
            self.box.change_button,
            self.clear_button(self._clear),
            self.wiping_button("Start again", self.start_again),
            self.chart.numbers,
        )
        bench = group("bw-bench", self.view, group("bw-panel", self._controls, self.message))
        self.lay_out(
            group(
                "bw-lab",
                group("bw-settings", *settings),
                self.box,
                bench,
                self._tallies,
                self._tools,
            )
        )

    def measure(self) -> Measure:
        raise NotImplementedError

    def experiments(self) -> list[Experiment]:
        raise NotImplementedError

    def tally_key(self) -> str:
        """Return a name for what the class would be counting just now."""
        raise NotImplementedError

    def tally_die(self) -> AnyDie | None:
        """Return what the class would throw, if it is counting scores."""
        raise NotImplementedError

    def clear_results(self) -> None:
        raise NotImplementedError

    def draw(self) -> None:
        measure, experiments = self.measure(), self.experiments()
        self.box.ask([each.ask for each in experiments])
        die = self.tally_die()
        ready, can_pool = self.box.recorded, not die or len(die.scores) <= MOST_BOXES
        self._tallies.collect(self.tally_key(), die, measure)
        self._as_counts.value = bool(self.work.settings.get("counts"))
        for part in (self._controls, self.view, self._tools):
            show(part, ready)
        show(self._pool, can_pool)
        show(self._tallies, ready and can_pool and self._pooling)
        show(self.box.reveal_button, all(each.exact for each in experiments))
        self.bridge.mark({".bw-pool": {"aria-expanded": str(self._pooling).lower()}})
        if ready:
            self.draw_chart()

    def _trials(self) -> list[Trial]:
        revealed, predictions = self.box.revealed, self.work.predictions
        trials = [
            Trial(
                each.name, each.sample, each.exact if revealed else None, predictions[each.ask.key]
            )
            for each in self.experiments()
        ]
        return (
            [*trials, Trial(OUR_CLASS, ours, colour=CLASS_COLOUR)]
            if (ours := self._tallies.sample)
            else trials
        )

    def draw_chart(self) -> None:
        measure, trials = self.measure(), self._trials()
        reach = max((reach_of(each.exact) for each in self.experiments() if each.exact), default=0)
        chart = histogram(measure, trials, as_counts=self._as_counts.value, reach=reach)
        self.chart.show(chart, captions(measure, trials), self.bridge.board_pixels, not self.busy)

    def _toggle_pooling(self) -> None:
        self._pooling = not self._pooling
        if self._pooling:
            self.bridge.move_focus(".bw-group-name input")

    def _clear(self) -> None:
        self.pause()
        self.clear_results()
        self.say("The computer's results are cleared. Your prediction stays.")

    def _download(self) -> None:
        # With a column for each group, the file can be opened again and count nothing twice.
        groups, table = self._tallies.groups, results_table(self.measure(), self._trials())
        headings = [*table.headings, *(name + OUR_GROUP for name, _ in groups)]
        rows = [[*row, *(tally[int(str(row[0]))] for _, tally in groups)] for row in table.rows]
        self.bridge.download("results.csv", Table(headings, rows).csv())
