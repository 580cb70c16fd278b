"""The dice lab: scores, waits and streaks, for fair, loaded and mystery dice."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from boardwidgets import checks
from boardwidgets.activities.labs.model.chart_lab import ChartLab
from boardwidgets.activities.labs.model.experiments import ChartWork, Experiment
from boardwidgets.activities.labs.model.predictions import Ask
from boardwidgets.analysis import throws
from boardwidgets.analysis.distribution import Distribution
from boardwidgets.analysis.histograms import Measure
from boardwidgets.engine.dice import AnyDie, Cowries, Dice, Die
from boardwidgets.errors import RulesError
from boardwidgets.saving.encoding import encode

FAIR = -1
NOT_SURE = 0  # any other verdict is the face that is favoured
VIEWS = {"scores": "Scores", "waits": "Waits", "streaks": "Streaks", "due": "After five misses"}
_DICE = {"die": Die(6), "two dice": Dice(2), "cowries": Cowries(6)}
_NAMES = {
    "die": "One die",
    "two dice": "Two dice, added",
    "cowries": "Six cowries",
    "loaded": "A die that you load",
    "mystery": "A mystery die",
    "own": "The lesson's die",
}
_QUESTIONS = {
    "scores": "Out of 100 throws, how many will score {}?",
    "waits": "On average, how many throws does it take to score {}?",
    "streaks": "On average, how long is a run of {0}s? A lone {0} is a run of 1.",
    "due": "Five throws in a row miss {0}. Out of 100 such times, how often is the next one {0}?",
}
_COUNTERS = {"waits": throws.waits, "streaks": throws.streaks, "due": throws.after_misses}
_OF_LENGTHS = ("waits", "streaks")


@dataclass(kw_only=True)
class DiceWork(ChartWork):
    die: str
    view: str
    target: int
    weights: list[int] = field(default_factory=lambda: [1] * 6)
    verdict: int = NOT_SURE
    judged: bool = False
    thrown: dict[str, tuple[int, int]] = field(default_factory=dict)  # throws and clearings, by die


class DiceLab(ChartLab[DiceWork]):
    kind = "dice-lab"
    verb = "Throw"
    most = 200_000

    def __init__(
        self, die: AnyDie | str = "die", watch: str = "scores", score: int | None = None
    ) -> None:
        self._dice: dict[str, AnyDie] = {**_DICE, "loaded": Die(6), "mystery": Die(6)}
        if isinstance(die, AnyDie):
            name = next((name for name, known in _DICE.items() if known == die), "own")
            self._dice[name] = die
        else:
            name = checks.one_of("The die", die, list(self._dice))
        scores = self._dice[name].scores
        target = scores[-1] if score is None else checks.one_of("score", score, scores)
        self._usual = name, checks.one_of("watch", watch, list(VIEWS)), target
        self.names = {_NAMES[name]: name for name in self._dice}
        super().__init__([encode(die), watch, score])

    def blank(self) -> DiceWork:
        die, view, target = self._usual
        return DiceWork(die=die, view=view, target=target)

    def load(self) -> None:
        super().load()
        work = self.work
        checks.one_of("watch", work.view, list(VIEWS))
        self.die = self._dice[work.die]
        self._key = work.die
        if work.die == "mystery":
            self.die = mystery_die(work.seed)
        elif work.die == "loaded":
            self.die = Die(6, weights=work.weights)
            self._key = f"loaded {work.weights}"
        if work.target not in self.die.scores:
            work.target = self.die.scores[-1]
        count, clearings = work.thrown.get(self._key, (0, 0))
        seed = random.Random(f"{work.seed}/{self._key}/{clearings}").random()
        self.throws = throws.Throws(self.die, int(seed * 2**53))
        self.throws.throw(min(count, self.most))

    def refresh(self) -> None:
        # Hiding the answer does not make the class forget it.
        self.work.judged |= any(key.startswith("mystery") for key in self.work.revealed)
        if self.work.die == "mystery" and self.predictions.revealed:
            self.message = self._judgement()

    def choose(self, die: str, view: str, target: int, verdict: int, weights: list[int]) -> None:
        if not any(weights):
            raise RulesError("At least one face needs some weight.")
        self.pause()
        work = self.work
        work.die = die
        work.view = view
        work.target = target
        work.weights = weights
        work.verdict = work.verdict if work.judged else verdict
        self.load()

    def can_reveal(self, experiments: Sequence[Experiment]) -> bool:
        is_unjudged = self.work.die == "mystery" and self.work.verdict == NOT_SURE
        return super().can_reveal(experiments) and not is_unjudged

    @property
    def is_shared(self) -> bool:
        return self.work.die != "mystery"

    def measure(self) -> Measure:
        view = self.work.view
        target = self.work.target
        values = _span(self._dice[self.work.die])
        if view == "waits":
            return Measure(f"Throws needed to score {target}", "waits")
        if view == "streaks":
            return Measure(f"{target}s in a row", "runs")
        title, noun = (
            ("Score", "throws")
            if view == "scores"
            else (f"Score after five throws with no {target}", "kept throws")
        )
        return Measure(title, noun, values, target, f"with score {target}")

    def asks(self) -> list[Ask]:
        view = self.work.view
        target = self.work.target
        key = f"{self._key}/{view}/{target}"
        question = _QUESTIONS[view].format(target)
        return [
            Ask(key, question, 1, 100_000)
            if view in _OF_LENGTHS
            else Ask(key, question, 0, 100, "share")
        ]

    def experiments(self) -> list[Experiment]:
        view = self.work.view
        target = self.work.target
        scores = self.throws.scores
        sample = throws.sample_of(_COUNTERS[view](scores, target) if view in _COUNTERS else scores)
        return [Experiment("Computer", sample, _exact(self.die, view, target))]

    def tally_key(self) -> str:
        view = self.work.view
        return f"{self._key}/{view}/{'' if view == 'scores' else self.work.target}"

    def tally_die(self) -> AnyDie | None:
        return None if self.work.view in _OF_LENGTHS else self._dice[self.work.die]

    def made(self) -> int:
        return len(self.throws.scores)

    def make(self, wanted: int) -> int:
        self.throws.throw(wanted)
        self.work.thrown[self._key] = self.made(), self._clearings
        return wanted

    def clear_results(self) -> None:
        self.work.thrown[self._key] = 0, self._clearings + 1
        self.load()

    def news(self) -> str:
        latest = " ".join(map(str, self.throws.scores[-10:]))
        return f"Throws: {self.made():,}. Latest: {latest}."

    @property
    def _clearings(self) -> int:
        return self.work.thrown.get(self._key, (0, 0))[1]

    def _judgement(self) -> str:
        chances = self.die.chances
        truth = FAIR if self.die == Die(6) else max(chances, key=chances.__getitem__)
        fact = "This die is fair." if truth == FAIR else f"This die favours {truth}."
        was_right = truth == self.work.verdict
        return f"{fact} {'You were right.' if was_right else 'Would more throws have shown it?'}"


def mystery_die(seed: int) -> Die:
    """Return a fair die one time in three, and otherwise one with a face twice as heavy."""
    heavy = int(random.Random(f"mystery/{seed}").random() * 9) + 1
    return Die(6, weights=[1 + (face == heavy) for face in range(1, 7)]) if heavy <= 6 else Die(6)


def _span(die: AnyDie) -> range:
    return range(die.scores[0], die.scores[-1] + 1)


@lru_cache(maxsize=8)
def _exact(die: AnyDie, view: str, target: int) -> Distribution | None:
    if view not in _OF_LENGTHS:  # a die has no memory
        return throws.exact_scores(die)
    chance = float(die.chances[target])
    return throws.exact_wait(chance if view == "waits" else 1 - chance)
