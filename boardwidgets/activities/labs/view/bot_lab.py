"""`bot_lab` and `tips_lab`."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

import ipywidgets as ipw

from boardwidgets import templates
from boardwidgets.activities.labs.model.bot_lab import BotLab, TipsLab, TournamentLab
from boardwidgets.activities.labs.model.rule_bot import RuleBotLab
from boardwidgets.activities.labs.view.bench import RunButtons
from boardwidgets.drawing.svg import figure
from boardwidgets.engine.players import TIPS, Bot
from boardwidgets.engine.rules import Rules
from boardwidgets.games.ludo.priorities import PRIORITIES
from boardwidgets.games.ludo.rules import Ludo
from boardwidgets.strategy.share_chart import share_chart, share_table
from boardwidgets.strategy.tournaments import Tournament
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.chart_view import NumberTable
from boardwidgets.ui.panel import Panel
from boardwidgets.ui.parts import (
    full_screen_button,
    group,
    on_change,
    set_class,
    show,
    styled,
    words,
)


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
    return BotLabView(BotLab(Tournament(Ludo() if rules is None else rules, entrants)))


def tips_lab(*, against: str = "random") -> "BotLabView":
    """Return a lab in which Medium plays three other bots, with any of its tips switched off.

    Args:
        against: The other bots' level.

    Example:
        bw.tips_lab(against="easy")
    """
    return BotLabView(TipsLab(Bot(against)))


class BotLabView(ActivityView[TournamentLab[Any]]):
    def __init__(self, model: TournamentLab[Any]) -> None:
        super().__init__(model)
        self._ticks = {}
        self._list = None
        if isinstance(model, RuleBotLab):
            actions = {"add": model.add, "drop": model.drop, "raise": model.move_up}
            self._list = Panel({name: self.act(action) for name, action in actions.items()})
        if isinstance(model, TipsLab):
            self._ticks = {
                tip: ipw.Checkbox(description=text, indent=False) for tip, text in TIPS.items()
            }
            switch = self.act(
                lambda: model.switch_off([tip for tip, on in self._ticks.items() if not on.value])
            )
            for tick in self._ticks.values():
                on_change(tick, switch)
        self._chart = words("bw-shares")
        self._key = words("bw-key")
        self._numbers = NumberTable()
        bench = group("bw-bench")
        subject = None if self._list else model.tournament.rules  # the list needs the room
        self._buttons = RunButtons(self, (1, 10, 100, 1000), bench, lambda: subject)
        self._controls = group("bw-form", *self._buttons.controls)
        self._view = group("bw-view", self._chart, self._key)
        self._tools = group(
            "bw-lab-tools", *self._buttons.tools, full_screen_button(), self._numbers
        )
        bench.children = [self._view, group("bw-panel", self._controls, self.message)]
        switches = [group("bw-switches", *self._ticks.values())] if self._ticks else []
        if self._list:
            self.focusable["rules"] = self._list
            testing = group("bw-panel", self._buttons.box, self._view, self._controls, self.message)
            bench.children = [self._list, testing]
            self.lay_out(group("bw-lab", styled(bench, "bw-even"), self._tools))
        else:
            self.lay_out(group("bw-lab", *switches, self._buttons.box, bench, self._tools))

    def draw(self) -> None:
        lab = self.model
        scores = self.model.scores()
        self._buttons.draw()
        if self._list:
            values = {"order": lab.work.order, "rules": PRIORITIES, "name": self._list.model_id[:8]}
            self._list.html = templates.render("rules.html", __package__, **values)
        for tip, tick in self._ticks.items():
            tick.value = tip not in lab.work.without
        for part in (self._controls, self._view, self._tools):
            show(part, lab.predictions.recorded)
        set_class(self.message, "bw-warning", bool(lab.tournament.problem))
        told = " ".join(f"{each.name}: {each.figure}." for each in scores)
        self._chart.value = figure(share_chart(scores, lab.tournament.fair_share), told)
        key = f"Games: {lab.made():,}. "
        if lab.is_busy and (progress := lab.tournament.underway.progress):
            key += "Another {:,} have reached throw {:,}. ".format(*progress)
        key += (
            "A bar is a bot's share of wins, and its black line is the margin of error. "
            "The diamond is your prediction."
        )
        if earlier := "".join(f"<li>{escape(line)}</li>" for line in reversed(lab.work.earlier)):
            key += (
                "<br><b>A bot's code has changed, so the bars began again.</b> "
                f"Earlier results, latest first:<ul>{earlier}</ul>"
            )
        self._key.value = key
        if not lab.is_busy:
            self._numbers.fill(share_table(scores), "Results")
