"""`dice_lab`."""

import ipywidgets as ipw

from boardwidgets import checks
from boardwidgets.activities.labs.model.dice_lab import FAIR, NOT_SURE, VIEWS, DiceLab
from boardwidgets.activities.labs.view.bench import ChartBench
from boardwidgets.drawing.dice_art import throw_picture
from boardwidgets.engine.dice import AnyDie, Die
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.parts import choice, group, on_change, show, unspoken, words

_VERDICTS = {"Not sure yet": NOT_SURE, "It is fair": FAIR} | {
    f"It favours {n}": n for n in range(1, 7)
}


def dice_lab(
    die: AnyDie | str = "die",
    *,
    watch: str = "scores",
    score: int | None = None,
    simple: bool = False,
) -> "DiceLabView":
    """Return a lab in which pupils predict, throw up to 200,000 times, and see the exact answer.

    Args:
        die: Any die, or "die", "two dice", "cowries", "loaded" or "mystery".
        watch: "scores", "waits", "streaks", or "due" for the throws after five misses.
        score: The score to ask about. By default, the highest.
        simple: Leave out margins of error, and fold the settings away.

    Example:
        bw.dice_lab("two dice", score=7)
    """
    lab = DiceLab(die, watch, score)
    lab.is_simple = checks.flag("simple", simple)
    return DiceLabView(lab)


class DiceLabView(ActivityView[DiceLab]):
    def __init__(self, model: DiceLab) -> None:
        super().__init__(model)
        self._pickers = {
            "die": choice("Throw", model.names),
            "view": choice("Watch", {name: view for view, name in VIEWS.items()}),
            "target": choice("Score", {}),
            "verdict": choice("Our verdict", _VERDICTS),
        }
        self._weights = [
            ipw.Dropdown(description=f"Weight of {n}", options=range(11)) for n in range(1, 7)
        ]
        for picker in (*self._pickers.values(), *self._weights):
            on_change(picker, self.act(self._choose))
        self._loading = group("bw-boxes", *self._weights)
        self._last = words("bw-last-throw")
        *settings, verdict = self._pickers.values()
        self._bench = ChartBench(
            self, self._subject, [*settings, self._loading], [self._last, verdict]
        )
        self.lay_out(self._bench)

    def draw(self) -> None:
        die = self.model.die
        work = self.model.work
        last = self.model.throws.last
        self._pickers["target"].options = die.scores
        for name, picker in self._pickers.items():
            picker.value = getattr(work, name)
        for picker, weight in zip(self._weights, work.weights, strict=True):
            picker.value = weight
        show(self._loading, work.die == "loaded")
        show(self._pickers["verdict"], work.die == "mystery")
        self._pickers["verdict"].disabled = work.judged
        self._last.value = unspoken(throw_picture(die, last) if last else None)
        show(self._last, last is not None)
        self._bench.draw()

    def _subject(self) -> AnyDie:
        """A throw of the mystery die would give something away, so a plain one stands for it."""
        return Die(6) if self.model.work.die == "mystery" else self.model.die

    def _choose(self) -> None:
        chosen = {name: picker.value for name, picker in self._pickers.items()}
        self.model.choose(weights=[picker.value for picker in self._weights], **chosen)
