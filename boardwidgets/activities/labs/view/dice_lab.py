"""`dice_lab`."""

from boardwidgets import checks
from boardwidgets.activities.labs.model.dice_lab import HEAVIEST, DiceLab
from boardwidgets.activities.labs.pictures import dice_svg
from boardwidgets.activities.labs.view.results import gives_class_results
from boardwidgets.activities.labs.view.stage import ChartStage
from boardwidgets.engine.dice import AnyDie
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.panel import Actions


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
        simple: Leave out margins of error, and offer the settings only after the prediction.

    Example:
        bw.dice_lab("two dice", score=7)
    """
    lab = DiceLab(die, watch, score)
    lab.is_simple = checks.flag("simple", simple)
    return DiceLabView(lab)


@gives_class_results
class DiceLabView(ActivityView[DiceLab]):
    def __init__(self, model: DiceLab) -> None:
        actions: Actions = {
            "choose_die": model.choose_die,
            "choose_view": model.choose_view,
            "choose_target": model.choose_target,
            "choose_weight": model.choose_weight,
            "choose_verdict": model.choose_verdict,
        }
        super().__init__(model)
        self._stage = ChartStage(self, "dice_lab.html", actions)
        self.lay_out(self._stage)

    def draw(self) -> None:
        lab = self.model
        throw = None if lab.is_busy else lab.throws.last
        dice = dice_svg(lab.apparent_die, throw)
        self._stage.draw(lab.apparent_die, dice=dice, heaviest=HEAVIEST)
