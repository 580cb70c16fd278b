"""The game lab: how long games last and who wins them, under one set of rules or two."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

import ipywidgets as ipw
import numpy as np

from boardwidgets.analysis.distribution import Distribution
from boardwidgets.analysis.exact import analyse
from boardwidgets.analysis.simulation import Simulation
from boardwidgets.drawing.histograms import Measure
from boardwidgets.drawing.results import TURNS
from boardwidgets.errors import RulesError
from boardwidgets.games import checks
from boardwidgets.games.board import Board
from boardwidgets.games.dice import AnyDie, Die
from boardwidgets.games.rules import Rules
from boardwidgets.games.snakes import rules_or_classic
from boardwidgets.widgets.house_rules import BOARDS, FINISHES
from boardwidgets.widgets.labs.lab import Experiment, Lab
from boardwidgets.widgets.labs.prediction_box import Ask
from boardwidgets.widgets.labs.slow_game import SlowGame
from boardwidgets.widgets.parts import on_change, show, styled
from boardwidgets.widgets.save_slots import unusual_options

_NOTHING = "Nothing"
_OVERSHOOTS = {"Stop on 72": "stop", "Lose a throw past 72": "lost"}


def game_lab(
    rules: Rules | Board | None = None,
    other: Rules | Board | None = None,
    *,
    names: Sequence[str] = ("These rules", "The other rules"),
    players: int | None = None,
) -> "GameLab":
    """Return the lab for some rules, beside any others. With several players it counts wins."""
    first, second = (
        checks.short_text("A name", name, 30) for name in checks.items("names", names, 2, 2)
    )
    if first == second:
        raise RulesError(f"The two names must differ, but both are {first!r}.")
    given = {first: rules_or_classic(rules)} | (
        {} if other is None else {second: rules_or_classic(other)}
    )
    return GameLab(given, players)


class _Bench:
    """One set of rules: its results so far, and its exact answer if it has one."""

    def __init__(self, rules: Rules, players: int | None) -> None:
        self.played = Simulation(rules, players)
        self.racing = players is not None and players > 1

    @property
    def sample(self) -> Distribution | None:
        if not self.played.games:
            return None
        return Distribution.of_counts([0, *self.played.wins]) if self.racing else self.played.turns

    @cached_property
    def exact(self) -> Distribution | None:
        with suppress(RulesError):  # players choose, or the ending is not a plain race
            exact = analyse(self.played.rules)
            return (
                Distribution(np.array([0, *exact.win_chances(self.played.players)]))
                if self.racing
                else exact.turns
            )
        return None


class GameLab(Lab):
    verb, most = "Play", 1_000_000

    def __init__(self, given: dict[str, Rules], players: int | None) -> None:
        self._name, *others = given
        self._usual_other, self._players = others[0] if others else _NOTHING, players
        for rules in given.values():
            Simulation(rules, players)  # so that impossible rules are refused in their own cell
        self._rules = given | {
            name: rules
            for name, rules in _variations(given[self._name]).items()
            if rules not in given.values() and name not in given
        }
        super().__init__([unusual_options(rules) for rules in given.values()], list(given), players)
        self._slow: SlowGame | None = None
        self._other = ipw.Dropdown(
            description="Compare with", options=[_NOTHING, *list(self._rules)[1:]]
        )
        on_change(self._other, self.act(self._choose_other))
        self._watch = self.button("Watch one game", self._toggle_watching)
        self.build([styled(self._other, "bw-inline")], [self._watch])

    def load(self) -> None:
        names = [self._name, self.work.settings.get("other", self._usual_other)]
        self._benches = {
            name: _Bench(self._rules[name], self._players) for name in names if name != _NOTHING
        }
        for name, bench in self._benches.items():
            if wins := self.work.counts.get(f"wins/{name}"):
                bench.played.win_counts += wins
                bench.played.add_lengths(np.array(self.work.counts[f"turns/{name}"]))

    def draw(self) -> None:
        self._other.value = self.work.settings.get("other", self._usual_other)
        show(self._other, len(self._rules) > 1)
        show(self.chart, self._slow is None)
        self.view.children = [self.chart, self._slow] if self._slow else [self.chart]
        self._watch.description = "Skip to the end" if self._slow else "Watch one game"
        super().draw()

    def measure(self) -> Measure:
        if not self._first.racing:
            return TURNS
        seats = range(1, self._first.played.players + 1)
        return Measure("Winner, in order of play", "games", seats, 1, "won by player 1")

    def experiments(self) -> list[Experiment]:
        alone = len(self._benches) == 1
        return [
            Experiment(
                "Computer" if alone else name, self._ask(name, alone), bench.sample, bench.exact
            )
            for name, bench in self._benches.items()
        ]

    def tally_key(self) -> str:
        return "games"

    def tally_die(self) -> AnyDie | None:
        # Each seat's wins are counted just as a die's faces are.
        return Die(self._first.played.players) if self._first.racing else None

    def made(self) -> int:
        return min(bench.played.games for bench in self._benches.values())

    def make(self, wanted: int) -> int:
        count = min(wanted, *(bench.played.batch for bench in self._benches.values()))
        for bench in self._benches.values():
            if (room := self.most - bench.played.games) > 0:
                bench.played.play(min(count, room))
        self._note_results()
        return count

    def clear_results(self) -> None:
        self.work.counts.clear()
        self.load()

    def news(self) -> str:
        return f"Games played: {self.made():,}."

    def pause(self) -> None:
        super().pause()
        if self._slow:  # a game that was begun always counts, or long games would go missing
            (winner, turns), self._slow = self._slow.finish(), None
            self._first.played.win_counts[winner] += 1
            self._first.played.add_lengths(np.bincount([turns]))
            self._note_results()
            self.say(f"That game took {turns} turns. It is on the chart.")

    @property
    def _first(self) -> _Bench:
        return self._benches[self._name]

    def _ask(self, name: str, alone: bool) -> Ask:
        lead = "" if alone else f"{name}: "
        if self._first.racing:
            return Ask(
                name,
                f"{lead}Out of 100 games, how many will the first player win?",
                0,
                100,
                "share",
            )
        return Ask(name, f"{lead}How many turns will it take to finish, on average?", 1, 100_000)

    def _note_results(self) -> None:
        for name, bench in self._benches.items():
            self.work.counts[f"turns/{name}"] = bench.played.length_counts.tolist()
            self.work.counts[f"wins/{name}"] = list(bench.played.wins)

    def _choose_other(self) -> None:
        self.pause()
        if self._other.value != _NOTHING:
            Simulation(self._rules[self._other.value], self._players)
        self.work.settings["other"] = self._other.value
        self.load()

    def _toggle_watching(self) -> None:
        watching = self._slow is not None
        self.pause()
        if not watching:
            played = self._first.played
            self._slow = SlowGame(played.rules, played.players, self.bridge, self.act(self.pause))


def _variations(rules: Rules) -> dict[str, Rules]:
    """Return the other finishes and boards that these rules could be played with."""
    found = {}
    for option, choices in (("finish", FINISHES), ("board", BOARDS), ("overshoot", _OVERSHOOTS)):
        for name, value in choices.items() if hasattr(rules, option) else ():
            with suppress(RulesError):
                found[name] = replace(rules, **{option: value})  # type: ignore[arg-type]
    return found
