"""Two labs whose results are all counts: a ladder's effect on winning, and a test of a die."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import comb
from typing import NamedTuple

import numpy as np

from boardwidgets.activities.labs.model.chart_lab import ChartLab
from boardwidgets.activities.labs.model.experiments import ChartWork, Experiment
from boardwidgets.activities.labs.model.predictions import Ask
from boardwidgets.activities.play.model.finished_games import starters_jump
from boardwidgets.analysis.distribution import Counts, Distribution
from boardwidgets.analysis.duels import Duel
from boardwidgets.analysis.frames import Columns
from boardwidgets.analysis.histograms import Measure
from boardwidgets.engine.dice import AnyDie, Die
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.language import _, gettext_noop
from boardwidgets.phrases import in_figures
from boardwidgets.saving.encoding import unusual_options
from boardwidgets.ui.classroom import GameOutcome

THROWS = 30  # in one test of a die
CUT_OFFS = range(5, 16)
_BATCH = 2000
# Work is kept under these three.
_COMPUTER = gettext_noop("Computer")
_FAIR = gettext_noop("Fair die")
# Translators: a loaded die is biased.
_LOADED = gettext_noop("Loaded die")
# Translators: games in which the player missed the ladder or snake, and won.
_MISSED = gettext_noop("Missed, won"), gettext_noop("Missed, lost")
_TESTS = {
    _FAIR: gettext_noop(
        "One test is %(throws)s throws of a fair die. "
        "Out of 100 tests, how many will have %(least)s or more sixes?"
    ),
    _LOADED: gettext_noop(
        "One test is %(throws)s throws of a loaded die. "
        "Out of 100 tests, how many will have %(least)s or more sixes?"
    ),
}


class _JumpWords(NamedTuple):
    won: str
    lost: str
    won_given: str
    question: str


_LADDER = _JumpWords(
    # Translators: games in which the player took the ladder, and won.
    gettext_noop("Ladder, won"),
    gettext_noop("Ladder, lost"),
    # Translators: amount is a number of games, or such as "12 of 20". "Given" is as in probability.
    gettext_noop("%(amount)s won, given the ladder"),
    gettext_noop(
        "Out of 100 games in which Fox takes the ladder on %(square)s, how many will Fox win?"
    ),
)
_SNAKE = _JumpWords(
    gettext_noop("Snake, won"),
    gettext_noop("Snake, lost"),
    gettext_noop("%(amount)s won, given the snake"),
    gettext_noop(
        "Out of 100 games in which Fox takes the snake on %(square)s, how many will Fox win?"
    ),
)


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
                _(name), Distribution.of_counts(counts[name]) if name in counts else None, exact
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


class LadderLab(CountingLab):
    kind = "ladder-lab"

    def __init__(self, rules: NumberedRace, start: int) -> None:
        self._duel = Duel(rules, start)
        self._start = rules.numeral(start)
        self._outcome = partial(starters_jump, rules, start)
        self._words = _LADDER if rules.jumps[start] > start else _SNAKE
        exact = Distribution(np.append(0, self._duel.exact()))
        super().__init__([unusual_options(rules), start], {_COMPUTER: exact})

    def simulated(self, experiment: str, times: int) -> Counts:
        return np.append(0, self._duel.play(times, self.generator))

    def as_columns(self, values: Counts) -> Columns:
        return {"took_jump": np.isin(values, (1, 2)), "won": np.isin(values, (1, 3))}

    def measure(self) -> Measure:
        words = self._words
        names = words.won, words.lost, *_MISSED
        title = gettext_noop("Fox's game")
        return Measure(title, "games", range(1, 5), 1, words.won_given, given=(1, 2), names=names)

    def asks(self) -> list[Ask]:
        return [Ask("won", _(self._words.question, square=self._start), 0, 100, "share")]

    def news(self) -> str:
        return _("Games so far: %(count)s.", count=in_figures(self.made()))

    def tally_die(self) -> AnyDie | None:
        return Die(4)  # the four results are counted just as a die's faces are

    def game_outcome(self) -> GameOutcome:
        return self._outcome


class FairnessLab(CountingLab):
    kind = "fairness-lab"
    compared = "die"

    def __init__(self, cut_off: int, loaded: float | None) -> None:
        self._usual = cut_off
        self._chances = {_FAIR: 1 / 6}
        if loaded is not None:
            self._chances[_LOADED] = loaded
        exact = {name: _binomial(chance) for name, chance in self._chances.items()}
        super().__init__([cut_off, loaded], exact)

    @property
    def cut_off(self) -> int:
        return self.work.cut_off or self._usual

    @property
    def cut_offs(self) -> dict[int, str]:
        return {sixes: _("%(least)s or more", least=sixes) for sixes in CUT_OFFS}

    def choose_cut_off(self, sixes: int) -> None:
        if sixes in CUT_OFFS:
            self.work.cut_off = sixes

    def step_name(self, count: int) -> str:
        # Translators: a button: run this many tests.
        return _("Test %(count)s", count=in_figures(count))

    def news(self) -> str:
        return _("Tests so far: %(count)s.", count=in_figures(self.made()))

    def simulated(self, experiment: str, times: int) -> Counts:
        sixes = (self.generator.random((times, THROWS)) < self._chances[experiment]).sum(axis=1)
        return np.bincount(sixes, minlength=THROWS + 1)

    def as_columns(self, values: Counts) -> Columns:
        return {"sixes": values}

    def measure(self) -> Measure:
        return Measure(
            gettext_noop("Sixes in %(throws)s throws"),
            "tests",
            range(THROWS + 1),
            self.cut_off,
            # Translators: amount counts tests, and least counts sixes.
            gettext_noop("%(amount)s with %(least)s or more"),
            or_more=True,
            blanks={"throws": THROWS, "least": self.cut_off},
        )

    def asks(self) -> list[Ask]:
        return [
            Ask(name, _(_TESTS[name], throws=THROWS, least=self._usual), 0, 100, "share")
            for name in self._chances
        ]

    def tally_die(self) -> AnyDie | None:
        return None


def _binomial(chance: float) -> Distribution:
    hits = range(THROWS + 1)
    return Distribution(
        np.array([comb(THROWS, n) * chance**n * (1 - chance) ** (THROWS - n) for n in hits])
    )
