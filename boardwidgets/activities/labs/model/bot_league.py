"""A league of pupils' rule bots. Each plays its own games, against others drawn from the league."""

from collections.abc import Iterator
from functools import partial
from random import Random

from boardwidgets import checks
from boardwidgets.activities.labs.model.bot_lab import REST_SECONDS
from boardwidgets.activities.labs.model.results import Results
from boardwidgets.activities.labs.model.rule_bot import KIND, OWN_BOT, RuleBotWork
from boardwidgets.activities.labs.model.run import Run, RunningLab, time_limit
from boardwidgets.engine.players import LONGEST_NAME
from boardwidgets.errors import NeedsYesError, RulesError, StepError
from boardwidgets.games.ludo.priorities import following
from boardwidgets.games.ludo.rules import Ludo
from boardwidgets.language import _, gettext_noop
from boardwidgets.strategy.share_chart import Score, ranked, score_tally
from boardwidgets.strategy.tournaments import TABLE, Tournament
from boardwidgets.ui.classroom import Finding, Prompt, Reply, insist_on_release, may_reveal

MOST_BOTS = 40  # on one computer
_STAND_IN = "easy"
_PROMPT = Prompt("league", "league", gettext_noop("The bot league"))


class BotLeague(RunningLab[RuleBotWork]):
    """In a class it plays this pupil's bot, and shows everybody's. Elsewhere it plays them all."""

    kind = KIND
    most = 200  # games each

    def __init__(self) -> None:
        super().__init__([], KIND)
        self.request = self.request._replace(sequel=True)
        self.run = Run(self, REST_SECONDS)
        self._luck = Random()
        self._classmates: list[list[str]] = []

    def blank(self) -> RuleBotWork:
        return RuleBotWork()

    def scores(self) -> list[Score]:
        own = [Score(_shown(name), *self._record(name)) for name in self.work.entered]
        return ranked([*own, *(Score.of_tally(name, it.tally) for name, it in self._others())])

    def entrants(self) -> list[tuple[str, list[str]]]:
        """Return each bot's name and rules. A classmate's rules are kept back until play begins."""
        is_open = may_reveal(self.device.classroom)
        others = [(name, it.label.split() if is_open else []) for name, it in self._others()]
        own = [(_shown(name), order) for name, order in self.work.entered.items()]
        return [*own, *others]

    @property
    def stand_ins(self) -> int:
        """How many seats at each table are left for Easy bots."""
        return max(0, TABLE - max(1, len(self.entrants())))

    def enter(self, name: str = "") -> None:
        classroom = self.device.classroom
        work = self.work
        name = OWN_BOT if classroom else checks.short_text(_("A bot's name"), name, LONGEST_NAME)
        if not work.order:
            raise StepError(_("Your bot has no rules yet. Go back, and choose some."))
        if classroom and classroom.is_released and work.entered:
            raise StepError(_("The league has begun, so your bot stays as it is."))
        if name not in work.entered and len(work.entered) >= MOST_BOTS:
            raise RulesError(_("There is room for %(most)s bots.", most=MOST_BOTS))
        if not classroom and (name in work.entered or work.league):
            question = _("The league will start again from no games.")
            if name in work.entered:
                replace = _("Replace %(name)s's bot?", name=name)
                question = f"{replace} {question}"
            # Translators: to enter a bot is to put it into the league.
            raise NeedsYesError(question, _("Yes, enter it"), partial(self._enter, name))
        self._enter(name)

    @property
    def may_play(self) -> bool:
        return self.made() < self.most and may_reveal(self.device.classroom)

    def play(self) -> None:
        insist_on_release(self.device.classroom)
        if not self.work.entered:
            raise StepError(_("Enter a bot first."))
        if self.is_busy:
            self.run.toggle()
        elif self.made() < self.most:
            self._classmates = [finding.label.split() for _name, finding in self._others()]
            self.run.add(self.most - self.made())

    def results(self) -> Results:
        return Results.of_scores(self.scores())

    def made(self) -> int:
        return min((self._record(name)[1] for name in self.work.entered), default=0)

    def make(self, wanted: int) -> int:
        before = self.made()
        is_time_up = time_limit(self.device)
        for _game in range(wanted):
            for name in self.work.entered:
                wins, games = self._record(name)
                self.work.league[name] = wins + self._play_one(name), games + 1
            if is_time_up():
                break
        return self.made() - before

    def news(self) -> str:
        return _(
            "Games played: %(count)s of %(all)s. %(name)s is top.",
            count=self.made(),
            all=self.most,
            name=self.scores()[0].name,
        )

    def clear_results(self) -> None:
        self.work.league = {}

    def replies_to_store(self) -> Iterator[Reply]:
        if self.is_busy:  # or every pupil's page would be redrawn each second
            return
        if (order := self.work.entered.get(OWN_BOT)) is None:
            yield Reply(_PROMPT)
            return
        wins, games = self._record(OWN_BOT)
        finding = Finding(" ".join(order), score_tally(wins, games))
        yield Reply(_PROMPT, f"{wins} of {games}: {', '.join(order)}", findings=[finding])

    def _enter(self, name: str) -> None:
        self.pause()
        self.work.entered[name] = list(self.work.order)
        self.clear_results()
        self.message = _("%(name)s is in the league.", name=_shown(name))

    def _record(self, name: str) -> tuple[int, int]:
        return self.work.league.get(name, (0, 0))

    def _others(self) -> list[tuple[str, Finding]]:
        classroom = self.device.classroom
        return classroom.classmates(_PROMPT.id) if classroom else []

    def _play_one(self, name: str) -> int:
        entered = self.work.entered
        luck = self._luck
        orders = [*self._classmates, *(entered[other] for other in entered if other != name)]
        drawn = luck.sample(orders, min(TABLE - 1, len(orders)))
        bots = [following(order) for order in (entered[name], *drawn)]
        game = Tournament(Ludo(), [*bots, *[_STAND_IN] * (TABLE - len(bots))])
        game.play(1)
        return game.wins[0]


def _shown(name: str) -> str:
    return _(OWN_BOT) if name == OWN_BOT else name
