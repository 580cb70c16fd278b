"""Plays games and counts what happens. It never samples the exact answer, so it can check it."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import count
from typing import NamedTuple

import numpy as np

from boardwidgets import checks
from boardwidgets.analysis.batches import (
    FEWEST_AT_ONCE,
    MOST_AT_ONCE,
    MOST_WHILE_WATCHED,
    BatchUnderWay,
    Steps,
    batch_player,
    never,
)
from boardwidgets.analysis.chain import chain_of
from boardwidgets.analysis.distribution import Counts, Distribution, dealt_out, share_margin
from boardwidgets.analysis.frames import Columns, Rows
from boardwidgets.analysis.game_log import GameLog, Whole
from boardwidgets.analysis.histograms import turns_html
from boardwidgets.analysis.playouts import play_out, playing_out, scores_of, throws_of
from boardwidgets.analysis.race_games import MOST_RACES, RaceGames
from boardwidgets.analysis.races import checked_players, has_no_choices
from boardwidgets.analysis.slices import Slices, end_of_slice
from boardwidgets.analysis.solo_games import CHUNK, SoloGames
from boardwidgets.analysis.ways import checked_share
from boardwidgets.catalogue import as_rules
from boardwidgets.engine.board import Board
from boardwidgets.engine.numbered import NumberedRace, as_race
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import RulesError
from boardwidgets.files.tables import Table
from boardwidgets.language import _, pgettext
from boardwidgets.live_output import LiveOutput
from boardwidgets.pictured import Pictured

MOST_GAMES = 10**9
# A minute or two, whichever way they are played.
MOST_THROWS = 10**10
MOST_THROWS_IN_BATCHES = 15 * 10**8
MOST_THROWS_ONE_BY_ONE = 3 * 10**7
MOST_IN_A_SLICE = 50_000
_TRIAL_THROWS = 5000
Progress = Callable[[int, int], None]  # games played, games wanted


class _Ended(NamedTuple):
    turns: int
    winners: int  # a bit for each seat


def simulate(
    rules: Rules | Board,
    games: int = 10_000,
    *,
    players: int | None = None,
    seed: int | None = None,
    progress: Progress | None = None,
    right: float | None = None,
) -> "Simulation":
    """Play games with real throws, choosing at random where there is a choice.

    Args:
        rules: A game's rules, or a board.
        games: How many to play.
        players: How many are in each game. By default the fewest allowed, or two with a swap.
        seed: Makes the results the same every time.
        progress: A function to tell how far the run has got.
        right: With a deck, the share of its questions that are answered right.

    Example:
        bw.simulate(bw.SnakesAndLadders(), games=1000).turns.mean
    """
    simulation = Simulation(rules, players, seed, right)
    live = LiveOutput()

    def show_bar(played: int, wanted: int) -> None:
        bar = f'<progress value="{played}" max="{wanted}"></progress> {played:,} games'
        live.show(lambda: f"<label>{bar}</label>")

    try:
        simulation.play(games, progress or show_bar)
    finally:
        live.remove()
    return simulation


class Simulation(Pictured, Rows):
    """The results so far. `turns` counts the turns taken by each game's winner."""

    def __init__(
        self,
        game: object,
        players: int | None = None,
        seed: int | None = None,
        right: float | None = None,
    ) -> None:
        self.rules = rules = as_rules(game)
        self._right = float(checked_share(rules, right) or 0)
        self.players = checked_players(rules, players)
        if seed is not None:
            seed = checks.seed(seed) % 2**130  # NumPy takes no negative seed
        self._generator = np.random.default_rng(seed)
        self._log = GameLog(self.players, random.Random(seed).getrandbits(64))
        self.length_counts: Counts = np.zeros(1, dtype=np.int64)
        self.win_counts: Counts = np.zeros(self.players, dtype=np.int64)
        self._turns: Distribution | None = None
        self._solo: SoloGames | None = None
        self._begin_batch: Callable[[int], Steps] | None = None
        self._underway = BatchUnderWay()
        self._interrupted: Iterator[_Ended | None] | None = None
        if race := as_race(rules):
            throws = self._prepare_race(race, right)
        else:
            throws = _throws_in_a_game(rules, self.players) * rules.throw_cost
        has_tables = self._solo or self._begin_batch
        self.most_games = int((MOST_THROWS if has_tables else MOST_THROWS_ONE_BY_ONE) / throws)
        self.batch = max(1, int((5e6 if has_tables else 5e3) / throws))  # one frame's work
        self._chunk = min(CHUNK // self.players if self._solo else MOST_RACES, 20 * self.batch)
        if batch_player(rules):
            self._begin_batch = self._begin_games_own_batch
            self.most_games = int(MOST_THROWS_IN_BATCHES / throws)
            self.batch = MOST_WHILE_WATCHED
            self._chunk = MOST_AT_ONCE

    def _prepare_race(self, rules: NumberedRace, right: float | None) -> float:
        """Make any tables, and return the throws in a game. Refuses a game that is too long."""
        chains = [chain_of(rules, seat, right) for seat in range(self.players)]
        throws = max(chain.mean_throws for chain in chains)
        ends_with_first_home = self.players == 1 or rules.short_game is None
        if has_no_choices(rules) and ends_with_first_home and not rules.deck:
            if rules.has_own_rules:
                start = rules.start(self.players)
                self._begin_batch = RaceGames(rules, start, self._generator).play
            else:
                self._solo = SoloGames(chains[0], self._generator)
        return throws * rules.tokens * self.players

    @property
    def games(self) -> int:
        return int(self.length_counts.sum())

    @property
    def turns(self) -> Distribution:
        if self._turns is None:
            in_order = partial(self._log.turns, self.games)
            self._turns = Distribution.of_counts(self.length_counts, in_order)
        return self._turns

    def columns(self) -> Columns:
        return self._log.columns()

    def __len__(self) -> int:
        return self.games

    @property
    def wins(self) -> tuple[int, ...]:
        """The games won by each seat; seat 0 goes first. A shared win counts for each."""
        return tuple(self.win_counts.tolist())

    @property
    def win_margins(self) -> tuple[float, ...]:
        """The 95% margin of error of each seat's share of the wins."""
        return tuple(share_margin(wins / self.games, self.games) for wins in self.wins)

    def play(self, games: int, progress: Progress | None = None) -> None:
        """Play more games, a chunk at a time."""
        games = checks.whole_number("games", games, 1, MOST_GAMES)
        if games > self.most_games:
            raise RulesError(
                f"{games:,} of these games would take too long. "
                f"Ask for {self.most_games:,} or fewer."
            )
        for played in range(0, games, self._chunk):
            self.play_chunk(now := min(self._chunk, games - played))
            if progress:
                progress(played + now, games)

    def playing(self, games: int) -> Slices[None]:
        """Play more games in slices. The clock never sizes a chunk, so a seed still repeats."""
        aim = self.games + games
        while left := aim - self.games:
            yield
            if self._solo:
                self.play_chunk(min(left, self.batch // 10 + 1))
            elif self._begin_batch and left >= FEWEST_AT_ONCE:
                self.play_chunk(min(left, self._chunk, MOST_IN_A_SLICE), end_of_slice())
            else:
                self._one_by_one(left, end_of_slice())

    def play_chunk(self, games: int, is_time_up: Callable[[], bool] = never) -> None:
        """Play some games. If time runs out first, ask again for those that are left."""
        if self._solo:
            self._together(self._solo, games)
        elif not self._begin_batch or games < FEWEST_AT_ONCE:
            self._one_by_one(games, is_time_up)
        elif results := self._underway.play(games, partial(self._begin_batch, games), is_time_up):
            self._add_games(results.turns, 1 << results.winners)

    def add_game(self, turns: int, winners: Sequence[int]) -> None:
        """Count a game that was played elsewhere."""
        self._add_games(np.array([turns]), np.array([_as_bits(winners)]))

    def add_lengths(self, counts: Counts) -> None:
        """Count games of which only the totals are known. Their wins are added apart."""
        self._log.add_counted(counts)
        self._count_lengths(counts)

    def _add_games(self, turns: Whole, winners: Whole) -> None:
        self._log.add(turns, winners)
        self.win_counts += [np.count_nonzero(winners & 1 << seat) for seat in range(self.players)]
        self._count_lengths(np.bincount(turns))

    def _count_lengths(self, counts: Counts) -> None:
        self.length_counts = np.pad(
            self.length_counts, (0, max(0, len(counts) - len(self.length_counts)))
        )
        self.length_counts[: len(counts)] += counts
        self._turns = None

    def as_html(self) -> str:
        if self.players == 1:
            return turns_html(self.turns)
        seats = enumerate(zip(self.wins, self.win_margins, strict=True), 1)
        wins = [
            [seat, f"{won:,}", f"{won / self.games:.1%} ± {margin:.1%}"]
            for seat, (won, margin) in seats
        ]
        headings = [_("Order of play"), _("Wins"), pgettext("proportion", "Share")]
        return turns_html(self.turns) + Table(headings, wins).html()

    def __repr__(self) -> str:
        return f"<Simulated turns: {self.turns!r}, wins {self.wins}>"

    def _together(self, solo: SoloGames, games: int) -> None:
        counts = solo.lengths(games * self.players)
        if self.players == 1:
            self.win_counts += games
            self.add_lengths(counts)
        else:
            # Tokens never affect each other, so a race is solo games dealt out at random.
            lengths = dealt_out(np.arange(len(counts)), counts, self._generator)
            races = lengths.reshape(games, self.players)
            self._add_games(races.min(axis=1), 1 << races.argmin(axis=1))

    def _begin_games_own_batch(self, games: int) -> Steps:
        play = batch_player(self.rules)
        assert play
        return play(self.rules, (), np.zeros((self.players, games)), self._generator)

    def _one_by_one(self, games: int, is_time_up: Callable[[], bool]) -> None:
        """If time runs out, the next call goes on, or long games would go missing."""
        steps = self._interrupted or self._game_after_game()
        self._interrupted = None
        ended: list[_Ended] = []
        while len(ended) < games and not self._interrupted:
            if game := next(steps):
                ended.append(game)
            if len(ended) < games and is_time_up():
                self._interrupted = steps
        if ended:
            lengths, winners = np.array(ended).T
            self._add_games(lengths, winners)

    def _game_after_game(self) -> Iterator[_Ended | None]:
        """Yield each game as it ends, and None now and then during a long one."""
        rules = replace(self.rules, play_on=False) if self.rules.play_on else self.rules
        chance = random.Random(int(self._generator.integers(2**63)))
        throws = throws_of(rules, chance)
        players = [lambda state: chance.choice(state.choices)] * self.players
        while True:
            end, turns = yield from playing_out(
                rules, players, throws, lambda _seat: chance.random() < self._right
            )
            yield _Ended(turns, _as_bits(end.places[0]))


def _as_bits(seats: Sequence[int]) -> int:
    return sum(1 << seat for seat in seats)


@lru_cache(maxsize=16)
def _throws_in_a_game(rules: Rules, players: int) -> float:
    """Return a rough mean from a short trial, since house rules can lengthen a game fiftyfold."""
    chance = random.Random(0)
    games = 0
    thrown = count()
    scores = scores_of(rules.die_of(0), chance)
    throws = (score for score, _count in zip(scores, thrown, strict=False))
    while (so_far := next(thrown) - games) < _TRIAL_THROWS or games < 3:
        play_out(rules, [lambda state: chance.choice(state.choices)] * players, throws)
        games += 1
    return so_far / games
