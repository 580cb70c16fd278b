"""`bot_lab` and `tips_lab`."""

from collections.abc import Mapping, Sequence
from html import escape

import ipywidgets as ipw

from boardwidgets.activities.labs.model.bot_lab import BotLab, TipsLab, TournamentLab
from boardwidgets.activities.labs.view.bench import RunButtons
from boardwidgets.drawing.svg import figure
from boardwidgets.engine.players import TIPS, Bot
from boardwidgets.engine.rules import Rules
from boardwidgets.games.ludo.rules import Ludo
from boardwidgets.strategy.share_chart import share_chart, share_table
from boardwidgets.strategy.tournaments import Tournament
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.chart_view import NumberTable
from boardwidgets.ui.parts import group, on_change, set_class, show, words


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


class BotLabView(ActivityView[TournamentLab]):
    def __init__(self, model: TournamentLab) -> None:
        super().__init__(model)
        self._ticks = {}
        if isinstance(model, TipsLab):
            self._ticks = {
                tip: ipw.Checkbox(description=text, indent=False) for tip, text in TIPS.items()
            }
            switch = self.act(
                lambda: model.switch_off([tip for tip, on in self._ticks.items() if not on.value])
            )
            for tick in self._ticks.values():
                on_change(tick, switch)
        self._chart, self._key, self._numbers = words("bw-shares"), words("bw-key"), NumberTable()
        self._buttons = RunButtons(self, (1, 10, 100, 1000), bench := group("bw-bench"))
        self._controls = group("bw-form", *self._buttons.controls)
        self._view = group("bw-view", self._chart, self._key)
        self._tools = group("bw-lab-tools", *self._buttons.tools, self._numbers)
        bench.children = [self._view, group("bw-panel", self._controls, self.message)]
        switches = [group("bw-switches", *self._ticks.values())] if self._ticks else []
        self.lay_out(group("bw-lab", *switches, self._buttons.box, bench, self._tools))

    def draw(self) -> None:
        lab, scores = self.model, self.model.scores()
        self._buttons.draw()
        for tip, tick in self._ticks.items():
            tick.value = tip not in lab.work.without
        for part in (self._controls, self._view, self._tools):
            show(part, lab.predictions.recorded)
        set_class(self.message, "bw-warning", bool(lab.tournament.problem))
        told = " ".join(f"{each.name}: {each.figure}." for each in scores)
        self._chart.value = figure(share_chart(scores, lab.tournament.fair_share), told)
        key = (
            f"Games: {lab.made():,}. A bar is a bot's share of the games that it played. "
            "The black line is its 95% margin of error, and the diamond is your prediction."
        )
        if earlier := "".join(f"<li>{escape(line)}</li>" for line in reversed(lab.work.earlier)):
            key += (
                "<br><b>A bot's code has changed, so the bars began again.</b> "
                f"Earlier results, latest first:<ul>{earlier}</ul>"
            )
        self._key.value = key
        if not lab.is_busy:
            self._numbers.fill(share_table(scores), "Results")
