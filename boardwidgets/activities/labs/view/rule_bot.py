"""`rule_bot`."""

from boardwidgets import checks
from boardwidgets.activities.labs.model.bot_league import BotLeague
from boardwidgets.activities.labs.model.rule_bot import RuleBotLab
from boardwidgets.activities.labs.view.bot_lab import BotLabView
from boardwidgets.drawing.svg import figure
from boardwidgets.games.ludo.priorities import PRIORITIES
from boardwidgets.language import _
from boardwidgets.strategy.share_chart import share_chart, share_table
from boardwidgets.strategy.tournaments import TABLE
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.chart_view import NumberTable
from boardwidgets.ui.form import Form
from boardwidgets.ui.panel import Actions
from boardwidgets.ui.parts import full_screen_button, group, show, words


def rule_bot(*, league: bool = False) -> "BotLabView | LeagueView":
    """Return a lab in which a pupil builds a Ludo bot with no code, by putting rules in order.

    Args:
        league: Show the league that this page's bot can be entered in.

    Example:
        bw.rule_bot()
    """
    return LeagueView(BotLeague()) if checks.flag("league", league) else BotLabView(RuleBotLab())


class LeagueView(ActivityView[BotLeague]):
    def __init__(self, model: BotLeague) -> None:
        super().__init__(model)
        actions: Actions = {"enter": model.enter, "play": model.play}
        self._form = Form(self, __package__, "league.html", actions)
        self._chart = words("bw-shares")
        self._numbers = NumberTable()
        self._view = group("bw-view", self._chart)
        panel = group("bw-panel", self._form, self.message)
        tools = group("bw-lab-tools", self._numbers, full_screen_button())
        self.lay_out(group("bw-lab", group("bw-bench bw-even", panel, self._view), tools))

    def draw(self) -> None:
        scores = self.model.scores()
        self._form.draw(rules=PRIORITIES)
        for part in (self._view, self._numbers):
            show(part, bool(scores))
        self._chart.value = figure(share_chart(scores, 1 / TABLE), _("The league's shares of wins"))
        if not self.model.is_busy:
            self._numbers.fill(share_table(scores), _("The league"))
