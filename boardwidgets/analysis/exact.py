"""Exact answers for games without choices."""

from functools import cached_property
from heapq import heappop, heappush
from math import sqrt
from typing import NoReturn, Protocol, runtime_checkable

import numpy as np

from boardwidgets import checks
from boardwidgets.analysis.chain import Chain, chain_of, check_race, without_choices
from boardwidgets.analysis.distribution import LARGEST_VALUE, Distribution
from boardwidgets.analysis.fairness import Chances, Fairness, games_to_judge, judging_fairness
from boardwidgets.analysis.frames import AsArray
from boardwidgets.analysis.histograms import turns_html
from boardwidgets.analysis.in_fractions import InFractions
from boardwidgets.analysis.race_games import RaceGames
from boardwidgets.analysis.races import are_alike_and_apart, can_be_solved, checked_players
from boardwidgets.analysis.simulation import Simulation
from boardwidgets.analysis.slices import finished
from boardwidgets.analysis.win_chances import finding_chances
from boardwidgets.analysis.workings import Matrix, Tree
from boardwidgets.engine.board import Board
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.record import Record
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.state import State
from boardwidgets.errors import RulesError
from boardwidgets.files.tables import Table
from boardwidgets.language import _
from boardwidgets.pictured import Pictured

_SEED = 0  # so that an answer which has to be simulated is the same every time


@runtime_checkable
class InPlay(Protocol):
    """The part of a `Match` that the chances of winning depend on."""

    record: Record


def analyse(
    rules: Rules | Board, *, players: int | None = None, right: float | None = None
) -> "Analysis":
    """Return the exact answers for a game, from the start.

    Args:
        rules: Rules in which nobody has a choice, or a board.
        players: How many are in the game. By default the fewest allowed, or two with a swap.
        right: With a deck, the share of its questions that are answered right.

    Example:
        bw.analyse(bw.SnakesAndLadders()).turns.mean
    """
    race = without_choices(rules)
    return Analysis(race, checked_players(race, players), right)


class Analysis(Pictured, AsArray):
    """`turns`, `shortest` and `win_chances` are about the game. The rest follow one token."""

    def __init__(
        self, rules: NumberedRace, players: int, right: float | None, seat: int = 0
    ) -> None:
        self.rules = rules
        self.players = players
        self._right = right
        self._alone = chain_of(rules, seat, right)
        self._start = self._alone.index[self._alone.start]
        self._mean_alone = float(self._alone.turns_left[self._start])  # refuses a huge game
        self._judged: dict[int, Fairness] = {}  # by the number of players

    @cached_property
    def turns(self) -> Distribution:
        """The turns that the winner takes. Missed turns count, and extra rolls do not."""
        if self.players > 1:
            return self._fairness(self.players).turns
        chain = self._chain
        mean = self._mean_alone
        mean_square = float(chain.visits[self._start] @ (2 * chain.turns_left - 1))
        shares, complete = chain.lengths(chain.start)
        return Distribution(
            shares,
            moments=(mean, sqrt(max(0, mean_square - mean**2))),
            beyond=None if complete else chain.chance_of,
        )

    @property
    def is_exact(self) -> bool:
        """Whether `turns` was worked out, and not simulated."""
        return self.turns.count is None

    def seat(self, seat: int) -> "Analysis":
        """Return the answers for one seat's token, playing alone with its own die and start."""
        seat = checks.whole_number("A seat", seat, 0, self.rules.most_players - 1)
        if self.rules.has_swap and self.players > 1:
            raise _tangled()
        return Analysis(self.rules, 1, self._right, seat)

    @property
    def squares(self) -> list[int]:
        """The squares that a token can stand on, in order: the rows and columns of `matrix`."""
        return list(self._chain.squares)

    @property
    def shortest(self) -> int:
        """The fewest turns in which the game can be won."""
        if self.players == 1:
            return self._quickest[0]
        if not self.is_exact:
            raise RulesError("This game is simulated, so its shortest is not known for certain.")
        if self.rules.has_swap:
            return int(np.flatnonzero(self.turns.shares)[0])
        return min(self.seat(seat).shortest for seat in range(self.players))

    @property
    def shortest_rolls(self) -> tuple[int, ...]:
        """One way to finish in the fewest turns."""
        return self._quickest[1]

    @property
    def turns_left(self) -> dict[int, float]:
        """For each square, the mean number of turns still to play for a token about to throw."""
        return self._chain.turns_left_on

    @property
    def visits(self) -> dict[int, float]:
        """For each square, the mean number of turns in a game that end on it."""
        chain = self._chain
        ended = chain.visits[self._start] @ chain.matrix[: chain.live]
        return chain.by_square(zip(chain.places, ended.tolist(), strict=True), 0.0)

    @property
    def jump_uses(self) -> dict[int, float]:
        """For each snake and ladder, by its start, the mean number of times a game uses it."""
        return self._chain.jump_uses(self._chain.throws, 0.0)

    @property
    def questions(self) -> float:
        """The mean number of questions in a game."""
        chain = self._chain
        asked = (
            times * chance * questions
            for place, times in chain.throws.items()
            for chance, questions in zip(
                chain.ways[place].decimals, chain.ways[place].questions, strict=False
            )
        )
        return sum(asked, 0.0)

    def after(self, turns: int) -> dict[int, float]:
        """Return the chance of being on each square after some turns. A finished token stays."""
        turns = checks.whole_number("A number of turns", turns, 0, LARGEST_VALUE)
        chain = self._chain
        return chain.by_square(zip(chain.squares, chain.after(turns).tolist(), strict=True), 0.0)

    def win_chances(self, players: int | InPlay | None = None) -> Chances:
        """Return each seat's chance of winning, for a number of players or a match in play."""
        check_race(self.rules)
        if players is None:
            players = self.rules.seats or max(2, self.players)
        if not isinstance(players, InPlay):
            return self._fairness(checked_players(self.rules, players)).win_chances
        if players.record.rules != self.rules:
            raise RulesError("That match has other rules. Use analyse(match.rules) for it.")
        state = players.record.now.state
        if state.places:
            return Chances(float(seat in state.places[0]) for seat in range(len(state.positions)))
        if self.rules.deck or can_be_solved(self.rules, len(state.positions)):
            return Chances(finished(finding_chances(self.rules, [state], self._right))[0])
        return self._simulated_from(state)

    @cached_property
    def fractions(self) -> InFractions:
        """The same answers for one token, as exact fractions."""
        return InFractions(self._chain)

    @property
    def matrix(self) -> Matrix:
        """The chance of going from each square to each in one turn."""
        return self.fractions.matrix

    def tree(self, turns: int = 3) -> Tree:
        """Return a tree diagram of the first few turns."""
        return Tree(self._chain, turns)

    def to_numpy(self) -> NoReturn:
        raise RulesError(
            "An analysis holds several answers. "
            "Choose one, such as exact.matrix, exact.visits or exact.turns.shares."
        )

    def __iter__(self) -> NoReturn:
        self.to_numpy()  # or pandas would make a Series with this as its one item

    def as_html(self) -> str:
        if self.players == 1 or self.rules.timed:
            return turns_html(self.turns)
        judged = self._fairness(self.players)
        seats = enumerate(zip(judged.win_chances, judged.win_margins, strict=True), 1)
        rows = [
            [seat, f"{chance:.1%} ± {margin:.1%}" if margin else f"{chance:.2%}"]
            for seat, (chance, margin) in seats
        ]
        headings = [_("Order of play"), _("Chance of winning")]
        return turns_html(self.turns) + Table(headings, rows).html()

    def __repr__(self) -> str:
        who = f" of the winner among {self.players}" if self.players > 1 else ""
        if not self.is_exact:
            return f"<Simulated turns{who}: {self.turns!r}>"
        return f"<Exact turns{who}: {self.turns!r}, shortest {self.shortest}>"

    @property
    def _chain(self) -> Chain:
        """One token's chain, if that stands for every player's."""
        if are_alike_and_apart(self.rules, self.players):
            return self._alone
        if self.rules.has_swap:
            raise _tangled()
        raise RulesError(
            "The players have different dice or starts, so say whose token you mean, "
            "as in analyse(rules).seat(0).visits."
        )

    @cached_property
    def _quickest(self) -> tuple[int, tuple[int, ...]]:
        """The fewest turns that one token can take, and its rolls."""
        chain = self._chain
        fewest = {chain.start: 0}
        queue: list[tuple[int, int, int, tuple[int, ...]]] = [(0, 0, chain.start, ())]
        found = 0  # which settles ties
        while True:
            turns, _order, place, rolls = heappop(queue)
            if place not in chain.ways:
                return turns, rolls
            ways = chain.ways[place]
            for score, end, then in zip(ways.scores, ways.ends, ways.thens, strict=True):
                taken = turns + (then != "roll again")
                if end not in fewest or taken < fewest[end]:
                    fewest[end] = taken
                    found += 1
                    heappush(
                        queue, (taken, found, end, rolls if score is None else (*rolls, score))
                    )

    def _fairness(self, players: int) -> Fairness:
        if players not in self._judged:
            judging = judging_fairness(self.rules, players, right=self._right, seed=_SEED)
            self._judged[players] = finished(judging)
        return self._judged[players]

    def _simulated_from(self, state: State) -> Chances:
        players = len(state.positions)
        games = games_to_judge(Simulation(self.rules, players))
        results = finished(RaceGames(self.rules, state, np.random.default_rng(_SEED)).play(games))
        return Chances.of_wins(np.bincount(results.winners, minlength=players).tolist(), games)


def _tangled() -> RulesError:
    return RulesError(
        "With a swap, where a token goes depends on its rivals, so it cannot be followed alone. "
        "Use turns or win_chances(), or analyse the same rules without the swap."
    )
