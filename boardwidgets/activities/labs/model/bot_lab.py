"""Tournaments on a live chart: any entrants, or Medium with its tips switched on and off."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from boardwidgets.activities.labs.model.predictions import Ask, LabWork, Predictions
from boardwidgets.activities.labs.model.results import Results
from boardwidgets.activities.labs.model.run import Run, RunningLab, time_limit
from boardwidgets.analysis.batches import MOST_WHILE_WATCHED
from boardwidgets.engine.players import LEVEL_NAMES, TIPS, Bot
from boardwidgets.games.ludo.rules import Ludo
from boardwidgets.language import ENGLISH, _, gettext, gettext_noop, in_language, joined, ngettext
from boardwidgets.phrases import in_figures, listed
from boardwidgets.saving.encoding import unusual_options
from boardwidgets.strategy.fingerprints import fingerprint
from boardwidgets.strategy.share_chart import Score, ranked, score_tally, share_table_in_numbers
from boardwidgets.strategy.tournaments import Tournament
from boardwidgets.translations.phrasebook import translated
from boardwidgets.ui.classroom import Finding, Prompt, Reply

REST_SECONDS = 0.01  # in each frame
_SECONDS_FOR_A_MOVE = 2  # less than the page waits before it says that nothing answers
_MOST_EARLIER = 20
_ONE_TIP_OFF = {
    # Translators: this and the next four each name a bot that plays with one tip switched off.
    "enter": gettext_noop("Off: Bring tokens out early"),
    "distance": gettext_noop("Off: Stay out of a rival's reach"),
    "shelter": gettext_noop("Off: Use safe squares"),
    "capture": gettext_noop("Off: Capture"),
    "track": gettext_noop("Off: Move tokens on the track"),
}


class Totals(NamedTuple):
    games: int
    wins: list[int]  # for each entrant
    played: list[int]


@dataclass
class BotsWork(LabWork):
    results: dict[str, Totals] = field(default_factory=dict)  # by line-up
    without: list[str] = field(default_factory=list)  # the tips that are off
    code: list[str] = field(default_factory=list)  # a fingerprint of each pupil's function
    earlier: list[str] = field(default_factory=list)  # results of code that has since changed


BotsWorkT = TypeVar("BotsWorkT", bound=BotsWork)


class TournamentLab(RunningLab[BotsWorkT]):
    steps = 1, 10, 100, 1000
    most = 50_000

    def __init__(self, *choices: object) -> None:
        super().__init__(choices)
        self.predictions = Predictions(
            self, lambda: [Ask(self.prediction_key, self.question(), 0, 100, "share")]
        )
        self.run = Run(self, REST_SECONDS)
        self.load()

    @abstractmethod
    def line_up(self) -> tuple[str, Tournament]:
        """Return the tournament that the buttons now play, and an id for it."""

    @abstractmethod
    def question(self) -> str: ...

    @abstractmethod
    def scores(self) -> list[Score]: ...

    @property
    def prediction_key(self) -> str:
        return self.key

    def load(self) -> None:
        self.key, self.tournament = self.line_up()
        none = [0] * len(self.tournament.names)
        games, wins, played = self.work.results.get(self.key, Totals(0, none, none))
        self.tournament.resume(games, list(wins), list(played))
        self.tournament.reseed(f"{self.work.seed}/{self.key}/{games}")

    def replies_to_store(self) -> Iterable[Reply]:
        return self.predictions.replies()

    def begin_run(self) -> None:
        self.predictions.insist()

    def results(self) -> Results:
        return Results.of_scores(self.scores())

    def made(self) -> int:
        return self.tournament.games

    def make(self, wanted: int) -> int | None:
        tournament = self.tournament
        before = self.tournament.games
        tournament.play(min(wanted, MOST_WHILE_WATCHED), time_limit(self.device))
        self.work.results[self.key] = Totals(
            tournament.games, list(tournament.wins), list(tournament.played)
        )
        return None if tournament.problem else tournament.games - before

    def news(self) -> str:
        games = self.tournament.games
        first = self.tournament.scores[0]
        so_far = ngettext(
            "%(count)s game so far.", "%(count)s games so far.", games, count=in_figures(games)
        )
        if problem := self.tournament.problem:
            return f"{problem} {so_far}"
        standing = joined(": ", [self.shown(first.name), first.figure])
        return f"{so_far} {standing}."

    @property
    def earlier_results(self) -> list[str]:
        """The latest is first. Each is stored in English: the games, then the bots' shares."""
        lines = (line.partition(". ") for line in reversed(self.work.earlier))
        return [f"{translated(f'{games}.')} {shares}" for games, _stop, shares in lines]

    def clear_results(self) -> None:
        self.work.results.pop(self.key, None)
        self.work.seed += 1
        self.load()

    def download(self) -> None:
        self.device.download("tournament.csv", share_table_in_numbers(self.scores()).csv())


class BotLab(TournamentLab[BotsWork]):
    kind = "bot-lab"

    def __init__(self, tournament: Tournament) -> None:
        self._given = tournament
        for bot in tournament.pupils_bots:
            bot.patience = _SECONDS_FOR_A_MOVE
        super().__init__(unusual_options(tournament.rules), tournament.names)

    def blank(self) -> BotsWork:
        return BotsWork()

    def line_up(self) -> tuple[str, Tournament]:
        return "entrants", self._given

    def load(self) -> None:
        super().load()
        self._notice_edits()

    def make(self, wanted: int) -> int | None:
        self._notice_edits()
        made = super().make(wanted)
        self.work.code = self._code  # again, as a bot may keep notes while it plays
        return made

    def question(self) -> str:
        first, *others = (self.shown(each.name) for each in self._given.scores)
        return _(
            "%(bot)s plays %(rivals)s. Out of 100 games, how many will it win?",
            bot=first,
            rivals=listed(others, most=5),
        )

    def scores(self) -> list[Score]:
        first, *others = (it._replace(name=self.shown(it.name)) for it in self.tournament.scores)
        guess = self.work.predictions.get(self.key)
        scores = [first._replace(prediction=guess), *others]
        is_league = len(scores) > self.tournament.seats
        return ranked(scores) if is_league else scores

    @property
    def _code(self) -> list[str]:
        return [fingerprint(bot.function) for bot in self._given.pupils_bots]

    def _notice_edits(self) -> None:
        """Put results aside once they are those of a bot that no longer exists."""
        if self.made() and self.work.code != self._code:
            with in_language(ENGLISH):  # as it is stored
                results = "; ".join(f"{each.name} {each.figure}" for each in self.scores()[:12])
            line = f"Games: {self.made():,}. {results}"
            self.work.earlier = [*self.work.earlier, line][-_MOST_EARLIER:]
            self.clear_results()


class TipsLab(TournamentLab[BotsWork]):
    kind = "tips-lab"

    def __init__(self, rival: Bot) -> None:
        self._rival = rival
        super().__init__(rival.level)

    def blank(self) -> BotsWork:
        return BotsWork()

    def line_up(self) -> tuple[str, Tournament]:
        medium = Bot("medium", without=self.work.without)
        return " ".join(medium.without), Tournament(Ludo(), [medium, *[self._rival] * 3])

    def question(self) -> str:
        # Translators: tips is such as "All five tips". Medium is the name of a bot.
        return _(
            "%(tips)s. Out of 100 games against three %(level)s players, how many will Medium win?",
            tips=_tips_title(self.work.without),
            level=gettext(LEVEL_NAMES[self._rival.level]),
        )

    def replies_to_store(self) -> Iterator[Reply]:
        yield from super().replies_to_store()
        if not self.is_busy and (score := self.tournament.scores[0]).games:
            prompt = Prompt(f"won/{self.key}", "round", _tips_title(self.work.without))
            finding = Finding("score", score_tally(score.wins, score.games))
            yield Reply(prompt, f"{score.share:.0%} of {score.games:,}", findings=[finding])

    def scores(self) -> list[Score]:
        scores = []
        for key in sorted(self.work.predictions, key=len):
            games, (wins, *_others), _played = self.work.results.get(key, Totals(0, [0], []))
            scores.append(Score(_tips_title(key.split()), wins, games, self.work.predictions[key]))
        return scores

    @property
    def tips(self) -> dict[str, str]:
        return {tip: gettext(words) for tip, words in TIPS.items()}

    def switch(self, tip: str, is_on: bool) -> None:
        off = set(self.work.without) - {tip} if is_on else {*self.work.without, tip}
        self.pause()
        self.work.without = [each for each in TIPS if each in off]
        self.load()


def _tips_title(off: list[str]) -> str:
    if len(off) in (0, len(TIPS)):
        return _("No tips") if off else _("All five tips")
    if len(off) == 1:
        return _(_ONE_TIP_OFF[off[0]])
    # Translators: the tips with these numbers are switched off.
    return _("Tips %(numbers)s off", numbers=listed(list(TIPS).index(tip) + 1 for tip in off))
