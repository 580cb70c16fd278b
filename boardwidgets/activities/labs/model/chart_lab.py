"""What the dice lab and the game lab share: predict, pile up results, pool, reveal."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial

from boardwidgets.activities.labs.model.experiments import ChartWorkT, Experiment, ExperimentLab
from boardwidgets.activities.labs.model.pool import Pool
from boardwidgets.activities.labs.model.predictions import Ask, Predictions
from boardwidgets.activities.labs.model.results import Results
from boardwidgets.activities.labs.model.run import Run
from boardwidgets.activities.labs.model.tallies import ON_THE_BOARD, OUR_CLASS, OUR_GROUP
from boardwidgets.analysis.distribution import Counts, Distribution
from boardwidgets.analysis.frames import Columns
from boardwidgets.analysis.histograms import (
    CLASS_COLOUR,
    MARKS,
    KeyRow,
    Measure,
    Trial,
    chart_key,
    histogram,
    reach_of,
    results_table,
)
from boardwidgets.drawing.charts import Chart
from boardwidgets.files.tables import Table
from boardwidgets.language import ENGLISH, _, in_language
from boardwidgets.phrases import in_figures, listed
from boardwidgets.ui.classroom import Finding, Prompt, Reply

FEW = 30  # of the computer's results, which are then shown as dots


class ChartLab(ExperimentLab[ChartWorkT]):
    drawers = "more", "results"
    is_simple = False  # no margins of error, and one average at a time
    compared = "experiment"  # the name of the column that tells two experiments apart

    def __init__(self, choices: Sequence[object]) -> None:
        super().__init__(choices)
        self.predictions = Predictions(self, self.asks)
        self.run = Run(self)
        self.pool = Pool(self)
        self.load()

    @abstractmethod
    def asks(self) -> list[Ask]:
        """Return what to predict, for each experiment."""

    @abstractmethod
    def as_columns(self, values: Counts) -> Columns:
        """Return what some of the chart's values stand for, as a DataFrame's columns."""

    def results(self) -> Results:
        """Return the computer's results. With two experiments, a column says which each is from."""
        tallies = {
            name: sample.tally if sample else {} for name, sample, _exact in self.experiments()
        }
        if len(tallies) > 1:
            return Results.of_tallies(tallies, self.compared, self.as_columns)
        (tally,) = tallies.values()
        return Results.of_tally(tally, self.as_columns)

    def class_results(self) -> Results:
        """Return the real results that are on the chart, with nothing to say whose each is."""
        sample = self.pool.sample
        return Results.of_tally(sample.tally if sample else {}, self.as_columns)

    def download_class_results(self) -> None:
        self.predictions.insist()
        self.device.download("class-results.csv", self.class_results().numbers_as_csv())

    def load(self) -> None:
        self.pool.empty_form()

    def begin_run(self) -> None:
        self.predictions.insist()
        self.work.shows_class = False

    def can_reveal(self, experiments: Sequence[Experiment]) -> bool:
        return all(each.exact for each in experiments)

    def toggle_answer(self) -> None:
        if self.can_reveal(self.experiments()):
            self.predictions.toggle_answer()

    def replies_to_store(self) -> Iterator[Reply]:
        measure = self.measure()
        experiments = self.experiments()
        if not self.is_shared:
            yield from self.predictions.replies()
            return
        yield from self.predictions.replies([_sought(measure, each.exact) for each in experiments])
        about = partial(Prompt, measure=measure, is_simple=self.is_simple)
        curve = experiments[0].exact
        prompt = about(
            self.pool.id, "results", measure.heading, curve=curve, outcome=self.game_outcome()
        )
        yield Reply(prompt, self.pool.in_words or None, findings=self.pool.findings)
        if not self.is_busy:
            for ask, (name, sample, exact) in zip(self.asks(), experiments, strict=True):
                words = measure.heading if len(experiments) == 1 else f"{name}: {measure.heading}"
                prompt = about(f"simulated/{ask.key}", "simulated", words, curve=exact)
                findings = [Finding(name, sample.tally)] if sample else []
                yield Reply(
                    prompt, in_figures(sample.count or 0) if sample else None, findings=findings
                )

    def count_by(self, as_counts: bool) -> None:
        self.work.as_counts = as_counts

    @property
    def marks(self) -> dict[str, str]:
        """The averages that the chart can mark, with their names. A chart of shares has none."""
        if self.measure().target is not None:
            return {}
        left_out = "margin" if self.is_simple else ""
        return {id_: _(name) for id_, name in MARKS.items() if id_ != left_out}

    def choose_mark(self, mark: str) -> None:
        if mark in self.marks:
            self.work.mark = mark

    @property
    def is_showing_class(self) -> bool:
        return bool(self.pool.sample) and (self.work.shows_class or not self._has_simulated)

    @property
    def has_both(self) -> bool:
        return bool(self.pool.sample) and self._has_simulated

    @property
    def _has_simulated(self) -> bool:
        return any(each.sample for each in self.experiments())

    def chart(self, experiments: Sequence[Experiment]) -> tuple[Chart, list[KeyRow]]:
        """Return a chart of one idea, and a key to everything."""
        measure = self.measure()
        trials = self._trials(experiments)
        work = self.work
        reach = max((reach_of(each.exact) for each in experiments if each.exact), default=0)
        drawn = self._one_idea(trials, len(experiments))
        chart = histogram(measure, drawn, as_counts=work.as_counts, reach=reach, mark=work.mark)
        key = chart_key(chart, measure, trials, work.mark if self.is_simple else "")
        if len(experiments) > 1 or measure.or_more or measure.given:  # with no line of its own
            guesses = (work.predictions[ask.key] for ask in self.asks())
            style = ",.6g" if measure.target is None else ".0%"
            key.insert(0, KeyRow(_("Prediction"), listed(format(n, style) for n in guesses), None))
        return chart, key

    def _one_idea(self, trials: list[Trial], experiments: int) -> list[Trial]:
        if self.is_showing_class:
            first = trials[0] if experiments == 1 else Trial("")
            return [trials[-1]._replace(exact=first.exact, prediction=first.prediction)]
        if experiments == 1:
            return trials[:1]
        # Two sets of bars can be compared, or two curves, but not all four.
        return [
            each._replace(prediction=None, sample=None if each.exact else each.sample)
            for each in trials[:experiments]
        ]

    def download(self) -> None:
        self.predictions.insist()
        with in_language(ENGLISH):  # as a lab knows this file again by its headings
            self.device.download("results.csv", self._all_results().csv())

    def _all_results(self) -> Table:
        measure = self.measure()
        # A result that is not counted may lie beyond all that are.
        table = results_table(measure, self._trials(self.experiments()), also=self.pool.total)
        # With a column for each group, the file can be opened again and count nothing twice.
        columns = [(name + OUR_GROUP, tally) for name, tally in self.pool.groups]
        if played := self.pool.played_tally:
            columns.append((ON_THE_BOARD + OUR_GROUP, played))
        if not_counted := self.pool.not_counted:
            columns.append(("Struck out or not counted", not_counted))
        headings = [*table.headings, *(heading for heading, _tally in columns)]
        rows = [
            [*row, *(tally[int(str(row[0]))] for _heading, tally in columns)] for row in table.rows
        ]
        if measure.names:  # without which the first column is only a code
            headings.append("Meaning")
            rows = [[*row, name] for row, name in zip(rows, measure.names, strict=True)]
        return Table(headings, rows)

    def _trials(self, experiments: Sequence[Experiment]) -> list[Trial]:
        revealed = self.predictions.revealed
        guesses = self.work.predictions
        trials = [
            Trial(
                name, sample, exact if revealed else None, guesses[ask.key], None, _is_few(sample)
            )
            for (name, sample, exact), ask in zip(experiments, self.asks(), strict=True)
        ]
        ours = self.pool.sample
        if ours:
            trials.append(Trial(_(OUR_CLASS), ours, colour=CLASS_COLOUR, as_dots=True))
        return trials


def _is_few(sample: Distribution | None) -> bool:
    return sample is not None and (sample.count or 0) < FEW


def _sought(measure: Measure, exact: Distribution | None) -> float | None:
    if exact is None:
        return None
    return exact.mean if measure.target is None else measure.share(exact)
