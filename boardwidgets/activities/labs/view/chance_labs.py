"""`ladder_lab` and `fairness_lab`."""

from boardwidgets import checks
from boardwidgets.activities.kit.pictures import Subject
from boardwidgets.activities.labs.model.chance_labs import (
    CUT_OFFS,
    CountingLab,
    FairnessLab,
    LadderLab,
)
from boardwidgets.activities.labs.view.bench import ChartBench
from boardwidgets.analysis.chain import without_choices
from boardwidgets.catalogue import rules_or_classic
from boardwidgets.engine.board import Board
from boardwidgets.engine.rules import Rules
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.parts import choice, on_change


def ladder_lab(rules: Rules | Board | None = None, *, start: int = 28) -> "CountingLabView":
    """Return a lab that counts games for two by whether Fox, who starts, took one jump and won.

    Args:
        rules: Some rules with one token, or a board. By default, the classic game.
        start: The square where that ladder, or snake, starts.

    Example:
        bw.ladder_lab(start=80)
    """
    race = without_choices(rules_or_classic(rules))
    return CountingLabView(LadderLab(race, start), race)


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
    return CountingLabView(FairnessLab(cut_off, chance), "die")


class CountingLabView(ActivityView[CountingLab]):
    def __init__(self, model: CountingLab, subject: Subject) -> None:
        model.is_simple = True
        super().__init__(model)
        self._extras = []
        if isinstance(model, FairnessLab):
            picker = choice("Loaded if", {f"{sixes} or more": sixes for sixes in CUT_OFFS})
            on_change(picker, self.act(lambda: model.choose_cut_off(picker.value)))
            self._extras.append(picker)
        self._bench = ChartBench(self, lambda: subject, [], self._extras)
        self.lay_out(self._bench)

    def draw(self) -> None:
        for picker in self._extras:
            picker.value = self.model.measure().target
        self._bench.draw()
