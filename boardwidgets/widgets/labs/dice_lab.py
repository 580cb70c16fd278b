"""The dice lab: scores, waits and streaks, for fair, loaded and mystery dice."""

import random
from functools import lru_cache
from typing import Any

import ipywidgets as ipw

from boardwidgets.analysis import throws
from boardwidgets.analysis.distribution import Distribution
from boardwidgets.analysis.throws import Throws
from boardwidgets.drawing.dice_art import throw_picture
from boardwidgets.drawing.histograms import Measure
from boardwidgets.errors import RulesError
from boardwidgets.games import checks
from boardwidgets.games.dice import AnyDie, Cowries, Dice, Die
from boardwidgets.matches.options import encode
from boardwidgets.widgets.labs.lab import Experiment, Lab
from boardwidgets.widgets.labs.prediction_box import Ask
from boardwidgets.widgets.parts import group, on_change, show, styled, unspoken, words

_DICE = {"die": Die(6), "two dice": Dice(2), "cowries": Cowries(6)}
_NAMES = {
    "die": "One die",
    "two dice": "Two dice, added",
    "cowries": "Six cowries",
    "loaded": "A die that you load",
    "mystery": "A mystery die",
    "own": "The lesson's die",
}
_VIEWS = {"scores": "Scores", "waits": "Waits", "streaks": "Streaks", "due": "After five misses"}
_QUESTIONS = {
    "scores": "Out of 100 throws, how many will score {}?",
    "waits": "On average, how many throws does it take to score {}?",
    "streaks": "On average, how long is a run of {0}s? A lone {0} is a run of 1.",
    "due": "Five throws in a row miss {0}. Out of 100 such times, how often is the next one {0}?",
}
_VERDICTS = {"Not sure yet": 0, "It is fair": -1} | {f"It favours {n}": n for n in range(1, 7)}


def dice_lab(
    die: AnyDie | str = "die", *, watch: str = "scores", score: int | None = None
) -> "DiceLab":
    """Return the lab, opened on a die and on something to watch. Pupils can change both."""
    return DiceLab(die, checks.one_of("watch", watch, list(_VIEWS)), score)


class DiceLab(Lab):
    verb, most = "Throw", 200_000

    def __init__(self, die: AnyDie | str, watch: str, score: int | None) -> None:
        self._dice: dict[str, AnyDie] = dict(_DICE)
        if isinstance(die, AnyDie):
            kind = next((name for name, known in _DICE.items() if known == die), "own")
            self._dice[kind] = die
        else:
            kind = checks.one_of("The die", die, [*_DICE, "loaded", "mystery"])
        scores = self._dice.get(kind, Die(6)).scores
        target = scores[-1] if score is None else checks.one_of("score", score, scores)
        self._usual = {
            "die": kind,
            "view": watch,
            "target": target,
            "weights": [1] * 6,
            "verdict": 0,
        }
        super().__init__(encode(die), watch, score)
        kinds = [name for name in _NAMES if name != "own" or name == kind]
        self._pickers = {
            "die": ipw.Dropdown(description="Throw", options=[(_NAMES[k], k) for k in kinds]),
            "view": ipw.Dropdown(description="Watch", options=[(v, k) for k, v in _VIEWS.items()]),
            "target": ipw.Dropdown(description="Score"),
            "verdict": ipw.Dropdown(description="Our verdict", options=_VERDICTS),
        }
        self._weights = [
            ipw.Dropdown(description=f"Weight of {n}", options=range(11)) for n in range(1, 7)
        ]
        for picker in (*self._pickers.values(), *self._weights):
            on_change(picker, self.act(self._choose))
        self._loading, self._last = group("bw-boxes", *self._weights), words("bw-last-throw")
        *settings, verdict = self._pickers.values()
        self.build(
            [*(styled(each, "bw-inline") for each in settings), self._loading],
            [self._last, styled(verdict, "bw-inline")],
        )

    def load(self) -> None:
        self.work.settings = self._usual | self.work.settings
        kind = self._setting("die")
        if kind == "mystery":
            self._die: AnyDie = mystery_die(self.work.seed)
        else:
            self._die = (
                Die(6, weights=self._setting("weights")) if kind == "loaded" else self._dice[kind]
            )
        self._key = f"loaded {self._setting('weights')}" if kind == "loaded" else kind
        self._values = (
            range(1, 7)
            if kind == "loaded"
            else range(self._die.scores[0], self._die.scores[-1] + 1)
        )
        if self._setting("target") not in self._die.scores:
            self.work.settings["target"] = self._die.scores[-1]
        count, clearings = self.work.counts.get(self._key, (0, 0))
        seed = random.Random(f"{self.work.seed}/{self._key}/{clearings}").random()
        self._throws = Throws(self._die, int(seed * 2**53))
        self._throws.throw(min(count, self.most))

    def draw(self) -> None:
        self._pickers["target"].options = self._die.scores
        for name, picker in self._pickers.items():
            picker.value = self._setting(name)
        for picker, weight in zip(self._weights, self._setting("weights"), strict=True):
            picker.value = weight
        mystery = self._setting("die") == "mystery"
        show(self._loading, self._setting("die") == "loaded")
        super().draw()
        show(self._pickers["verdict"], mystery)
        show(self.box.reveal_button, not mystery or bool(self._setting("verdict")))
        # Hiding the answer does not make the class forget it.
        if any(key.startswith("mystery") for key in self.work.revealed):
            self.work.settings["judged"] = True
        self._pickers["verdict"].disabled = bool(self.work.settings.get("judged"))
        if mystery and self.box.revealed:
            self.say(self._judgement())
        self._draw_last()

    def measure(self) -> Measure:
        view, target = self._setting("view"), self._setting("target")
        if view == "waits":
            return Measure(f"Throws needed to score {target}", "waits")
        if view == "streaks":
            return Measure(f"{target}s in a row", "runs")
        title = "Score" if view == "scores" else f"Score after five throws with no {target}"
        return Measure(
            title,
            "throws" if view == "scores" else "kept throws",
            self._values,
            target,
            f"with score {target}",
        )

    def experiments(self) -> list[Experiment]:
        view, target, scores = self._setting("view"), self._setting("target"), self._throws.scores
        count = {"waits": throws.waits, "streaks": throws.streaks, "due": throws.after_misses}.get(
            view
        )
        key, question = f"{self._key}/{view}/{target}", _QUESTIONS[view].format(target)
        ask = (
            Ask(key, question, 0, 100, "share")
            if self.measure().values
            else Ask(key, question, 1, 100_000)
        )
        sample = throws.sample_of(count(scores, target) if count else scores)
        return [Experiment("Computer", ask, sample, _exact(self._die, view, target))]

    def tally_key(self) -> str:
        view = self._setting("view")
        return f"{self._key}/{view}/{'' if view == 'scores' else self._setting('target')}"

    def tally_die(self) -> AnyDie | None:
        if not self.measure().values:
            return None
        return Die(6) if self._setting("die") == "loaded" else self._die

    def made(self) -> int:
        return len(self._throws.scores)

    def make(self, wanted: int) -> int:
        self._throws.throw(wanted)
        self.work.counts.setdefault(self._key, [0, 0])[0] = self.made()
        self._draw_last()
        return wanted

    def clear_results(self) -> None:
        self.work.counts[self._key] = [0, self.work.counts.get(self._key, (0, 0))[1] + 1]
        self.load()

    def news(self) -> str:
        latest = " ".join(map(str, self._throws.scores[-10:]))
        return f"Throws: {self.made():,}. Latest: {latest}."

    def _setting(self, name: str) -> Any:
        return self.work.settings[name]

    def _choose(self) -> None:
        self.pause()
        weights = [picker.value for picker in self._weights]
        if not any(weights):
            raise RulesError("At least one face needs some weight.")
        chosen = {name: each.value for name, each in self._pickers.items()}
        if self.work.settings.get("judged"):
            del chosen["verdict"]
        self.work.settings |= chosen | {"weights": weights}
        self.load()

    def _draw_last(self) -> None:
        last = self._throws.last
        self._last.value = unspoken(throw_picture(self._die, last) if last else None)

    def _judgement(self) -> str:
        chances = self._die.chances
        truth = -1 if self._die == Die(6) else max(chances, key=chances.__getitem__)
        fact = "This die is fair." if truth == -1 else f"This die favours {truth}."
        agrees = truth == self._setting("verdict")
        return f"{fact} {'You were right.' if agrees else 'Would more throws have shown it?'}"


def mystery_die(seed: int) -> Die:
    """Return a fair die one time in three, and otherwise one with a face twice as heavy."""
    heavy = int(random.Random(f"mystery/{seed}").random() * 9) + 1
    return Die(6, weights=[1 + (face == heavy) for face in range(1, 7)]) if heavy <= 6 else Die(6)


@lru_cache(maxsize=8)
def _exact(die: AnyDie, view: str, target: int) -> Distribution | None:
    if view in ("scores", "due"):  # a die has no memory
        return throws.exact_scores(die)
    chance = float(die.chances[target])
    return throws.exact_wait(chance if view == "waits" else 1 - chance)
