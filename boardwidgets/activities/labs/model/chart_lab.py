"""What the dice lab and the game lab share: predict, pile up results, pool, reveal."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from boardwidgets.activities.labs.model import tallies
from boardwidgets.activities.labs.model.pool import Pool
from boardwidgets.activities.labs.model.predictions import Ask, LabWork, Predictions
from boardwidgets.activities.labs.model.run import Run, RunningLab
from boardwidgets.activities.labs.model.tallies import OUR_CLASS, OUR_GROUP, Group
from boardwidgets.analysis.distribution import Distribution
from boardwidgets.analysis.histograms import (
    CLASS_COLOUR,
    Measure,
    Trial,
    captions,
    histogram,
    reach_of,
    results_table,
)
from boardwidgets.drawing.charts import Chart
from boardwidgets.engine.dice import AnyDie
from boardwidgets.files.tables import Table
from boardwidgets.files.work import FirstWork
from boardwidgets.ui.classroom import Finding, Prompt, Reply


@dataclass
class ChartWork(LabWork):
    as_counts: bool = False
    groups: dict[str, list[Group]] = field(default_factory=dict)  # by what was being counted


ChartWorkT = TypeVar("ChartWorkT", bound=ChartWork)


class Experiment(NamedTuple):
    name: str
    sample: Distribution | None
    exact: Distribution | None  # None when there is no exact answer


def upgraded_groups(old: FirstWork, boxes: Callable[[str], Sequence[int]]) -> dict[str, object]:
    """`boxes` gives the values that version 0.1's form had a box for."""
    groups = {
        key: [[name, tallies.read_tally(typed, boxes(key))] for name, *typed in rows]
        for key, rows in old.groups.items()
    }
    return {"groups": groups, "as_counts": bool(old.settings.get("counts"))}


class ChartLab(RunningLab[ChartWorkT]):
    verb: str  # what the buttons do

    def __init__(self, choices: Sequence[object], first: Sequence[Any]) -> None:
        super().__init__(choices, first)
        self.predictions, self.run, self.pool = Predictions(self, self.asks), Run(self), Pool(self)
        self.load()

    @abstractmethod
    def measure(self) -> Measure: ...

    @abstractmethod
    def asks(self) -> list[Ask]:
        """Return what to predict, for each experiment."""

    @abstractmethod
    def experiments(self) -> list[Experiment]: ...

    @abstractmethod
    def tally_key(self) -> str:
        """Return an id for what the class would be counting just now."""

    @abstractmethod
    def tally_die(self) -> AnyDie | None:
        """Return what the class would throw, if it is counting scores."""

    def load(self) -> None:
        self.pool.editing = None

    def can_reveal(self, experiments: Sequence[Experiment]) -> bool:
        return all(each.exact for each in experiments)

    @property
    def is_shared(self) -> bool:
        """Whether every pupil has the same experiment, so that results can be put together."""
        return True

    def replies(self) -> Iterator[Reply]:
        measure, experiments = self.measure(), self.experiments()
        if not self.is_shared:
            yield from self.predictions.replies()
            return
        yield from self.predictions.replies([_sought(measure, each.exact) for each in experiments])
        first = experiments[0].exact
        prompt = Prompt(self.pool.id, "results", measure.title, measure=measure, curve=first)
        yield Reply(prompt, self.pool.in_words or None, findings=self.pool.findings)
        if not self.is_busy:
            for ask, (name, sample, exact) in zip(self.asks(), experiments, strict=True):
                words = measure.title if len(experiments) == 1 else f"{name}: {measure.title}"
                prompt = Prompt(
                    f"simulated/{ask.key}", "simulated", words, measure=measure, curve=exact
                )
                findings = [Finding(name, sample.tally)] if sample else []
                yield Reply(prompt, f"{sample.count:,}" if sample else None, findings=findings)

    def count_by(self, as_counts: bool) -> None:
        self.work.as_counts = as_counts

    def chart(self, experiments: Sequence[Experiment]) -> tuple[Chart, list[str]]:
        """Return the chart, and a caption for each of its series."""
        measure, trials = self.measure(), self._trials(experiments)
        reach = max((reach_of(each.exact) for each in experiments if each.exact), default=0)
        return histogram(measure, trials, as_counts=self.work.as_counts, reach=reach), captions(
            measure, trials
        )

    def download(self) -> None:
        # With a column for each group, the file can be opened again and count nothing twice.
        groups, table = (
            self.pool.groups,
            results_table(self.measure(), self._trials(self.experiments())),
        )
        headings = [*table.headings, *(name + OUR_GROUP for name, _ in groups)]
        rows = [[*row, *(tally[int(str(row[0]))] for _, tally in groups)] for row in table.rows]
        self.device.download("results.csv", Table(headings, rows).csv())

    def _trials(self, experiments: Sequence[Experiment]) -> list[Trial]:
        revealed, guesses = self.predictions.revealed, self.work.predictions
        trials = [
            Trial(name, sample, exact if revealed else None, guesses[ask.key])
            for (name, sample, exact), ask in zip(experiments, self.asks(), strict=True)
        ]
        ours = self.pool.sample
        return [*trials, Trial(OUR_CLASS, ours, colour=CLASS_COLOUR)] if ours else trials


def _sought(measure: Measure, exact: Distribution | None) -> float | None:
    if exact is None:
        return None
    return exact.mean if measure.target is None else exact.chance(measure.target)
