"""`ladder_lab` and `fairness_lab`."""

from boardwidgets import checks
from boardwidgets.activities.labs.model.chance_labs import (
    CUT_OFFS,
    CountingLab,
    FairnessLab,
    LadderLab,
)
from boardwidgets.activities.labs.view.results import gives_class_results
from boardwidgets.activities.labs.view.stage import ChartStage
from boardwidgets.analysis.chain import without_choices
from boardwidgets.catalogue import rules_or_classic
from boardwidgets.engine.board import Board
from boardwidgets.engine.dice import AnyDie, Die
from boardwidgets.engine.rules import Rules
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.panel import Actions


def ladder_lab(rules: Rules | Board | None = None, *, start: int = 28) -> "CountingLabView":
    """Return a lab that counts games for two by whether Fox, who starts, took one jump and won.

    Args:
        rules: Some rules with one token, or a board. By default, the classic game.
        start: The square where that ladder, or snake, starts.

    Example:
        bw.ladder_lab(start=80)
    """
    race = without_choices(rules_or_classic(rules))
    return CountingLabView(LadderLab(race, start), race, "chart_lab.html", {})


def fairness_lab(*, cut_off: int = 9, loaded: float | None = None) -> "CountingLabView":
    """Return a lab that counts the sixes in 30 throws, again and again, to try out a test.

    Args:
        cut_off: How many sixes it takes to call a die loaded. Pupils can change it.
        loaded: The probability of a 6 on a second die, to test beside the fair one.

    Example:
        bw.fairness_lab(cut_off=10, loaded=1 / 3)
    """
    cut_off = checks.whole_number("cut_off", cut_off, CUT_OFFS[0], CUT_OFFS[-1])
    chance = None if loaded is None else checks.number("loaded", loaded, 0, 1)
    lab = FairnessLab(cut_off, chance)
    return CountingLabView(lab, Die(6), "fairness_lab.html", {"cut_off": lab.choose_cut_off})


@gives_class_results
class CountingLabView(ActivityView[CountingLab]):
    def __init__(
        self, model: CountingLab, subject: AnyDie | Rules, template: str, actions: Actions
    ) -> None:
        model.is_simple = True
        self._subject = subject
        super().__init__(model)
        self._stage = ChartStage(self, template, actions)
        self.lay_out(self._stage)

    def draw(self) -> None:
        self._stage.draw(self._subject)
