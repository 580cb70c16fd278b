"""The game lab: how long games last and who wins them, under one set of rules or two."""

import random
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from boardwidgets.activities.labs.model.chart_lab import ChartLab
from boardwidgets.activities.labs.model.experiments import ChartWork, Experiment
from boardwidgets.activities.labs.model.predictions import Ask
from boardwidgets.activities.labs.model.run import time_limit
from boardwidgets.activities.play.model.finished_games import winner_in_order, winners_turns
from boardwidgets.analysis.calculation import Calculation
from boardwidgets.analysis.chain import without_choices
from boardwidgets.analysis.distribution import Counts, Distribution
from boardwidgets.analysis.exact import analyse
from boardwidgets.analysis.frames import Columns
from boardwidgets.analysis.histograms import TURNS, Measure
from boardwidgets.analysis.races import has_exact_winner, usual_players
from boardwidgets.analysis.simulation import Simulation
from boardwidgets.analysis.slices import Slices, finished
from boardwidgets.analysis.ways import places_in
from boardwidgets.analysis.win_chances import solving_race
from boardwidgets.catalogue import game_of
from boardwidgets.engine.dice import AnyDie, Die
from boardwidgets.engine.numbered import as_race
from boardwidgets.engine.players import ANIMALS
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RulesError
from boardwidgets.language import _, gettext, gettext_noop, ngettext
from boardwidgets.match import Match
from boardwidgets.phrases import in_figures
from boardwidgets.saving.encoding import unusual_options
from boardwidgets.ui.activity import Cue
from boardwidgets.ui.classroom import GameOutcome

FIRST = "first"
SECOND = "second"
NOTHING = "nothing"
USUAL_NAMES = gettext_noop("These rules"), gettext_noop("The other rules")
_REST_SECONDS = 0.01


class NamedRules(NamedTuple):
    name: str
    rules: Rules


@dataclass(kw_only=True)
class GamesWork(ChartWork):
    other: str  # what the first rules are compared with
    turns: dict[str, list[int]] = field(default_factory=dict)  # for each, games by their length
    wins: dict[str, list[int]] = field(default_factory=dict)


class _Played:
    """One set of rules: its results so far, and its exact answer if it has one."""

    def __init__(self, rules: Rules, players: int | None, racing: bool) -> None:
        self.games = Simulation(rules, players)
        self.racing = racing

    @property
    def sample(self) -> Distribution | None:
        if not self.games.games:
            return None
        return Distribution.of_counts([0, *self.games.wins]) if self.racing else self.games.turns

    @property
    def exact(self) -> Distribution | None:
        return _exact(self.games.rules, self.games.players, self.racing)


@lru_cache(maxsize=32)  # so that a room solves a game once, and not for each pupil
def _exact(rules: Rules, players: int, racing: bool) -> Distribution | None:
    """Return each seat's chance, or else the winner's turns, if that can be worked out."""
    with suppress(RulesError):  # such as where players choose
        if players == 1:
            return analyse(rules, players=1).turns
        if has_exact_winner(rules, players):
            race = finished(solving_race(without_choices(rules), players))
            chances = race.chances(places_in(rules.start(players)), 0)
            return Distribution(np.array([0, *chances])) if racing else race.turns()
    return None


def _solving(rules: Rules, players: int) -> Slices[None]:
    """Do the long part of `_exact`, which then finds the race solved."""
    if has_exact_winner(rules, players):
        yield from solving_race(without_choices(rules), players)


def _players_needed(every: Sequence[Rules]) -> int | None:
    """Return how many must play, if some rules have a swap, or a die or start for each seat."""
    races = (race for rules in every if (race := as_race(rules)) and race.has_own_rules)
    return max(map(usual_players, races), default=None)


class GameLab(ChartLab[GamesWork]):
    kind = "game-lab"
    most = 1_000_000
    compared = "rules"

    def __init__(self, given: Sequence[NamedRules], players: int | None = None) -> None:
        self.choices = dict(zip((FIRST, SECOND), given, strict=False))
        self._given = set(self.choices)
        names = [name for name, _rules in given]
        every = [rules for _name, rules in given]
        self._players = _players_needed(every) if players is None else players
        for rules in every:
            Simulation(rules, self._players)  # so that impossible rules are refused in their cell
        self._is_racing = players is not None and players > 1
        for id_, words, options in game_of(every[0]).variations:
            with suppress(RulesError):
                if (rules := replace(every[0], **options)) not in every and words not in names:  # type: ignore[arg-type]
                    self.choices[id_] = NamedRules(words, rules)
        self.watched: Match | None = None
        self.seconds_to_watch = 0.0  # that the latest step takes to show
        self._solving = Calculation(_solving)
        self._slices = 0
        unusual = list(map(unusual_options, every))
        super().__init__([unusual, players])
        self.request = self.request._replace(labels=names)

    def blank(self) -> GamesWork:
        return GamesWork(other=SECOND if SECOND in self.choices else NOTHING)

    def load(self) -> None:
        super().load()
        self.chosen = self.work.other  # which is ahead of the work while it is being solved
        self._solving.forget()
        self._aims: list[int] = []  # the games that each is to have, while a chunk is under way
        ids = (id_ for id_ in (FIRST, self.work.other) if id_ != NOTHING)
        self._played = {
            id_: _Played(self.choices[id_].rules, self._players, self._is_racing) for id_ in ids
        }
        for id_, played in self._played.items():
            if wins := self.work.wins.get(id_):
                played.games.win_counts += wins
                played.games.add_lengths(np.array(self.work.turns[id_]))

    @property
    def others(self) -> dict[str, str]:
        """What the first rules can be compared with, by id."""
        names = {id_: self._name(id_) for id_ in self.choices if id_ != FIRST}
        return {NOTHING: _("Nothing"), **names}

    def compare_with(self, other: str) -> None:
        if other not in self.others:
            return
        self.pause()
        self._solving.forget()
        self.chosen = self.work.other
        if other != NOTHING:
            games = Simulation(self.choices[other].rules, self._players)  # which may refuse
            self._solving.ask(games.rules, games.players)
        self.chosen = other
        self._solve_chosen()

    def _solve_chosen(self) -> None:
        """A swap can take seconds to solve, so the lab stays as it was until that is done."""
        self._slices += 1
        self._solving.work(time_limit(self.device))
        if self._solving.is_under_way:
            self.message = _("Working it out\u2026")
        else:
            self.pause()
            self.work.other = self.chosen
            self.load()

    def measure(self) -> Measure:
        if not self._first.racing:
            return TURNS
        seats = range(1, self._first.games.players + 1)
        title = gettext_noop("Winner, in order of play")
        # Translators: amount is a number of games, or such as "12 of 20".
        return Measure(title, "games", seats, 1, gettext_noop("%(amount)s won by player 1"))

    def asks(self) -> list[Ask]:
        endings = {
            id_: f" ({self._name(id_)})" if len(self._played) > 1 else "" for id_ in self._played
        }
        if self._first.racing:
            question = _("Out of 100 games, how many will the first player win?")
            return [Ask(id_, question + ending, 0, 100, "share") for id_, ending in endings.items()]
        question = _("How many turns will it take to finish, on average?")
        if any(each.games.players > 1 for each in self._played.values()):
            question = _("How many turns will the winner take, on average?")
        return [Ask(id_, question + ending, 1, 100_000) for id_, ending in endings.items()]

    def experiments(self) -> list[Experiment]:
        alone = len(self._played) == 1
        return [
            Experiment(_("Computer") if alone else self._name(id_), played.sample, played.exact)
            for id_, played in self._played.items()
        ]

    def as_columns(self, values: Counts) -> Columns:
        return {"winning_player" if self._first.racing else "turns": values}

    def tally_key(self) -> str:
        return "games"

    def tally_die(self) -> AnyDie | None:
        # Each seat's wins are counted just as a die's faces are.
        return Die(self._first.games.players) if self._first.racing else None

    def game_outcome(self) -> GameOutcome:
        games = self._first.games
        if self._first.racing:
            return partial(winner_in_order, games.rules, games.players)
        return partial(winners_turns, games.rules, games.players)

    def made(self) -> int:
        return min(played.games.games for played in self._played.values())

    def make(self, wanted: int) -> int:
        every = [each.games for each in self._played.values()]
        is_time_up = time_limit(self.device)
        if not self._aims:
            self._count = min(wanted, *(each.batch for each in every))
            self._aims = [min(self.most, each.games + self._count) for each in every]
        for each, aim in zip(every, self._aims, strict=True):
            if each.games < aim:
                each.play_chunk(aim - each.games, is_time_up)
        self._note_results()
        if any(each.games < aim for each, aim in zip(every, self._aims, strict=True)):
            return 0
        self._aims = []
        return self._count

    def clear_results(self) -> None:
        self.work.turns = {}
        self.work.wins = {}
        self.load()

    def news(self) -> str:
        return _("Games played: %(count)s.", count=in_figures(self.made()))

    @property
    def is_busy(self) -> bool:
        return self._solving.is_under_way or super().is_busy

    @property
    def cue(self) -> Cue | None:
        if self._solving.is_under_way:
            return Cue(("slice", self._slices), _REST_SECONDS, self._solve_chosen)
        if not (match := self.watched):
            return super().cue
        occasion = match, len(match.record.history)
        return Cue(
            occasion, self.seconds_to_watch, self.pause if match.winners else self._step_watched
        )

    def toggle_watching(self) -> None:
        watching = self.watched is not None
        games = self._first.games
        self.pause()
        if not watching:
            self.begin_run()
            names = [animal.title() for animal in ANIMALS[: games.players]]
            self.watched = Match(games.rules, names, first=0)

    def pause(self) -> None:
        super().pause()
        self._aims = []
        # A game that was begun always counts, or long games would go missing.
        if match := self.watched:
            while not match.winners:
                self._step_watched()
            winner = match.winners[0]
            self.watched = None
            turns = match.record.now.turns[winner]
            self._first.games.add_game(turns, match.winners)
            self._note_results()
            self.message = ngettext(
                "That game took %(num)s turn. It is on the chart.",
                "That game took %(num)s turns. It is on the chart.",
                turns,
            )

    def _name(self, id_: str) -> str:
        name = self.choices[id_].name
        is_authors = id_ in self._given and name not in USUAL_NAMES
        return self.shown(name) if is_authors else gettext(name)

    @property
    def _first(self) -> _Played:
        return self._played[FIRST]

    def _step_watched(self) -> None:
        if (match := self.watched) and match.choices:
            match.move(random.choice(match.choices))
        elif match:
            match.roll()

    def _note_results(self) -> None:
        for id_, played in self._played.items():
            self.work.turns[id_] = played.games.length_counts.tolist()
            self.work.wins[id_] = list(played.games.wins)
