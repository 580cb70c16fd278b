"""`game_lab`."""

from collections.abc import Sequence

from boardwidgets import checks
from boardwidgets.activities.labs.model.game_lab import FIRST, USUAL_NAMES, GameLab, NamedRules
from boardwidgets.activities.labs.view.results import gives_class_results
from boardwidgets.activities.labs.view.slow_game import SlowGame
from boardwidgets.activities.labs.view.stage import ChartStage
from boardwidgets.catalogue import rules_or_classic
from boardwidgets.engine.board import Board
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RulesError
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.panel import Actions


def game_lab(
    rules: Rules | Board | None = None,
    other: Rules | Board | None = None,
    *,
    names: Sequence[str] = USUAL_NAMES,
    players: int | None = None,
    simple: bool = False,
) -> "GameLabView":
    """Return a lab in which pupils predict a game's length, and pile up to a million games.

    Args:
        rules: Some rules or a board. By default, the classic game.
        other: Others to compare them with.
        names: What the chart calls the two.
        players: With more than one, the lab counts wins instead of turns.
        simple: Leave out margins of error, and offer the settings only after the prediction.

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


@gives_class_results
class GameLabView(ActivityView[GameLab]):
    def __init__(self, model: GameLab) -> None:
        self._slow: SlowGame | None = None
        actions: Actions = {"compare_with": model.compare_with, "watch": model.toggle_watching}
        super().__init__(model)
        self._stage = ChartStage(self, "game_lab.html", actions)
        self.lay_out(self._stage)

    def draw(self) -> None:
        watched = self.model.watched
        if self._slow and self._slow.match is not watched:
            self._stage.picture.children = self._stage.picture.children[:-1]
            self._slow.put_away()
            self._slow = None
        if watched and not self._slow:
            self._slow = SlowGame(watched, self.bridge)
            self._stage.picture.children = [*self._stage.picture.children, self._slow]
        if self._slow:
            self.model.seconds_to_watch = self._slow.draw()
        self._stage.draw(self.model.choices[FIRST].rules, with_chart=not watched)
