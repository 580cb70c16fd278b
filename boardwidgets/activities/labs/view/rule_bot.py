"""`rule_bot`."""

from boardwidgets import checks
from boardwidgets.activities.labs.model.bot_league import BotLeague
from boardwidgets.activities.labs.model.rule_bot import RuleBotLab
from boardwidgets.activities.labs.view.bot_lab import BotLabView
from boardwidgets.drawing.svg import figure
from boardwidgets.games.ludo.priorities import PRIORITIES
from boardwidgets.strategy.share_chart import share_chart, share_table
from boardwidgets.strategy.tournaments import TABLE
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.chart_view import NumberTable
from boardwidgets.ui.classroom import may_reveal
from boardwidgets.ui.marks import mark
from boardwidgets.ui.parts import entry, form, full_screen_button, group, show, words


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
        self._order = words("")
        self._chart = words("bw-shares")
        self._numbers = NumberTable()
        name = entry("Bot's name")
        show(name, not self.device.classroom)
        entering = form("", name, self.button("Enter this bot", lambda: model.enter(name.value)))
        self._play = self.button("", model.play, "bw-primary")
        self._view = group("bw-view", self._chart)
        panel = group("bw-panel", self._order, entering, self._play, self.message)
        tools = group("bw-lab-tools", self._numbers, full_screen_button())
        self.lay_out(group("bw-lab", group("bw-bench bw-even", panel, self._view), tools))

    def draw(self) -> None:
        league = self.model
        scores = self.model.scores()
        rules = "".join(f"<li>{PRIORITIES[each].words}</li>" for each in league.work.order)
        self._order.value = f"<b>This bot's rules</b><ol>{rules}</ol>" if rules else "No rules yet."
        self._play.description = "Pause" if league.is_busy else "Play the league"
        is_over = league.made() == league.most
        mark(self._play, aria_disabled=is_over or not may_reveal(self.device.classroom))
        for part in (self._view, self._numbers):
            show(part, bool(scores))
        self._chart.value = figure(share_chart(scores, 1 / TABLE), "The league's shares of wins")
        if not league.is_busy:
            self._numbers.fill(share_table(scores), "The league")
