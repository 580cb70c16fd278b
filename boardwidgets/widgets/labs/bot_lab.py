"""Tournaments on a live chart: any entrants, or Medium with its tips switched on and off."""

from collections.abc import Mapping, Sequence
from html import escape

import ipywidgets as ipw

from boardwidgets.drawing.results import figure, scores_of
from boardwidgets.drawing.share_chart import Score, share_chart, share_table
from boardwidgets.games.ludo import Ludo
from boardwidgets.games.players import TIPS, Bot
from boardwidgets.games.rules import Rules
from boardwidgets.strategy.fingerprints import fingerprint
from boardwidgets.strategy.tournaments import Tournament
from boardwidgets.widgets.labs.chart_view import NumberTable
from boardwidgets.widgets.labs.prediction_box import Ask, PredictionBox
from boardwidgets.widgets.labs.running_lab import RunningLab
from boardwidgets.widgets.parts import group, on_change, set_class, show, words
from boardwidgets.widgets.save_slots import unusual_options

_WORK_SECONDS = 0.07  # of play in each frame
_SECONDS_FOR_A_MOVE = 2  # less than the page waits before it says that nothing answers
_MOST_EARLIER = 20


def bot_lab(
    entrants: Sequence[object] | Mapping[str, object] = ("hard", "medium", "easy", "random"),
    *,
    rules: Rules | None = None,
) -> "BotLab":
    """Return a tournament to predict, run and pause."""
    return BotLab(Tournament(Ludo() if rules is None else rules, entrants))


def tips_lab(*, against: str = "random") -> "TipsLab":
    """Return a lab in which Medium plays three other bots, with any of its tips switched off."""
    return TipsLab(Bot(against))


class TournamentLab(RunningLab):
    """`work.counts` holds, for each line-up, its games, then each entrant's wins and games."""

    verb, most, rest = "Play", 50_000, 0.01

    def build(self, *settings: ipw.Widget) -> None:
        self.box, self._numbers = PredictionBox(self, ".bw-steps button"), NumberTable()
        self._chart, self._key = words("bw-shares"), words("bw-key")
        self._controls = group("bw-form", *self.run_buttons((1, 10, 100, 1000)))
        self._view = group("bw-view", self._chart, self._key)
        bench = group("bw-bench", self._view, group("bw-panel", self._controls, self.message))
        self._tools = group(
            "bw-lab-tools",
            self.button("Download CSV", self._download),
            self.box.change_button,
            self.clear_button(self._clear),
            self.wiping_button("Start again", self.start_again),
            self._numbers,
        )
        self.lay_out(group("bw-lab", *settings, self.box, bench, self._tools))

    def line_up(self) -> tuple[str, Tournament]:
        """Return the tournament that the buttons now play, with no results, and a key for it."""
        raise NotImplementedError

    def question(self) -> str:
        raise NotImplementedError

    def scores(self) -> list[Score]:
        raise NotImplementedError

    def load(self) -> None:
        self.key_now, self.tournament = self.line_up()
        count = len(self.tournament.names)
        games, *rest = self.work.counts.get(self.key_now, [0] * (1 + 2 * count))
        self.tournament.resume(games, rest[:count], rest[count:])
        self.tournament.reseed(f"{self.work.seed}/{self.key_now}/{games}")

    def made(self) -> int:
        return self.tournament.games

    def make(self, wanted: int) -> int:
        tournament, now = self.tournament, self.bridge.timers.now
        before, until = tournament.games, now() + _WORK_SECONDS
        for _ in range(wanted):
            tournament.play(1)
            if tournament.problem or now() > until:
                break
        self.work.counts[self.key_now] = [tournament.games, *tournament.wins, *tournament.played]
        if tournament.problem:
            self.pause()
            return 0
        return tournament.games - before

    def news(self) -> str:
        played = self.tournament
        first = scores_of(played)[0]
        so_far = f"{played.games:,} game{'s' * (played.games != 1)} so far."
        return (
            f"{played.problem} {so_far}"
            if played.problem
            else f"{so_far} {first.name}: {first.figure}."
        )

    def draw(self) -> None:
        self.box.ask([Ask(self.key_now, self.question(), 0, 100, "share")])
        for part in (self._controls, self._view, self._tools):
            show(part, self.box.recorded)
        set_class(self.message, "bw-warning", bool(self.tournament.problem))
        self.draw_chart()

    def draw_chart(self) -> None:
        scores = self.scores()
        told = " ".join(f"{each.name}: {each.figure}." for each in scores)
        self._chart.value = figure(share_chart(scores, self.tournament.fair_share), told)
        self._key.value = escape(
            f"Games: {self.made():,}. A bar is a bot's share of the games that it played. "
            "The black line is its 95% margin of error, and the diamond is your prediction."
        )
        if not self.busy:
            self._numbers.fill(share_table(scores), "Results")

    def _clear(self) -> None:
        self.pause()
        self.work.counts.pop(self.key_now, None)
        self.work.seed += 1
        self.load()
        self.say("These results are cleared. Your prediction stays.")

    def _download(self) -> None:
        self.bridge.download("tournament.csv", share_table(self.scores()).csv())


class BotLab(TournamentLab):
    def __init__(self, tournament: Tournament) -> None:
        super().__init__(unusual_options(tournament.rules), tournament.names)
        self._given = tournament
        for bot in tournament.pupils_bots:
            bot.patience = _SECONDS_FOR_A_MOVE
        self.build()

    def line_up(self) -> tuple[str, Tournament]:
        return "entrants", self._given

    def load(self) -> None:
        super().load()
        self._notice_edits()

    def make(self, wanted: int) -> int:
        self._notice_edits()
        made = super().make(wanted)
        self.work.settings["code"] = self._code  # again, as a bot may keep notes while it plays
        return made

    def draw_chart(self) -> None:
        super().draw_chart()
        if earlier := self.work.answers.get("earlier"):
            items = "".join(f"<li>{escape(line)}</li>" for line in reversed(earlier))
            self._key.value += (
                "<br><b>A bot's code has changed, so the bars began again.</b> "
                "Earlier results, latest first:"
                f"<ul>{items}</ul>"
            )

    @property
    def _code(self) -> list[str]:
        return [fingerprint(bot.function) for bot in self._given.pupils_bots]

    def _notice_edits(self) -> None:
        """Put results aside once they are those of a bot that no longer exists."""
        if not self.made() or self.work.settings.get("code", []) == self._code:
            return
        results = "; ".join(f"{each.name} {each.figure}" for each in self.scores()[:12])
        earlier = [*self.work.answers.get("earlier", []), f"Games: {self.made():,}. {results}"]
        self.work.answers["earlier"] = earlier[-_MOST_EARLIER:]
        self.work.counts.clear()
        self.work.seed += 1
        super().load()

    def question(self) -> str:
        return f"Out of 100 games, how many will {self._given.names[0]} win?"

    def scores(self) -> list[Score]:
        first, *others = scores_of(self.tournament)
        scores = [first._replace(prediction=self.work.predictions.get(self.key_now)), *others]
        is_league = len(scores) > self.tournament.seats
        return sorted(scores, key=lambda score: -score.share) if is_league else scores


class TipsLab(TournamentLab):
    def __init__(self, rival: Bot) -> None:
        super().__init__(rival.level)
        self._rival = rival
        self._ticks = {
            tip: ipw.Checkbox(True, description=text, indent=False) for tip, text in TIPS.items()
        }
        for tick in self._ticks.values():
            on_change(tick, self.act(self._switch))
        self.build(group("bw-switches", *self._ticks.values()))

    def line_up(self) -> tuple[str, Tournament]:
        medium = Bot("medium", without=self.work.settings.get("without", ()))
        return " ".join(medium.without), Tournament(Ludo(), [medium, *[self._rival] * 3])

    def question(self) -> str:
        rivals = f"three {self._rival.title} players"
        return f"Out of 100 games against {rivals}, how many will Medium win with the tips ticked?"

    def scores(self) -> list[Score]:
        scores = []
        for key in sorted(self.work.predictions, key=len):
            games, wins, *_ = self.work.counts.get(key, (0, 0))
            off = key.split()
            name = "No tips" if len(off) == len(TIPS) else Bot("medium", without=off).title
            scores.append(
                Score(name if off else "All five tips", wins, games, self.work.predictions[key])
            )
        return scores

    def draw(self) -> None:
        for tip, tick in self._ticks.items():
            tick.value = tip not in self.key_now.split()
        super().draw()

    def _switch(self) -> None:
        self.pause()
        self.work.settings["without"] = [tip for tip, tick in self._ticks.items() if not tick.value]
        self.load()
