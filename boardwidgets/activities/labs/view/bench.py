"""The parts that the running labs are put together from."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

import ipywidgets as ipw

from boardwidgets.activities.labs.model.chart_lab import ChartLab
from boardwidgets.activities.labs.model.pool import MOST_BOXES
from boardwidgets.activities.labs.view.prediction_box import PredictionBox, SubjectNow
from boardwidgets.activities.labs.view.tally_form import TallyForm
from boardwidgets.analysis.histograms import MARKS
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.buttons import Buttons, Key
from boardwidgets.ui.chart_view import ChartView
from boardwidgets.ui.marks import mark, selector
from boardwidgets.ui.parts import (
    choice,
    full_screen_button,
    group,
    is_shown,
    on_change,
    show,
    styled,
)


class RunButtons:
    """For a lab that has `predictions` and a `run`. Its owner places `controls` and `tools`."""

    def __init__(
        self, owner: ActivityView[Any], steps: Iterable[int], bench: ipw.Widget, subject: SubjectNow
    ) -> None:
        self._lab = lab = owner.model
        self.box = PredictionBox(owner, lab.predictions, subject)
        adders = (
            owner.button(f"{lab.verb} {count:,}", partial(lab.run.add, count)) for count in steps
        )
        self._run = owner.button("Run", lab.run.toggle, "bw-primary")
        self.controls = [group("bw-steps", *adders), self._run]
        self.tools = [
            owner.button("Download CSV", lab.download),
            self.box.change_button,
            owner.button("Clear simulation", lab.run.ask_to_clear),
            owner.button("Start again", lab.ask_to_start_again),
        ]
        owner.focusable["after predicting"] = self.controls[0]
        for button in (self._run, self.box.reveal_button):
            mark(button, data_shows=selector(bench))

    def draw(self) -> None:
        self.box.draw()
        self._run.description = "Pause" if self._lab.is_busy else "Run"


class ChartBench(ipw.Box):
    """All of a `ChartLab` but its own settings and extra controls."""

    def __init__(
        self,
        owner: ActivityView[Any],
        subject: SubjectNow,
        settings: Sequence[ipw.Widget],
        extras: Sequence[ipw.Widget],
    ) -> None:
        self._lab: ChartLab[Any] = owner.model
        self._bridge = owner.bridge
        self.chart = ChartView()
        self._tallies = TallyForm(owner)
        self.view = group("bw-view", self.chart)
        bench = group("bw-bench")
        self._buttons = buttons = RunButtons(owner, (1, 10, 100, 10_000), bench, subject)
        self._as_counts = ipw.Checkbox(description="Counts, not shares", indent=False)
        on_change(self._as_counts, owner.act(lambda: self._lab.count_by(self._as_counts.value)))
        self._pool = owner.button("Add our own results", self._lab.pool.toggle)
        self._controls = group(
            "bw-form", self._pool, *extras, *buttons.controls, buttons.box.reveal_button
        )
        self._whose = styled(Buttons(owner.act(self._lab.show_class)), "bw-chips")
        is_simple = self._lab.is_simple
        marks = {name: id_ for id_, name in MARKS.items() if not (is_simple and id_ == "margin")}
        self._mark = choice("Mark", marks)
        on_change(self._mark, owner.act(lambda: self._lab.choose_mark(self._mark.value)))
        self._above = group("bw-entry", self._whose, self._mark)
        self._settings = group("bw-settings", *settings)
        self._rest = group("bw-lab-tools", self._as_counts, *buttons.tools)
        self._is_folded = is_simple
        self._more = owner.button("More", self._toggle_more)
        show(self._more, is_simple)
        self._tools = group("bw-lab-tools", self.chart.numbers, full_screen_button(), self._more)
        bench.children = [self.view, group("bw-panel", self._above, self._controls, owner.message)]
        main = [buttons.box, bench, self._tallies, self._tools]
        laid = [*main, self._settings] if is_simple else [self._settings, *main]
        super().__init__([*laid, self._rest])
        styled(self, "bw-lab")

    def _toggle_more(self) -> None:
        self._is_folded = not self._is_folded
        if not self._is_folded:
            self._bridge.move_focus(self._rest)

    def draw(self) -> None:
        lab = self._lab
        experiments = self._lab.experiments()
        ready = lab.predictions.recorded
        can_pool = len(lab.pool.scores) <= MOST_BOXES
        self._buttons.draw()
        self._as_counts.value = lab.work.as_counts
        for part in (self._controls, self.view, self._tools):
            show(part, ready)
        show(self._settings, not self._is_folded)
        show(self._rest, ready and not self._is_folded)
        mark(self._more, aria_expanded=not self._is_folded)
        has_averages = lab.measure().target is None
        show(self._mark, has_averages)
        show(self._above, ready and (has_averages or lab.has_both))
        self._mark.value = lab.work.mark if lab.work.mark in self._mark.options.values() else "mean"
        tabs = enumerate(("Computer", "Our class") if lab.has_both else ())
        self._whose.items = [
            Key(value=at, label=name, text=name, pressed=at == lab.is_showing_class)
            for at, name in tabs
        ]
        show(mark(self._pool, aria_expanded=lab.pool.is_open), can_pool)
        show(self._tallies, is_pooling := ready and can_pool and lab.pool.is_open)
        show(self._buttons.box.reveal_button, lab.can_reveal(experiments))
        if is_pooling:
            self._tallies.draw()
        if ready and is_shown(self.chart):
            self.chart.show(*lab.chart(experiments), self._bridge.board_pixels, not lab.is_busy)
