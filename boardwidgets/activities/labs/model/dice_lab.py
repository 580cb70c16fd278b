"""The dice lab: scores, waits and streaks, for fair, loaded and mystery dice."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from boardwidgets import checks
from boardwidgets.activities.labs.model.chart_lab import ChartLab
from boardwidgets.activities.labs.model.experiments import ChartWork, Experiment
from boardwidgets.activities.labs.model.predictions import Ask
from boardwidgets.activities.labs.model.results import Results
from boardwidgets.analysis import throws
from boardwidgets.analysis.distribution import Counts, Distribution
from boardwidgets.analysis.frames import Columns
from boardwidgets.analysis.histograms import Measure
from boardwidgets.engine.dice import AnyDie, Cowries, Dice, Die
from boardwidgets.errors import RulesError
from boardwidgets.language import _, gettext_noop
from boardwidgets.phrases import in_figures
from boardwidgets.saving.encoding import encode

FAIR = -1
NOT_SURE = 0  # any other verdict is the face that is favoured
HEAVIEST = 10  # face of a loaded die
VIEWS = {
    "scores": gettext_noop("Scores"),
    "waits": gettext_noop("Waits"),
    "streaks": gettext_noop("Streaks"),
    "due": gettext_noop("After five misses"),
}
_DICE = {"die": Die(6), "two dice": Dice(2), "cowries": Cowries(6)}
_NAMES = {
    "die": gettext_noop("One die"),
    "two dice": gettext_noop("Two dice, added"),
    "cowries": gettext_noop("Six cowries"),
    # Translators: the pupil makes it biased, by choosing a weight for each face.
    "loaded": gettext_noop("A die that you load"),
    "mystery": gettext_noop("A mystery die"),
    "own": gettext_noop("The lesson's die"),
}
_QUESTIONS = {
    "scores": gettext_noop("Out of 100 throws, how many will score %(score)s?"),
    "waits": gettext_noop("On average, how many throws does it take to score %(score)s?"),
    "streaks": gettext_noop(
        "On average, how long is a run of %(score)ss? A lone %(score)s is a run of 1."
    ),
    "due": gettext_noop(
        "Five throws in a row miss %(score)s. "
        "Out of 100 such times, how often is the next one %(score)s?"
    ),
}
# For each view, what one result is, and what those are called.
_COUNTED = {
    "scores": (gettext_noop("Score"), "throws"),
    "waits": (gettext_noop("Throws needed to score %(score)s"), "waits"),
    # Translators: as in "6s in a row": one score, thrown again and again.
    "streaks": (gettext_noop("%(score)ss in a row"), "runs"),
    "due": (gettext_noop("Score after five throws with no %(score)s"), "kept throws"),
}
_COUNTERS = {"waits": throws.waits, "streaks": throws.streaks, "due": throws.after_misses}
_COLUMNS = {"scores": "score", "waits": "wait", "streaks": "run", "due": "score"}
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

    @property
    def dice(self) -> dict[str, str]:
        return {id_: _(_NAMES[id_]) for id_ in self._dice}

    @property
    def views(self) -> dict[str, str]:
        return {id_: _(name) for id_, name in VIEWS.items()}

    @property
    def verdicts(self) -> dict[int, str]:
        # Translators: the die is biased towards the face of that number.
        favoured = {face: _("It favours %(face)s", face=face) for face in Die(6).scores}
        return {NOT_SURE: _("Not sure yet"), FAIR: _("It is fair"), **favoured}

    @property
    def apparent_die(self) -> AnyDie:
        """What can be seen of the die. Nobody can see that one is loaded."""
        return self._dice[self.work.die]

    def choose_die(self, die: str) -> None:
        if die in self._dice:
            self.work.die = die
            self._set_up_again()

    def choose_view(self, view: str) -> None:
        if view in VIEWS:
            self.work.view = view
            self._set_up_again()

    def choose_target(self, score: int) -> None:
        if score in self.die.scores:
            self.work.target = score
            self._set_up_again()

    def choose_weight(self, face: int, weight: int) -> None:
        if face not in Die(6).scores or not 0 <= weight <= HEAVIEST:
            return
        weights = list(self.work.weights)
        weights[face - 1] = weight
        if not any(weights):
            raise RulesError(_("At least one face needs some weight."))
        self.work.weights = weights
        self._set_up_again()

    def choose_verdict(self, verdict: int) -> None:
        if verdict in self.verdicts and not self.work.judged:
            self.work.verdict = verdict

    def step_name(self, count: int) -> str:
        # Translators: a button: throw this many times.
        return _("Throw %(count)s", count=in_figures(count))

    def can_reveal(self, experiments: Sequence[Experiment]) -> bool:
        is_unjudged = self.work.die == "mystery" and self.work.verdict == NOT_SURE
        return super().can_reveal(experiments) and not is_unjudged

    @property
    def is_shared(self) -> bool:
        return self.work.die != "mystery"

    def measure(self) -> Measure:
        title, noun = _COUNTED[self.work.view]
        target = self.work.target
        measure = Measure(title, noun, blanks={"score": target})
        if self.work.view in _OF_LENGTHS:
            return measure
        # Translators: amount is a number of throws, or such as "12 of 60".
        hits = gettext_noop("%(amount)s with score %(score)s")
        return measure._replace(values=_span(self.apparent_die), target=target, target_name=hits)

    def asks(self) -> list[Ask]:
        view = self.work.view
        target = self.work.target
        key = f"{self._key}/{view}/{target}"
        question = _(_QUESTIONS[view], score=target)
        return [
            Ask(key, question, 1, 100_000)
            if view in _OF_LENGTHS
            else Ask(key, question, 0, 100, "share")
        ]

    def experiments(self) -> list[Experiment]:
        exact = _exact(self.die, self.work.view, self.work.target)
        return [Experiment(_("Computer"), throws.sample_of(self._counted()), exact)]

    def as_columns(self, values: Counts) -> Columns:
        return {_COLUMNS[self.work.view]: values}

    def results(self) -> Results:
        """Return them in the order thrown, which the seed keeps."""
        return Results(self.as_columns(self._counted()))

    def tally_key(self) -> str:
        view = self.work.view
        return f"{self._key}/{view}/{'' if view == 'scores' else self.work.target}"

    def tally_die(self) -> AnyDie | None:
        return None if self.work.view in _OF_LENGTHS else self.apparent_die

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
        return _(
            "Throws: %(count)s. Latest: %(scores)s.", count=in_figures(self.made()), scores=latest
        )

    def _counted(self) -> Counts:
        scores = self.throws.scores
        counter = _COUNTERS.get(self.work.view)
        return counter(scores, self.work.target) if counter else scores

    def _set_up_again(self) -> None:
        self.pause()
        self.load()

    @property
    def _clearings(self) -> int:
        return self.work.thrown.get(self._key, (0, 0))[1]

    def _judgement(self) -> str:
        chances = self.die.chances
        truth = FAIR if self.die == Die(6) else max(chances, key=chances.__getitem__)
        fact = _("This die is fair.")
        if truth != FAIR:
            fact = _("This die favours %(face)s.", face=truth)
        was_right = truth == self.work.verdict
        comment = _("You were right.") if was_right else _("Would more throws have shown it?")
        return f"{fact} {comment}"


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
