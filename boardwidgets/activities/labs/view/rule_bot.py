"""`rule_bot`."""

from boardwidgets import checks
from boardwidgets.activities.labs.model.bot_league import BotLeague
from boardwidgets.activities.labs.model.rule_bot import RuleBotLab
from boardwidgets.activities.labs.view.bot_lab import BotLabView, ShareBars
from boardwidgets.activities.labs.view.results import gives_results
from boardwidgets.activities.labs.view.stage import Stage
from boardwidgets.games.ludo.priorities import PRIORITIES
from boardwidgets.games.ludo.rules import Ludo
from boardwidgets.strategy.tournaments import TABLE
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.panel import Actions
from boardwidgets.ui.parts import show


def rule_bot(*, league: bool = False) -> "BotLabView | LeagueView":
    """Return a lab in which a pupil builds a Ludo bot with no code, by putting rules in order.

    Args:
        league: Show the league that this page's bot can be entered in.

    Example:
        bw.rule_bot()
    """
    if checks.flag("league", league):
        return LeagueView(BotLeague())
    lab = RuleBotLab()
    building: Actions = {"add": lab.add, "drop": lab.drop, "raise": lab.move_up}
    return BotLabView(lab, "bot_lab.html", {}, building)


@gives_results
class LeagueView(ActivityView[BotLeague]):
    def __init__(self, model: BotLeague) -> None:
        actions: Actions = {"enter": model.enter, "play": model.play}
        super().__init__(model)
        self._bars = ShareBars()
        self._stage = Stage(self, "league.html", actions, [self._bars])
        self.lay_out(self._stage)

    def draw(self) -> None:
        scores = self.model.scores()
        self._stage.show_subject(None if scores else Ludo())
        show(self._bars, bool(scores))
        if scores:
            self._bars.draw("shares.html", scores, 1 / TABLE, self.model)
        self._stage.form.draw(rules=PRIORITIES)
