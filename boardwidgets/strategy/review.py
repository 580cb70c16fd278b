"""Luck or skill: how each throw and each choice changed the players' chances of winning.

A throw is worth what the coach would make of it, or more if the player found more. So a forced
move is all luck, and a choice can only lose for whoever makes it. Taking instead the move that an
estimate rates highest would turn the estimate's own errors into the player's mistakes.
"""

import time
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from math import fsum
from typing import NamedTuple

from boardwidgets.analysis.slices import Slices
from boardwidgets.engine.dice import Throw
from boardwidgets.engine.players import Bot
from boardwidgets.engine.record import Record
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.state import Bell, Move, State
from boardwidgets.errors import RulesError
from boardwidgets.language import gettext
from boardwidgets.strategy import bots
from boardwidgets.strategy.chances import (
    OBSTACLES,
    Chances,
    are_exact,
    chances_before_throws,
    obstacle_to_chances,
)

_COACH = Bot("hard")
_WORTH_SHOWING = 0.005  # the least change in a chance that rounds to a whole point
_SECONDS_IN_A_SLICE = 0.01


class Go(NamedTuple):
    """A throw with any choice that used it, or the start of the game."""

    player: int
    steps: range  # its places in the match's history
    luck: float  # what the throw gave that player
    cost: float  # what their choice then lost

    @property
    def gain(self) -> float:
        return self.luck - self.cost


class CostlyChoice(NamedTuple):
    step: int  # the place in the history at which it was waiting to be made
    player: int
    played: int  # a token
    better: int
    cost: float


class Ledger:
    """For each player, the starting chance, the luck and the choices add up to the last chance."""

    def __init__(
        self, record: Record, win_chances: Sequence[Chances], advised: dict[int, int]
    ) -> None:
        """`advised` has the coach's token, by each place in the history that waits for a choice."""
        self._history = history = record.history
        self._advised = advised
        self.win_chances = tuple(win_chances)
        steps = range(1, len(history))
        throws = [step for step in steps if isinstance(history[step].step, Throw)]
        self._moves = [step for step in steps if isinstance(history[step].step, Move)]
        players = range(len(record.players))
        self.luck = tuple(self._gain(player, throws) for player in players)
        self.choices = tuple(self._gain(player, self._moves) for player in players)
        self.own_choices = tuple(self._gain(each, self._moves_by({each})) for each in players)
        self.goes = list(self._goes())
        self.after_goes = [self.win_chances[go.steps[-1]] for go in self.goes]

    @property
    def has_choices(self) -> bool:
        return bool(self._moves)

    def turning_points(self, most: int) -> list[int]:
        """Return the places in `goes` of those that did most to their player's chance, in order."""
        sizes = [abs(go.gain) for go in self.goes]
        notable = (at for at, size in enumerate(sizes) if size >= _WORTH_SHOWING)
        return sorted(sorted(notable, key=sizes.__getitem__, reverse=True)[:most])

    def costliest(self, players: Collection[int], most: int = 3) -> list[CostlyChoice]:
        """Return the choices by some players that lost them most, the worst first."""
        choices = (self._choice(step) for step in self._moves_by(players))
        costly = (each for each in choices if each.cost >= _WORTH_SHOWING)
        return sorted(costly, key=lambda each: each.cost, reverse=True)[:most]

    def _choice(self, step: int) -> CostlyChoice:
        move = self._history[step].step
        assert isinstance(move, Move)
        player = self._actor(step)
        cost = -self._gain(player, [step])
        return CostlyChoice(step - 1, player, move.token, self._advised[step - 1], cost)

    def _goes(self) -> Iterator[Go]:
        """Yield the start, then each go until the winner is known. Any more only settle places."""
        history = self._history
        yield Go(history[0].state.turn, range(1), 0, 0)
        step = 1
        while step < len(history) and not history[step - 1].state.places:
            has_move_to_come = history[step].state.choices and step + 1 < len(history)
            steps = range(step, step + (2 if has_move_to_come else 1))
            player = self._actor(step)
            throws = [each for each in steps if isinstance(history[each].step, Throw)]
            moves = [each for each in steps if each not in throws]
            yield Go(player, steps, self._gain(player, throws), -self._gain(player, moves))
            step = steps.stop

    def _actor(self, step: int) -> int:
        return self._history[step - 1].state.turn

    def _moves_by(self, players: Collection[int]) -> list[int]:
        return [step for step in self._moves if self._actor(step) in players]

    def _gain(self, player: int, steps: Sequence[int]) -> float:
        chances = self.win_chances
        return fsum(chances[step][player] - chances[step - 1][player] for step in steps)


def chances_through(
    rules: Rules, states: Sequence[State]
) -> Slices[tuple[list[Chances], dict[int, int]]]:
    """Return the chances in a run of a game's states, and the coach's token for each choice."""
    advised = {}
    before_throws = list(states)
    for at, state in enumerate(states):
        if state.choices:
            token = bots.choice(rules, state, _COACH)
            assert token is not None  # no game whose chances can be told lets a player decline
            advised[at] = token
            before_throws[at] = rules.after_move(state, token, state.score)
            yield
    distinct = list(dict.fromkeys(before_throws))
    found = dict(zip(distinct, (yield from chances_before_throws(rules, distinct)), strict=True))
    chances = [found[state] for state in before_throws]
    for at in advised:
        chooser = states[at].turn
        if at + 1 < len(states) and chances[at + 1][chooser] >= chances[at][chooser]:
            chances[at] = chances[at + 1]
    return chances, advised


def _is_won_before_the_bell(record: Record) -> bool:
    for moment in record.history[1:]:
        if isinstance(moment.step, Bell) or moment.state.roll_off:
            return False
        if moment.state.places:
            return True
    return False


class Reckoning:
    """Works out a game's ledger a slice at a time, for any number of screens that wait for it."""

    def __init__(self, record: Record) -> None:
        """It keeps the game as it is now, whatever becomes of the match."""
        cup = replace(record.cup, made=dict(record.cup.made))
        self._played = record = replace(record, cup=cup, history=list(record.history))
        self.ignores_clock = record.rules.timed and _is_won_before_the_bell(record)
        if self.ignores_clock:
            untimed = replace(record.rules, timed=False, minutes=None)
            record = replace(record, rules=untimed, seconds_left=None)
        self.record = record
        self.ledger: Ledger | None = None
        obstacle = obstacle_to_chances(record.rules, len(record.players))
        self._refusal = OBSTACLES[obstacle] if obstacle else ""
        self._slices = self._working()

    def is_of(self, record: Record) -> bool:
        return self._played.is_same_game(record)

    @property
    def is_exact(self) -> bool:
        record = self.record
        return not self.ignores_clock and are_exact(record.rules, len(record.players))

    @property
    def why_no_chances(self) -> str:
        return gettext(self._refusal)

    @property
    def is_working(self) -> bool:
        return not (self.ledger or self._refusal)

    def work(self) -> None:
        """Go on for a few milliseconds."""
        if not self.is_working:
            return
        end = time.monotonic() + _SECONDS_IN_A_SLICE
        try:
            for _ in self._slices:
                if time.monotonic() > end:
                    return
        except RulesError as refusal:  # such as of a game that is too long to work out
            self._refusal = refusal.plain_words
        except BaseException:
            self._slices = self._working()  # or whoever asks next would wait for ever
            raise

    def finish(self) -> Ledger:
        while self.is_working:
            self.work()
        if self.ledger is None:
            raise RulesError(self.why_no_chances, in_code="Show the review to see the throws.")
        return self.ledger

    def _working(self) -> Slices[None]:
        record = self.record
        states = [moment.state for moment in record.history]
        chances, advised = yield from chances_through(record.rules, states)
        self.ledger = Ledger(record, chances, advised)
