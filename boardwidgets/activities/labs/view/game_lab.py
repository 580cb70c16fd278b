"""`game_lab`."""

from collections.abc import Sequence

from boardwidgets import checks
from boardwidgets.activities.labs.model.game_lab import FIRST, NOTHING, GameLab, NamedRules
from boardwidgets.activities.labs.view.bench import ChartBench
from boardwidgets.activities.labs.view.slow_game import SlowGame
from boardwidgets.catalogue import rules_or_classic
from boardwidgets.engine.board import Board
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RulesError
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.parts import choice, on_change, show


def game_lab(
    rules: Rules | Board | None = None,
    other: Rules | Board | None = None,
    *,
    names: Sequence[str] = ("These rules", "The other rules"),
    players: int | None = None,
    simple: bool = False,
) -> "GameLabView":
    """Return a lab in which pupils predict a game's length, and pile up to a million games.

    Args:
        rules: Some rules or a board. By default, the classic game.
        other: Others to compare them with.
        names: What the chart calls the two.
        players: With more than one, the lab counts wins instead of turns.
        simple: Leave out margins of error, and fold the settings away.

    Example:
        bw.game_lab(other=bw.SnakesAndLadders(finish="reach"), names=["Exact", "Reach"])
    """
    first, second = (
        checks.short_text("A name", name, 30) for name in checks.items("names", names, 2, 2)
    )
    if first == second:
        raise RulesError(f"The two names must differ, but both are {first!r}.")
    given = [NamedRules(first, rules_or_classic(rules))]
    if other is not None:
        given.append(NamedRules(second, rules_or_classic(other)))
    lab = GameLab(given, players)
    lab.is_simple = checks.flag("simple", simple)
    return GameLabView(lab)


class GameLabView(ActivityView[GameLab]):
    def __init__(self, model: GameLab) -> None:
        super().__init__(model)
        self._slow: SlowGame | None = None
        others = {name: id_ for id_, (name, _) in model.choices.items() if id_ != FIRST}
        self._other = choice("Compare with", {"Nothing": NOTHING} | others)
        on_change(self._other, self.act(lambda: model.compare_with(self._other.value)))
        show(self._other, bool(others))
        self._watch = self.button("", model.toggle_watching)
        self._bench = ChartBench(
            self, lambda: model.choices[FIRST].rules, [self._other], [self._watch]
        )
        self.lay_out(self._bench)

    def draw(self) -> None:
        watched = self.model.watched
        chart = self._bench.chart
        if self._slow and self._slow.match is not watched:
            self._slow.put_away()
            self._slow = None
        if watched:
            self._slow = self._slow or SlowGame(watched, self.bridge)
            self.model.seconds_to_watch = self._slow.draw()
        self._other.value = self.model.work.other
        show(chart, not watched)
        self._bench.view.children = [chart, self._slow] if self._slow else [chart]
        self._watch.description = "Skip to the end" if watched else "Watch one game"
        self._bench.draw()
