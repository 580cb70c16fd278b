"""`bot_lab` and `tips_lab`."""

from collections.abc import Mapping, Sequence
from typing import Any

import ipywidgets as ipw

from boardwidgets import templates
from boardwidgets.activities.labs.model.bot_lab import BotLab, TipsLab, TournamentLab
from boardwidgets.activities.labs.model.run import RunningLab
from boardwidgets.activities.labs.view.results import gives_results
from boardwidgets.activities.labs.view.stage import Stage, predicting, running
from boardwidgets.engine.players import Bot
from boardwidgets.engine.rules import Rules
from boardwidgets.games.ludo.priorities import PRIORITIES
from boardwidgets.games.ludo.rules import Ludo
from boardwidgets.language import _
from boardwidgets.strategy.share_chart import Score, share_table
from boardwidgets.strategy.tournaments import Tournament
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.chart_view import NumberTable
from boardwidgets.ui.form import Form
from boardwidgets.ui.panel import Actions, Panel
from boardwidgets.ui.parts import show, styled


def bot_lab(
    entrants: Sequence[object] | Mapping[str, object] = ("hard", "medium", "easy", "random"),
    *,
    rules: Rules | None = None,
) -> "BotLabView":
    """Return a tournament to predict, run and pause.

    Args:
        entrants: Levels, bots or your own functions. A dict gives them names.
        rules: The game. By default, Ludo.

    Example:
        bw.bot_lab([lambda moves: moves[0], "medium"])
    """
    lab = BotLab(Tournament(Ludo() if rules is None else rules, entrants))
    return BotLabView(lab, "bot_lab.html", {})


def tips_lab(*, against: str = "random") -> "BotLabView":
    """Return a lab in which Medium plays three other bots, with any of its tips switched off.

    Args:
        against: The other bots' level.

    Example:
        bw.tips_lab(against="easy")
    """
    lab = TipsLab(Bot(against))
    return BotLabView(lab, "tips_lab.html", {"switch": lab.switch})


class ShareBars(ipw.Box):
    """Each bot's share of wins, live. However many there are, the writing stays the same size."""

    def __init__(self) -> None:
        self._bars = styled(Panel({}), "bw-spread")
        self._numbers = NumberTable()
        super().__init__([self._bars, self._numbers])
        styled(self, "bw-shares")

    def draw(
        self, template: str, scores: Sequence[Score], fair: float, lab: RunningLab[Any]
    ) -> None:
        self._bars.html = templates.render(
            template, __package__, scores=scores, fair=fair, model=lab
        )
        if not lab.is_busy:
            self._numbers.fill(share_table(scores), _("Results"))


@gives_results
class BotLabView(ActivityView[TournamentLab[Any]]):
    def __init__(
        self,
        model: TournamentLab[Any],
        template: str,
        actions: Actions,
        building: Actions | None = None,
    ) -> None:
        """`building` is for a bot that is made of rules, which then take the picture's place."""
        common = {**predicting(model.predictions), **running(model), "download": model.download}
        actions = {**common, **actions}
        super().__init__(model)
        self._bars = ShareBars()
        self._rules = Form(self, __package__, "rules.html", building) if building else None
        if self._rules:
            rules = styled(self._rules, "bw-spread")
            self._stage = Stage(self, template, actions, [rules], aside=self._bars)
        else:
            self._stage = Stage(self, template, actions, [self._bars])
        self.lay_out(self._stage)

    def draw(self) -> None:
        lab = self.model
        is_recorded = lab.predictions.recorded
        if self._rules:
            self._rules.draw(rules=PRIORITIES)
        else:
            self._stage.show_subject(None if is_recorded else lab.tournament.rules)
        show(self._bars, is_recorded)
        if is_recorded:
            self._bars.draw("bot_shares.html", lab.scores(), lab.tournament.fair_share, lab)
        self._stage.form.draw()
