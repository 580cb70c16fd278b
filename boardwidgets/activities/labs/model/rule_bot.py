"""A Ludo bot that is built by putting rules in order, and tried against random players."""

from dataclasses import dataclass, field

from boardwidgets.activities.labs.model.bot_lab import BotsWork, TournamentLab
from boardwidgets.games.ludo.priorities import PRIORITIES, following
from boardwidgets.games.ludo.rules import Ludo
from boardwidgets.language import _, gettext, gettext_noop
from boardwidgets.phrases import with_commas
from boardwidgets.strategy.share_chart import Score
from boardwidgets.strategy.tournaments import Tournament

KIND = "rule-bot"
OWN_BOT = gettext_noop("Your bot")
_EARLIER_SHOWN = 2
_MOST_KEPT = 50


@dataclass
class RuleBotWork(BotsWork):
    """The league shares it."""

    order: list[str] = field(default_factory=list)
    entered: dict[str, list[str]] = field(default_factory=dict)  # each order, by its maker
    league: dict[str, tuple[int, int]] = field(default_factory=dict)  # wins and games


class RuleBotLab(TournamentLab[RuleBotWork]):
    kind = KIND
    prediction_key = "first"

    def __init__(self) -> None:
        super().__init__()
        self.request = self.request._replace(key=KIND)

    def blank(self) -> RuleBotWork:
        return RuleBotWork()

    def line_up(self) -> tuple[str, Tournament]:
        bot = following(self.work.order)
        rivals = {f"Random {seat}": "random" for seat in (1, 2, 3)}
        return " ".join(self.work.order), Tournament(Ludo(), {_(OWN_BOT): bot, **rivals})

    def question(self) -> str:
        return _("Out of 100 games against three random players, how many will your bot win?")

    def scores(self) -> list[Score]:
        guess = self.work.predictions.get(self.prediction_key)
        earlier = [
            Score(_earlier_name(key.split()), wins[0], games)
            for key, (games, wins, _played) in reversed(self.work.results.items())
            if key != self.key
        ]
        return [self.tournament.scores[0]._replace(prediction=guess), *earlier[:_EARLIER_SHOWN]]

    def add(self, rule: str) -> None:
        if rule in PRIORITIES and rule not in self.work.order:
            self._reorder([*self.work.order, rule], rule)

    def drop(self, rule: str) -> None:
        if rule in self.work.order:
            self._reorder([each for each in self.work.order if each != rule], rule)

    def move_up(self, rule: str) -> None:
        order = list(self.work.order)
        if rule in order[1:]:
            order.insert(order.index(rule) - 1, order.pop(order.index(rule)))
            self._reorder(order, rule)

    def _reorder(self, order: list[str], rule: str) -> None:
        self.pause()
        self.work.order = order
        self.work.results = dict(list(self.work.results.items())[-_MOST_KEPT:])
        self.load()
        words = gettext(PRIORITIES[rule].words)
        if rule in order:
            # Translators: a bot's rule has been moved to this place in its list.
            self.message = _("%(rule)s: number %(place)s.", rule=words, place=order.index(rule) + 1)
        else:
            self.message = _("%(rule)s: taken out.", rule=words)


def _earlier_name(order: list[str]) -> str:
    if not order:
        # Translators: names a bot that was tried before, which had no rules.
        return _("Earlier: no rules")
    rules = with_commas(gettext(PRIORITIES[rule].words) for rule in order)
    return _("Earlier: %(rules)s", rules=rules)
