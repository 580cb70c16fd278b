"""Two labs whose results are all counts: a ladder's effect on winning, and a test of a die."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import comb

import numpy as np

from boardwidgets.activities.labs.model.chart_lab import ChartLab
from boardwidgets.activities.labs.model.experiments import ChartWork, Experiment
from boardwidgets.activities.labs.model.predictions import Ask
from boardwidgets.activities.play.model.finished_games import starters_jump
from boardwidgets.analysis.distribution import Counts, Distribution
from boardwidgets.analysis.duels import Duel
from boardwidgets.analysis.histograms import Measure
from boardwidgets.engine.dice import AnyDie, Die
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.saving.encoding import unusual_options
from boardwidgets.ui.classroom import GameOutcome

THROWS = 30  # in one test of a die
CUT_OFFS = range(5, 16)
_BATCH = 2000


@dataclass
class CountsWork(ChartWork):
    counts: dict[str, list[int]] = field(default_factory=dict)  # of each value, by experiment
    cut_off: int | None = None  # once it has been changed


class CountingLab(ChartLab[CountsWork]):
    most = 1_000_000

    def __init__(self, choices: Sequence[object], exact: Mapping[str, Distribution]) -> None:
        self._exact = exact
        self.generator = np.random.default_rng()
        super().__init__(choices)

    @abstractmethod
    def simulated(self, experiment: str, times: int) -> Counts:
        """Return how often each value came up."""

    def blank(self) -> CountsWork:
        return CountsWork()

    def experiments(self) -> list[Experiment]:
        counts = self.work.counts
        return [
            Experiment(
                name, Distribution.of_counts(counts[name]) if name in counts else None, exact
            )
            for name, exact in self._exact.items()
        ]

    def tally_key(self) -> str:
        return "counts"

    def made(self) -> int:
        return min(sum(self.work.counts.get(name, ())) for name in self._exact)

    def make(self, wanted: int) -> int:
        times = min(wanted, _BATCH)
        for name in self._exact:
            so_far = self.simulated(name, times) + self.work.counts.get(name, 0)
            self.work.counts[name] = so_far.tolist()
        return times

    def clear_results(self) -> None:
        self.work.counts = {}

    def news(self) -> str:
        return f"{self.measure().noun.capitalize()} so far: {self.made():,}."


class LadderLab(CountingLab):
    kind = "ladder-lab"
    verb = "Play"

    def __init__(self, rules: NumberedRace, start: int) -> None:
        self._duel = Duel(rules, start)
        self._start = rules.numeral(start)
        self._outcome = partial(starters_jump, rules, start)
        self._jump = "ladder" if rules.jumps[start] > start else "snake"
        exact = Distribution(np.append(0, self._duel.exact()))
        super().__init__([unusual_options(rules), start], {"Computer": exact})

    def simulated(self, experiment: str, times: int) -> Counts:
        return np.append(0, self._duel.play(times, self.generator))

    def measure(self) -> Measure:
        takes = f"{self._jump.title()}, won", f"{self._jump.title()}, lost"
        names = *takes, "Missed, won", "Missed, lost"
        won = f"won, given the {self._jump}"
        return Measure("Fox's game", "games", range(1, 5), 1, won, given=(1, 2), names=names)

    def asks(self) -> list[Ask]:
        games = f"100 games in which Fox takes the {self._jump} on {self._start}"
        return [Ask("won", f"Out of {games}, how many will Fox win?", 0, 100, "share")]

    def tally_die(self) -> AnyDie | None:
        return Die(4)  # the four results are counted just as a die's faces are

    def game_outcome(self) -> GameOutcome:
        return self._outcome


class FairnessLab(CountingLab):
    kind = "fairness-lab"
    verb = "Test"

    def __init__(self, cut_off: int, loaded: float | None) -> None:
        self._usual = cut_off
        self._chances = {"Fair die": 1 / 6}
        if loaded is not None:
            self._chances["Loaded die"] = loaded
        exact = {name: _binomial(chance) for name, chance in self._chances.items()}
        super().__init__([cut_off, loaded], exact)

    @property
    def cut_off(self) -> int:
        return self.work.cut_off or self._usual

    def choose_cut_off(self, sixes: int) -> None:
        self.work.cut_off = sixes

    def simulated(self, experiment: str, times: int) -> Counts:
        sixes = (self.generator.random((times, THROWS)) < self._chances[experiment]).sum(axis=1)
        return np.bincount(sixes, minlength=THROWS + 1)

    def measure(self) -> Measure:
        title = f"Sixes in {THROWS} throws"
        least = self.cut_off
        return Measure(title, "tests", range(THROWS + 1), least, f"with {least} or more", True)

    def asks(self) -> list[Ask]:
        result = f"{self._usual} or more sixes"
        return [
            Ask(
                name,
                f"One test is {THROWS} throws of a {name.lower()}. "
                f"Out of 100 tests, how many will have {result}?",
                0,
                100,
                "share",
            )
            for name in self._chances
        ]

    def tally_die(self) -> AnyDie | None:
        return None


def _binomial(chance: float) -> Distribution:
    hits = range(THROWS + 1)
    return Distribution(
        np.array([comb(THROWS, n) * chance**n * (1 - chance) ** (THROWS - n) for n in hits])
    )
