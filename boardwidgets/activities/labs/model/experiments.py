"""A lab's experiments, and what the class could count beside them."""

from abc import abstractmethod
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from boardwidgets.activities.labs.model.predictions import LabWork
from boardwidgets.activities.labs.model.run import RunningLab
from boardwidgets.activities.labs.model.tallies import Group
from boardwidgets.analysis.distribution import Distribution
from boardwidgets.analysis.histograms import (
    Measure,
)
from boardwidgets.engine.dice import AnyDie
from boardwidgets.ui.classroom import GameOutcome


@dataclass
class ChartWork(LabWork):
    as_counts: bool = False
    mark: str = "mean"
    shows_class: bool = False  # rather than the computer's results
    groups: dict[str, list[Group]] = field(default_factory=dict)  # by what was being counted


ChartWorkT = TypeVar("ChartWorkT", bound=ChartWork)


class Experiment(NamedTuple):
    name: str
    sample: Distribution | None
    exact: Distribution | None  # None when there is no exact answer


class ExperimentLab(RunningLab[ChartWorkT]):
    @abstractmethod
    def measure(self) -> Measure: ...

    @abstractmethod
    def experiments(self) -> list[Experiment]: ...

    @abstractmethod
    def tally_key(self) -> str:
        """Return an id for what the class would be counting just now."""

    @abstractmethod
    def tally_die(self) -> AnyDie | None:
        """Return what the class would throw, if it is counting scores."""

    def game_outcome(self) -> GameOutcome | None:
        """Return how a game that a pupil finishes on a board counts here, if any can."""
        return None

    @property
    def is_shared(self) -> bool:
        """Whether every pupil has the same experiment, so that results can be put together."""
        return True

    def show_class(self, is_wanted: bool) -> None:
        self.pause()
        self.work.shows_class = is_wanted
